"""Tells a corpus's typos from its words.

A spelling is a slip if the channel explains it better than the base does: the corpus is likelier
to have mistyped some other word than to have brought in this one. Each repeat makes a slip less
likely, and past a few the spelling is a word, unless its neighbour is so common that even these
are just its usual share of typos.
"""

from typing import Final

import cython

if not cython.compiled:
    from math import exp

    from speller.channel.base import Channel
    from speller.core.records import (
        LISTED,
        MISSPELLING,
        RESPELLED,
        STANDARD,
        Candidate,
        Spelling,
        Word,
    )
    from speller.core.table import key_of
    from speller.prior.model import Model
    from speller.search.candidates import Search
    from speller.text.characters import spell

NAME_ODDS: Final = 3000.0  # names are coined to look like words
REPEAT_ODDS: Final = 1000.0  # against making the same slip again
STEADY: Final = 3  # uses
STEADY_MISSPELLING: Final = 5  # of what the base knows to be a misspelling
SHORT: Final = 3  # every spelling this short is a slip for something, so that is no evidence
HABIT: Final = 10.0  # a writer's favourite slip can be this much commoner than the channel says
MOST_SLIPS: Final = 0.05  # but it is never more than this share of its word's uses


class MisspellingFinder:
    def __init__(
        self, base: Model, draft: Model, channel: Channel, total: float, alpha: float
    ) -> None:
        """`draft` is the posterior with every spelling taken for a word."""
        self.base, self.draft = base, draft
        self.search = Search(draft, channel)
        self.total, self.alpha = total, alpha

    def is_misspelling(self, folded: str, count: float, name: bool) -> bool:
        spelling = cython.declare(Spelling)
        word = cython.declare(Word)
        spell(folded, cython.address(spelling))
        key = key_of(spelling.letters, spelling.length)
        self.base.look_up(key, cython.address(spelling), cython.address(word))
        if word.status >= STANDARD:
            return False
        short = spelling.length <= SHORT and word.status != MISSPELLING
        if count >= STEADY and (name or short or word.status == LISTED):
            return False
        # Only a rival that would be mistyped this way about as often as it is seen can explain it.
        seen = cython.declare(Word)
        self.draft.find(key, cython.address(seen))
        seen.status = STANDARD  # which keeps the search near
        rare = count < (STEADY_MISSPELLING if word.status == MISSPELLING else STEADY)
        if rare:
            seen.log_probability = word.log_probability
        self.search.run(cython.address(spelling), cython.address(seen), 5, 0)
        for i in range(self.search.count):
            if self._explains(self.search.found + i, cython.address(word), count, name):
                return True
        return False

    def _explains(self, rival: Candidate, word: Word, count: float, name: bool) -> bool:
        uses = exp(rival.first.log_probability) * (self.total + self.alpha)
        if rival.origin != RESPELLED:
            uses *= exp(rival.second.log_probability)
        slips = uses * exp(rival.log_likelihood)
        if word.status == MISSPELLING:
            return count < max(STEADY_MISSPELLING, uses)
        if count >= STEADY:
            return count < min(HABIT * slips, MOST_SLIPS * uses)
        new_words = self.alpha * exp(word.log_probability)
        return slips > new_words * (NAME_ODDS if name else 1) * (REPEAT_ODDS if count > 1 else 1)
