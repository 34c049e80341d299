"""The one place that decides: scores and features in; probabilities and an action out."""

import cython

if not cython.compiled:
    from math import exp, log

    from speller.core.records import KEEP, NEURAL, PAIR_SHIFT, RESPELLED, Array, Opinion, Spelling
    from speller.rank.decision import Decision
    from speller.rank.features import Features
    from speller.rank.loss import least_loss, roughness
    from speller.rank.passage import tokens_replaced
    from speller.rank.ranker import Ranker, is_offensive
    from speller.rank.score import total
    from speller.text.characters import written


class Judge:
    posteriors: Array[float]
    opinions: Array[Opinion]

    def __init__(self, ranker: Ranker, decision: Decision, caution: float) -> None:
        self.ranker, self.features, self.caution = ranker, Features(ranker), caution
        self.decision = decision
        decision.require(self.features.names())

    def decide(self, i: int, asked: bool) -> int:
        """FIX, REPORT or KEEP for a token that has been ranked in full.

        Sets `posteriors`, which leave room for a word that was not found, and `evidence`: ln of
        how much likelier the features make the typed word than the equation alone does.
        """
        self.features.count, self.evidence, self.posteriors[0] = 0, 0.0, 1
        self.choice, self.right, self.likeliest = 0, 1.0, 0.0
        if self.ranker.count == 1:
            return KEEP
        self.features.gather(i, asked)
        if self.ranker.witness.evidence.opinions is not None and self._add_opinions(i):
            self.features.gather_opinions(i, self.opinions + 0, self.opinions + self.ranker.best)
        log_odds = cython.declare(cython.float[2])
        self.decision.weigh(self.features.values, self.features.count, log_odds)
        best = self.ranker.candidates + self.ranker.best
        log_odds[0] += self.decision.record(self.ranker.candidates[0].first.key, best.first.key)
        rivals = self.ranker.log_rivals()
        self.evidence = rivals + log_odds[0] - total(self.ranker.scores + 0)
        log_total = rivals + log(1 + exp(log_odds[0]) + exp(log_odds[1]))
        for c in range(self.ranker.count):
            self.posteriors[c] = exp(
                total(self.ranker.scores + c) + (0 if c else self.evidence) - log_total
            )
        self._choose()
        so_far = self.ranker.witness.evidence.offset + self.ranker.passage.scanner.position
        self.rough = roughness(
            self.features.typo_rate, max(so_far, self.ranker.witness.source.length)
        )
        if not self.choice:
            return KEEP
        return least_loss(self.right, self.likeliest, self.caution, self.rough)

    def _choose(self) -> None:
        """An offensive word is never chosen, and if it is the likeliest it counts as right.

        "color" and "colour" are one word, so each counts for the other.
        """
        self.right = self.posteriors[0]
        for c in range(1, self.ranker.count):
            if is_offensive(self.ranker.candidates + c):
                self.right += self.posteriors[c] if c == self.ranker.best else 0
            elif self.posteriors[c] > self.likeliest:
                self.choice, self.likeliest = c, self.posteriors[c]
        pair = self._pair_of(self.choice) if self.choice else 0
        for c in range(self.ranker.count if pair else 0):
            if c != self.choice and self._pair_of(c) == pair:
                self.likeliest += self.posteriors[c]
                if not c:
                    self.choice = 0
                    return

    def _pair_of(self, c: int) -> int:
        candidate = self.ranker.candidates + c
        if c and candidate.origin != RESPELLED:
            return 0
        return self.ranker.passage.model.traits.get(candidate.first.key) >> PAIR_SHIFT

    def _add_opinions(self, i: int) -> int:
        """Sets the language model's term, if it was asked about this word."""
        opinions = self.ranker.witness.evidence.opinions or {}
        given = opinions.get(self.ranker.passage.tokens[i].start, {})
        meant = cython.declare(Spelling)
        found = []
        for c in range(self.ranker.count if given else 0):
            self.ranker.proposals.spell_out(i, self.ranker.candidates + c, cython.address(meant))
            found.append(
                given.get(
                    (written(cython.address(meant)), tokens_replaced(self.ranker.candidates + c))
                )
            )
        if not (found and found[0] and any(found[1:])):
            return False
        least = 1000.0
        for c in range(self.ranker.count):
            opinion, score = self.opinions + c, self.ranker.scores + c
            opinion.word, opinion.after, opinion.pieces = found[c] or (-30, -30, 1)
            if found[c]:
                score.terms[NEURAL] = opinion.word + opinion.after - score.log_prior
                least = min(least, score.terms[NEURAL]) if c else least
        for c in range(1, self.ranker.count):
            if not found[c]:  # it was too unlikely to ask about
                self.ranker.scores[c].terms[NEURAL] = least
        self.ranker.add_up()
        return True
