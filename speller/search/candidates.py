"""Finds a typed word's best rivals, without regard to context.

The search goes outwards: words one edit away or with the same sound, the word split in two, and
then words two edits away or with nearly the same sound. `floor` is the score that a rival must
beat to be kept. It rises as good rivals turn up, which cuts the later steps short.
"""

from typing import Final

import cython

if not cython.compiled:
    from speller.channel.base import Channel
    from speller.core.records import (
        LISTED,
        MAX_KEYS,
        MAX_LETTERS,
        MAX_RIVALS,
        MISSPELLING,
        QUEUE,
        RESPELLED,
        SEEN,
        SHIFTED,
        SPLIT,
        SPLIT_TWICE,
        STANDARD,
        UNKNOWN,
        Array,
        Candidate,
        Spelling,
        Word,
        prefetch,
        uint64_t,
    )
    from speller.core.table import key_of
    from speller.prior.index import sound_keys, spelling_keys
    from speller.prior.model import Model
    from speller.search.rare import RareWords
    from speller.search.rewriter import Rewriter
    from speller.search.shortlist import PRIOR_WEIGHT, Shortlist
    from speller.search.stored import StoredRivals
    from speller.text.characters import append, put_space, spell, written

# How far, in nats, a rival may trail the best one and still hope that context will carry it.
BEAM: Final = 6.0
LONE_BEAM: Final = 1.7  # for a word that has none
WIDE_BEAM: Final = 20.0  # when suggestions are wanted
FAR_ENOUGH: Final = -25.0  # with a rival this good, less the beam, the search goes no further
NO_GOOD_RIVAL: Final = -17.0  # with none better, a language's rare forms are tried too
AS_A_NAME: Final = 6  # a narrower margin is a name's, which gets no rare or far rivals
USUAL_SLIP: Final = -8.0  # ln P(w|c); a word that only rules vouch for must be this near
FAR_CEILING: Final = -13.5  # of ln P(w|c) for what the first step did not find
FAR_SOUND: Final = -7.0  # and lower still for what only the last step finds
SHORTLISTED: Final = 14  # at each step
SHORTLISTED_LONE: Final = 5
KEPT: Final = 10
AMONG_TYPOS: Final = 4  # nats by which the search goes further there
MOST_KEPT: Final = 24  # and the rivals that it keeps
KEPT_FOR_STANDARD: Final = 5
SHORT_WORD: Final = -8.5  # one or two letters are a word of their own only if this common
SHORTEST_PHRASE: Final = 6  # letters, in three words that are run together
PHRASE_WORD: Final = -10.0  # the first two of them are at least this common
SET_PHRASE: Final = 2.0  # and the three give each other at least this lift
HABITS: Final = 50  # of a channel's rewrites, whose results are searched around
LONG: Final = 7  # letters; a shorter word is one edit from too many rare ones
NOTHING: Final = -1000.0  # the score of no rival
STRETCHED: Final = 4  # this many of a letter in a row is a held key, or emphasis


def context_free_score(candidate: Candidate) -> float:
    """ln P(w|c) + ln P(c), with no context."""
    together = candidate.inner if candidate.origin == SPLIT else 0
    return candidate.log_likelihood + PRIOR_WEIGHT * (log_frequency(candidate) + together)


def log_frequency(candidate: Candidate) -> float:
    prior = candidate.first.log_probability
    if has_two_words(candidate):
        prior += candidate.second.log_probability
    return prior + (candidate.inner if candidate.origin == SPLIT_TWICE else 0)


def has_two_words(candidate: Candidate) -> bool:
    return candidate.origin in (SPLIT, SHIFTED, SPLIT_TWICE)


