"""How a search box differs from prose, as a channel. These rates are assumed, and not fitted."""

from typing import Final

import cython

if not cython.compiled:
    from speller.core.records import Array, Spelling

    key_places: Array[int] = Array()

HURRIED: Final = 1.0  # about one query in eight has a typo, which is e times the rate in prose
FIRST_MISSING: Final = -5.5  # ln P that a space is left out
NEXT_MISSING: Final = -1.5  # whoever leaves out one often leaves out the rest
STRAY: Final = -5.5
CUT_SHORT: Final = -6.5  # that a word lacks its end, as "fauc" does
SLIP: Final = -7.8  # of one slip of a finger, anywhere in a word
ANY_KEY: Final = -9.5  # and of any other edit
ROW: Final = 64  # in `key_places`, where a key is two wide

for row, keys in enumerate(["1234567890", "qwertyuiop", "asdfghjkl;", "zxcvbnm,."]):
    for column, key in enumerate(keys):
        key_places[ord(key)] = ROW * (row + 2) + row + 2 * column


def in_a_hurry(
    log_likelihood: float, typed: Spelling, meant: Array[int], length: int, edits: int
) -> float:
    """ln P(w|c) for a word of a query, from what the channel gives for prose."""
    same = 0
    while same < min(typed.length, length) and typed.letters[same] == meant[same]:
        same += 1
    floor = ANY_KEY * edits
    if 3 < same == typed.length:
        floor = CUT_SHORT
    elif edits == 1 and _is_slip(typed, meant, length, same):
        floor = SLIP
    return max(log_likelihood + HURRIED, floor)


def _is_slip(typed: Spelling, meant: Array[int], length: int, at: int) -> bool:
    """Whether the one edit there is a key missed, swapped, or hit beside the right one."""
    if typed.length < length:
        return True
    key = typed.letters[at]
    if typed.length > length:
        return (at > 0 and _touch(key, meant[at - 1])) or (at < length and _touch(key, meant[at]))
    return _touch(key, meant[at]) or (at + 1 < length and typed.letters[at + 1] != meant[at + 1])


def _touch(one: int, other: int) -> bool:
    if max(one, other) > 127 or not (key_places[one] and key_places[other]):
        return False
    return abs(key_places[one] - key_places[other]) in (0, 2, ROW - 1, ROW + 1)


def log_spacing(missing: int, strays: int) -> float:
    """ln P of leaving out so many spaces in one query, and of adding so many."""
    return (FIRST_MISSING + NEXT_MISSING * (missing - 1) if missing else 0) + STRAY * strays
