"""Chooses the words and candidates that are worth a language model's time, and their context."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from speller.rank.verdict import Hypothesis, Verdict
from speller.results import Finding
from speller.text.patch import patch

DOUBT = 0.03  # a word is questioned if its rivals are at least this likely, together
SETTLED = 0.995  # unless one of them is this likely
FAINT, FAR_BEHIND = 0.002, 0.005  # a rival is not scored below this, or this share of the best
MOST_RIVALS = 6
WORDS_BEFORE = 12  # to twice as many: contexts start at multiples of it, so that they can be shared
WORDS_AFTER = 6
WORD = re.compile(r"\S+")
LONGEST = 30  # characters of a "word" of context; an address can run to thousands


class Phrase(NamedTuple):
    """A candidate in its context."""

    before: str
    word: str
    after: str


class Fit(NamedTuple):
    """The log probability of each token of a phrase's word, and of each token after it."""

    word: list[float]
    after: list[float]


class Question(NamedTuple):
    """The typed word comes first. Each hypothesis has a phrase."""

    hypotheses: list[Hypothesis]
    phrases: list[Phrase]


def questions(text: str, verdicts: list[Verdict]) -> Iterator[Question]:
    """For the weighings of one passage. The context has the base prior's corrections made."""
    first, last = verdicts[0].passage
    chosen = [verdict.hypotheses[verdict.choice] for verdict in verdicts]
    changes = _changes_of(verdicts, first)
    passage = patch(text[first:last], changes)
    words = [match.span() for match in WORD.finditer(passage)]
    starts = [start for start, _ in words]
    growth = 0  # of the passage, by the changes so far
    for verdict, choice in zip(verdicts, chosen, strict=True):
        start = choice.start - first + growth
        growth += len(choice.word) - (choice.end - choice.start)
        hypotheses = _worth_scoring(verdict)
        if not hypotheses:
            continue
        at = bisect_right(starts, start) - 1
        opening = starts[max(at - WORDS_BEFORE, 0) // WORDS_BEFORE * WORDS_BEFORE]
        before = passage[opening:start]
        # The readings may differ in whether they take in the next word.
        end = max(choice.end, *(verdict.hypotheses[r].end for r in hypotheses))
        resume = _place(end, first, changes)
        closing = words[min(at + WORDS_AFTER, len(words) - 1)][1]
        after = passage[resume:closing]
        if any(map(str.isalpha, before + after)) or end > verdict.hypotheses[0].end:
            before, after = _plain(before), _plain(after)
            candidates = (verdict.hypotheses[r] for r in hypotheses)
            phrases = [
                Phrase(before, _plain(c.word + text[c.end : end]), after) for c in candidates
            ]
            yield Question([verdict.hypotheses[r] for r in hypotheses], phrases)


def _changes_of(verdicts: list[Verdict], origin: int) -> list[Finding]:
    chosen = (verdict.hypotheses[verdict.choice] for verdict in verdicts)
    return [Finding(c.start - origin, c.end - origin, "", c.word, c.probability) for c in chosen]


def _worth_scoring(verdict: Verdict) -> list[int]:
    chances = [hypothesis.probability for hypothesis in verdict.hypotheses]
    rivals = sorted(range(1, len(chances)), key=lambda r: -chances[r])[:MOST_RIVALS]
    if sum(chances[1:]) < DOUBT or max(chances) > SETTLED:
        return []
    least = min(max(FAINT, FAR_BEHIND * chances[rivals[0]]), chances[rivals[0]])
    return [0, *(r for r in rivals if chances[r] >= least)]


def _place(offset: int, first: int, changes: list[Finding]) -> int:
    """Where the end of a word of the text is in the corrected passage."""
    offset -= first
    passed = [change for change in changes if change[0] < offset]
    growth = sum(len(word or "") - (end - start) for start, end, _, word, *_ in passed)
    return max(offset, passed[-1][1]) + growth


def _plain(text: str) -> str:
    """Line ends, runs of spaces and the shape of an apostrophe say nothing about spelling."""
    text = re.sub(r"\s+", " ", text).replace("’", "'")
    text = WORD.sub(lambda word: word[0][:LONGEST], text)
    return text.encode(errors="replace").decode()  # tokenizers refuse a lone surrogate
