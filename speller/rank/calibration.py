"""Turns a token's scores into probabilities that mean what they say.

The decision network does most of it. The rest is for what it never met in fitting.
"""

from __future__ import annotations

from typing import Final

import cython

if not cython.compiled:
    from math import exp, log

    from speller.core.records import LISTED, LOWER, RESPELLED, STANDARD, STOP
    from speller.prior.lexicon import is_topical
    from speller.rank.decision import Decision
    from speller.rank.features import Features
    from speller.rank.ranker import Ranker, score

LONE_WORD: Final = 3.0  # with no context, a dictionary word has at least these log odds
# Added to a dictionary word's log odds. Edited text confuses words less often than the text that
# the network was fitted on, and its headings and labels are unlike any sentence.
REAL_WORD: Final = 0.7
CAPITALISED_WORD: Final = 1.8
USUAL_SLIP: Final = -6.5  # a word not found can hardly outweigh a rival mistyped this often
ASKED: Final = -4.0  # whoever asks for suggestions has doubts of a word that no dictionary lists


class Calibration:
    def __init__(self, ranker: Ranker, decision: Decision | None) -> None:
        self.ranker, self.decision, self.features = ranker, decision, Features()
        self.passage = self.ranker.passage

    def calibrate(self, i: int, asked: bool) -> float:
        """Adds to the typed word's log prior what its clues say, and returns that amount.

        Sets `log_total`, the posterior's denominator, which leaves room for a word not found.
        """
        typed = self.ranker.candidates + 0
        self.features.count, self.log_total = 0, score(typed)
        if self.ranker.count == 1:
            return 0
        self.features.gather(self.ranker, i)
        rivals = self.ranker.log_rivals()
        log_odds = cython.declare(cython.float[2])
        log_odds[0], log_odds[1] = score(typed) - rivals, -100
        if self.decision is not None:
            self.decision.weigh(self.features, log_odds)
            slip = self.ranker.candidates[self.ranker.best].log_likelihood
            log_odds[1] = min(log_odds[1], USUAL_SLIP - slip)
        if typed.first.status >= STANDARD:
            log_odds[0] += REAL_WORD if self._is_in_usual_case(i) else CAPITALISED_WORD
            log_odds[0] = max(log_odds[0], LONE_WORD if self.passage.count == 1 else -100)
        if asked and typed.first.status < LISTED:
            log_odds[0] += ASKED
        if self._is_new_to_network(i):
            log_odds[0] = min(log_odds[0], score(typed) - rivals)
        adjustment = rivals + log_odds[0] - score(typed)
        typed.log_prior += adjustment
        self.log_total = rivals + log(1 + exp(log_odds[0]) + exp(log_odds[1]))
        return adjustment

    def _is_in_usual_case(self, i: int) -> bool:
        return self.passage.tokens[i].shape == LOWER or self.passage.tokens[i].before == STOP

    def _is_new_to_network(self, i: int) -> bool:
        """It was fitted without OCR or a user's corpus, and must not overrule what those know."""
        token, status = self.passage.tokens + i, self.passage.typed[i].status
        lone = self.passage.count == 1
        if token.garbled or (self.passage.scanner.lenient and lone and status < LISTED):
            return True
        best = self.ranker.candidates + self.ranker.best
        if status >= STANDARD:
            return best.in_phrase
        return (
            token.shape == LOWER
            and best.origin == RESPELLED
            and is_topical(cython.address(best.first))
        )

    def posterior(self, c: int) -> float:
        return exp(score(self.ranker.candidates + c) - self.log_total)
