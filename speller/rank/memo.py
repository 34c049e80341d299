"""Remembers each word's rivals, since text repeats its words. It never changes a result."""

from __future__ import annotations

from typing import Final

import cython

if not cython.compiled:
    from cython.cimports.libc.stdlib import calloc, free

    from speller.rank.search import Search
    from speller.records import MAX_RIVALS, Array, Candidate, Rivals, Spelling, Word

SLOTS: Final = 1 << 16
ROOM: Final = 1 << 16  # candidates; when they are used up, a new round forgets them all


class Memo:
    slots: Array[Rivals]
    candidates: Array[Candidate]

    def __init__(self, search: Search) -> None:
        self.search = search
        self.slots = cython.cast("Rivals*", calloc(SLOTS, cython.sizeof(Rivals)))
        self.candidates = cython.cast("Candidate*", calloc(ROOM, cython.sizeof(Candidate)))
        if not (self.slots and self.candidates):
            raise MemoryError
        self.used, self.round = 0, 1

    def __dealloc__(self) -> None:
        free(self.slots)
        free(self.candidates)

    def rivals(
        self, typed: Spelling, word: Word, behind: int, found: Array[Array[Candidate]]
    ) -> int:
        """Points `found` at the word's rivals, best first, and returns their number."""
        key = word.key + behind
        slot = cython.address(self.slots[key & (SLOTS - 1)])
        if slot.key != key or slot.round != self.round:
            if self.used + MAX_RIVALS > ROOM:
                self.used = 0
                self.round += 1
                if not self.round:  # the counter has wrapped, and old rounds would look new
                    for i in range(SLOTS):
                        self.slots[i].key = 0
            self.search.run(typed, word, behind, 0)
            slot.key, slot.round = key, self.round
            slot.start, slot.count = self.used, self.search.count
            for i in range(self.search.count):
                self.candidates[self.used + i] = self.search.found[i]
            self.used += self.search.count
        found[0] = self.candidates + slot.start
        return slot.count
