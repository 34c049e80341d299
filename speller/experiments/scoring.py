"""The metric for text. Words are compared without case or punctuation.

A word of the right text is an error if the typed text lacks it at that place. It is fixed if the
output then has it, and broken if the typed text had it and the output lost it.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import cached_property
from time import perf_counter

import regex
lazy from rapidfuzz.distance import Levenshtein

from speller.api.corrector import Speller
from speller.experiments.progress import tracked
from speller.results import Correction
from speller.text.patch import patch

RUN = r"[\p{L}\p{N}_][\p{L}\p{N}\p{M}_]*"  # with its accents and vowel signs
WORD = regex.compile(rf"{RUN}(?:'{RUN})*")

# The published metric lines words up with difflib, which takes cubic time on repeated words. A row
# with more pairs of equal words than this, as in 700 words of prose, is lined up by edit distance.
MOST_EQUAL_PAIRS = 5000

Gap = tuple[range, range]  # words of the right text, and those that stand in their place


def words_of(text: str) -> list[str]:
    return WORD.findall(text.lower().replace("’", "'"))


def _gaps(right: list[str], found: list[str]) -> list[Gap]:
    if right == found:
        return []
    uses = Counter(found)
    edits: Sequence[tuple[str, int, int, int, int]]
    if sum(uses[word] for word in right) <= MOST_EQUAL_PAIRS:
        edits = SequenceMatcher(None, right, found, autojunk=False).get_opcodes()
    else:
        edits = Levenshtein.opcodes(right, found).as_list()
    return [(range(a, b), range(c, d)) for kind, a, b, c, d in edits if kind != "equal"]


class Row:
    """A typed text, lined up with what was meant."""

    def __init__(self, typed: str, meant: str) -> None:
        self.typed, self.meant, self.right = typed, meant, words_of(meant)
        self._gaps = [] if typed == meant else _gaps(self.right, words_of(typed))
        self.errors = frozenset(at for right, _ in self._gaps for at in right)

    def wrong_after(self, changes: list[Correction]) -> frozenset[int]:
        """The places in the right text that the output lacks."""
        if not changes:
            return self.errors
        output = words_of(patch(self.typed, changes))
        return frozenset(at for right, _ in _gaps(self.right, output) for at in right)

    def is_right_after(self, changes: list[Correction]) -> bool:
        """Wholly: with no word lacking, and none to spare."""
        return words_of(patch(self.typed, changes)) == self.right

    def mended_by(self, start: int, end: int, replacement: str) -> range:
        """The places that the change would make right, if it is a right change."""
        if not self.errors:
            return range(0)
        starts, ends = self._spans
        first, last = bisect_right(ends, start), bisect_left(starts, end) - 1
        if first > last:
            return range(0)
        new = words_of(
            self.typed[starts[first] : start] + replacement + self.typed[end : ends[last]]
        )
        for at in range(self._places[first].start, self._places[last].stop - len(new) + 1):
            places = range(at, at + len(new))
            if self.right[at : places.stop] == new and not self.errors.isdisjoint(places):
                return places
        return range(0)

    def span_of(self, place: int) -> tuple[int, int]:
        """Where the typed text has, or lacks, a word of the right text."""
        starts, ends = self._spans
        first = bisect_right(self._places, place, key=lambda places: places.stop)
        last = bisect_right(self._places, place, key=lambda places: places.start) - 1
        if first > last:
            return (ends[last], ends[last]) if last >= 0 else (0, 0)
        return starts[first], ends[last]

    @cached_property
    def _spans(self) -> tuple[list[int], list[int]]:
        found = list(WORD.finditer(self.typed.replace("’", "'")))
        return [word.start() for word in found], [word.end() for word in found]

    @cached_property
    def _places(self) -> Sequence[range]:
        """For each typed word, the places in the right text that it may stand for."""
        places: list[range] = []
        done, count = 0, len(self._spans[0])
        for right, typed in self._gaps:
            if len(right) != len(typed):
                places += [range(at, at + 1) for at in range(done, right.start)]
                places += [right] * len(typed)
                done = right.stop
        places += [range(at, at + 1) for at in range(done, done + count - len(places))]
        return places[:count]


@dataclass
class Run:
    """What one speller made of each row."""

    rows: list[Row]
    changes: list[list[Correction]] = field(default_factory=list)
    wrong: list[frozenset[int]] = field(default_factory=list)
    seconds: float = 0.0


def run(speller: Speller, rows: list[Row], label: str, progress: bool, format: str = "text") -> Run:
    """Corrects a row at a time."""
    result = Run(rows)
    speller.check("Thiss is not timed.", format)
    for row in tracked(rows, label, progress):
        start = perf_counter()
        changes = speller.check(row.typed, format)
        result.seconds += perf_counter() - start
        result.changes.append(changes)
        result.wrong.append(row.wrong_after(changes))
    return result
