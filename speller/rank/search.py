"""Finds a typed word's best rivals, without regard to context.

The search goes outwards: words one edit away or with the same sound, the word split in two, and
then words two edits away or with nearly the same sound. `floor` is the score that a rival must
beat to be kept. It rises as good rivals turn up, which cuts the later steps short.
"""

from __future__ import annotations

from typing import Final

import cython

if not cython.compiled:
    from speller.channel.base import Channel
    from speller.prior.index import sound_keys, spelling_keys
    from speller.prior.model import Model
    from speller.rank.rare import RareWords
    from speller.rank.rewriter import Rewriter
    from speller.rank.shortlist import PRIOR_WEIGHT, Shortlist
    from speller.records import (
        BLANK,
        LISTED,
        MAX_KEYS,
        MAX_LETTERS,
        MAX_RIVALS,
        QUEUE,
        RESPELLED,
        SHIFTED,
        SLIP,
        SPLIT,
        STANDARD,
        UNKNOWN,
        Array,
        Candidate,
        Spelling,
        Word,
        uint64_t,
    )
    from speller.table import key_of
    from speller.text.characters import append

# How far, in nats, a rival may trail the best one and still hope that context will carry it.
BEAM: Final = 6.0
WIDE_BEAM: Final = 20.0  # when suggestions are wanted
FAR_BEAM: Final = -18.0
FAR_CEILING: Final = -10.0  # of ln P(w|c) for what the first step did not find
SHORTLISTED: Final = 14  # at each step
KEPT: Final = 10
KEPT_FOR_STANDARD: Final = 5
SHORT_WORD: Final = -8.5  # one or two letters are a word of their own only if this common
HABITS: Final = 50  # of a channel's rewrites, whose results are searched around
LONG: Final = 7  # letters; a shorter word is one edit from too many rare ones
STRETCHED: Final = 4  # this many of a letter in a row is a held key, or emphasis


def alone(candidate: Candidate) -> float:
    """ln P(w|c) + ln P(c), with no context."""
    prior = candidate.first.log_probability
    if has_two_words(candidate):
        prior += candidate.second.log_probability
    return candidate.log_likelihood + PRIOR_WEIGHT * prior


def has_two_words(candidate: Candidate) -> bool:
    return candidate.origin in (SPLIT, SHIFTED)


