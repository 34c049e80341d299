"""A loss that spends the cloze network on telling apart the words that people confuse."""

from math import log
from typing import Any

import torch
from torch.nn.functional import embedding, softplus

from english.rivals import Rivals

# Real slips are too rare to learn from, so their rates are raised.
RAISED, MOST, NEVER = log(30), log(0.3), log(1e-6)
DRAWN = 3  # rivals for each example


class Contrasts:
    def __init__(self, rivals: Rivals, rows: dict[str, int], size: int) -> None:
        rates = {
            (rows[meant], rows[typed]): min(log_likelihood + RAISED, MOST)
            for typed in rows
            for meant, log_likelihood in rivals.get(typed, ())
            if meant in rows and len(typed) > 1
        }
        pairs = sorted({*rates, *((b, a) for a, b in rates)}) + [(size - 1, 0)]
        words, self.others = torch.tensor(pairs).T
        self.counts = torch.bincount(words[:-1], minlength=size)
        self.firsts = self.counts.cumsum(0) - self.counts
        self.typed_as = torch.tensor([rates.get((a, b), NEVER) for a, b in pairs])
        self.typed_for = torch.tensor([rates.get((b, a), NEVER) for a, b in pairs])

    def loss(self, vectors: Any, outputs: Any, alone: Any, meant: Any, right: Any) -> Any:
        """The log loss of correcting each word, if it is typed rightly and if as a rival."""
        counts = self.counts[meant]
        drawn = self.firsts[meant, None] + (torch.rand(len(meant), DRAWN) * counts[:, None]).long()
        others = self.others[drawn]
        lead = (
            (embedding(others, outputs) * vectors[:, None]).sum(2) + alone[others] - right[:, None]
        )
        broken = softplus(lead + self.typed_for[drawn])
        missed = self.typed_as[drawn].exp() * softplus(lead - self.typed_as[drawn])
        return ((broken + missed).mean(1) * counts).mean()
