"""Measures whole queries beside SymSpell, completion, and the building of large catalogues.

BENCH holds queries/, which no script fetches. Without it, this measures only building.
"""

import csv
import sys
from collections.abc import Callable
from functools import partial
from itertools import accumulate
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import click
from bench.peers import Fix, installed
from bench.queries import outcomes, symspell, symspell_cpp
from bench.score import read_pairs
from figures.manual import publish, table, write_option
from measure.process import run_process
from measure.speed import WARM_UP, seconds_for

from speller import Prior, Speller

CATALOGUES = {"hardware": "hardware.txt", "games": "games.csv"}
TURNS = 5
COMPLETED = 1000  # queries of each set at most
SYLLABLES = [first + vowel for first in "bcdfghklmnprstvz" for vowel in "aeiou"]
ENTRIES_PER_WORD = 5  # so that the vocabulary grows with the catalogue


@click.command(help=__doc__)
@click.argument(
    "bench", type=click.Path(exists=True, file_okay=False, path_type=Path), required=False
)
@click.option(
    "--entries",
    type=click.IntRange(100),
    multiple=True,
    default=[100_000, 1_000_000],
    show_default=True,
    help="The size of a made-up catalogue. May be repeated.",
)
@click.option("--build/--no-build", default=True, help="Whether to measure building.")
@write_option
def main(bench: Path | None, entries: tuple[int, ...], build: bool) -> None:
    if bench:
        _print_queries(bench / "queries")
    if build:
        header = ["Entries", "Seconds to build", "µs an entry", "Peak memory, MB", "File, MB"]
        publish("catalogues", table([*header, "`complete`, µs"], list(map(_built, entries)), 0))


def _print_queries(folder: Path) -> None:
    has_python, has_cpp = installed("symspellpy"), installed("symspellcpp")
    shares, times = [], []
    for shop, file in CATALOGUES.items():
        prior = Prior.from_files(folder / file, kind="catalogue")
        compound = symspell_cpp(folder, shop) if has_cpp else None
        for path in sorted(folder.glob(f"{shop}-*.tsv")):
            queries = [typed for typed, _ in read_pairs(path)]
            peer = symspell(folder, shop, path.stem.endswith("glued")) if has_python else None
            right = [_share_right(fix, path) if fix else "" for fix in (_corrector(prior), peer)]
            shares.append([path.stem, f"{len(queries):,}", *right])
            halves = [query[: (len(query) + 1) // 2] for query in queries[:COMPLETED]]
            completion = _latencies(Speller(prior).complete, halves)
            times.append([path.stem, *_race(prior, compound, queries), *completion])
    publish("queries", table(["Set", "Queries", "speller", "SymSpell"], shares))
    header = ["Set", "`correct`", "`lookup_compound`", "Lead", "`complete`, median", "99% within"]
    publish("query speed", table(header, times))


def _corrector(prior: Prior) -> Fix:
    return partial(Speller(prior).correct, format="query")


def _share_right(fix: Fix, path: Path) -> str:
    counts = outcomes(fix, path)
    return f"{counts['right'] / counts.total():.1%}"


def _race(prior: Prior, peer: Fix | None, queries: list[str]) -> list[str]:
    """Mean µs a query. The two take turns, and speller starts each with empty caches."""
    turns = [
        (seconds_for(_corrector(prior), queries), seconds_for(peer, queries) if peer else 0)
        for _ in range(TURNS)
    ]
    ours, theirs = (1e6 * median(times) / len(queries) for times in zip(*turns, strict=True))
    return [f"{ours:.1f}", *([f"{theirs:.1f}", f"{theirs / ours:.2f}"] if peer else ["", ""])]


def _latencies(answer: Callable[[str], object], texts: list[str]) -> list[str]:
    """The median and the 99th percentile, in µs."""
    answer(WARM_UP)
    times = []
    for text in texts:
        start = perf_counter()
        answer(text)
        times.append(1e6 * (perf_counter() - start))
    return [f"{median(times):,.0f}", f"{quantiles(times, n=100)[-1]:,.0f}"]


def _built(size: int) -> list[str]:
    """By a whole `speller build` process."""
    rows = _made_up(size)
    with TemporaryDirectory() as folder:
        source, saved = Path(folder, "shop.csv"), Path(folder, "shop.prior")
        with open(source, "w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([("title", "sales"), *rows])
        cost = run_process(
            [sys.executable, "-m", "speller", "build", str(source), "-o", str(saved)]
        )
        halves = [title[: len(title) // 2] for title, _ in rows[:COMPLETED]]
        return [
            f"{size:,}",
            f"{cost.seconds:.1f}",
            f"{1e6 * cost.seconds / size:.0f}",
            f"{cost.megabytes:,.0f}",
            f"{saved.stat().st_size / 1e6:.0f}",
            _latencies(Speller(saved).complete, halves)[0],
        ]


def _made_up(size: int) -> list[tuple[str, int]]:
    """Titles of two to six invented words, which follow Zipf's law, with their sales."""
    rng = Random(0)
    words = [
        "".join(rng.choices(SYLLABLES, k=rng.randint(2, 4))).title()
        for _ in range(size // ENTRIES_PER_WORD)
    ]
    zipf = list(accumulate(1 / rank for rank in range(1, len(words) + 1)))
    titles = (
        " ".join(rng.choices(words, cum_weights=zipf, k=rng.randint(2, 6))) for _ in range(size)
    )
    return [(title, int(rng.paretovariate(1))) for title in titles]


if __name__ == "__main__":
    main()
