"""Picks out the few tokens of a passage that are worth ranking in full.

A dictionary word is in doubt only if a rival comes near it on the pairs that each makes with its
two neighbours. The sieve asks ahead for all those pairs, since waiting for them is its main cost.
"""

from typing import Final

import cython

from speller.text.characters import word_set

if not cython.compiled:
    from speller.core.records import (
        MAX_CHALLENGES,
        MISSPACED,
        MISSPELLED,
        SPACE,
        STANDARD,
        WRONG_ARTICLE,
        Array,
        Candidate,
        Challenge,
        Rivals,
    )
    from speller.prior.lexicon import is_topical, is_unusual
    from speller.rank.articles import AN, A, clash, has_articles
    from speller.rank.passage import Passage
    from speller.search.candidates import context_free_score, has_two_words
    from speller.search.shortlist import PRIOR_WEIGHT

GOOD_FIT: Final = 8.0  # a rival is tried only if this much lift would bring it near
# A rarer word can have more lift, and its rivals are as rare: "my friend's house".
RARE_FROM: Final = -5.0  # ln P
FOR_RARITY: Final = 0.9
NO_RIVAL: Final = -100.0  # below any score
NEAR: Final = 3.5  # nats behind the typed word


class Sieve:
    doubts: Array[int]  # for each token: any of MISSPELLED, MISSPACED and WRONG_ARTICLE
    challenges: Array[Challenge]

    def __init__(self, passage: Passage, parted: list[str], wider: float) -> None:
        self.passage, self.parted = passage, word_set(" ".join(parted))
        self.good_fit, self.near = GOOD_FIT + wider, NEAR + wider + self.passage.leeway

    def sift(self) -> None:
        self.count, right, known_at = 0, 0.0, 0
        for i in range(self.passage.count):
            self.doubts[i] = 0
            if self.passage.tokens[i].protected:
                continue
            if is_unusual(self.passage.typed + i):
                self.doubts[i] = MISSPELLED | MISSPACED
                continue
            key = self.passage.typed[i].key
            if key in (A, AN) and has_articles(self.passage) and clash(self.passage, i, key):
                self.doubts[i] = WRONG_ARTICLE
            if self.passage.best_rivals[i] < NO_RIVAL:
                continue
            here = self.passage.context + self.passage.places[i]
            same_pair = known_at == self.passage.places[i]
            left = right if same_pair else self.passage.pair_lift(here - 1, here)
            right, known_at = self.passage.pair_lift(here, here + 1), self.passage.places[i] + 1
            score = PRIOR_WEIGHT * self.passage.typed[i].log_probability + left + right
            score -= self.passage.slack / 2.0
            rarity = min(max(RARE_FROM - self.passage.typed[i].log_probability, 0), 4)
            least = score - self.good_fit - FOR_RARITY * rarity
            if self.passage.best_rivals[i] >= least:
                self._challenge(i, self.passage.rivals(i), score, least)
        for i in range(self.passage.count - 1):  # while those pairs load
            token = self.passage.tokens + i
            is_doubled = self.passage.typed[i].key == self.passage.typed[i + 1].key
            if not token.protected and (is_doubled or (token.after == SPACE and self._may_join(i))):
                self.doubts[i] |= MISSPACED
        for c in range(self.count):
            challenge = self.challenges + c
            if self._fit(challenge.token, challenge.rival) > challenge.needs:
                self.doubts[challenge.token] |= MISSPELLED

    def _challenge(self, i: int, found: Rivals, score: float, least: float) -> None:
        if self.passage.is_beside_term(i):  # a corpus's phrase can carry any of its terms
            for r in range(found.start, found.start + found.count):
                if is_topical(cython.address(self.passage.cache.candidates[r].first)):
                    self.doubts[i] |= MISSPELLED
        if found.best < least:
            return
        for r in range(found.start, found.start + found.count):
            rival = self.passage.cache.candidates + r
            if context_free_score(rival) < least:
                break
            self.passage.expect(i, rival)
            challenge = self.challenges + self.count
            challenge.token, challenge.rival = i, rival
            challenge.needs = score - self.near - context_free_score(rival)
            self.count += self.count < MAX_CHALLENGES - 1

    def _fit(self, i: int, rival: Candidate) -> float:
        here = self.passage.context + self.passage.places[i]
        last = cython.address(rival.first)
        fit = self.passage.pair_lift(here - 1, last)
        if has_two_words(rival):
            fit += self.passage.pair_lift(last, cython.address(rival.second))
            last = cython.address(rival.second)
        return fit + self.passage.pair_lift(last, here + 1)

    def _may_join(self, i: int) -> bool:
        if self.passage.typed[i + 1].status < STANDARD:
            return True
        key = self.passage.joins[i + 1]
        return self.passage.model.standard.may_hold(key) or self.parted.get(key) != 0
