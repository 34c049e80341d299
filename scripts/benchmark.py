"""Measures speller and its peers side by side on the benchmark in the folder BENCH.

BENCH holds text/, words/, cases.jsonl, the metric (score.py) and the peers' adapters (peers.py).
The text for the large file comes from the folder corpora beside it. A peer that is not installed
is left out of the accuracy table; the speed table needs SymSpellCppPy, codespell and typos.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import click
from measure.accuracy import accuracy, missed_targets
from measure.race import races
from measure.sets import module

from speller import Speller

PEERS = "codespell,symspellpy,symspellcpp,aspell,jamspell"
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command(help=__doc__)
@click.argument("bench", type=FOLDER)
@click.option("--peers", default=PEERS, show_default=True, help="Names from peers.py.")
@click.option("--held-out", type=FOLDER, help="Add the models of build_models.py --hold-out.")
@click.option("--check", is_flag=True, help="Only speller's accuracy; fail if it misses a target.")
@click.option("--speed", is_flag=True, help="Only speed.")
def main(bench: Path, peers: str, held_out: Path | None, check: bool, speed: bool) -> None:
    if not speed:
        _print_accuracy(bench, peers, held_out, check)
    _print_races(bench, bench.resolve().parent / "corpora")


def _print_accuracy(bench: Path, peers: str, held_out: Path | None, check: bool) -> None:
    loaders: dict[str, Callable[[], Any]] = {"speller": _speller}
    if held_out:
        prior, channel = held_out / "english.prior", held_out / "learned.channel"
        loaders["speller, channel held out"] = partial(_speller, "english", channel)
        loaders["speller, channel and prior held out"] = partial(_speller, prior, channel)
    if not check:
        loaders["speller, distance channel"] = partial(_speller, "english", "distance")
        loaders.update(
            {name: module(bench, "peers").PEERS[name] for name in peers.split(",") if name}
        )

    scores = {}
    for name, load in loaders.items():
        try:
            corrector = load()
        except (ImportError, OSError, KeyError) as error:
            click.echo(f"{name} is skipped: {error!r}", err=True)
            continue
        scores[name] = accuracy(bench, corrector.word, corrector.text)
    _print_table(scores)
    if check:
        sys.exit("\n".join(missed_targets(scores["speller"])) or 0)


def _speller(prior: str | Path = "english", channel: str | Path = "learned") -> SimpleNamespace:
    """In the shape of a peer."""
    speller = Speller(prior, channel)
    return SimpleNamespace(word=lambda word: speller.suggest(word)[0].word, text=speller.correct)


def _print_races(bench: Path, corpora: Path) -> None:
    print("| Work | speller | Against | Its figure | Lead |\n|---|--:|---|--:|--:|")
    for work, peer, ours, theirs in races(bench, corpora):
        print(f"| {work} | {ours:.3g} | {peer} | {theirs:.3g} | {theirs / ours:.2f} |", flush=True)


def _print_table(rows: dict[str, dict[str, float]]) -> None:
    columns = list(next(iter(rows.values()), ()))
    print("| |", " | ".join(columns), "|\n|---" + "|--:" * len(columns) + "|")
    for name, row in rows.items():
        cells = [f"{row[c]:,.{2 if row[c] < 2 else 1 if row[c] < 200 else 0}f}" for c in columns]
        print(f"| {name} |", " | ".join(cells), "|")
    print()


if __name__ == "__main__":
    main()
