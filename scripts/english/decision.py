"""Fits the decision network on text with injected mistakes."""

from __future__ import annotations

import warnings
from collections.abc import Collection, Iterable
from math import exp
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier
from threadpoolctl import threadpool_limits

from english.dictionary import dictionary
from english.messy_text import Sample
from english.sources import frequencies
from speller.channel.base import Channel
from speller.corrector import CAUTION
from speller.prior.model import Model
from speller.rank.decision import Decision
from speller.rank.decoder import Decoder
from speller.rank.weighing import Reading
from speller.records import HIDDEN_UNITS, MAX_CLUES
from speller.store import ModelFile, pack
from speller.text.patch import fold

TYPED, NEITHER, RIVAL = range(3)
TEXTBOOK_SLIP = -7.0  # ln P(w|c)
SCHEDULE = [(3e-3, 8), (1e-3, 6), (2e-4, 4), (3e-5, 2)]  # learning rate, passes


def build_decision(
    model: Model, channel: Channel, samples: list[Sample], known: Collection[str]
) -> bytes:
    """A decision changes the context of later words, so the second fit uses the first."""
    first = _fit(*_label(Decoder(model, channel, None, exp(4), {}), samples[::4], known))
    decision = Decision(ModelFile(first, "decision", "the first fit"))
    return _fit(*_label(Decoder(model, channel, decision, CAUTION, {}), samples, known))


def _label(
    decoder: Decoder, samples: Iterable[Sample], known: Collection[str]
) -> tuple[NDArray[Any], NDArray[Any]]:
    rows, labels = [], []
    for sample in samples:
        for (typed, *rivals), _, _, clues, *_ in decoder.weighed(sample.text, 0):
            meant = sample.mistakes.get(typed.start)
            found = any(fold(rival.word) == meant for rival in rivals)
            label = RIVAL if found else TYPED if meant is None else NEITHER
            if sample.unedited and _unreliable(typed.word, meant is not None, known):
                continue
            if label == TYPED and _is_plain_typo(typed, rivals):
                continue
            rows.append(np.array(clues, np.float32))
            labels.append(label)
    return np.array(rows), np.array(labels)


def _unreliable(typed: str, injected: bool, known: Collection[str]) -> bool:
    """Unedited text has unmarked typos, which would teach the network to let typos be.

    So it teaches only about names, and about slang and jargon that others use too.
    """
    word = fold(typed)
    if word in dictionary().words or (typed.islower() and word not in frequencies()):
        return True
    return not injected and word in known


def _is_plain_typo(typed: Reading, rivals: list[Reading]) -> bool:
    """Even edited text has a few, and made-up jargon hits on some by chance."""
    word = typed.word
    unheard_of = word.islower() and len(word) > 4 and word not in frequencies()
    return unheard_of and any(
        r.log_likelihood > TEXTBOOK_SLIP and " " not in r.word for r in rivals
    )


def _fit(clues: NDArray[Any], labels: NDArray[Any]) -> bytes:
    network = MLPClassifier([HIDDEN_UNITS], alpha=1e-4, batch_size=512, random_state=0)
    with threadpool_limits(1), warnings.catch_warnings():  # threads would reorder the sums
        warnings.simplefilter("ignore", ConvergenceWarning)
        for rate, passes in SCHEDULE:
            network.set_params(learning_rate_init=rate, max_iter=passes, warm_start=True)
            network.fit(clues, labels)
    print(f"decision: {len(labels):,} doubts, loss {network.loss_:.4f}")
    weights = np.zeros((MAX_CLUES, HIDDEN_UNITS))
    weights[: clues.shape[1]] = network.coefs_[0]
    outputs = np.vstack([network.coefs_[1], network.intercepts_[1]]).T
    arrays = {
        "weights": weights,
        "biases": network.intercepts_[0],
        "outputs": outputs[:RIVAL] - outputs[RIVAL],
    }
    return pack("decision", {}, {name: a.astype("<f4").tobytes() for name, a in arrays.items()})
