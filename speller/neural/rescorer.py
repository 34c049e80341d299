"""Gives the decoder a language model's opinions, as one more term and a few more features.

The decoder reads a text twice: once to say which words are in doubt, and once to decide.
"""

from itertools import groupby, islice
from math import log
from typing import Protocol

from speller.errors import ModelError
from speller.neural.hub import NO_EXTRA
from speller.neural.questions import Fit, Phrase, questions
from speller.rank.evidence import Evidence, Opinions
from speller.rank.pool import Pool
from speller.rank.verdict import Verdict
from speller.results import Finding

WIDER = 2.5  # nats further behind than usual that the decoder looks for rivals
LEAN = 0.5  # the exponent of a corpus's unigram ratio; the context already tells of the topic


class Scorer(Protocol):
    def fits(self, passages: list[list[Phrase]]) -> list[Fit]: ...


class Unigrams(Protocol):
    def probability(self, word: str) -> float: ...


def open_model(name: str) -> Scorer:
    try:
        from speller.neural.model import language_model
    except ImportError as error:
        raise ModelError(NO_EXTRA.format(error)) from error
    return language_model(name)


class Rescorer:
    """Stands in for a Pool."""

    def __init__(self, pool: Pool, model: Scorer, base: Unigrams, english: Unigrams) -> None:
        self._pool, self.model, self._base, self._english = pool, model, base, english

    def findings(
        self, texts: list[str], doubts: bool, evidence: Evidence | None
    ) -> list[list[Finding]]:
        advised = self._advised(texts, evidence, 0, None)
        return [
            self._pool.findings([text], doubts, each)[0]
            for text, each in zip(texts, advised, strict=True)
        ]

    def weighed(
        self,
        text: str,
        evidence: Evidence | None = None,
        wanted: int = 0,
        span: tuple[int, int] | None = None,
    ) -> tuple[list[Verdict], list[Finding]]:
        return self._pool.weighed(
            text, self._advised([text], evidence, wanted, span)[0], wanted, span
        )

    def _advised(
        self, texts: list[str], evidence: Evidence | None, wanted: int, span: tuple[int, int] | None
    ) -> list[Evidence]:
        """For each text, the evidence with the model's opinions added."""
        passages = [
            (n, list(questions(text, list(verdicts))))
            for n, text in enumerate(texts)
            for _, verdicts in groupby(
                self._pool.weighed(text, evidence, wanted, span)[0], lambda v: v.passage
            )
        ]
        phrases = [[phrase for q in asked for phrase in q.phrases] for _, asked in passages]
        fits = iter(self.model.fits(phrases))
        opinions: list[Opinions] = [{} for _ in texts]
        for n, asked in passages:
            for hypotheses, phrases_asked in asked:
                opinions[n][hypotheses[0].start] = {
                    (each.spelling, each.replaces): (
                        sum(fit.word) + self._lean(each.spelling),
                        sum(fit.after),
                        len(fit.word),
                    )
                    for each, fit in zip(hypotheses, islice(fits, len(phrases_asked)), strict=True)
                }
        return [(evidence or Evidence()).with_opinions(each) for each in opinions]

    def _lean(self, words: str) -> float:
        """Adapts the language model to a corpus by rescaling unigrams (Kneser et al., 1997)."""
        ratios = (self._base.probability(w) / self._english.probability(w) for w in words.split())
        return LEAN * sum(map(log, ratios))
