"""Measures speller and its peers side by side. A peer that is not installed is skipped.

BENCH holds text/ and words/, and the text for the large file comes from the folder corpora beside
it. No script fetches those: corpora/README.md gives their origins. Without BENCH, this measures
the reported cases, and the repositories if --repos is given.
"""

import sys
from collections import defaultdict
from pathlib import Path

import click
from bench import repos
from bench.peers import PEERS, Peer, installed
from figures.manual import publish, table, write_option
from measure.accuracy import accuracy, missed_targets
from measure.planted import planted
from measure.race import races
from measure.sets import cases, pairs

from speller import Speller

USUAL_PEERS = "codespell,symspellpy,symspellcpp,aspell,jamspell"
FOLDER = click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)


@click.command(help=__doc__)
@click.argument("bench", type=FOLDER, required=False)
@click.option("--repos", "fetched", type=FOLDER, help="The dev folder of bench/fetch.py.")
@click.option("--peers", default=USUAL_PEERS, show_default=True, help="Names from bench/peers.py.")
@click.option("--held-out", type=FOLDER, help="Add the models of build_models.py --hold-out.")
@click.option("--check", is_flag=True, help="Only speller's accuracy; fail if it misses a target.")
@click.option("--speed/--no-speed", default=None, help="Only speed, or all but speed.")
@write_option
def main(
    bench: Path | None,
    fetched: Path | None,
    peers: str,
    held_out: Path | None,
    check: bool,
    speed: bool | None,
) -> None:
    names = list(filter(None, peers.split(",")))
    if unknown := set(names) - set(PEERS):
        raise click.UsageError(f"there is no peer {min(unknown)!r}")
    if not bench and (check or speed or held_out):
        raise click.UsageError("--check, --speed and --held-out need BENCH")
    if fetched and not (fetched / "labels.jsonl").exists():
        raise click.UsageError(f"{fetched} has no labels.jsonl")
    if not speed:
        if bench:
            _print_accuracy(bench, names, held_out, check)
        _print_reported(bench)
        if fetched:
            _print_repos(fetched)
        if bench and fetched:
            counts = planted(fetched, pairs(bench, "norvig") + pairs(bench, "aspell"))
            header = ["Typos planted", "Fixed in the whole document", "In the paragraph alone"]
            publish("planted", table(header, [list(map(str, counts))], 0))
    if bench and speed is not False:
        _print_races(bench, fetched)


def _print_accuracy(bench: Path, peers: list[str], held_out: Path | None, check: bool) -> None:
    correctors = {"speller": _speller()}
    if held_out:
        prior, channel = held_out / "english.prior", held_out / "learned.channel"
        correctors["speller, channel held out"] = _speller("english", channel)
        correctors["speller, channel and prior held out"] = _speller(prior, channel)
    if not check:
        correctors["speller, distance channel"] = _speller("english", "distance")
        correctors |= {name: peer for name in peers if (peer := installed(name))}
    scores = {name: accuracy(bench, each.word, each.text) for name, each in correctors.items()}
    _print_table(scores)
    if check:
        sys.exit("\n".join(missed_targets(scores["speller"])) or 0)


def _speller(prior: str | Path = "english", channel: str | Path = "learned") -> Peer:
    speller = Speller(prior, channel)
    return Peer(lambda word: speller.suggest(word)[0].word, speller.correct)


def _print_reported(bench: Path | None) -> None:
    speller, passes = Speller(), defaultdict(list)
    for case in cases("reported", bench):
        output = speller.correct(case["input"], case["format"])
        passes[case["needs"]].append(output == case["expected"])
    rows = [[n, f"{sum(p)} of {len(p)}", f"{sum(p) / len(p):.1%}"] for n, p in passes.items()]
    publish("reported", table(["Cases that need", "Passed", "Share"], sorted(rows)))


def _print_repos(folder: Path) -> None:
    """Precision is the share of unasked fixes that are right, among those that are judged."""
    rows, kinds = [], []
    for tool in repos.installed(list(repos.TOOLS)):
        counts, _ = repos.measure(folder, tool)
        labels, *found = repos.totals(counts)
        right, wrong, alarms, unjudged = (counts[f"sure {outcome}"] for outcome in repos.OUTCOMES)
        real, false = counts["doubt right"], counts["doubt false alarm"]
        shares = [_share(n, labels) for n in found] + [_share(right, right + wrong + alarms)]
        numbers = (f"{n:,}" for n in (right, wrong, alarms, unjudged + counts["doubt unjudged"]))
        rows.append([tool, *shares, *numbers, _share(real, real + false)])
        kinds.append([tool, *(f"{counts[f'{k} fixed']} of {counts[k]}" for k in repos.KINDS)])
    header = ["", "Fixed", "Flagged", "Fixes that are right", *map(str.capitalize, repos.OUTCOMES)]
    publish("repositories", table([*header, "Doubts that are real"], rows))
    publish("kinds", table(["Fixed", "Non-words", "Real words", "Spaces", "Doubled words"], kinds))


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.1%}" if whole else ""


def _print_races(bench: Path, fetched: Path | None) -> None:
    rows = [
        [work, peer, f"{ours:.3g}", f"{theirs:.3g}", f"{theirs / ours:.2f}"]
        for work, peer, ours, theirs in races(bench, fetched)
    ]
    publish("speed", table(["Work", "Against", "speller", "The other", "Lead"], rows, 2))


def _print_table(scores: dict[str, dict[str, float]]) -> None:
    rows = [
        [name, *(f"{figure:,.{1 if figure < 200 else 0}f}" for figure in figures.values())]
        for name, figures in scores.items()
    ]
    publish("accuracy", table(["", *scores["speller"]], rows))


if __name__ == "__main__":
    main()
