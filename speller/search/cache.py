"""Remembers what the prior says of each word, and its rivals. It never changes a result."""

from typing import Final

import cython

if not cython.compiled:
    from cython.cimports.libc.stdlib import calloc, free

    from speller.core.records import (
        CACHE_SLOTS,
        MAX_TOKENS,
        RESPELLED,
        Array,
        CacheEntry,
        Candidate,
        Rivals,
        Spelling,
        Word,
    )
    from speller.prior.model import Model
    from speller.search.candidates import MOST_KEPT, Search, context_free_score
    from speller.text.characters import append

ROOM: Final = 40_000  # candidates; when they are used up, a new round forgets them all
SEARCHES: Final = 3  # for one token at most: in the first look, the sieve and the decision


class Cache:
    slots: Array[CacheEntry]
    candidates: Array[Candidate]
    spellings: Array[Spelling]

    def __init__(self, model: Model, search: Search) -> None:
        self.model, self.search = model, search
        size = cython.sizeof(CacheEntry)  # that of a cache line, to which the slots are aligned
        self.memory = calloc(CACHE_SLOTS + 1, size)
        self.candidates = cython.cast("Candidate*", calloc(ROOM, cython.sizeof(Candidate)))
        self.spellings = cython.cast("Spelling*", calloc(ROOM, cython.sizeof(Spelling)))
        if not (self.memory and self.candidates and self.spellings):
            raise MemoryError
        first = cython.cast(cython.size_t, self.memory) // size * size + size
        self.slots = cython.cast("CacheEntry*", first)
        self.used, self.round = 0, 1

    def __dealloc__(self) -> None:
        free(self.memory)
        free(self.candidates)
        free(self.spellings)

    def make_room(self) -> None:
        """For a passage, so that the rivals of its words stay where they are until the next."""
        if self.used + SEARCHES * MAX_TOKENS * MOST_KEPT > ROOM:
            self.used = 0
            self.round += 1
            if not self.round:  # the counter has wrapped, and old rounds would look new
                self.round = 1
                for i in range(CACHE_SLOTS):
                    self.slots[i].word.key = 0

    def slot(self, key: int) -> CacheEntry:
        return self.slots + (key & (CACHE_SLOTS - 1))

    def expect(self, key: int) -> None:
        """Starts to load what `recall` will read, unless it is at hand."""
        if self.slot(key).word.key != key:
            self.model.words.expect(key)
            self.search.expect(key)

    def recall(self, key: int, spelling: Spelling) -> CacheEntry:
        slot = self.slot(key)
        if slot.word.key != key:
            slot.known = self.model.look_up(key, spelling, cython.address(slot.word))
            slot.spellable = slot.known or self.model.unknown.can_spell(spelling)
            slot.best_rival = self.search.best_rival(cython.address(slot.word))
            slot.rivals[0].round = slot.rivals[1].round = 0
        return slot

    def rivals(
        self, typed: Spelling, word: Word, margin: int, lone: bool, topical: bool, slack: int
    ) -> Rivals:
        """A word that is `lone` has no context, and a `topical` one is beside a corpus's term."""
        found = self.recall(word.key, typed).rivals + (1 if topical or slack else 0)
        if found.round != self.round or found.margin != margin or found.lone != lone:
            self.search.find_likely(typed, word, margin, lone, topical, slack)
            self._keep(margin, lone, found)
        return found

    def _keep(self, margin: int, lone: bool, found: Rivals) -> None:
        found.round, found.margin, found.lone = self.round, margin, lone
        found.start, found.count = self.used, self.search.count
        found.best = context_free_score(self.search.found + 0) if found.count else -1000
        for i in range(found.count):
            kept = self.candidates + self.used + i
            kept[0] = self.search.found[i]
            if self.model.rules.is_inflected and kept.origin == RESPELLED:
                # A rare form's letters are in no index, and the next search writes over them.
                own = self.spellings + self.used + i
                own.length = 0
                append(own, kept.letters, kept.length)
                kept.letters = own.letters
        self.used += found.count
