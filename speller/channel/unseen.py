"""The cost, -ln P, of an edit that a learned channel has no examples of.

Between letters that it knows, such an edit is rare. But a channel learned from English has met
hardly any other letters, so with those an edit is taken to be as likely as the usual English one.
"""

import unicodedata
from typing import Final

import cython

if not cython.compiled:
    from speller.core.records import APOSTROPHE, LETTER, WHITE, Array
    from speller.text.characters import traits

    bare_seen: Array[int] = Array()

NEVER: Final = 1000.0
UNSEEN: Final = 11.0
NEW_LETTER: Final = 6.0
NEW_SWAP: Final = 4.5
LOST_ACCENT: Final = 2.5  # or one accent for another
ADDED_ACCENT: Final = 6.0
NEXT_KEY: Final = 4.0  # lists of misspelled words hold no punctuation
STRAY_MARK: Final = 6.0  # after OCR, any letter may have become one


def unseen_cost(meant: Array[int], p: int, typed: Array[int], q: int, ocr: bool) -> float:
    """For typing q letters in place of p."""
    if ocr and q and not traits(cython.cast(cython.Py_UCS4, typed[0])) & (LETTER | WHITE):
        return STRAY_MARK * max(p, q)
    if p == 2 and q == 2 and meant[0] == typed[1] and meant[1] == typed[0]:
        return NEW_SWAP if max(meant[0], meant[1]) > 127 else NEVER
    if max(p, q) > 1:
        return NEVER
    if p and q and meant[0] == APOSTROPHE and typed[0] == ord(";"):
        return NEXT_KEY
    if max(meant[0] if p else 0, typed[0] if q else 0) <= 127:
        return UNSEEN
    if p and q and _bare(meant[0]) == _bare(typed[0]):
        return LOST_ACCENT if meant[0] != _bare(meant[0]) else ADDED_ACCENT
    return NEW_LETTER


def _bare(letter: int) -> int:
    """The letter without its accents."""
    if not bare_seen[letter]:
        with cython.gil:
            bare_seen[letter] = ord(unicodedata.normalize("NFD", chr(letter))[0]) & 0xFFFF
    return bare_seen[letter]
