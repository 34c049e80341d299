"""Reads a benchmark folder: its data, and the metric and peer adapters that come with it."""

from __future__ import annotations

import json
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

TEXTS = ["jfleg", "ewt", "holbrook", "clean"]
WORDS = ["norvig", "aspell", "birkbeck", "clinical"]


def module(bench: Path, name: str) -> ModuleType:
    """The folder's `score` or `peers`."""
    if str(bench) not in sys.path:
        sys.path.append(str(bench))
    sys.dont_write_bytecode = True
    return import_module(name)


@cache
def pairs(bench: Path, name: str) -> list[tuple[str, str]]:
    """(typed, meant)."""
    folder = "text" if name in TEXTS else "words"
    return module(bench, "score").read_pairs(bench / folder / f"{name}.tsv")


def plain_cases(bench: Path) -> list[tuple[str, str]]:
    lines = module(bench, "score").read_lines(bench / "cases.jsonl")
    cases = [json.loads(line) for line in lines]
    return [(case["input"], case["expected"]) for case in cases if case["format"] == "text"]


def misspellings(bench: Path) -> set[str]:
    """Every word that is typed somewhere in the benchmark and not meant there, in lower case."""
    words = module(bench, "score").words
    rows = [row for name in TEXTS + WORDS for row in pairs(bench, name)] + plain_cases(bench)
    return {word for typed, meant in rows for word in set(words(typed)) - set(words(meant))}
