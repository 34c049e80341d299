"""What a query may have been meant as."""

from typing import NamedTuple


class Change(NamedTuple):
    start: int
    end: int
    words: str  # folded


class Reading(NamedTuple):
    changes: tuple[Change, ...]
    log_prior: float
    log_likelihood: float
    terms: list[float]  # of terms.py, before their weights
