"""Gathers one token's candidates. Candidate 0 is the word as typed."""

from typing import Final

import cython

if not cython.compiled:
    from speller.channel.base import Channel
    from speller.core.records import (
        APOSTROPHE,
        AS_TYPED,
        JOINED,
        LOWER,
        MAX_LETTERS,
        MISSPELLING,
        NEAR_CHECK,
        NEAR_SHIFT,
        NEIGHBOURS,
        RESPELLED,
        SHIFTED,
        SPACE,
        SPLIT_TWICE,
        STANDARD,
        TICK,
        UNDOUBLED,
        UPPER,
        WIDE_SPACE,
        Array,
        Candidate,
        Spelling,
    )
    from speller.core.table import key_of, place
    from speller.prior.census import Census, key_without
    from speller.rank.passage import Passage, tokens_replaced
    from speller.search.candidates import Search, context_free_score, has_two_words
    from speller.search.shortlist import PRIOR_WEIGHT
    from speller.text.characters import append, is_possessive, place_of, put_space
    from speller.text.edits import Ruler

    article_letters: Array[int] = Array()

# How far, in nats, a rival may trail the typed word before context has its say.
CAPITALISED_MARGIN: Final = 7
ASKED_MARGIN: Final = 20
FAR_COMMONER: Final = 3  # times the typed word's uses, for a document's own word to be a rival

article_letters[0], article_letters[1] = ord("a"), ord("n")


