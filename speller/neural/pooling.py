"""Joins the language model's opinion to the base prior's, as one P(c | context).

A rival's log prior is a weighted sum of the two opinions. The typed word's then comes from a
logistic regression, which starts from the base prior's calibrated odds and keeps them calibrated:
a language model has read typos and names, so its raw odds cannot be taken as they stand.
The channel's P(w|c) is left as it was. A change to the clues needs scripts/fit_neural.py run again.
"""

from __future__ import annotations

import json
from collections.abc import Callable
from math import asinh
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from speller.core.records import SEEN, STANDARD
from speller.neural.questions import Fit, Question
from speller.rank.verdict import Hypothesis

FITTED = Path(__file__).with_name("pooling.json")
TINY = 1e-7  # the decoder's probabilities are good to about this
BASE, WORD, AFTER = range(3)  # the base prior, and the language model on the word and what follows
Array = NDArray[np.float64]


class Opinions(NamedTuple):
    """About the scored readings of one word. The typed word's come first."""

    question: Question
    fits: list[Fit]
    likelihoods: Array
    terms: Array  # a row for each reading, whose weighted sum is its log prior

    @property
    def hypotheses(self) -> list[Hypothesis]:
        return [self.question.verdict.hypotheses[r] for r in self.question.hypotheses]


def opinions(question: Question, fits: list[Fit], lean: Callable[[str], float]) -> Opinions:
    """`lean` says how much likelier a user's corpus makes a word, which the model cannot know."""
    verdict = question.verdict
    hypotheses = [verdict.hypotheses[r] for r in question.hypotheses]
    terms = np.array(
        [
            [hypothesis.log_prior, sum(fit.word) + lean(phrase.word), sum(fit.after)]
            for hypothesis, phrase, fit in zip(hypotheses, question.phrases, fits, strict=True)
        ]
    )
    terms[0, BASE] -= verdict.adjustment
    return Opinions(question, fits, np.array([r.log_likelihood for r in hypotheses]), terms)


def base_odds(opinions: Opinions) -> Array:
    """The log odds of the typed word, and of any other word, against the scored rivals."""
    typed, *rivals = (hypothesis.probability for hypothesis in opinions.hypotheses)
    others = 1 - typed - sum(rivals)
    return np.log(np.maximum([typed, others], TINY) / sum(rivals))


def features(opinions: Opinions, scores: Array) -> Array:
    """What the regression sees. `scores` are the readings' pooled ln P(w|c) · P(c | context)."""
    question, fits, likelihoods, terms = opinions
    best = 1 + int(scores[1:].argmax())
    typed, rival = opinions.hypotheses[0], opinions.hypotheses[best]
    status, phrase = question.verdict.status, question.phrases[0]
    lead = terms[0] - terms[best]
    odds = base_odds(opinions)
    rivals = np.logaddexp.reduce(scores[1:])
    base_scores = likelihoods + terms[:, BASE]
    evidence = np.array(
        [
            _soft(odds[0], 6),
            _soft(scores[0] - rivals, 10),
            _soft(lead[WORD], 10),
            _soft(lead[AFTER], 8),
            _soft(likelihoods[best] + 7, 6),
            _soft(terms[0, WORD] + 12, 10),
            1,
        ]
    )
    circumstances = [
        _soft(odds[1], 6),
        _soft(lead[BASE] - likelihoods[best], 10),
        _soft(scores[best] - rivals, 1),
        _soft(base_scores[best] - base_scores[1:].max(), 3),
        _soft(terms[best, WORD] + 12, 10),
        *(_soft(fmean(fits[r].after or [-4]) + 4, 3) for r in (0, best)),
        *(_soft(len(fits[r].word) - 2, 2) for r in (0, best)),
        _soft(len(phrase.before.split()), 4),
        _soft(len(phrase.after.split()), 2),
        _soft(len(typed.word) - 5, 4),
        status >= SEEN,
        typed.word.isupper(),
        " " in rival.word,
        rival.end > typed.end,
        ("'" in phrase.word) != ("'" in question.phrases[best].word),
    ]
    # The evidence counts differently for a dictionary word, and for what may be a name.
    kinds = [True, status >= STANDARD, typed.word[0].isupper()]
    return np.concatenate([*(evidence * kind for kind in kinds), circumstances])


class Pooling(NamedTuple):
    """The fitted weights."""

    terms: Array
    features: Array  # a column for each of the two log odds

    @classmethod
    def load(cls, path: Path = FITTED) -> Pooling:
        return cls(**{name: np.array(a) for name, a in json.loads(path.read_bytes()).items()})

    def save(self, path: Path = FITTED) -> None:
        arrays: dict[str, Any] = {name: a.round(4).tolist() for name, a in self._asdict().items()}
        path.write_text(json.dumps(arrays) + "\n", "ascii")

    def scores(self, opinions: Opinions) -> Array:
        return opinions.likelihoods + opinions.terms @ self.terms

    def odds(self, opinions: Opinions, scores: Array) -> Array:
        """What `base_odds` become."""
        return base_odds(opinions) + features(opinions, scores) @ self.features


def _soft(value: float, scale: float) -> float:
    """Nearly in proportion up to `scale`, and flattening beyond, so that no clue can run away."""
    return asinh(value / scale)
