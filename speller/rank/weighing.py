"""The decoder's account of one word, from which suggestions and explanations are made."""

from __future__ import annotations

from typing import NamedTuple


class Reading(NamedTuple):
    """A candidate, written as it would replace text[start:end]."""

    start: int
    end: int
    word: str
    probability: float
    log_prior: float
    log_likelihood: float
    offensive: bool


class Weighing(NamedTuple):
    readings: list[Reading]  # the word as typed comes first
    choice: int
    adjustment: float  # what the clues added to the typed word's log prior
    clues: list[float]
    standing: int  # of the typed word
    passage: tuple[int, int]  # the span of the text that was its context
