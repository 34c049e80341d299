"""Fits the weights of the equation's terms, and the decision's network."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
import torch
from torch.nn import Module, Parameter

from english.examples import MOST_RIVALS, Examples
from speller import Prior
from speller.channel.load import load_channel
from speller.core.records import HIDDEN_UNITS, SECOND_UNITS
from speller.core.store import ModelFile, pack
from speller.rank.decision import MEMBER_COUNT, Decision, shipped_checksums
from speller.rank.features import Features
from speller.rank.ranker import Ranker
from speller.rank.score import TERM_NAMES
from speller.search.candidates import Search

# Where the fit starts, and where it stays for a term that the examples say little of.
FIRST_GUESS = {
    **dict.fromkeys(["trigrams", "cloze", "project", "document", "language model"], 0.5),
    **{"article": -7.0, "phrase": 5.0, "phrase uses": 1.0, "name": -3.0, "unlisted": -1.5},
    **{"possessive": -2.0, "lost accents": -10.0, "offensive": -3.0},
}
# The search ranks by the first, and the corpus's own posterior is the other two.
FIXED = {"frequency": 0.75, "corpus": 1.0, "off topic": 1.0}
PULL = 30.0  # the precision of a normal prior around the first guess
PASSES, BATCH, RATE, DECAY = 50, 1024, 0.01, 0.2
# A close call on a corpus's phrase is one example in 500, and the decay would smooth it away.
# Right and wrong ones gain alike, so the odds that are learned stay true.
CLOSE_PHRASE, CLOSE_PHRASE_WEIGHT = ("rival is in a corpus's phrase", "lead, near"), 20
RARE_KINDS = [
    ["prior has no base"],
    ["channel is for OCR"],
    [CLOSE_PHRASE[0]],
    ["a verb and -ee"],
    ["a verb and a particle", "lift of its particle"],
]


class Network(Module):  # type: ignore[misc]
    """The members side by side. A layer has a row for each input, and then the biases."""

    def __init__(self, features: int) -> None:
        super().__init__()
        self.first, self.second = _layer(features, HIDDEN_UNITS), _layer(HIDDEN_UNITS, SECOND_UNITS)
        self.last, self.direct = _layer(SECOND_UNITS, 2), Parameter(torch.zeros(features, 2))

    def forward(self, features: Any) -> Any:
        """Each member's log probabilities of the typed word, of no candidate, and of a rival."""
        values = features.expand(MEMBER_COUNT, -1, -1)
        for layer in self.first, self.second:
            values = torch.baddbmm(layer[:, -1:], values, layer[:, :-1]).relu_()
        odds = torch.baddbmm(self.last[:, -1:], values, self.last[:, :-1]) + features @ self.direct
        return torch.nn.functional.pad(odds, (0, 1)).transpose(1, 2).log_softmax(1)


def _layer(inputs: int, outputs: int) -> Any:
    return Parameter(torch.empty(MEMBER_COUNT, inputs + 1, outputs).uniform_(-1, 1) / inputs**0.5)


@cache
def feature_names() -> list[str]:
    model, channel = Prior.load("english").compiled()[0], load_channel("distance")
    return Features(Ranker(model, channel, Search(model, channel), first_terms().tolist())).names()


def opinion_names() -> list[str]:
    return feature_names()[feature_names().index("language model") :]


def first_terms() -> Any:
    return torch.tensor([(FIRST_GUESS | FIXED)[name] for name in TERM_NAMES])


def equation_alone() -> Decision:
    """A decision to start from, which goes by the rivals' lead and is slow to change a word."""
    network = Network(len(feature_names()))
    for weights in network.parameters():
        weights.data.zero_()
    network.direct.data[feature_names().index("lead"), 0] = -30
    network.last.data[:, -1] = torch.tensor([3.0, -5.0])
    return Decision(ModelFile(packed(first_terms(), network), "decision", "the first guess"))


def fit_terms(examples: list[Examples], start: Any, free: list[str]) -> Any:
    """A conditional logit over the rivals, with the channel's weight held at one."""
    rankings = [ranking for each in examples for ranking in each.rankings]
    rows = np.zeros((len(rankings), MOST_RIVALS, 1 + len(TERM_NAMES)), "f4")
    rows[:, :, 0] = -1000
    for at, (_, rivals) in enumerate(rankings):
        rows[at, : len(rivals)] = rivals
    weights = torch.tensor([weight for weight, _ in rankings])
    is_free = torch.tensor([name in free for name in TERM_NAMES])
    return conditional_logit(rows, weights, start, is_free, PULL)


