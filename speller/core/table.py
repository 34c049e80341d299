"""Hashing, and the read-only hash table in which priors and channels keep their numbers.

A word is known by a 64-bit key made from its letters, so that tables built apart still agree.
A slot holds the key's low half and a 32-bit value that is never zero. The high half picks the
first slot to try, and the search runs on to the first empty one. The last slot is always empty.
"""

from array import array
from collections.abc import Mapping
from typing import Final

import cython

from speller.core.store import ModelFile

if not cython.compiled:
    from cython.cimports.cpython.memoryview import PyMemoryView_GET_BUFFER

    from speller.core.records import SKETCH_WORDS, Array, prefetch

GOLDEN: Final = 0x9E3779B97F4A7C15


def address_of(view: memoryview) -> int:
    return PyMemoryView_GET_BUFFER(view).buf


def pair_key(first: int, second: int) -> int:
    """`combine`, for Python to call."""
    return combine(first, second)


def combine(first: int, second: int) -> int:
    """A key for the ordered pair."""
    mixed = (first * GOLDEN + second + 1) * GOLDEN
    mixed = (mixed ^ (mixed >> 32)) * GOLDEN
    return mixed ^ (mixed >> 29)


def key_of(letters: Array[int], length: int) -> int:
    return finished(hashed(GOLDEN, letters, length))


def hashed(state: int, letters: Array[int], length: int) -> int:
    """A key in the making, after these letters too. It starts as GOLDEN."""
    for i in range(length):
        state = (state ^ letters[i]) * GOLDEN
    return state


def finished(state: int) -> int:
    return combine(state >> 32, state)


def place(key: int, size: int) -> int:
    """One of `size` places, chosen by the key's high half."""
    return ((key >> 32) * size) >> 32


class Table:
    slots: Array[int]

    def __init__(self, file: ModelFile, name: str, optional: bool = False) -> None:
        absent = optional and not file.has(name)
        self.data = data = memoryview(bytes(8)) if absent else file.section(name, 8)
        file.require(8 <= len(data) < 1 << 34 and data[len(data) - 8 :] == bytes(8), name)
        self.file = file
        self.slots = cython.cast("const uint64_t*", address_of(data))
        self.size = len(data) // 8 - 1

    def expect(self, key: int) -> None:
        """Starts to load the slot that `get` will read."""
        prefetch(self.slots + place(key, self.size))

    def get(self, key: int) -> int:
        """The key's value, or zero."""
        slot = self.slots + place(key, self.size)
        while slot[0] and slot[0] << 32 != key << 32:
            slot += 1
        return slot[0] >> 32


class Sketch:
    """A set of keys that is small enough to stay in the cache, and so holds a few by mistake."""

    bits: Array[int]

    def __init__(self, older: Sketch | None = None) -> None:
        if older is not None:
            self.bits = cython.cast(Sketch, older).bits

    def add(self, table: Table, shift: int, least: int) -> None:
        """Adds the keys whose values, in the three bits from `shift` up, are at least `least`."""
        for at in range(table.size):
            slot = table.slots[at]
            wanted = cython.cast(cython.ulonglong, slot >> 32 + shift & 7 >= least)
            self.bits[slot >> 6 & SKETCH_WORDS - 1] |= wanted << (slot & 63)

    def load(self, key: int) -> None:
        """Starts to load what `may_hold` will read."""
        prefetch(self.bits + (key >> 6 & SKETCH_WORDS - 1))

    def may_hold(self, key: int) -> bool:
        return self.bits[key >> 6 & SKETCH_WORDS - 1] >> (key & 63) & 1 != 0


def pack_table(values: Mapping[int, int], load: float) -> bytes:
    """Keys that come early get the shortest searches. A low `load` makes misses quick."""
    size = int(len(values) / load) + 1
    while True:
        slots = array("Q", bytes(8 * (size + 1)))
        for key, value in values.items():
            at = place(key, size)
            while at < size and slots[at]:
                at += 1
            slots[at] = value << 32 | key & 0xFFFFFFFF
        if not slots[size]:
            return slots.tobytes()
        size += size // 8 + 1  # a search ran into the last slot
