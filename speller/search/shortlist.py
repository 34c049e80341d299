"""Sifts the words filed under some keys down to the few that are worth the channel's time.

The sieves run from the cheapest: rarity and length, which a posting shows; the set of letters,
which an entry shows; and edit distance. Waiting for memory and guessing branches wrong are most
of the cost, so each step asks ahead for what the next will read, and counts instead of branching.
"""

from typing import Final

import cython

if not cython.compiled:
    from speller.channel.base import Channel
    from speller.core.records import (
        ENTRY_SHIFT,
        MOST_EDITS,
        QUEUE,
        RECENT,
        Array,
        Entry,
        Match,
        Spelling,
        prefetch,
    )
    from speller.prior.index import Index, letter_set
    from speller.prior.lexicon import COST_STEP, log_probability_of
    from speller.prior.model import Model
    from speller.text.edits import Ruler

# P(c) is raised to this power, since rare words are misspelled more often than common ones.
PRIOR_WEIGHT: Final = 0.75
SCANNED: Final = -15.5  # ln P of the rarest words that a search with no keys tries
USUAL_EDIT: Final = -3.0  # what each further edit adds to ln P(w|c), roughly


def _ones(bits: int) -> int:
    bits -= bits >> 1 & 0x55555555
    bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333)
    return cython.cast(cython.uint, (bits + (bits >> 4) & 0x0F0F0F0F) * 0x01010101) >> 24


class Shortlist:
    matches: Array[Match]  # the most promising first
    queued: Array[Entry]
    waiting: int  # how many are queued
    listed: Array[Entry]  # most of those already listed for this word
    met: Array[int]  # most of the entries that this search of an index has queued, with its stamp
    stamp: int
    ceilings: Array[float]  # of ln P(w|c), for each number of edits
    max_costs: Array[int]  # for each number of edits, the highest cost that still has a chance

    def __init__(self, channel: Channel) -> None:
        self.ruler, self.channel = Ruler(), channel
        for edits in range(MOST_EDITS):
            self.ceilings[edits] = self.channel.ceiling(edits)

    def start(self, typed: Spelling, size: int) -> None:
        self.size = size
        self.typed_letters = letter_set(typed)
        self.ruler.measure_from(typed)
        for i in range(QUEUE):
            self.listed[i] = cython.NULL

    def fill(
        self, model: Model, keys: Array[int], count: int, reach: int, floor: float, ceiling: float
    ) -> None:
        """Lists the words within `reach` edits that would score `floor` at P(w|c) = `ceiling`.

        With no keys, it goes through all the common words, which is slow.
        """
        self.count, self.reach = 0, min(reach, MOST_EDITS - 2)
        for edits in range(self.reach + 1):
            self.max_costs[edits] = self._cost_at(floor - min(ceiling, self.ceilings[edits]))
        self.max_costs[self.reach + 1] = -1
        if self.max_costs[0] > 0:
            self._add_from(model, keys, count)
        for i in range(self.count):
            self.listed[self.matches[i].entry.start % QUEUE] = self.matches[i].entry

    def _cost_at(self, log_prior: float) -> int:
        return cython.cast(cython.int, max(min(log_prior / -PRIOR_WEIGHT / COST_STEP, 255), -1))

    def _add_from(self, model: Model, keys: Array[int], count: int) -> None:
        if model.index is not None:
            self._search(model.index, keys, count)
        if model.older_index is not None:
            self._search(model.older_index, keys, count)
        if model.base is not None:
            self._add_from(model.base, keys, count)

    def _search(self, index: Index, keys: Array[int], count: int) -> None:
        self.stamp += 1 << 20
        for i in range(count):
            prefetch(index.bucket(keys[i]))
        for i in range(count):
            prefetch(index.postings + index.bucket(keys[i])[0])
            prefetch(index.postings + index.bucket(keys[i])[1])
        for i in range(count):
            self._queue(index, keys[i])
        if keys == cython.NULL:
            for number in range(index.ends[self._cost_at(PRIOR_WEIGHT * SCANNED)]):
                self.queued[self.waiting] = index.entries + number
                self.waiting += 1
                if self.waiting == QUEUE:
                    self._measure_queued(index)
        self._measure_queued(index)

    def _queue(self, index: Index, key: int) -> None:
        fitting = cython.declare(cython.uint[QUEUE])
        bucket = index.bucket(key)
        too_rare = index.ends[max(self.max_costs[min(self.reach, 1)], 0)]
        shortest, span = self.ruler.word.length - self.reach, 2 * self.reach
        count = 0
        for at in range(bucket[0], bucket[1]):
            posting = index.postings[at]
            if posting >> ENTRY_SHIFT >= too_rare:
                break
            near = (posting >> 6 & 63) - shortest <= span  # unsigned, so shorter ones fail too
            fitting[count] = posting >> ENTRY_SHIFT
            count += near & ((posting ^ key) & 63 == 0)
            if count == QUEUE:
                self._queue_new(index, fitting, count)
                count = 0
        self._queue_new(index, fitting, count)

    def _queue_new(self, index: Index, numbers: Array[int], count: int) -> None:
        if self.waiting + count > QUEUE:
            self._measure_queued(index)
        waiting, stamp = self.waiting, self.stamp
        for i in range(count):
            met = self.met + numbers[i] % RECENT
            self.queued[waiting] = index.entries + numbers[i]
            prefetch(self.queued[waiting])
            waiting += met[0] != stamp | numbers[i]
            met[0] = stamp | numbers[i]
        self.waiting = waiting

    def _measure_queued(self, index: Index) -> None:
        count = 0
        for i in range(self.waiting):
            entry = self.queued[i]
            self.queued[count] = entry
            is_new = self.listed[entry.start % QUEUE] != entry
            count += is_new & self._has_a_chance(entry, self._fewest_edits(entry))
        self.waiting = 0
        for i in range(count):
            prefetch(index.letters + self.queued[i].start)
        for i in range(count):
            entry = self.queued[i]
            edits = self.ruler.distance(index.letters + entry.start, entry.length)
            if self._has_a_chance(entry, edits):
                self._insert(entry, index.letters + entry.start, edits)

    def _fewest_edits(self, entry: Entry) -> int:
        """A letter that only one word has must go, and that cannot lengthen the word."""
        longer = entry.length - self.ruler.word.length
        gained = _ones(entry.letter_set & ~self.typed_letters) + max(-longer, 0)
        return max(gained, _ones(self.typed_letters & ~entry.letter_set) + max(longer, 0))

    def _has_a_chance(self, entry: Entry, edits: int) -> bool:
        return entry.cost <= self.max_costs[min(edits, self.reach + 1)]

    def _insert(self, entry: Entry, letters: Array[int], edits: int) -> None:
        for i in range(self.count):
            if self.matches[i].entry == entry:
                return
        prior = PRIOR_WEIGHT * log_probability_of(entry.cost)
        estimate = cython.cast(cython.float, prior + USUAL_EDIT * edits)
        at = min(self.count, self.size - 1)
        self.count = at + 1
        while at and self.matches[at - 1].estimate < estimate:
            self.matches[at] = self.matches[at - 1]
            at -= 1
        match = self.matches + at
        match.entry, match.letters, match.edits = entry, letters, edits
        match.log_prior, match.estimate = prior, estimate
        if self.count == self.size:  # from now on, a word must promise more than the last
            for edits in range(self.reach + 1):
                beaten = self._cost_at(self.matches[self.size - 1].estimate - USUAL_EDIT * edits)
                self.max_costs[edits] = min(self.max_costs[edits], beaten - 1)
