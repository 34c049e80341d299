"""Sifts the words filed under some keys down to the few that are worth the channel's time.

The sieves run from the cheapest: rarity and length, which a posting shows; the set of letters,
which an entry shows; and edit distance. Waiting for memory is most of the cost, so each step
asks ahead for what the next will read.
"""

from __future__ import annotations

from typing import Final

import cython

if not cython.compiled:
    from speller.channel.base import Channel
    from speller.prior.index import Index, letter_set
    from speller.prior.lexicon import log_probability_of
    from speller.prior.model import Model
    from speller.records import ENTRY_SHIFT, QUEUE, Array, Entry, Prospect, Spelling, prefetch
    from speller.text.edits import Ruler

# P(c) is raised to this power, since rare words are misspelled more often than common ones.
PRIOR_WEIGHT: Final = 0.75
USUAL_EDIT: Final = -3.0  # what each further edit adds to ln P(w|c), roughly


def _fewest_edits(letter_set: int, other: int) -> int:
    """An edit brings in at most one new letter, and takes out at most one."""
    gained, lost, edits = letter_set & ~other, other & ~letter_set, 0
    while gained | lost:
        gained &= gained - 1
        lost &= lost - 1
        edits += 1
    return edits


class Shortlist:
    prospects: Array[Prospect]  # the most promising first
    queued: Array[Entry]
    waiting: int  # how many are queued
    listed: Array[Entry]  # most of those already listed for this word

    def __init__(self, channel: Channel) -> None:
        self.channel = channel
        self.ruler = Ruler()

    def start(self, typed: Spelling, size: int) -> None:
        self.size = size
        self.typed_letters = letter_set(typed)
        self.ruler.measure_from(typed)
        for i in range(QUEUE):
            self.listed[i] = cython.NULL

    def draw_up(
        self, model: Model, keys: Array[int], count: int, reach: int, floor: float, ceiling: float
    ) -> None:
        """Lists the words within `reach` edits that would score `floor` at P(w|c) = `ceiling`."""
        self.count, self.reach, self.floor, self.ceiling = 0, reach, floor, ceiling
        self._add_from(model, keys, count)
        for i in range(self.count):
            self.listed[self.prospects[i].entry.start % QUEUE] = self.prospects[i].entry

    def _add_from(self, model: Model, keys: Array[int], count: int) -> None:
        if model.index is not None:
            self._search(model.index, keys, count)
        if model.older_index is not None:
            self._search(model.older_index, keys, count)
        if model.base is not None:
            self._add_from(model.base, keys, count)

    def _search(self, index: Index, keys: Array[int], count: int) -> None:
        for i in range(count):
            prefetch(index.bucket(keys[i]))
        for i in range(count):
            prefetch(index.postings + index.bucket(keys[i])[0])
        for i in range(count):
            self._queue(index, keys[i])
        self._measure_queued(index)

    def _queue(self, index: Index, key: int) -> None:
        bucket = index.bucket(key)
        too_rare = index.first_below((self.floor - self.ceiling) / PRIOR_WEIGHT)
        for at in range(bucket[0], bucket[1]):
            posting = index.postings[at]
            if posting >> ENTRY_SHIFT >= too_rare:
                return
            length = cython.cast(cython.int, posting >> 6 & 63)
            if (posting ^ key) & 63 or abs(length - self.ruler.word.length) > self.reach:
                continue
            self.queued[self.waiting] = index.entries + (posting >> ENTRY_SHIFT)
            prefetch(self.queued[self.waiting])
            self.waiting += 1
            if self.waiting == QUEUE:
                self._measure_queued(index)

    def _measure_queued(self, index: Index) -> None:
        count = 0
        for i in range(self.waiting):
            entry = self.queued[i]
            fewest = _fewest_edits(entry.letter_set, self.typed_letters)
            if self.listed[entry.start % QUEUE] != entry and self._has_a_chance(entry, fewest):
                prefetch(index.letters + entry.start)
                self.queued[count] = entry
                count += 1
        self.waiting = 0
        for i in range(count):
            entry = self.queued[i]
            edits = self.ruler.distance(index.letters + entry.start, entry.length)
            if self._has_a_chance(entry, edits):
                self._insert(entry, index.letters + entry.start, edits)

    def _has_a_chance(self, entry: Entry, edits: int) -> bool:
        prior = PRIOR_WEIGHT * log_probability_of(entry.cost)
        if (
            self.count == self.size
            and prior + USUAL_EDIT * edits <= self.prospects[self.size - 1].promise
        ):
            return False
        return edits <= self.reach and prior + self.channel.ceiling(edits) >= self.floor

    def _insert(self, entry: Entry, letters: Array[int], edits: int) -> None:
        for i in range(self.count):
            if self.prospects[i].entry == entry:
                return
        prior = PRIOR_WEIGHT * log_probability_of(entry.cost)
        promise = cython.cast(cython.float, prior + USUAL_EDIT * edits)
        at = min(self.count, self.size - 1)
        self.count = at + 1
        while at and self.prospects[at - 1].promise < promise:
            self.prospects[at] = self.prospects[at - 1]
            at -= 1
        prospect = self.prospects + at
        prospect.entry, prospect.letters, prospect.edits = entry, letters, edits
        prospect.log_prior, prospect.promise = prior, promise
