"""Goes through a text a passage at a time: sift, rank, decide, record.

A first look reads the plain typos as their likeliest rivals, so that neighbouring typos are
context for each other and the passage's typo rate can be judged. The second pass decides.
A decoder holds one text's working state, so only one thread may use it at a time.
"""

from typing import Final

import cython

from speller.rank.style import Style
from speller.rank.verdict import Verdict
from speller.results import Finding

if not cython.compiled:
    from math import exp

    from cython.cimports.cpython.exc import PyErr_CheckSignals

    from speller.channel.base import Channel
    from speller.core.records import (
        AMERICAN,
        BRITISH,
        FIX,
        KEEP,
        LOWER,
        MAX_OUTCOMES,
        MAX_TEXTS,
        MAX_TOKENS,
        MISSPACED,
        MISSPELLED,
        RECASE,
        RESPELLED,
        STANDARD,
        STOP,
        TITLE,
        UPPER,
        Array,
        View,
    )
    from speller.prior.model import Model
    from speller.rank.decision import Decision
    from speller.rank.evidence import Evidence
    from speller.rank.judge import Judge
    from speller.rank.passage import tokens_replaced
    from speller.rank.protection import protect
    from speller.rank.ranker import Ranker
    from speller.rank.recorder import Recorder
    from speller.rank.sieve import Sieve
    from speller.search.candidates import Search
    from speller.search.stored import StoredRivals
    from speller.text.source import look_at

PASSAGES_AT_A_TIME: Final = 500  # between looks for Ctrl-C
CLEAR_TYPO: Final = 3.0  # the lead at which a first look counts a word as half a typo


class Decoder:
    views: Array[View]
    verdicts: list[Verdict] | None

    def __init__(
        self,
        model: Model,
        channel: Channel,
        decision: Decision,
        caution: float,
        style: Style,
        wider: float = 0.0,
        stored: StoredRivals | None = None,
    ) -> None:
        """`wider` keeps rivals that trail by that many more nats, for a better judge of context."""
        self.ranker = Ranker(
            model, channel, Search(model, channel, stored, wider), decision.weights()
        )
        self.passage = self.ranker.passage
        self.sieve = Sieve(self.passage, channel.parted, wider)
        self.judge = Judge(self.ranker, decision, caution)
        self.recorder = Recorder(self.judge, style)
        self.no_evidence = Evidence()

    def findings(
        self, texts: list[str], doubts: bool, evidence: Evidence | None
    ) -> list[list[Finding]]:
        """Each text's typos in order and, with `doubts`, its doubts and their suggestions."""
        self.recorder.reports = doubts
        self.ranker.witness.use(self.no_evidence if evidence is None else evidence)
        findings: list[list[Finding]] = [[] for _ in texts]
        first = 0
        while first < len(texts):
            self.text, self.texts = 0, min(len(texts) - first, MAX_TEXTS)
            for t in range(self.texts):
                look_at(texts[first + t], self.views + t)
            self._start_text()
            while self.text < self.texts:
                with cython.nogil:
                    self._decode_some()
                for n in range(self.recorder.count):
                    t = first + self.recorder.outcomes[n].text
                    if (finding := self.recorder.finding(n, texts[t])) is not None:
                        findings[t].append(finding)
                PyErr_CheckSignals()
            first += self.texts
        return findings

    def weighed(
        self, text: str, evidence: Evidence | None, wanted: int, span: tuple[int, int] | None
    ) -> tuple[list[Verdict], list[Finding]]:
        """Each word with a serious rival or, with `wanted`, each word and that many rivals.

        With a `span`, `wanted` is only for the words that start in it.
        """
        verdicts: list[Verdict] = []
        self.verdicts, self.asked = verdicts, wanted
        self.asked_from, self.asked_to = span or (0, len(text))
        try:
            return verdicts, self.findings([text], True, evidence)[0]
        finally:
            self.verdicts, self.asked = None, 0

    def _start_text(self) -> None:
        self.passage.scanner.start_at(self.views + self.text)
        self.ranker.witness.start(self.views + self.text)

    def _decode_some(self) -> int:
        """Fills the recorder afresh, moving on through the texts."""
        self.recorder.count = 0
        for _ in range(PASSAGES_AT_A_TIME):
            while not self.passage.advance():
                self.text += 1
                if self.text == self.texts:
                    return 0
                self._start_text()
            protect(self.passage)
            if self.passage.count > 1:
                self._first_look()
            self.sieve.sift()
            i, minds_all = 0, self.asked or self.recorder.dialect or self.recorder.reports
            while i < self.passage.count:
                i += self._settle(i) if self.sieve.doubts[i] or minds_all else 1
            if self.recorder.count + MAX_TOKENS > MAX_OUTCOMES:
                break
        return 0

    def _first_look(self) -> None:
        for i in range(self.passage.count):
            token = self.passage.tokens + i
            if token.protected or token.shape != LOWER or self.passage.typed[i].status >= STANDARD:
                continue
            if self.ranker.rank(i, MISSPELLED | MISSPACED, 0):
                best = self.ranker.candidates + self.ranker.best
                self.passage.suspicion[i] = 1 / (1 + exp(CLEAR_TYPO - self.ranker.lead))
                self.passage.total_suspicion += self.passage.suspicion[i]
                if self.ranker.lead > 0 and best.origin == RESPELLED:
                    self.passage.read_as(i, best)
        self.passage.allow_for_typos()

    def _settle(self, i: int) -> int:
        """Keeps or replaces token i. Returns the number of tokens that this settles."""
        token = self.passage.tokens + i
        is_asked = (
            self.asked and self.asked_from <= token.start < self.asked_to and not token.protected
        )
        wanted = self.asked if is_asked else 0
        doubts = self.sieve.doubts[i] | (MISSPELLED | MISSPACED if wanted else 0)
        if self.recorder.dialect and self._is_of_other_dialect(i):
            self.recorder.add_as_typed(self.text, i, FIX)
        elif doubts and self.ranker.rank_in_full(i, doubts, wanted):
            action = self.judge.decide(i, wanted > 0)
            choice = self.judge.choice if action == FIX else 0
            if self.verdicts is not None:
                self._add_verdict(i, choice)
            if action == FIX or (action != KEEP and self.recorder.reports):
                self.recorder.add(self.text, i, action)
            self.passage.read_as(i, self.ranker.candidates + choice)
            return tokens_replaced(self.ranker.candidates + choice)
        elif token.protected and self.recorder.reports:
            if self.passage.typed[i].recase and token.shape != UPPER:
                self.recorder.add_as_typed(self.text, i, RECASE)
            if self.verdicts is not None and (self.passage.typed[i].status != STANDARD):
                self._add_verdict(i, -1)
        return 1

    def _is_of_other_dialect(self, i: int) -> bool:
        token = self.passage.tokens + i
        if token.protected or (token.shape == TITLE and token.before != STOP):  # the Labour Party
            return False
        traits = self.passage.model.traits.get(self.passage.typed[i].key)
        return traits & (AMERICAN | BRITISH) & ~self.recorder.dialect != 0

    def _add_verdict(self, i: int, choice: int) -> int:
        if self.verdicts is not None:
            self.verdicts.append(self.recorder.verdict(i, choice))
        return 0
