"""Reads a speller's account of the words that it doubted."""

import re
from bisect import bisect_left

from speller.api.corrector import Speller
from speller.rank.verdict import Hypothesis, Verdict
from speller.results import Correction
from speller.text.patch import patch

NEIGHBOURS = re.compile(r"\S{0,50}(?:\s{1,9}\S{1,50}){0,2}")  # all the context that trigrams see
SHOWN = 40  # characters on each side


def within(verdicts: list[Verdict], start: int, end: int) -> list[Verdict]:
    """Those of the words that start in the span."""
    first, last = (bisect_left(verdicts, at, key=_start) for at in (start, end))
    return verdicts[first:last]


def looked_into(speller: Speller, text: str, start: int, end: int, rivals: int) -> list[Verdict]:
    """The span's words with their rivals however unlikely, as `suggest` would find them."""
    first = start - _reach(text[max(start - 200, 0) : start][::-1])
    piece = text[first : end + _reach(text[end : end + 200])]
    span = start - first, end - first
    return [w.moved(first) for w in within(speller.weigh(piece, rivals, span), *span)]


def best_rival(verdict: Verdict) -> Hypothesis | None:
    rivals = (hypothesis for hypothesis in verdict.hypotheses[1:] if not hypothesis.offensive)
    return max(rivals, key=lambda hypothesis: hypothesis.probability, default=None)


def corrected(text: str, start: int, end: int, changes: list[Correction]) -> str:
    """The span, with changes that lie inside it."""
    moved = [c._replace(start=c.start - start, end=c.end - start) for c in changes]
    return patch(text[start:end], moved)


def context(text: str, start: int, end: int) -> str:
    """The span in brackets, with some whole words on each side."""
    before, after = text[max(start - SHOWN, 0) : start], text[end : end + SHOWN]
    before = "…" + before.partition(" ")[2] if start > SHOWN else before
    after = after.rpartition(" ")[0] + "…" if end + SHOWN < len(text) else after
    return " ".join(f"{before}[{text[start:end]}]{after}".split())


def _start(verdict: Verdict) -> int:
    return verdict.hypotheses[0].start


def _reach(text: str) -> int:
    found = NEIGHBOURS.match(text)
    return found.end() if found else 0
