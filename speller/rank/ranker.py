"""The argmax of P(w|c) · P(c|context) over the candidates for one token.

Candidate 0 is the word as typed, with P(w|c) taken as one. A word's context is the two words on
each side: it must be likely after those before it, and make those after it likely.
"""

from __future__ import annotations

from typing import Final

import cython

if not cython.compiled:
    from math import exp, log

    from speller.channel.base import Channel
    from speller.prior.model import Model
    from speller.rank.memo import Memo
    from speller.rank.passage import Passage, tokens_replaced
    from speller.rank.search import Search, alone, has_two_words
    from speller.rank.shortlist import PRIOR_WEIGHT
    from speller.rank.topics import weigh_topic
    from speller.records import (
        AS_TYPED,
        BLANK,
        JOINED,
        LOWER,
        MAX_LETTERS,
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
    from speller.text.characters import append, is_possessive

# How far, in nats, a rival may trail the typed word before context and clues have their say.
BEHIND_WORD: Final = 10
BEHIND_CAPITALISED: Final = 7
BEHIND_NON_WORD: Final = 9
BEHIND_NAME: Final = 3
BEHIND_WHEN_ASKED: Final = 20
GOOD_FIT: Final = 10.0  # a rival is scored only if this much lift would bring it near
HOPELESS: Final = 4.0  # nats behind the typed word
WELL_PAIRED: Final = 3.0  # two known words with more lift than this are not one word, split
OFFENSIVE: Final = -3.0  # the frequencies come from coarser company than most text keeps


def score(candidate: Candidate) -> float:
    return candidate.log_likelihood + candidate.log_prior


def is_offensive(candidate: Candidate) -> bool:
    return candidate.first.offensive or (has_two_words(candidate) and candidate.second.offensive)


class Ranker:
    candidates: Array[Candidate]

    def __init__(self, model: Model, channel: Channel, wider: float) -> None:
        self.passage = Passage(model, channel.marks)
        self.channel = channel
        self.search = Search(model, channel, wider)
        self.memo = Memo(self.search)

    def rank(self, i: int, wanted: int) -> bool:
        """Scores token i's candidates, and says whether any rival is worth a thought.

        `best` is then the likeliest rival. `wanted` asks for that many, however unlikely.
        """
        self.count, self.best = 1, 0
        self._add_rivals(i, wanted)
        self._add_joins(i)
        if self.count == 1 and not wanted:
            return False
        typed = cython.address(self.candidates[0])
        typed.first, typed.origin, typed.log_likelihood = self.passage.typed[i], AS_TYPED, 0
        for c in range(self.count):
            self.candidates[c].log_prior = self._log_prior(i, self.candidates + c)
            self.candidates[c].in_phrase = False
            if c and typed.first.standing >= STANDARD and self.passage.model.depth:
                weigh_topic(self.passage, i, typed, self.candidates + c)
            if c == 1 or score(self.candidates + c) > score(self.candidates + self.best):
                self.best = c
        hopeless = (
            HOPELESS + self.search.wider if typed.first.standing >= STANDARD else self._behind(i)
        )
        return wanted > 0 or score(self.candidates + self.best) > score(typed) - hopeless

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
        prior = alone(candidate) - candidate.log_likelihood
        lift = self.passage.lift(i, candidate)
        if tokens_replaced(candidate) == 2:
            # The other candidates leave the next word standing, and are not charged for it.
            prior -= self.passage.scores[i + 1]
            lift -= self.passage.lifts[self.passage.places[i] + 3]
        if candidate.origin != AS_TYPED and is_offensive(candidate):
            prior += OFFENSIVE
        return prior + lift

    def _behind(self, i: int) -> int:
        if self.passage.typed[i].standing >= STANDARD:
            return BEHIND_WORD if self.passage.tokens[i].shape == LOWER else BEHIND_CAPITALISED
        return BEHIND_NON_WORD if self.passage.tokens[i].shape == LOWER else BEHIND_NAME

    def _add_rivals(self, i: int, wanted: int) -> None:
        spelling = cython.address(self.passage.tokens[i].spelling)
        word = cython.address(self.passage.typed[i])
        rivals = cython.cast("const Candidate*", self.search.found)
        floor = -1000.0
        if wanted:
            self.search.run(spelling, word, BEHIND_WHEN_ASKED, wanted)
            count = self.search.count
        elif (
            spelling.length == 1
        ):  # a label, a variable or shorthand, unless it joins the next word
            return
        else:
            count = self.memo.rivals(spelling, word, self._behind(i), cython.address(rivals))
            if word.standing >= STANDARD:
                room = GOOD_FIT + self.search.wider - self.passage.lift_as_read(i, 1)
                floor = PRIOR_WEIGHT * word.log_probability - room
        for r in range(count):
            if alone(rivals + r) < floor:
                break
            if self._fits_punctuation(i, rivals + r):
                self.passage.expect(i, rivals + r)
                self.candidates[self.count] = rivals[r]
                self.count += 1

    def _add_joins(self, i: int) -> None:
        """The token and the next as one word, or with the space between them moved by a letter."""
        token = cython.address(self.passage.tokens[i])
        if token.after != SPACE or i + 1 == self.passage.count:
            return
        both_known = (
            min(self.passage.typed[i].standing, self.passage.typed[i + 1].standing) >= STANDARD
        )
        if both_known and self.passage.lifts[self.passage.places[i] + 1] > WELL_PAIRED:
            return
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
        """A word that is followed by an apostrophe cannot take another."""
        return not (
            candidate.origin == RESPELLED
            and self.passage.scanner.text.traits_at(self.passage.tokens[i].end) & TICK
            and is_possessive(candidate.letters, candidate.length)
        )

    def _run_together(self, i: int, tokens: int, letters: Spelling) -> None:
        letters.length = 0
        for token in range(i, i + tokens):
            spelling = cython.address(self.passage.tokens[token].spelling)
            append(letters, spelling.letters, spelling.length)
