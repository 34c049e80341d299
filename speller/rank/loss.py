"""The one loss, and the action that makes it least."""

from __future__ import annotations

from typing import Final

import cython

if not cython.compiled:
    from speller.core.records import FIX, KEEP, REPORT

WRONG_FIX: Final = 1.5  # a wrong word is harder to spot than a typo
FALSE_DOUBT: Final = 0.6  # of what reporting a real mistake gains


def least_loss(right: float, likeliest: float, caution: float) -> int:
    """FIX, REPORT or KEEP, from the probabilities of the typed word and its likeliest rival.

    A typo left costs 1, a right word broken `caution`, and a typo made into another WRONG_FIX.
    """
    wrong = 1 - right
    if caution * right + WRONG_FIX * (wrong - likeliest) < wrong:
        return FIX
    return REPORT if FALSE_DOUBT * right < wrong else KEEP