class Proposals:
    found: Array[Candidate]

    def __init__(self, passage: Passage, channel: Channel, search: Search) -> None:
        self.passage, self.channel, self.search = passage, channel, search
        self.ruler = Ruler()

    def start(self, i: int) -> None:
        self.count, self.neighbours = 1, 0
        self.is_telling = False  # whether a candidate deserves a hearing whatever its first score
        self.found[0].first, self.found[0].origin = self.passage.typed[i], AS_TYPED
        self.found[0].log_likelihood = 0

    def spell_out(self, i: int, candidate: Candidate, meant: Spelling) -> None:
        meant.length = 0
        if candidate.origin == RESPELLED or (candidate.origin == JOINED and candidate.length):
            append(meant, candidate.letters, candidate.length)
            return
        self._run_together(
            i, 1 if candidate.origin == UNDOUBLED else tokens_replaced(candidate), meant
        )
        if candidate.origin == SPLIT_TWICE:
            put_space(meant, candidate.length + candidate.middle)
        if has_two_words(candidate):
            put_space(meant, candidate.length)

    def add_other_article(self, i: int) -> None:
        self.is_telling = True
        self._add_word(i, article_letters, 3 - self.passage.tokens[i].spelling.length)

    def add_neighbours(self, i: int, census: Census) -> None:
        """The words that a document or project uses steadily, and that are one edit away."""
        typed = cython.address(self.passage.tokens[i].spelling)
        if not census.near_slots or typed.length < 4:
            return
        self.ruler.measure_from(typed)
        fewest = FAR_COMMONER * census.usage(self.passage.typed[i].key).uses
        for gone in range(typed.length + 1):
            key = key_without(typed.letters, typed.length, gone)
            at = place(key, census.near_slots)
            while census.near[at] and self.neighbours < NEIGHBOURS:
                filed, at = census.near[at], at + 1 if at + 1 < census.near_slots else 0
                if (filed ^ key) & NEAR_CHECK:
                    continue
                letters = census.letters + (filed >> NEAR_SHIFT)
                length = (letters - 1)[0]
                if (
                    abs(length - typed.length) <= 1
                    and self.ruler.distance(letters, length) == 1
                    and census.usage(key_of(letters, length)).uses >= fewest
                ):
                    self.neighbours += self._add_word(i, letters, length)
                    self.is_telling |= self.neighbours > 0

    def _add_word(self, i: int, letters: Array[int], length: int) -> bool:
        """One that is an edit away, unless it is a candidate already or a known misspelling."""
        key = key_of(letters, length)
        for c in range(1, self.count):
            if self.found[c].origin == RESPELLED and self.found[c].first.key == key:
                return False
        meant = cython.declare(Spelling)
        meant.length = 0
        append(cython.address(meant), letters, length)
        candidate = self.found + self.count
        self.passage.model.look_up(key, cython.address(meant), cython.address(candidate.first))
        candidate.origin, candidate.letters, candidate.length = RESPELLED, letters, length
        if candidate.first.status == MISSPELLING or not self._fits_punctuation(i, candidate):
            return False
        typed = cython.address(self.passage.tokens[i].spelling)
        candidate.log_likelihood = self.channel.log_likelihood(typed, letters, length, 1, -100)
        self.count += 1
        return True

    def _add_undoubled(self, i: int) -> None:
        token, word = self.passage.tokens + i, self.passage.typed + i
        following = token + 1
        if word.status <= MISSPELLING:  # each is a typo of its own
            return
        if word.key == (word + 1).key and following.shape == LOWER and not following.protected:
            candidate = self.found + self.count
            candidate.first, candidate.origin = word[0], UNDOUBLED
            candidate.log_likelihood = self.channel.log_repeat()
            self.is_telling = True
            self.count += 1

    def add_respellings(self, i: int, wanted: int) -> None:
        word = self.passage.typed + i
        rivals, floor = self.search.found + 0, -1000.0
        if wanted:
            spelling = cython.address(self.passage.tokens[i].spelling)
            self.search.run(spelling, word, ASKED_MARGIN, wanted)
            count = self.search.count
        else:
            found = self.passage.rivals(i)
            rivals, count = self.passage.cache.candidates + found.start, found.count
            if word.status >= STANDARD and self.passage.tokens[i].shape != LOWER:
                floor = PRIOR_WEIGHT * word.log_probability - CAPITALISED_MARGIN
        for r in range(count):
            if context_free_score(rivals + r) >= floor and self._fits_punctuation(i, rivals + r):
                self.passage.expect(i, rivals + r)
                self.found[self.count] = rivals[r]
                self.count += 1

    def add_respacings(self, i: int) -> None:
        """The token and the next as one word, or with the space between them moved by a letter."""
        token = cython.address(self.passage.tokens[i])
        if token.after > WIDE_SPACE or i + 1 == self.passage.count:
            return
        self._add_undoubled(i)
        if token.after != SPACE:
            return
        both_known = min(self.passage.typed[i].status, self.passage.typed[i + 1].status) >= STANDARD
        following = token + 1
        if (
            following.protected
            or token.spelling.length + following.spelling.length >= MAX_LETTERS
            or not (following.shape == LOWER or token.shape == following.shape == UPPER)
        ):
            return
        whole = cython.declare(Spelling)
        self._run_together(i, 2, cython.address(whole))
        candidate = cython.declare(Candidate)
        first, second = cython.address(candidate.first), cython.address(candidate.second)
        if self.search.can_stand_apart(whole.letters, whole.length, first):
            candidate.origin, candidate.length = JOINED, 0
            self._add_respaced(i, cython.address(candidate))
        elif (
            meant := self.channel.meant_by(key_of(whole.letters, whole.length), 0)
        ) != cython.NULL:
            candidate.origin, candidate.letters, candidate.length = JOINED, meant + 1, meant[0]
            if self.passage.model.find(key_of(meant + 1, meant[0]), first):
                self._add_respaced(i, cython.address(candidate))
        for cut in range(token.spelling.length - 1, token.spelling.length + 2, 2):
            if (
                0 < cut < whole.length
                and not both_known
                and self.search.can_stand_apart(whole.letters, cut, first)
                and self.search.can_stand_apart(whole.letters + cut, whole.length - cut, second)
            ):
                candidate.origin, candidate.length = SHIFTED, cut
                self._add_respaced(i, cython.address(candidate))

    def _add_respaced(self, i: int, candidate: Candidate) -> None:
        typed = cython.declare(Spelling)
        meant = cython.declare(Spelling)
        as_typed = cython.declare(Candidate)
        as_typed.origin, as_typed.length = SHIFTED, self.passage.tokens[i].spelling.length
        self.spell_out(i, cython.address(as_typed), cython.address(typed))
        self.spell_out(i, candidate, cython.address(meant))
        candidate.log_likelihood = self.channel.log_likelihood(
            cython.address(typed), meant.letters, meant.length, 1, -100
        )
        self.found[self.count] = cython.operator.dereference(candidate)
        self.count += 1

    def _fits_punctuation(self, i: int, candidate: Candidate) -> bool:
        """An apostrophe that was typed stands for something, so "ev'ry" is no slip for "very".

        And a word that is followed by an apostrophe cannot take another.
        """
        token = self.passage.tokens + i
        if candidate.origin != RESPELLED:
            return True
        if self.passage.scanner.text.traits_at(token.end) & TICK:
            return not is_possessive(candidate.letters, candidate.length)
        tick = place_of(APOSTROPHE, token.spelling.letters, token.spelling.length)
        if tick < 0 or self.passage.typed[i].status >= STANDARD or self.passage.scanner.lenient:
            return True
        is_stray = tick == token.spelling.length - 2 == candidate.length - 1  # wan't
        return is_stray or place_of(APOSTROPHE, candidate.letters, candidate.length) >= 0

    def _run_together(self, i: int, tokens: int, letters: Spelling) -> None:
        letters.length = 0
        for token in range(i, i + tokens):
            spelling = cython.address(self.passage.tokens[token].spelling)
            append(letters, spelling.letters, spelling.length)
