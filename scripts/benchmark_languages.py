"""Measures each installed LANGUAGE beside Hunspell and symspellpy, and its time against English's.

BENCH has the sets. Hunspell needs Debian's libhunspell-1.7-0 and each language's dictionary.
"""

import time
from pathlib import Path
from statistics import median

import click
from bench.language_peers import hunspell, speller, symspellpy
from bench.peers import Fix
from bench.score import read_pairs, score
from figures.manual import publish, table, write_option

from speller import Speller


@click.command(help=__doc__)
@click.argument("bench", type=click.Path(exists=True, path_type=Path))
@click.argument("languages", nargs=-1, required=True)
@click.option("--peers/--no-peers", default=True)
@write_option
def main(bench: Path, languages: tuple[str, ...], peers: bool) -> None:
    rows = []
    for code in languages:
        systems = {"speller": speller(code, "learned")}
        systems |= {"Hunspell": hunspell(code), "symspellpy": symspellpy(code)} if peers else {}
        for name, (word, text) in systems.items():
            ratio = f"{_time_against_english(bench, code):.1f}" if name == "speller" else ""
            rows.append([code, name, *_scores(bench, code, word, text), ratio])
    header = ["Errors left", "Broken per 10,000", "Top suggestion", "Time, against English"]
    publish("languages", table(["", "", *header], rows, 2))


def _scores(bench: Path, code: str, word: Fix, text: Fix) -> list[str]:
    messy, clean, words = (
        read_pairs(bench / f"languages/{code}-{name}.tsv") for name in ("text", "clean", "words")
    )
    left, broken = (score(pairs, [text(typed) for typed, _ in pairs]) for pairs in (messy, clean))
    right = sum(word(typed).lower() == meant.lower() for typed, meant in words)
    return [f"{left.left:.1f}", f"{broken.broken_per_10k:.1f}", f"{right / len(words):.1%}"]


def _time_against_english(bench: Path, code: str) -> float:
    """For a character of clean sentences, each seen once, and as many of English's."""
    own = [typed for typed, _ in read_pairs(bench / f"languages/{code}-clean.tsv")]
    english = [typed for typed, _ in read_pairs(bench / "text/clean.tsv")][-len(own) :]

    def timed(prior: str, rows: list[str]) -> float:
        correct = Speller(prior).correct
        correct("")
        started = time.perf_counter()
        for row in rows:
            correct(row)
        return (time.perf_counter() - started) / sum(map(len, rows))

    return median(timed(code, own) / timed("english", english) for _ in range(7))


if __name__ == "__main__":
    main()
