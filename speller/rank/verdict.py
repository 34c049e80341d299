"""The decoder's account of one word, from which suggestions and explanations are made."""

from __future__ import annotations

from typing import NamedTuple


class Hypothesis(NamedTuple):
    """A candidate, written as it would replace text[start:end]."""

    start: int
    end: int
    word: str
    probability: float
    log_prior: float
    log_likelihood: float
    offensive: bool


class Verdict(NamedTuple):
    hypotheses: list[Hypothesis]  # the word as typed comes first
    choice: int
    adjustment: float  # what the clues added to the typed word's log prior
    features: list[float]
    status: int  # of the typed word
    passage: tuple[int, int]  # the span of the text that was its context
