"""The records that a Speller and a Prior return."""

from typing import NamedTuple

TYPO, DOUBT = "typo", "doubt"


class Correction(NamedTuple):
    """`text[start:end]` is `original`, and should be `replacement`."""

    start: int
    end: int
    original: str
    replacement: str
    probability: float


class Finding(NamedTuple):
    """`text[start:end]` is `original`, and is probably wrong.

    A "typo" is what `correct` changes, and `probability` is that of its replacement. A "doubt" is
    only reported: `probability` is that of its being wrong, and `replacement` is None if no fix
    stands out. `reason` says why no fix could be made there, however sure.
    """

    start: int
    end: int
    original: str
    replacement: str | None
    probability: float
    level: str = TYPO
    suggestions: tuple[str, ...] = ()  # best first
    reason: str | None = None

    def moved(self, by: int) -> Finding:
        return self._replace(start=self.start + by, end=self.end + by)

    def withheld(self, reason: str) -> Finding:
        """The same as a doubt, for a fix that cannot be made where it stands."""
        return self._replace(level=DOUBT, reason=self.reason or reason)


class Suggestion(NamedTuple):
    """A candidate c for a typed word w. The logarithms are natural.

    `probability` is exp(log_prior + log_likelihood), divided by its sum over all words.
    """

    word: str
    probability: float
    log_prior: float
    log_likelihood: float


class Edit(NamedTuple):
    """A factor of P(w|c). An "edit" types some letters for others. "typo" is the chance of any
    typo at all, "habits" is for a changed first letter or a wild spelling, and "whole" is a rate
    for the pair of words itself.
    """

    meant: str
    typed: str
    kind: str
    probability: float


class Working(NamedTuple):
    """How one candidate's score comes about.

    `frequency` is P(c). `terms` are the natural logarithms whose sum is its ln P(c|context), up to
    a constant, with their weights applied. The product of `edits` is P(w|c).
    """

    word: str
    frequency: float
    terms: dict[str, float]
    edits: list[Edit]


class Doubt(NamedTuple):
    """A word that had serious rivals, and how they were weighed.

    The span takes in the next word if a serious candidate joins or respaces the two. `candidates`
    are best first, have priors that sum to one, and include the text as typed. Its log prior
    includes `adjustment`: what the evidence adds, from its case, its surroundings and its document.
    `others` is the probability left for words not listed. `workings` has one for each candidate.
    `level` is "typo" or "doubt" if it is a finding, and `reason` says what overruled the sum.
    """

    start: int
    end: int
    original: str
    chosen: str
    candidates: list[Suggestion]
    adjustment: float
    others: float
    workings: list[Working]
    level: str | None
    reason: str | None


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
