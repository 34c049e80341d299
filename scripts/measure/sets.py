"""Reads the benchmark's sets from their folder, and the behaviour cases."""

import json
from functools import cache
from pathlib import Path

from bench.score import read_lines, read_pairs, words

TEXTS = ["jfleg", "ewt", "holbrook", "clean"]
WORDS = ["norvig", "aspell", "birkbeck", "clinical"]
CASES = Path(__file__).parents[1] / "bench"


@cache
def pairs(bench: Path, name: str) -> list[tuple[str, str]]:
    """(typed, meant)."""
    folder = "text" if name in TEXTS else "words"
    return read_pairs(bench / folder / f"{name}.tsv")


def cases(name: str, bench: Path | None = None) -> list[dict[str, str]]:
    """Those in scripts/bench, unless the benchmark's folder has its own."""
    folder = bench if bench and (bench / f"{name}.jsonl").exists() else CASES
    return [json.loads(line) for line in read_lines(folder / f"{name}.jsonl")]


def plain_cases(bench: Path) -> list[tuple[str, str]]:
    return [(c["input"], c["expected"]) for c in cases("cases", bench) if c["format"] == "text"]


def misspellings(bench: Path) -> set[str]:
    """Every word that is typed somewhere in the benchmark and not meant there, in lower case."""
    rows = [row for name in TEXTS + WORDS for row in pairs(bench, name)] + plain_cases(bench)
    return {word for typed, meant in rows for word in set(words(typed)) - set(words(meant))}
