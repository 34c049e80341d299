"""Test pairs: read from a file, given as strings, or made from clean text."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from speller.datasets.inputs import lines_of, read_prose
from speller.datasets.pairs import looks_like_pairs, pairs_in
from speller.errors import InputError
from speller.experiments.scoring import WORD, Row
from speller.experiments.setups import Path, Record, shortened
from speller.experiments.typist import mistyped
from speller.files.opening import name_of

KINDS = ("text", "words", "clean")
ROW_FORMATS = ("text", "query")
TYPO_RATE = 0.05
TABLE = re.compile(r"\.(tsv|csv|dat)(\.\w+)?$", re.IGNORECASE)
MOSTLY = 0.8  # of a list of words; the rest may be phrases
LONGEST_ROW = 20_000  # words; lining two texts up takes time that grows as its square
# Clean text is cut into rows at line ends or, in a very long line, at the end of a sentence.
CLEAN_ROW = re.compile(r"\S(?:.{1000,4000}?[.!?](?=\s)|.{0,4000}\S*)")


@dataclass(frozen=True)
class Pairs:
    """(typed, meant) strings. `synthetic` says how the typos were made, unless they are real."""

    pairs: list[tuple[str, str]]
    kind: str
    source: str
    synthetic: str | None = None
    format: str = "text"  # in which each typed string is corrected

    def read_as(self, format: str) -> Pairs:
        """A query is scored as a text, even if it is one word."""
        if format not in ROW_FORMATS:
            raise ValueError(f"the format of pairs is {' or '.join(ROW_FORMATS)}, not {format!r}")
        return self if format == "text" else replace(self, kind="text", format=format)

    @cached_property
    def rows(self) -> list[Row]:
        return [Row(*pair) for pair in self.pairs]

    def facts(self) -> Record:
        origin = f"{self.source}, with {self.synthetic}" if self.synthetic else self.source
        facts = {"source": origin, "kind": self.kind, "format": self.format}
        return facts | {"synthetic": bool(self.synthetic)}


PairSource = Path | Pairs | Iterable[tuple[str, str]]


def load_pairs(
    source: PairSource,
    kind: str | None = None,
    channel: Path = "learned",
    rate: float = TYPO_RATE,
    seed: int = 0,
    progress: bool = False,
) -> Pairs:
    """Raises InputError if they are malformed or there are none.

    `kind` is "text", "words", or "clean" for a file to `synthesize` from. By default it is
    recognised.
    """
    if kind is not None and kind not in KINDS:
        raise ValueError(f"kind must be one of {', '.join(KINDS)}, not {kind!r}")
    if isinstance(source, Pairs):
        return source
    if isinstance(source, str | os.PathLike):
        path = os.fspath(source)
        name, lines = name_of(path), list(lines_of(read_prose(path)))
        if kind == "clean" or not (kind or TABLE.search(path) or looks_like_pairs(lines)):
            return synthesize(lines, channel, rate, seed, shortened(name), progress)
        pairs = [(typed, meant) for typed, meant, _ in pairs_in(name, lines)]
    elif kind == "clean":
        raise ValueError("to make pairs from clean strings, call synthesize")
    else:
        name, pairs = "the pairs", list(map(_pair, source))
    if not any(WORD.search(meant) for _, meant in pairs):
        raise InputError(f"there are no words in {name}")
    for number, pair in enumerate(pairs, 1):
        if any(len(text) > LONGEST_ROW and len(WORD.findall(text)) > LONGEST_ROW for text in pair):
            raise InputError(f"{name}, pair {number}: over {LONGEST_ROW:,} words; split it up")
    return Pairs(pairs, kind or _kind_of([meant for _, meant in pairs]), shortened(name))


def synthesize(
    texts: Iterable[str],
    channel: Path = "learned",
    rate: float = TYPO_RATE,
    seed: int = 0,
    name: str = "clean text",
    progress: bool = False,
) -> Pairs:
    """Mistypes that share of the words, as the channel would. In a list of words, it is all."""
    if not 0 < rate <= 1:
        raise ValueError(f"the rate must be above 0 and at most 1, not {rate}")
    texts = [texts] if isinstance(texts, str) else texts
    rows = [row.strip() for text in texts for row in CLEAN_ROW.findall(text)]
    kind = _kind_of(rows)
    rate = 1 if kind == "words" else rate
    typed = mistyped(rows, channel, rate, seed, progress)
    if typed == rows:
        raise InputError(f"{name} holds no pairs, and no words to make them from")
    how = f"typos in {100 * rate:g}% of its words, drawn from the"
    how += f" {shortened(os.fspath(channel))} channel with seed {seed}"
    return Pairs(list(zip(typed, rows, strict=True)), kind, name, how)


def _kind_of(meant: list[str]) -> str:
    return "words" if sum(len(m.split()) == 1 for m in meant) >= MOSTLY * len(meant) else "text"


def _pair(pair: Iterable[str]) -> tuple[str, str]:
    parts = [] if isinstance(pair, str) else list(pair)
    if len(parts) != 2 or not all(isinstance(part, str) for part in parts):
        raise TypeError(f"each pair must be two strings, typed and meant, not {pair!r:.60}")
    return str(parts[0]), str(parts[1])
