"""The decoder's account of one word, from which suggestions and explanations are made."""

from collections.abc import Callable
from typing import NamedTuple

# Why a word is never changed, by the numbers in core/records.pxd.
PROTECTIONS = (
    None,
    "it has capitals inside it, as names and identifiers do",
    "it is a piece of a word",
    "it is in a word list",
    "it is in another script",
    "it is in a phrase of another language",
    "it looks like an acronym",
    "it is marked [sic]",
    "it may be part of a path",
    "the corpus has its passage word for word",
)


class Hypothesis(NamedTuple):
    """A candidate, written as it would replace text[start:end]."""

    start: int
    end: int
    word: str
    probability: float
    log_prior: float  # with the verdict's `evidence`, for the word as typed
    log_likelihood: float
    offensive: bool
    terms: list[float]  # of score.py, before their weights
    spelling: str  # as the models know it
    replaces: int  # words


class Verdict(NamedTuple):
    hypotheses: list[Hypothesis]  # the word as typed comes first
    choice: int
    evidence: float
    features: list[float]
    status: int  # of the typed word
    passage: tuple[int, int]  # the span of the text that was its context
    protection: str | None = None
    roughness: float = 0.0  # for the loss

    def placed(self, origin: Callable[[int, int], tuple[int, int]]) -> Verdict:
        """With its spans in the source, and not in the prose."""
        spans = (origin(each.start, each.end) for each in self.hypotheses)
        placed = [
            h._replace(start=a, end=b) for h, (a, b) in zip(self.hypotheses, spans, strict=True)
        ]
        return self._replace(hypotheses=placed)

    def moved(self, by: int) -> Verdict:
        return self._replace(
            hypotheses=[h._replace(start=h.start + by, end=h.end + by) for h in self.hypotheses],
            passage=(self.passage[0] + by, self.passage[1] + by),
        )
