"""Weighs the decoder's doubtful words again, with the language model in the prior."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby, islice
from math import exp, log
from typing import Protocol

import numpy as np

from speller.core.records import FIX
from speller.errors import ModelError
from speller.neural.hub import NO_EXTRA
from speller.neural.pooling import Opinions, Pooling, base_odds, opinions
from speller.neural.questions import Fit, Phrase, changes_of, questions
from speller.rank.loss import least_loss
from speller.rank.verdict import Hypothesis, Verdict
from speller.results import Finding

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
    wider = 2.5  # nats further behind than usual that the decoder looks for rivals

    def __init__(self, model: Scorer, base: Unigrams, english: Unigrams, caution: float) -> None:
        self.model, self.pooling = model, Pooling.load()
        self._base, self._english = base, english
        self._caution = caution

    def changes(self, texts: list[str], verdicts: list[list[Verdict]]) -> list[list[Finding]]:
        return [
            [
                f._replace(original=text[f.start : f.end])
                for f in changes_of([v for v in rescored if v.choice])
            ]
            for text, rescored in zip(texts, self.rescored(texts, verdicts), strict=True)
        ]

    def rescored(self, texts: list[str], verdicts: list[list[Verdict]]) -> list[list[Verdict]]:
        """Each text's weighings. One that the model was not asked about comes back as it was."""
        new = {id(o.question.verdict): self._pooled(o) for o in self.opinions(texts, verdicts)}
        return [list(_apart([new.get(id(w), w) for w in of_text])) for of_text in verdicts]

    def opinions(self, texts: list[str], verdicts: list[list[Verdict]]) -> Iterator[Opinions]:
        passages = [
            list(questions(text, list(of_passage)))
            for text, of_text in zip(texts, verdicts, strict=True)
            for _, of_passage in groupby(of_text, lambda verdict: verdict.passage)
        ]
        phrases = [[phrase for q in asked for phrase in q.phrases] for asked in passages]
        fits = iter(self.model.fits(phrases))
        for asked in passages:
            for question in asked:
                yield opinions(question, list(islice(fits, len(question.phrases))), self._lean)

    def _lean(self, words: str) -> float:
        """Adapts the language model to a corpus by rescaling unigrams (Kneser et al., 1997)."""
        ratios = (self._base.probability(w) / self._english.probability(w) for w in words.split())
        return LEAN * sum(map(log, ratios))

    def _pooled(self, opinions: Opinions) -> Verdict:
        """Readings that were not scored rise or fall together, with the words not found."""
        verdict, scored, _ = opinions.question
        scores = self.pooling.scores(opinions)
        rivals = np.logaddexp.reduce(scores[1:])
        typed, others = self.pooling.odds(opinions, scores)
        before = np.log(np.maximum([r.probability for r in verdict.hypotheses], 1e-300))
        # As odds against the scored rivals, and then as probabilities.
        shares = before - np.logaddexp.reduce(before[scored[1:]]) + others - base_odds(opinions)[1]
        shares[scored] = [typed, *(scores[1:] - rivals)]
        shares -= np.logaddexp.reduce([typed, others, 0])

        # The priors keep the decoder's denominator, so every posterior is still product / total.
        best = verdict.hypotheses[scored[1]]
        log_total = best.log_prior + best.log_likelihood - log(best.probability)
        hypotheses = [
            r._replace(probability=exp(share), log_prior=share + log_total - r.log_likelihood)
            for r, share in zip(verdict.hypotheses, shares.tolist(), strict=True)
        ]
        return verdict._replace(
            hypotheses=hypotheses,
            choice=self._choose(hypotheses),
            adjustment=float(typed + rivals - scores[0]),
        )

    def _choose(self, hypotheses: list[Hypothesis]) -> int:
        """An offensive word is never chosen. If it is the likeliest, it counts as right."""
        rivals = sorted(range(1, len(hypotheses)), key=lambda r: -hypotheses[r].probability)
        right = hypotheses[0].probability
        right += hypotheses[rivals[0]].probability * hypotheses[rivals[0]].offensive
        choice = next((r for r in rivals if not hypotheses[r].offensive), 0)
        return (
            choice if least_loss(right, hypotheses[choice].probability, self._caution) == FIX else 0
        )


def _apart(verdicts: list[Verdict]) -> Iterator[Verdict]:
    """Drops a word that is now joined to the one before it."""
    done = 0
    for verdict in verdicts:
        if verdict.hypotheses[0].start >= done:
            done = verdict.hypotheses[verdict.choice].end
            yield verdict