def conditional_logit(rows: Any, weights: Any, start: Any, is_free: Any, pull: float) -> Any:
    """Each row has its candidates, the meant one first, as ln P(w|c) and then the terms."""
    seen, change = torch.from_numpy(rows), torch.zeros(len(start), requires_grad=True)
    optimiser = torch.optim.LBFGS([change], max_iter=60, line_search_fn="strong_wolfe")

    def loss() -> Any:
        optimiser.zero_grad()
        scores = seen[:, :, 0] + seen[:, :, 1:] @ (start + change * is_free)
        value = (pull / 2 * change.square().sum() - weights @ scores.log_softmax(1)[:, 0]) / 1000
        value.backward()
        return value

    optimiser.step(loss)
    return (start + change * is_free).detach()


def fit_network(
    examples: list[Examples],
    network: Network | None = None,
    passes: int = PASSES,
    only: Sequence[str] = (),
    seed: int = 0,
) -> Network:
    """Given a network, it fits `only` those features' weights, on examples that have the first."""
    torch.set_num_threads(1)  # threads would reorder the sums
    torch.manual_seed(seed)
    (features, likelihoods, weights), size = arrays_of(examples), len(feature_names())
    in_phrase, lead = (features[:, feature_names().index(name)] for name in CLOSE_PHRASE)
    weights = weights * torch.where((in_phrase > 0) & (lead < 0.5), CLOSE_PHRASE_WEIGHT, 1)
    is_new = network is None
    if only:
        kept = features[:, feature_names().index(only[0])] > 0
        features, likelihoods, weights = features[kept], likelihoods[kept], weights[kept]
    free = only or feature_names()[: -len(opinion_names())]
    mask = torch.tensor([name in free for name in feature_names()] + [is_new])[:, None]
    network = network or Network(size)
    if is_new:
        network.first.data *= mask
    trained = list(network.parameters()) if is_new else [network.first, network.direct]
    steps = passes * len(weights) // BATCH
    optimiser = torch.optim.AdamW(trained, weight_decay=DECAY * is_new, fused=True)
    rates = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, steps, pct_start=0.1)
    for _ in range(steps):
        batch = torch.randint(len(weights), (BATCH,))
        network.zero_grad()
        fit = (network(features[batch]) + likelihoods[batch].T).logsumexp(1)
        (-(fit * weights[batch]).mean()).backward()
        network.first.grad *= mask
        network.direct.grad *= mask[:-1]
        optimiser.step()
        rates.step()
    return network


def with_rare_kinds(examples: list[Examples], network: Network, seed: int) -> Network:
    """Fits each kind's own weights again without decay, which moves no other word's odds."""
    for kind in RARE_KINDS:
        network = fit_network(examples, network, 3 * PASSES, kind, seed)
    return network


def packed(terms: Any, network: Network, records: bytes | None = None) -> bytes:
    arrays = {"terms": terms, **network.state_dict()}
    facts = {"terms": TERM_NAMES, "features": feature_names(), "models": shipped_checksums()}
    sections = {name: each.numpy().tobytes() for name, each in arrays.items()}
    return pack("decision", facts, sections | ({"changes": records} if records else {}))


def unpacked(file: ModelFile) -> tuple[Any, Network]:
    def array(name: str) -> Any:
        return torch.from_numpy(np.frombuffer(file.section(name, 4), "f4").copy())

    network = Network(len(feature_names()))
    for name, weights in network.named_parameters():
        weights.data = array(name).reshape(weights.shape)
    return array("terms"), network


def arrays_of(examples: list[Examples]) -> tuple[Any, Any, Any]:
    """The features, the logs of the likelihoods, and the weights."""
    weights = _joined(examples, "weights")
    features = _joined(examples, "features").reshape(len(weights), -1)
    features = torch.nn.functional.pad(features, (0, len(feature_names()) - features.shape[1]))
    return features, _joined(examples, "likelihoods").reshape(-1, 3).clamp(min=1e-9).log(), weights


def _joined(examples: list[Examples], name: str) -> Any:
    return torch.from_numpy(
        np.concatenate([np.frombuffer(getattr(each, name), "f4") for each in examples])
    )
