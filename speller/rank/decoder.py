"""Goes through a text and takes, for each word, the action with the least expected loss.

A first look reads the plain typos as their likeliest rivals, so that neighbouring typos are
context for each other and the passage's typo rate can be judged. The second pass decides.
A decoder holds one text's working state, so only one thread may use it at a time.
"""

from __future__ import annotations

from typing import Final

import cython

from speller.rank.verdict import Hypothesis, Verdict
from speller.results import DOUBT, Finding

if not cython.compiled:
    from math import exp

    from cython.cimports.cpython.exc import PyErr_CheckSignals

    from speller.channel.base import Channel
    from speller.core.records import (
        FIX,
        KEEP,
        LOWER,
        MAX_OUTCOMES,
        MAX_TEXTS,
        MAX_TOKENS,
        MISSPACED,
        MISSPELLED,
        RESPELLED,
        STANDARD,
        SUGGESTED,
        Array,
        Outcome,
        View,
    )
    from speller.prior.model import Model
    from speller.rank.calibration import Calibration
    from speller.rank.decision import Decision
    from speller.rank.loss import least_loss
    from speller.rank.passage import tokens_replaced
    from speller.rank.protection import protect
    from speller.rank.ranker import Ranker, is_offensive, score
    from speller.rank.sieve import Sieve
    from speller.search.candidates import Search
    from speller.search.stored import StoredRivals
    from speller.text.characters import written
    from speller.text.patch import restyle
    from speller.text.source import look_at

PASSAGES_AT_A_TIME: Final = 500  # between looks for Ctrl-C
CLEAR_TYPO: Final = 3.0  # the lead at which a first look counts a word as half a typo
STANDS_OUT: Final = 0.4  # of the probability that the word is wrong


