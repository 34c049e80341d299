"""Weighs the decoder's doubtful words again, with the language model in the prior."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby, islice
from math import exp, log
from typing import Protocol

import numpy as np

from speller.errors import ModelError
from speller.neural.hub import NO_EXTRA
from speller.neural.pooling import Opinions, Pooling, base_odds, opinions
from speller.neural.questions import Fit, Phrase, changes_of, questions
from speller.priors import Prior
from speller.rank.decoder import worth_changing
from speller.rank.weighing import Reading, Weighing
from speller.results import Change

LEAN = 0.5  # the exponent of a corpus's unigram ratio; the context already tells of the topic


class Scorer(Protocol):
    def fits(self, passages: list[list[Phrase]]) -> list[Fit]: ...


def open_model(name: str) -> Scorer:
    try:
        from speller.neural.model import language_model
    except ImportError as error:
        raise ModelError(NO_EXTRA.format(error)) from error
    return language_model(name)


class Rescorer:
    wider = 2.5  # nats further behind than usual that the decoder looks for rivals

    def __init__(self, model: Scorer, base: Prior, caution: float) -> None:
        self.model, self.pooling = model, Pooling.load()
        self._base, self._english = base, Prior.load("english")
        self._caution = caution

    def changes(self, texts: list[str], weighings: list[list[Weighing]]) -> list[list[Change]]:
        return [
            changes_of([weighing for weighing in rescored if weighing.choice])
            for rescored in self.rescored(texts, weighings)
        ]

    def rescored(self, texts: list[str], weighings: list[list[Weighing]]) -> list[list[Weighing]]:
        """Each text's weighings. One that the model was not asked about comes back as it was."""
        new = {id(o.question.weighing): self._pooled(o) for o in self.opinions(texts, weighings)}
        return [list(_apart([new.get(id(w), w) for w in of_text])) for of_text in weighings]

    def opinions(self, texts: list[str], weighings: list[list[Weighing]]) -> Iterator[Opinions]:
        passages = [
            list(questions(text, list(of_passage)))
            for text, of_text in zip(texts, weighings, strict=True)
            for _, of_passage in groupby(of_text, lambda weighing: weighing.passage)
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

    def _pooled(self, opinions: Opinions) -> Weighing:
        """Readings that were not scored rise or fall together, with the words not found."""
        weighing, scored, _ = opinions.question
        scores = self.pooling.scores(opinions)
        rivals = np.logaddexp.reduce(scores[1:])
        typed, others = self.pooling.odds(opinions, scores)
        before = np.log(np.maximum([r.probability for r in weighing.readings], 1e-300))
        # As odds against the scored rivals, and then as probabilities.
        shares = before - np.logaddexp.reduce(before[scored[1:]]) + others - base_odds(opinions)[1]
        shares[scored] = [typed, *(scores[1:] - rivals)]
        shares -= np.logaddexp.reduce([typed, others, 0])

        # The priors keep the decoder's denominator, so every posterior is still product / total.
        best = weighing.readings[scored[1]]
        log_total = best.log_prior + best.log_likelihood - log(best.probability)
        readings = [
            r._replace(probability=exp(share), log_prior=share + log_total - r.log_likelihood)
            for r, share in zip(weighing.readings, shares.tolist(), strict=True)
        ]
        return weighing._replace(
            readings=readings,
            choice=self._choose(readings),
            adjustment=float(typed + rivals - scores[0]),
        )

    def _choose(self, readings: list[Reading]) -> int:
        """An offensive word is never chosen. If it is the likeliest, it counts as right."""
        rivals = sorted(range(1, len(readings)), key=lambda r: -readings[r].probability)
        right = readings[0].probability
        right += readings[rivals[0]].probability * readings[rivals[0]].offensive
        choice = next((r for r in rivals if not readings[r].offensive), 0)
        return choice if worth_changing(right, readings[choice].probability, self._caution) else 0


def _apart(weighings: list[Weighing]) -> Iterator[Weighing]:
    """Drops a word that is now joined to the one before it."""
    done = 0
    for weighing in weighings:
        if weighing.readings[0].start >= done:
            done = weighing.readings[weighing.choice].end
            yield weighing
