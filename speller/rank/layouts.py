"""Finds words that were typed with the keyboard in its Latin layout: "ghbdtn" for "привет"."""

import re
from math import exp, log
from typing import Protocol

from speller.core.records import FIX, KEEP, STANDARD
from speller.core.store import ModelFile, locate
from speller.prior.model import Model
from speller.rank.evidence import Evidence
from speller.rank.loss import least_loss
from speller.rank.verdict import Verdict
from speller.results import DOUBT, TYPO, Finding

# Assumed, and not fitted: ln P of the slip, which is made once for a whole run of words, and ln of
# the share of a text's words that are rightly in Latin letters.
FORGOTTEN, LATIN = log(2e-4), log(0.01)
SHIFTED = str.maketrans("[];',.`", '{}:"<>~')
LATIN_LETTERS = re.compile("[A-Za-z]{2}")


class Decoders(Protocol):
    def findings(
        self, texts: list[str], doubts: bool, evidence: Evidence | None
    ) -> list[list[Finding]]: ...

    def weighed(
        self, text: str, evidence: Evidence | None, wanted: int, span: tuple[int, int] | None
    ) -> tuple[list[Verdict], list[Finding]]: ...


class WithLayout:
    """Stands in for a Pool, which leaves words in another script alone."""

    def __init__(self, decoders: Decoders, model: Model, caution: float) -> None:
        self._decoders, self._model, self._caution = decoders, model, caution
        keys, letters = model.rules.layout[:2]
        keys, letters = keys + keys.upper().translate(SHIFTED), letters + letters.upper()
        self._letters = str.maketrans(keys, letters)
        word = f"[{re.escape(keys)}]++"
        self._run = re.compile(rf"(?<![^\s(«]){word}(?![^\s)»!?])(?: {word}(?![^\s)»!?]))*+")
        self._english = Model(ModelFile.open(locate("english", "prior"), "prior"), None)

    def findings(
        self, texts: list[str], doubts: bool, evidence: Evidence | None
    ) -> list[list[Finding]]:
        found = self._decoders.findings(texts, doubts, evidence)
        return [self._added(text, each, doubts) for text, each in zip(texts, found, strict=True)]

    def weighed(
        self,
        text: str,
        evidence: Evidence | None = None,
        wanted: int = 0,
        span: tuple[int, int] | None = None,
    ) -> tuple[list[Verdict], list[Finding]]:
        verdicts, found = self._decoders.weighed(text, evidence, wanted, span)
        return verdicts, self._added(text, found, True)

    def _added(self, text: str, found: list[Finding], doubts: bool) -> list[Finding]:
        if not LATIN_LETTERS.search(text):
            return found
        for run in self._run.finditer(text):
            (start, end), (meant, lead) = run.span(), self._retyped(run[0])
            wrong = 1 / (1 + exp(min(-lead, 50)))
            action = least_loss(1 - wrong, wrong, self._caution, 0)
            if action == FIX or (doubts and action != KEEP):
                level = TYPO if action == FIX else DOUBT
                found = [each for each in found if each.end <= start or each.start >= end]
                found.append(Finding(start, end, run[0], meant, wrong, level, (meant,)))
        return sorted(found, key=lambda each: each.start)

    def _retyped(self, run: str) -> tuple[str, float]:
        """The run in the language's letters, and ln of the odds on that."""
        words, lead = [], FORGOTTEN - LATIN
        for typed in run.split(" "):
            # A stop or a comma at the end may be itself, or the letter on its key.
            options = [(typed, ""), *[(typed[:-1], typed[-1])] * (typed[-1] in ".,")]
            known = [
                (self._model.describe(w.translate(self._letters).lower()), w, end)
                for w, end in options
            ]
            facts, word, end = max(known, key=lambda each: each[0].probability)
            latin = self._english.probability(typed.lower().strip(".,;:'\""))
            odds = log(facts.probability / latin) if facts.status >= STANDARD else -12.0
            lead += min(odds, 1.5 * len(word) if not word.isupper() else 0)  # or it is an acronym
            words.append(word.translate(self._letters) + end)
        return " ".join(words), lead