class Decoder:
    views: Array[View]
    outcomes: Array[Outcome]
    doubts: list[Verdict] | None

    def __init__(
        self,
        model: Model,
        channel: Channel,
        decision: Decision | None,
        caution: float,
        forms: dict[str, str],
        wider: float = 0.0,
        stored: StoredRivals | None = None,
    ) -> None:
        """With no decision, the posterior is left uncalibrated. `forms` are words' usual cases.

        `wider` keeps rivals that trail by that many more nats, for a better judge of context.
        """
        self.ranker = Ranker(model, channel, Search(model, channel, stored, wider))
        self.passage = self.ranker.passage
        self.sieve = Sieve(self.passage, wider)
        self.calibration = Calibration(self.ranker, decision)
        self.caution = caution
        self.forms = forms

    def findings(self, texts: list[str], doubts: bool) -> list[list[Finding]]:
        """Each text's typos in order and, with `doubts`, its doubts and their suggestions."""
        self.reports = doubts
        changes: list[list[Finding]] = [[] for _ in texts]
        first = 0
        while first < len(texts):
            self.text, self.texts = 0, min(len(texts) - first, MAX_TEXTS)
            for t in range(self.texts):
                look_at(texts[first + t], self.views + t)
            self.passage.scanner.start_at(self.views + 0)
            while self.text < self.texts:
                with cython.nogil:
                    self._decode_some()
                for f in range(self.count):
                    found = cython.address(self.outcomes[f])
                    original = texts[first + found.text][found.start : found.end]
                    changes[first + found.text].append(self._finding(found, original))
                PyErr_CheckSignals()
            first += self.texts
        return changes

    def weighed(self, text: str, wanted: int, span: tuple[int, int] | None = None) -> list[Verdict]:
        """Each word with a serious rival or, with `wanted`, each word and that many rivals.

        With a `span`, `wanted` is only for the words that start in it.
        """
        doubts: list[Verdict] = []
        self.doubts, self.asked = doubts, wanted
        self.asked_from, self.asked_to = span or (0, len(text))
        try:
            self.findings([text], False)
        finally:
            self.doubts, self.asked = None, 0
        return doubts

    def _decode_some(self) -> int:
        """Fills `outcomes` afresh, moving on through the texts."""
        self.count = 0
        for _ in range(PASSAGES_AT_A_TIME):
            while not self.passage.advance():
                self.text += 1
                if self.text == self.texts:
                    return 0
                self.passage.scanner.start_at(self.views + self.text)
            protect(self.passage)
            if self.passage.count > 1:
                self._first_look()
            self.sieve.sift()
            i = 0
            while i < self.passage.count:
                self.wanted = self.asked if self.asked and self._is_asked_about(i) else 0
                doubts = MISSPELLED | MISSPACED if self.wanted else self.sieve.doubts[i]
                i += self._decide(i, doubts) if doubts else 1
            if self.count + MAX_TOKENS > MAX_OUTCOMES:
                break
        return 0

    def _is_asked_about(self, i: int) -> bool:
        token = self.passage.tokens + i
        return self.asked_from <= token.start < self.asked_to and not token.protected

    def _first_look(self) -> None:
        for i in range(self.passage.count):
            token = cython.address(self.passage.tokens[i])
            if token.protected or token.shape != LOWER or self.passage.typed[i].status >= STANDARD:
                continue
            if self.ranker.rank(i, MISSPELLED | MISSPACED, 0):
                best = self.ranker.candidates + self.ranker.best
                lead = score(best) - score(self.ranker.candidates + 0)
                self.passage.suspicion[i] = 1 / (1 + exp(CLEAR_TYPO - lead))
                self.passage.total_suspicion += self.passage.suspicion[i]
                if lead > 0 and best.origin == RESPELLED:
                    self.passage.read_as(i, best)

    def _decide(self, i: int, doubts: int) -> int:
        """Keeps or replaces token i. Returns the number of tokens that this settles."""
        if not self.ranker.rank(i, doubts, self.wanted):
            return 1
        if not (self.ranker.add_cloze(i) or self.wanted):
            return 1
        adjustment = self.calibration.calibrate(i, self.wanted > 0)
        action = self._least_loss()
        choice = self.likeliest if action == FIX else 0
        if self.doubts is not None:
            self._record_doubt(i, choice, adjustment)
        if action == FIX or (action != KEEP and self.reports):
            self._record(i, action, cython.address(self.outcomes[self.count]))
            self.count += 1
        self.passage.read_as(i, self.ranker.candidates + choice)
        return tokens_replaced(self.ranker.candidates + choice)

    def _least_loss(self) -> int:
        """An offensive word is never chosen. If it is the likeliest, it counts as right."""
        right, choice, likeliest = self.calibration.posterior(0), 0, 0.0
        for c in range(1, self.ranker.count):
            if is_offensive(self.ranker.candidates + c):
                right += self.calibration.posterior(c) if c == self.ranker.best else 0
            elif self.calibration.posterior(c) > likeliest:
                choice, likeliest = c, self.calibration.posterior(c)
        self.likeliest, self.right = choice, right
        return least_loss(right, likeliest, self.caution) if choice else KEEP

    def _record(self, i: int, action: int, outcome: Outcome) -> None:
        chosen = self.ranker.candidates + self.likeliest
        self._describe(i, self.likeliest, outcome)
        outcome.action, outcome.count = action, 1
        outcome.stands_out = outcome.probability > STANDS_OUT * (1 - self.right)
        last = outcome.probability
        if action != FIX:
            outcome.probability = 1 - self.right
        while self.reports and outcome.count < SUGGESTED:
            best, found = 0.0, 0
            for c in range(1, self.ranker.count):
                rival = self.ranker.candidates + c
                fits = tokens_replaced(rival) == tokens_replaced(chosen) and not is_offensive(rival)
                if fits and best < self.calibration.posterior(c) < last:
                    best, found = self.calibration.posterior(c), c
            if not found:
                break
            self.ranker.spell_out(
                i, self.ranker.candidates + found, outcome.spellings + outcome.count
            )
            outcome.count, last = outcome.count + 1, best

    def _describe(self, i: int, c: int, outcome: Outcome) -> None:
        candidate = self.ranker.candidates + c
        outcome.text = self.text
        outcome.start = self.passage.tokens[i].start
        outcome.end = self.passage.tokens[i + tokens_replaced(candidate) - 1].end
        outcome.probability = self.calibration.posterior(c)
        outcome.curly = self.passage.scanner.curly
        self.ranker.spell_out(i, candidate, outcome.spellings + 0)

    def _finding(self, outcome: Outcome, original: str) -> Finding:
        words = tuple([self._replacement(outcome, n, original) for n in range(outcome.count)])
        if outcome.action == FIX:
            return Finding(
                outcome.start,
                outcome.end,
                original,
                words[0],
                outcome.probability,
                suggestions=words,
            )
        best = words[0] if outcome.stands_out else None
        return Finding(
            outcome.start, outcome.end, original, best, outcome.probability, DOUBT, words
        )

    def _replacement(self, outcome: Outcome, n: int, original: str) -> str:
        word = written(outcome.spellings + n)
        return restyle(self.forms.get(word, word), original, outcome.curly)

    def _record_doubt(self, i: int, choice: int, adjustment: float) -> int:
        found = cython.declare(Outcome)
        hypotheses = []
        for c in range(self.ranker.count):
            self._describe(i, c, cython.address(found))
            word = self.passage.scanner.text.cut(found.start, found.end)
            if c:
                word = self._replacement(cython.address(found), 0, word)
            candidate = self.ranker.candidates + c
            hypotheses.append(
                Hypothesis(
                    found.start,
                    found.end,
                    word,
                    found.probability,
                    candidate.log_prior,
                    candidate.log_likelihood,
                    c > 0 and is_offensive(candidate),
                )
            )
        features = [
            self.calibration.features.values[k] for k in range(self.calibration.features.count)
        ]
        if self.doubts is not None:
            self.doubts.append(
                Verdict(
                    hypotheses,
                    choice,
                    adjustment,
                    features,
                    self.passage.typed[i].status,
                    (self.passage.start, self.passage.scanner.position),
                )
            )
        return 0
