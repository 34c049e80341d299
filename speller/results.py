"""The records that a Speller and a Prior return."""

from __future__ import annotations

from typing import NamedTuple

Change = tuple[int, int, str, float]  # start, end, replacement, probability


class Correction(NamedTuple):
    """`text[start:end]` is `original`, and should be `replacement`."""

    start: int
    end: int
    original: str
    replacement: str
    probability: float


class Suggestion(NamedTuple):
    """A candidate c for a typed word w. The logarithms are natural.

    `probability` is exp(log_prior + log_likelihood), divided by its sum over all words.
    """

    word: str
    probability: float
    log_prior: float
    log_likelihood: float


class Doubt(NamedTuple):
    """A word that had serious rivals, and how they were weighed.

    The span takes in the next word if a serious candidate joins or respaces the two. `candidates`
    are best first, have priors that sum to one, and include the text as typed. Its log prior
    includes `adjustment`: what its case, standing and surroundings add. `others` is the
    probability left for words not listed.
    """

    start: int
    end: int
    original: str
    chosen: str
    candidates: list[Suggestion]
    adjustment: float
    others: float


class Concentration(NamedTuple):
    """How many observations a prior's base is worth, for words and in each length of context."""

    words: float
    bigrams: float
    trigrams: float


class Source(NamedTuple):
    name: str
    kind: str
    words: int


class PriorInfo(NamedTuple):
    """`slips` are the spellings that were taken for typos, and `size` is in bytes."""

    base: str | None
    sources: list[Source]
    vocabulary: int
    ngrams: int
    slips: int
    commonest_slips: list[str]
    concentration: Concentration | None
    pruned: bool
    size: int
