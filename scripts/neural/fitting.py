"""Fits the pooling by penalised maximum likelihood: first among rivals, then for the typed word."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
import torch

from speller.neural.pooling import Array, Opinions, Pooling, base_odds, features

NONE = -1
DECAY = 1.5  # the precision of a normal prior on each weight


class Example(NamedTuple):
    opinions: Opinions
    meant: int  # which of the scored readings, or NONE
    unmarked: float  # the share of its text's mistakes that pass for right in the labels


def fit(examples: list[Example]) -> Pooling:
    terms = _fit_terms([example for example in examples if example.meant > 0])
    rows = [features(o, o.likelihoods + o.terms @ terms) for o, _, _ in examples]
    seen = torch.tensor(np.array(rows))
    start = torch.tensor(np.array([base_odds(example.opinions) for example in examples]))
    labels = torch.tensor(list(map(_label, examples)))

    def misfit(weights: Any) -> Any:
        chances = torch.nn.functional.pad(start + seen @ weights, (0, 1)).softmax(1)
        return -(chances * labels).sum(1).log().sum()

    return Pooling(terms, _minimise(misfit, seen.shape[1], 2))


def _label(example: Example) -> list[float]:
    """In proportion to P(its label), if the typed word, another word or a rival was meant.

    Taken at their word, unmarked typos would teach the fit to let typos be.
    """
    if example.meant == 0:
        return [1.0, example.unmarked, example.unmarked]
    return [0.0, 1.0, 0.0] if example.meant == NONE else [0.0, 0.0, 1.0]


def _fit_terms(examples: list[Example]) -> Array:
    """A conditional logit over the rivals, with the channel's weight held at one."""
    pad = torch.nn.utils.rnn.pad_sequence
    terms = pad([torch.tensor(e.opinions.terms[1:]) for e in examples], True)
    likelihoods = pad([torch.tensor(e.opinions.likelihoods[1:]) for e in examples], True, -1000)
    labels = torch.tensor([example.meant - 1 for example in examples])

    def misfit(weights: Any) -> Any:
        scores = likelihoods + terms @ weights
        return torch.nn.functional.cross_entropy(scores, labels, reduction="sum")

    return _minimise(misfit, terms.shape[2])


def _minimise(misfit: Callable[[Any], Any], *shape: int) -> Array:
    weights = torch.zeros(shape, dtype=torch.double, requires_grad=True)
    optimiser = torch.optim.LBFGS([weights], max_iter=500, line_search_fn="strong_wolfe")

    def loss() -> Any:
        optimiser.zero_grad()
        value = misfit(weights) + DECAY / 2 * weights.square().sum()
        value.backward()
        return value

    optimiser.step(loss)
    return weights.detach().numpy()
