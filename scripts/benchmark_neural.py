"""Measures the neural prior on the benchmark in the folder BENCH.

The tables are Markdown.
"""

import time
from collections.abc import Callable
from pathlib import Path

import click
from bench import repos
from bench import score as metric
from figures.manual import publish, table, write_option
from measure.cache import with_cache
from measure.sets import TEXTS, pairs, plain_cases

from speller import Speller
from speller.api.corrector import CAUTION
from speller.experiments.rates import calibration

FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command(help=__doc__)
@click.argument("bench", type=FOLDER)
@click.option("--prior", default="neural", show_default=True)
@click.option("--channel", default="learned", help="Such as that of build_models.py --hold-out.")
@click.option("--caution", "cautions", type=float, multiple=True, help="Add a row for this one.")
@click.option("--cache", type=FOLDER, default="build/neural", show_default=True)
@click.option("--speed", is_flag=True, help="Only time it on all of ewt, with no cache.")
@click.option("--repos", "fetched", type=FOLDER, help="The dev folder of bench/fetch.py.")
@write_option
def main(
    bench: Path,
    prior: str,
    channel: str,
    cautions: tuple[float, ...],
    cache: Path,
    speed: bool,
    fetched: Path | None,
) -> None:
    if speed:
        _print_speed(bench, prior, channel)
        return
    neural = with_cache(Speller(prior, channel), cache)
    rows = [_accuracy(prior, neural, bench)]
    for caution in sorted(set(cautions) - {CAUTION}):
        speller = with_cache(Speller(prior, channel, caution), cache)
        rows.append(_accuracy(f"{prior}, caution {caution:g}", speller, bench))
    publish("neural", table(["", *TEXTS, "cases"], rows))
    _print_calibration(neural, bench)
    if fetched:
        rows = [_real_words(fetched.resolve(), each) for each in ("english", prior)]
        publish(
            "real words",
            table(["", "Flagged", "Fixed", "All labels fixed", "Changes in all"], rows),
        )


def _real_words(folder: Path, prior: str) -> list[str]:
    """Of the labelled real-word typos other than "a" and "an"."""
    counts, _ = repos.measure(folder, "speller", "--prior", prior)
    flagged, fixed = (
        f"{counts[f'other {how}']} of {counts['other']}" for how in ("flagged", "fixed")
    )
    labels, all_fixed, _ = repos.totals(counts)
    changes = sum(counts[f"sure {outcome}"] for outcome in repos.OUTCOMES)
    return [prior, flagged, fixed, f"{all_fixed / labels:.1%}", f"{changes:,}"]


def _accuracy(label: str, speller: Speller, bench: Path) -> list[str]:
    cells = []
    for name in TEXTS:
        rows = pairs(bench, name)
        score = metric.score(rows, speller.correct_many([t for t, _ in rows], 1))
        cells.append(f"{score.left if score.errors else score.broken_per_10k:.1f}")
    cases = plain_cases(bench)
    passed = sum(speller.correct(typed) == meant for typed, meant in cases)
    return [label, *cells, f"{100 * passed / len(cases):.1f}"]


def _print_calibration(speller: Speller, bench: Path) -> None:
    """Of the corrections made where the labels mark nearly every error."""
    guesses = []
    for typed, meant in pairs(bench, "jfleg") + pairs(bench, "holbrook"):
        right = metric.words(meant)
        for start, end, _, word, probability in speller.check(typed):
            after = metric.matched(right, typed[:start] + word + typed[end:])
            guesses.append((probability, len(after) > len(metric.matched(right, typed))))
    print("\n| Stated | Corrections | Mean stated | Right |\n|---|--:|--:|--:|")
    for row in calibration(guesses)["calibration"]:
        print("| {from:g} to {to:g} | {guesses} | {stated:.2f} | {right:.2f} |".format(**row))


def _print_speed(bench: Path, prior: str, channel: str) -> None:
    """Each way reads half of the rows, since the model remembers what it has read."""
    texts = [typed for typed, _ in pairs(bench, "ewt")]
    started = time.perf_counter()
    speller = Speller(prior, channel)
    print(f"seconds to load: {time.perf_counter() - started:.1f}")
    ways: dict[str, Callable[[list[str]], object]] = {
        "a row at a time": lambda rows: list(map(speller.correct, rows)),
        "by correct_many": lambda rows: list(speller.correct_many(rows)),
    }
    for half, (name, correct) in enumerate(ways.items()):
        rows, started = texts[half::2], time.perf_counter()
        correct(rows)
        words = sum(len(row.split()) for row in rows)
        print(f"words a second, {name}: {words / (time.perf_counter() - started):,.0f}")


if __name__ == "__main__":
    main()
