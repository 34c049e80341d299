"""How a search box differs from prose, as a channel. These rates are assumed, and not fitted."""

from __future__ import annotations

from typing import Final

HURRIED: Final = 1.0  # about one query in eight has a typo, which is e times the rate in prose
FIRST_MISSING: Final = -5.5  # ln P that a space is left out
NEXT_MISSING: Final = -1.5  # whoever leaves out one often leaves out the rest
STRAY: Final = -5.5
CUT_SHORT: Final = -6.5  # that a word lacks its end, as "fauc" does
ANY_KEY: Final = -8.5  # of any one edit: on a phone's keyboard, the unlikeliest slips happen too


def in_a_hurry(log_likelihood: float, edits: int, is_cut_short: bool) -> float:
    """ln P(w|c) for a word of a query, from what the channel gives for prose."""
    floor = CUT_SHORT if is_cut_short else ANY_KEY * edits
    return max(log_likelihood + HURRIED, floor)


def log_spacing(missing: int, strays: int) -> float:
    """ln P of leaving out so many spaces in one query, and of adding so many."""
    return (FIRST_MISSING + NEXT_MISSING * (missing - 1) if missing else 0) + STRAY * strays
