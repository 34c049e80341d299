"""The one loss, and the action that makes it least."""

from typing import Final

import cython

if not cython.compiled:
    from math import pow

    from speller.core.records import FIX, KEEP, REPORT

WRONG_FIX: Final = 3.5  # a wrong word is harder to spot than a typo
LEAST_WRONG_FIX: Final = 1.15  # over 1, so that a mere guess is never made
FALSE_DOUBT: Final = 0.6  # of what reporting a real mistake gains
# A new fault spoils a clean document. It matters less among many others, or in a query.
FULL_OF_TYPOS: Final = 0.012
FEW_WORDS: Final = 48.0  # characters; a text twice as long is half as rough
SOONER: Final = 4.0  # a wrong fix falls by this power, since the word was wrong anyway
RELIEF: Final = 2.5  # the most that is taken off the caution there
LEAST_CAUTION: Final = 1.5  # below which that never takes it


def roughness(typo_rate: float, length: int) -> float:
    """From 0 to 1, by the share of typos in the words around, and the length of the whole text."""
    return min(max(typo_rate / FULL_OF_TYPOS, FEW_WORDS / max(length, 1.0)), 1)


def least_loss(right: float, likeliest: float, caution: float, rough: float) -> int:
    """FIX, REPORT or KEEP, from the probabilities of the typed word and its likeliest rival.

    A typo left costs 1. In clean text, a right word broken costs `caution` and a typo made into
    another WRONG_FIX. Those two fall with the text's roughness.
    """
    wrong = 1 - right
    broken = max(caution - RELIEF * rough, min(caution, LEAST_CAUTION))
    misfixed = LEAST_WRONG_FIX + (WRONG_FIX - LEAST_WRONG_FIX) * pow(1 - rough, SOONER)
    if broken * right + misfixed * (wrong - likeliest) < wrong:
        return FIX
    return REPORT if FALSE_DOUBT * right < wrong else KEEP
