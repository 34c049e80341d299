"""The argmax of P(w|c) · P(c|context) over the candidates for one token.

Candidate 0 is the word as typed, with P(w|c) taken as one. A word must be likely after the two
before it, and make the two after it likely. If it is still in doubt, the cloze network has a say.
"""

from __future__ import annotations

from typing import Final

import cython

if not cython.compiled:
    from math import exp, log

    from speller.channel.base import Channel
    from speller.core.records import (
        APOSTROPHE,
        AS_TYPED,
        BLANK,
        JOINED,
        LOWER,
        MAX_LETTERS,
        MISSPACED,
        MISSPELLED,
        PINNED,
        RESPELLED,
        SHIFTED,
        SPACE,
        STANDARD,
        TICK,
        UPPER,
        Array,
        Candidate,
        Spelling,
    )
    from speller.prior.lexicon import is_topical
    from speller.prior.model import Model
    from speller.rank.passage import Passage, tokens_replaced
    from speller.rank.surroundings import weigh_surroundings
    from speller.rank.topics import weigh_topic
    from speller.search.cache import Cache
    from speller.search.candidates import Search, context_free_score, has_two_words
    from speller.search.shortlist import PRIOR_WEIGHT
    from speller.text.characters import append, is_ascii, is_possessive, place_of

# How far, in nats, a rival may trail the typed word before context and clues have their say.
CAPITALISED_MARGIN: Final = 7
ASKED_MARGIN: Final = 20
HOPELESS: Final = 3.3  # nats behind the typed word
UNCAPITALISED: Final = -3.0  # a name, for a word in lower case
UNLISTED: Final = -1.5  # a word outside the everyday dictionary
OWNS_NOTHING: Final = -2.0  # a possessive on its own
LOST_ACCENTS: Final = -10.0  # in English, nobody types one by accident
OFFENSIVE: Final = -3.0  # the frequencies come from coarser company than most text keeps


def score(candidate: Candidate) -> float:
    return candidate.log_likelihood + candidate.log_prior


def is_offensive(candidate: Candidate) -> bool:
    return candidate.first.offensive or (has_two_words(candidate) and candidate.second.offensive)


class Ranker:
    candidates: Array[Candidate]

    def __init__(self, model: Model, channel: Channel, search: Search) -> None:
        self.passage = Passage(model, channel.marks, Cache(model, search))
        self.channel, self.search = channel, search

    def rank(self, i: int, doubts: int, wanted: int) -> bool:
        """Scores token i's candidates, and says whether any rival is worth a thought.

        `best` is then the likeliest rival. `wanted` asks for that many, however unlikely.
        """
        self.count, self.best = 1, 0
        if doubts & MISSPELLED:
            self._add_rivals(i, wanted)
        if doubts & MISSPACED:
            self._add_joins(i)
        if self.count == 1 and not wanted:
            return False
        typed = cython.address(self.candidates[0])
        typed.first, typed.origin, typed.log_likelihood = self.passage.typed[i], AS_TYPED, 0
        for c in range(self.count):
            self.candidates[c].log_prior = self._log_prior(i, self.candidates + c)
            self.candidates[c].in_phrase = False
            if c and typed.first.status >= STANDARD and self.passage.model.depth:
                weigh_topic(self.passage, i, typed, self.candidates + c)
        return self._find_best(i) or wanted > 0

    def add_cloze(self, i: int) -> bool:
        """Brings in the cloze network, which is too slow for every word. Answers as `rank` does."""
        if self.passage.model.cloze is not None and self.passage.count > 1:
            weigh_surroundings(
                self.passage.model.cloze, self.passage, i, self.candidates, self.count
            )
        return self._find_best(i)

    def _find_best(self, i: int) -> bool:
        self.best = min(self.count - 1, 1)
        for c in range(2, self.count):
            if score(self.candidates + c) > score(self.candidates + self.best):
                self.best = c
        lead = score(self.candidates + self.best) - score(self.candidates + 0)
        return lead > -self._hopeless(i)

    def log_rivals(self) -> float:
        """ln of the sum of P(w|c) · P(c|context) over the rivals."""
        top, total = score(self.candidates + self.best), 0.0
        for c in range(1, self.count):
            total += exp(score(self.candidates + c) - top)
        return top + log(total)

    def spell_out(self, i: int, candidate: Candidate, meant: Spelling) -> None:
        meant.length = 0
        if candidate.origin == RESPELLED:
            append(meant, candidate.letters, candidate.length)
            return
        self._run_together(i, tokens_replaced(candidate), meant)
        if has_two_words(candidate):
            for at in range(meant.length, candidate.length, -1):
                meant.letters[at] = meant.letters[at - 1]
            meant.letters[candidate.length] = BLANK
            meant.length += 1

    def _log_prior(self, i: int, candidate: Candidate) -> float:
        """ln P(c|context), up to a constant that the token's candidates share."""
        prior = context_free_score(candidate) - candidate.log_likelihood
        candidate.english_lift = lift = self.passage.lift(i, candidate)
        candidate.fit = 0
        if self.passage.model.depth:
            candidate.english_lift = self.passage.english_lift(i, cython.address(candidate.first))
        if tokens_replaced(candidate) == 2:
            # The other candidates leave the next word standing, and are not charged for it.
            prior -= self.passage.scores[i + 1]
            lift -= self.passage.lift_at(self.passage.places[i] + 3)
        return prior + lift + (0 if candidate.origin == AS_TYPED else self._penalty(i, candidate))

    def _penalty(self, i: int, rival: Candidate) -> float:
        """For what frequencies overrate, as a word that someone was trying to spell."""
        penalty = OFFENSIVE if is_offensive(rival) else 0
        word = cython.address(rival.first)
        if rival.origin == RESPELLED and self._loses_accents(i, rival):
            penalty += LOST_ACCENTS
        if rival.origin == RESPELLED and not is_topical(word) and word.status != PINNED:
            if word.name and self.passage.tokens[i].shape == LOWER:
                penalty += UNCAPITALISED
            if word.status < STANDARD and not word.counted:
                penalty += UNLISTED
            if self.passage.count == 1 and is_possessive(rival.letters, rival.length):
                penalty += OWNS_NOTHING
        return penalty

    def _loses_accents(self, i: int, rival: Candidate) -> bool:
        typed = cython.address(self.passage.tokens[i].spelling)
        return (
            not is_ascii(typed.letters, typed.length)
            and is_ascii(rival.letters, rival.length)
            and not (self.passage.model.unknown.alone or self.passage.scanner.lenient)
        )

    def _hopeless(self, i: int) -> float:
        if self.passage.typed[i].status >= STANDARD:
            return HOPELESS + self.search.wider
        return self.passage.margin(i)

    def _add_rivals(self, i: int, wanted: int) -> None:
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
                self.candidates[self.count] = rivals[r]
                self.count += 1

    def _add_joins(self, i: int) -> None:
        """The token and the next as one word, or with the space between them moved by a letter."""
        token = cython.address(self.passage.tokens[i])
        if token.after != SPACE or i + 1 == self.passage.count:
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
            candidate.origin = JOINED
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
        self.candidates[self.count] = cython.operator.dereference(candidate)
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
