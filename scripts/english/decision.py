"""Fits the decision network on text with injected mistakes."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from math import exp
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn import Linear, ReLU, Sequential
from torch.nn.functional import cross_entropy, pad

from english.dictionary import dictionary
from english.messy_text import Sample
from english.sources import frequencies
from speller.api.corrector import CAUTION
from speller.channel.base import Channel
from speller.core.records import HIDDEN_UNITS, MAX_FEATURES
from speller.core.store import ModelFile, pack
from speller.prior.model import Model
from speller.rank.decision import Decision
from speller.rank.decoder import Decoder
from speller.rank.verdict import Hypothesis
from speller.text.patch import fold

TYPED, NEITHER, RIVAL = range(3)
TEXTBOOK_SLIP = -8.0  # ln P(w|c)
PASSES, BATCH, RATE = 70, 1024, 0.012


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
        for (typed, *rivals), _, _, features, *_ in decoder.weighed(sample.text, 0):
            meant = sample.mistakes.get(typed.start)
            found = any(fold(rival.word) == meant for rival in rivals)
            label = RIVAL if found else TYPED if meant is None else NEITHER
            if sample.unedited and _unreliable(typed.word, meant is not None, known):
                continue
            if label == TYPED and _is_plain_typo(typed, rivals):
                continue
            rows.append(np.array(features, np.float32))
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


def _is_plain_typo(typed: Hypothesis, rivals: list[Hypothesis]) -> bool:
    """Even edited text has a few, and made-up jargon hits on some by chance."""
    word = typed.word
    unheard_of = word.islower() and len(word) > 4 and word not in frequencies()
    return unheard_of and any(
        r.log_likelihood > TEXTBOOK_SLIP and " " not in r.word for r in rivals
    )


def _fit(features: NDArray[Any], labels: NDArray[Any]) -> bytes:
    torch.set_num_threads(1)  # threads would reorder the sums
    torch.manual_seed(0)
    hidden, last = Linear(features.shape[1], HIDDEN_UNITS), Linear(HIDDEN_UNITS, RIVAL + 1)
    network = Sequential(hidden, ReLU(), last)
    seen, truth = torch.from_numpy(features), torch.from_numpy(labels)
    steps = PASSES * len(labels) // BATCH
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.02, fused=True)
    rates = torch.optim.lr_scheduler.OneCycleLR(optimizer, RATE, steps, pct_start=0.1)
    for _ in range(steps):
        batch = torch.randint(len(labels), (BATCH,))
        optimizer.zero_grad()
        cross_entropy(network(seen[batch]), truth[batch]).backward()
        optimizer.step()
        rates.step()
    print(f"decision: {len(labels):,} doubts, loss {cross_entropy(network(seen), truth):.4f}")
    outputs = torch.column_stack([last.weight, last.bias])
    arrays = {
        "weights": pad(hidden.weight.T, (0, 0, 0, MAX_FEATURES - features.shape[1])),
        "biases": hidden.bias,
        "outputs": outputs[:RIVAL] - outputs[RIVAL],
    }
    return pack("decision", {}, {name: a.detach().numpy().tobytes() for name, a in arrays.items()})