class Search:
    typed: Spelling
    found: Array[Candidate]  # best first

    def __init__(
        self, model: Model, channel: Channel, stored: StoredRivals | None = None, wider: float = 0.0
    ) -> None:
        self.stored, self.wider = None if wider else stored, wider
        self.model = model
        self.channel = channel
        self.extra_reach = 2 if channel.marks else 0  # OCR reads one letter as two
        # These have no stored rivals, so around everyday words the search must be a short one.
        self.is_thrifty = (
            self.model.rules.is_inflected or self.model.unknown.alone or self.extra_reach > 0
        )
        self.rewriter = Rewriter(channel.rewrites)
        self.rare = RareWords()
        self.shortlist = Shortlist(channel)

    def run(self, typed: Spelling, word: Word, margin: int, wanted: int) -> None:
        """Fills `found` with rivals that trail the typed word by at most `margin` nats.

        With `wanted` at zero it keeps only those that might win.
        """
        self._start(word, margin, wanted, WIDE_BEAM if wanted else BEAM)
        self._look_around(typed, word, wanted)

    def find_likely(
        self, typed: Spelling, word: Word, margin: int, lone: bool, topical: bool, slack: int
    ) -> None:
        """The same, by the quickest way. Stored rivals lack a corpus's terms."""
        self._start(word, margin, 0, LONE_BEAM if lone else BEAM + self.wider + slack)
        if lone:
            self.shortlisted = SHORTLISTED_LONE
        elif slack >= AMONG_TYPOS:
            self.shortlisted, self.wanted = QUEUE // 2, MOST_KEPT
        if self.stored is None or topical or not self.stored.covers(word.key):
            self._look_around(typed, word, 0)
            return
        stored = cython.declare(Candidate[16])  # type: ignore[misc]
        for i in range(self.stored.read(self.model, typed, word.key, stored)):
            self._keep(stored + i)

    def best_rival(self, word: Word) -> float:
        return -NOTHING if self.stored is None else self.stored.best(self.model, word)

    def expect(self, key: int) -> None:
        if self.stored is not None:
            self.stored.table.expect(key)

    def rivals_of(self, folded: str, margin: int) -> list[tuple[str, float]]:
        """For storing: each rival with its ln P(w|c)."""
        typed = cython.declare(Spelling)
        word = cython.declare(Word)
        spell(folded, cython.address(typed))
        key = key_of(typed.letters, typed.length)
        self.model.look_up(key, cython.address(typed), cython.address(word))
        self.run(cython.address(typed), cython.address(word), margin, 0)
        rivals = []
        for i in range(self.count):
            rival = self.found + i
            meant = f"{folded[: rival.length]} {folded[rival.length :]}"
            if rival.origin == RESPELLED:
                typed.length = 0
                append(cython.address(typed), rival.letters, rival.length)
                meant = written(cython.address(typed))
            rivals.append((meant, rival.log_likelihood))
        return rivals

    def _start(self, word: Word, margin: int, wanted: int, beam: float) -> None:
        few = word.status >= STANDARD and not self.wider
        self.typed_key, self.count, self.best, self.beam = word.key, 0, NOTHING, beam
        self.wanted = min(wanted, MAX_RIVALS) or (KEPT_FOR_STANDARD if few else KEPT)
        is_thorough = word.status >= STANDARD and not self.is_thrifty  # as most are stored
        self.shortlisted = QUEUE if wanted or is_thorough else SHORTLISTED
        self.floor, self.margin = PRIOR_WEIGHT * word.log_probability - margin, margin

    def _look_around(self, typed: Spelling, word: Word, wanted: int) -> None:
        standard = word.status >= STANDARD
        self.typed = cython.operator.dereference(typed)
        stretched = self._squeeze()
        typed = cython.address(self.typed)
        self.shortlist.start(typed, self.shortlisted)

        sounds = cython.declare(uint64_t[MAX_KEYS])
        stays_near = standard and self.is_thrifty and not wanted
        heard = 0 if stays_near else sound_keys(typed, 0, sounds)
        if self.model.index is not None and heard:
            prefetch(self.model.index.bucket(sounds[0]))
        keys = cython.declare(uint64_t[MAX_KEYS])
        count = spelling_keys(typed, 0, keys)
        if stretched:
            if word.status == UNKNOWN:  # otherwise people write it so, for emphasis
                self._look(keys, count, 0, 0)
            return
        count += spelling_keys(typed, 1, keys + count)
        self._look(keys, count, 1, self.channel.ceiling(1))
        if stays_near:
            self._add_known(word.key)
            return
        reach = typed.length * 2 // 3 + 2
        self._look(sounds, heard, reach, self.channel.ceiling(2))
        self._split(standard)
        self._add_known(word.key)
        if not standard:
            self._split_twice()
        if wanted or not standard:
            self._undo_rewrites(reach)
        if self.model.rules.is_inflected and word.status < LISTED:
            if wanted or (
                word.status < SEEN
                and typed.length >= LONG
                and self.best < NO_GOOD_RIVAL
                and self.margin >= AS_A_NAME
            ):
                self._add_rare(True, True)
        elif wanted and word.status < LISTED:
            self._add_rare(
                word.status == UNKNOWN and typed.length >= LONG - self.extra_reach, False
            )
        is_name = self.margin < AS_A_NAME
        if not wanted and (standard or is_name or self.best - self.beam > FAR_ENOUGH):
            return
        ceiling = min(FAR_CEILING, self.channel.ceiling(2))
        count += spelling_keys(typed, 2, keys + count)
        self._look(keys, count, 2 + typed.length // 8 + self.extra_reach, ceiling)
        heard += sound_keys(typed, 1, sounds + heard)
        self._look(sounds, heard, typed.length // 2 + 1, ceiling + FAR_SOUND)
        if wanted and not standard and self.best - BEAM < FAR_ENOUGH:
            self._look(cython.NULL, 0, reach, ceiling)

    def can_stand_apart(self, letters: Array[int], length: int, word: Word) -> bool:
        """Whether part of what was typed is a word to split off. Fills in `word`."""
        key = key_of(letters, length)
        return (
            self.model.standard.may_hold(key)
            and self.model.find(key, word)
            and word.status >= STANDARD
            and (length > 2 or word.log_probability > SHORT_WORD)
            and (length > 1 or word.log_probability > SHORT_WORD / 2)
        )

    def _look(self, keys: Array[int], count: int, reach: int, ceiling: float) -> None:
        """Tries the words filed under these keys that are at most `reach` edits away."""
        self.shortlist.fill(self.model, keys, count, reach, self.floor, ceiling)
        for i in range(self.shortlist.count):
            match = self.shortlist.matches + i
            if match.log_prior + min(ceiling, self.shortlist.ceilings[match.edits]) >= self.floor:
                floor = self.floor - match.log_prior
                self._respell(match.letters, match.entry.length, match.edits, floor)

    def _add_known(self, key: int) -> None:
        """What the channel knows to lie behind this spelling: "know" behind "no"."""
        for number in range(MAX_RIVALS):
            meant = self.channel.meant_by(key, number)
            if meant == cython.NULL:
                return
            edits = self.shortlist.ruler.distance(meant + 1, meant[0])
            self._respell(meant + 1, meant[0], edits, self.floor)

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

    def _add_rare(self, any_edit: bool, by_rules: bool) -> None:
        self.rare.count = 0
        if any_edit:
            self.rare.find(self.model, cython.address(self.typed), by_rules)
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
        candidate, meant = cython.declare(Candidate), cython.declare(Spelling)
        candidate.origin, candidate.letters, candidate.length = RESPELLED, letters, length
        candidate.log_likelihood = self.channel.ceiling(2)  # for a stretched word, once squeezed
        if edits:
            candidate.log_likelihood = self.channel.log_likelihood(
                cython.address(self.typed), letters, length, edits, floor
            )
        if candidate.log_likelihood >= floor:
            word = cython.address(candidate.first)
            if (
                not self.model.find(key, word)
                and candidate.log_likelihood > USUAL_SLIP
                and self.model.rules.is_inflected
            ):
                meant.length = 0
                append(cython.address(meant), letters, length)
                self.model.look_up(key, cython.address(meant), word)
            if word.status > MISSPELLING:  # an index may be older than a verdict
                self._keep(cython.address(candidate))

    def _split(self, standard: bool) -> None:
        typed = cython.address(self.typed)
        candidate = cython.declare(Candidate)
        meant = cython.declare(Spelling)
        nothing = cython.declare(Word)
        self.model.find(0, cython.address(nothing))
        first, second = cython.address(candidate.first), cython.address(candidate.second)
        for cut in range(1, typed.length if typed.length < MAX_LETTERS else 0):
            if not (
                self.can_stand_apart(typed.letters, cut, first)
                and self.can_stand_apart(typed.letters + cut, typed.length - cut, second)
            ):
                continue
            rarer = min(first.log_probability, second.log_probability)
            if self.model.rules.has_compounds and rarer < SHORT_WORD:  # only "undmich" and its like
                continue
            meant = cython.operator.dereference(typed)
            put_space(cython.address(meant), cut)
            candidate.origin, candidate.length, candidate.inner = SPLIT, cut, 0
            if not standard:
                candidate.inner = max(self.model.lift(cython.address(nothing), first, second), 0)
            candidate.log_likelihood = self.channel.log_likelihood(
                typed, meant.letters, meant.length, 1, -WIDE_BEAM
            )
            self._keep(cython.address(candidate))

    def _split_twice(self) -> None:
        typed = cython.address(self.typed)
        if self.model.rules.has_compounds or not SHORTEST_PHRASE <= typed.length < MAX_LETTERS - 1:
            return
        candidate = cython.declare(Candidate)
        middle = cython.declare(Word)
        nothing = cython.declare(Word)
        meant = cython.declare(Spelling)
        first, last = cython.address(candidate.first), cython.address(candidate.second)
        self.model.find(0, cython.address(nothing))
        for cut in range(1, typed.length - 2):
            if not (
                self.can_stand_apart(typed.letters, cut, first)
                and first.log_probability > PHRASE_WORD
            ):
                continue
            for end in range(cut + 1, typed.length):
                if not (
                    self.can_stand_apart(typed.letters + cut, end - cut, cython.address(middle))
                    and middle.log_probability > PHRASE_WORD
                    and self.can_stand_apart(typed.letters + end, typed.length - end, last)
                ):
                    continue
                candidate.origin, candidate.length, candidate.middle = SPLIT_TWICE, cut, end - cut
                lift = self.model.lift(
                    cython.address(nothing), first, cython.address(middle)
                ) + self.model.lift(first, cython.address(middle), last)
                if lift > SET_PHRASE:  # its frequency is that of the phrase
                    candidate.inner = middle.log_probability + lift
                    meant = cython.operator.dereference(typed)
                    put_space(cython.address(meant), end)
                    put_space(cython.address(meant), cut)
                    candidate.log_likelihood = self.channel.log_likelihood(
                        typed, meant.letters, meant.length, 2, -WIDE_BEAM
                    )
                    self._keep(cython.address(candidate))

    def _keep(self, candidate: Candidate) -> None:
        score = context_free_score(candidate)
        if score <= self.floor:
            return
        at = min(self.count, self.wanted - 1)
        self.count = at + 1
        while at and context_free_score(cython.address(self.found[at - 1])) < score:
            self.found[at] = self.found[at - 1]
            at -= 1
        self.found[at] = cython.operator.dereference(candidate)
        self.best = max(self.best, score)
        self.floor = max(self.floor, score - self.beam)
        while context_free_score(cython.address(self.found[self.count - 1])) < self.floor:
            self.count -= 1
        if self.count == self.wanted:
            self.floor = context_free_score(cython.address(self.found[self.count - 1]))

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