class Search:
    typed: Spelling
    found: Array[Candidate]  # best first

    def __init__(self, model: Model, channel: Channel, wider: float = 0.0) -> None:
        self.wider = wider
        self.model = model
        self.channel = channel
        self.extra_reach = 2 if channel.marks else 0  # OCR reads one letter as two
        self.rewriter = Rewriter(channel.rewrites)
        self.rare = RareWords()
        self.shortlist = Shortlist(channel)

    def run(self, typed: Spelling, word: Word, behind: int, wanted: int) -> None:
        """Fills `found` with rivals that trail the typed word by at most `behind` nats.

        With `wanted` at zero it keeps only those that might win.
        """
        standard = word.standing >= STANDARD
        self.typed, self.typed_key = cython.operator.dereference(typed), word.key
        self.count, self.best = 0, -1000.0
        self.wanted = min(wanted, MAX_RIVALS) or (
            KEPT_FOR_STANDARD if standard and not self.wider else KEPT
        )
        self.beam = WIDE_BEAM if wanted else BEAM + self.wider
        self.floor = PRIOR_WEIGHT * word.log_probability - behind
        stretched = self._squeeze()
        typed = cython.address(self.typed)
        self.shortlist.start(typed, QUEUE if wanted else SHORTLISTED)

        keys = cython.declare(uint64_t[MAX_KEYS])
        count = spelling_keys(typed, 0, keys)
        if stretched:
            if word.standing == UNKNOWN:  # otherwise people write it so, for emphasis
                self._look(keys, count, 0, 0)
            return
        for cut in range(1, typed.length):
            self.model.words.expect(key_of(typed.letters, cut))  # for `_split`
        count += spelling_keys(typed, 1, keys + count)
        self._look(keys, count, 1, self.channel.ceiling(1))
        sounds = cython.declare(uint64_t[MAX_KEYS])
        reach = typed.length * 2 // 3 + 2
        self._look(sounds, sound_keys(typed, 0, sounds), reach, self.channel.ceiling(2))
        self._split()
        if wanted or not standard:
            self._undo_rewrites(reach)
        if wanted and word.standing < LISTED:
            self._add_rare(word.standing == UNKNOWN and typed.length >= LONG - self.extra_reach)
        if (standard or (self.best > FAR_BEAM and not self.wider)) and not wanted:
            return
        ceiling = min(FAR_CEILING, self.channel.ceiling(2))
        count += spelling_keys(typed, 2, keys + count)
        self._look(keys, count, 2 + typed.length // 8 + self.extra_reach, ceiling)
        count = sound_keys(typed, 0, sounds)
        count += sound_keys(typed, 1, sounds + count)
        self._look(sounds, count, typed.length // 2 + 1, ceiling)

    def can_stand_apart(self, letters: Array[int], length: int, word: Word) -> bool:
        """Whether part of what was typed is a word to split off. Fills in `word`."""
        self.model.find(key_of(letters, length), word)
        return (
            word.standing >= STANDARD
            and (length > 2 or word.log_probability > SHORT_WORD)
            and (length > 1 or word.log_probability > SHORT_WORD / 2)
        )

    def _look(self, keys: Array[int], count: int, reach: int, ceiling: float) -> None:
        """Tries the words filed under these keys that are at most `reach` edits away."""
        self.shortlist.draw_up(self.model, keys, count, reach, self.floor, ceiling)
        for i in range(self.shortlist.count):
            prospect = self.shortlist.prospects + i
            if (
                prospect.log_prior + min(ceiling, self.channel.ceiling(prospect.edits))
                >= self.floor
            ):
                floor = self.floor - prospect.log_prior
                self._respell(prospect.letters, prospect.entry.length, prospect.edits, floor)

    def _undo_rewrites(self, reach: int) -> None:
        keys = cython.declare(uint64_t[MAX_KEYS])
        undone = cython.address(self.rewriter.result)
        for r in range(min(self.rewriter.count, HABITS)):
            if self.rewriter.typed[r].length > 1 and self.rewriter.undo(
                r, cython.address(self.typed)
            ):
                count = 0
                for deletes in range(3):
                    count += spelling_keys(undone, deletes, keys + count)
                self._look(keys, count, reach, self.channel.ceiling(2))

    def _add_rare(self, any_edit: bool) -> None:
        self.rare.count = 0
        if any_edit:
            self.rare.find(self.model, cython.address(self.typed))
        self.rare.find_rewritten(self.model, self.rewriter, cython.address(self.typed))
        for i in range(self.rare.count):
            rare = self.rare.found + i
            edits = self.shortlist.ruler.distance(rare.letters, rare.length)
            self._respell(rare.letters, rare.length, edits, self.floor)

    def _respell(self, letters: Array[int], length: int, edits: int, floor: float) -> None:
        """Keeps the word if ln P(w|c) is at least `floor`, and its score is good enough."""
        key = key_of(letters, length)
        if key == self.typed_key:
            return
        for i in range(self.count):
            if self.found[i].origin == RESPELLED and self.found[i].first.key == key:
                return
        self.model.words.expect(key)
        candidate = cython.declare(Candidate)
        candidate.origin, candidate.letters, candidate.length = RESPELLED, letters, length
        candidate.log_likelihood = self.channel.ceiling(2)  # for a stretched word, once squeezed
        if edits:
            candidate.log_likelihood = self.channel.log_likelihood(
                cython.address(self.typed), letters, length, edits, floor
            )
        if candidate.log_likelihood >= floor:
            known = self.model.find(key, cython.address(candidate.first))
            if known and candidate.first.standing != SLIP:  # an index may be older than a verdict
                self._keep(cython.address(candidate))

    def _split(self) -> None:
        typed = cython.address(self.typed)
        candidate = cython.declare(Candidate)
        meant = cython.declare(Spelling)
        for cut in range(1, typed.length if typed.length < MAX_LETTERS else 0):
            tail, rest = typed.letters + cut, typed.length - cut
            if not (
                self.can_stand_apart(typed.letters, cut, cython.address(candidate.first))
                and self.can_stand_apart(tail, rest, cython.address(candidate.second))
            ):
                continue
            meant.length = 0
            append(cython.address(meant), typed.letters, cut + 1)
            meant.letters[cut] = BLANK
            append(cython.address(meant), tail, rest)
            candidate.origin, candidate.length = SPLIT, cut
            candidate.log_likelihood = self.channel.log_likelihood(
                typed, meant.letters, meant.length, 1, -WIDE_BEAM
            )
            self._keep(cython.address(candidate))

    def _keep(self, candidate: Candidate) -> None:
        score = alone(candidate)
        if score <= self.floor:
            return
        at = min(self.count, self.wanted - 1)
        self.count = at + 1
        while at and alone(cython.address(self.found[at - 1])) < score:
            self.found[at] = self.found[at - 1]
            at -= 1
        self.found[at] = cython.operator.dereference(candidate)
        self.best = max(self.best, score)
        self.floor = max(self.floor, score - self.beam)
        while alone(cython.address(self.found[self.count - 1])) < self.floor:
            self.count -= 1
        if self.count == self.wanted:
            self.floor = alone(cython.address(self.found[self.count - 1]))

    def _squeeze(self) -> bool:
        """Cuts a stretched letter down to two: "meeeeeting" is "meeting", and "soooo" no word."""
        letters = self.typed.letters + 0
        squeezed = cython.declare(Spelling)
        squeezed.length, run, longest = 0, 0, 0
        for i in range(self.typed.length):
            run = run + 1 if i and letters[i] == letters[i - 1] else 1
            longest = max(longest, run)
            if run <= 2:
                append(cython.address(squeezed), letters + i, 1)
        if longest >= STRETCHED:
            self.typed = squeezed
        return longest >= STRETCHED
