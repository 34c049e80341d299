"""Scores phrases with a language model, masked or causal. It never generates anything."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain
from threading import Lock

import torch

from speller.neural.causal import CausalReader
from speller.neural.loading import is_masked, load, quiet
from speller.neural.masked import MaskedReader
from speller.neural.questions import Fit, Phrase

REMEMBERED = 8192  # passages; tables repeat their cells, and `evaluate` reads each row twice


class LanguageModel:
    """Threads can share it. They take turns, since one pass already uses every core."""

    def __init__(self, name: str) -> None:
        tokenizer, network = load(name)
        self._on_cpu = network.device.type == "cpu"
        self._lock = Lock()
        self._remembered = lru_cache(REMEMBERED)(self._score)
        with quiet(), torch.inference_mode():
            self._reader = (
                MaskedReader(tokenizer, network)
                if is_masked(network.config)
                else CausalReader(name, tokenizer, network)
            )

    def fits(self, passages: list[list[Phrase]]) -> list[Fit]:
        """Each phrase's fit, in order.

        Rounding depends on the shape of a pass. So on a CPU, where larger passes gain little,
        passages never share one, and scores are the same to the last bit in any company.
        """
        if self._on_cpu:
            return [fit for phrases in passages for fit in self._remembered(tuple(phrases))]
        return self._score(tuple(chain.from_iterable(passages)))

    def _score(self, phrases: Sequence[Phrase]) -> list[Fit]:
        if not phrases:
            return []
        with self._lock, torch.inference_mode():
            return self._reader.read(phrases)


@cache
def language_model(name: str) -> LanguageModel:
    """Spellers share one copy."""
    return LanguageModel(name)
