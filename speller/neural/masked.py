"""Asks a masked language model how likely a word is in its gap.

A word of several pieces gets a mask for each, and they are filled in from the left (Kauf and
Ivanova, 2023). Candidates that need the same masks share a pass, so most gaps take one.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import torch

from speller.neural.questions import Fit, Phrase

MOST_PIECES = 3  # that are read; a word with more is no word that the model knows
FURTHER_PIECE = -3.0  # ln P
ROWS = 16  # in a pass

Row = tuple[tuple[int, ...], int]  # tokens, and the place of the mask that is read


class MaskedReader:
    def __init__(self, tokenizer: Any, network: Any) -> None:
        self._tokenizer, self._network = tokenizer, network
        self._places: Any = None
        self._longest = min(getattr(network.config, "max_position_embeddings", 512), 512) // 2 - 8
        # Turning every place into a word's odds would take a third of the time.
        network.get_output_embeddings().register_forward_pre_hook(
            lambda layer, given: given[0][self._places]
        )

    def read(self, phrases: Sequence[Phrase]) -> list[Fit]:
        wanted: dict[Row, list[tuple[list[float], int, int]]] = defaultdict(list)
        fits, special = [], self._tokenizer
        for phrase in phrases:
            head = phrase.before.rstrip(" ")
            parts = [head, phrase.before[len(head) :] + phrase.word, phrase.after]
            before, word, after = special(
                parts, add_special_tokens=False, split_special_tokens=True
            )["input_ids"]
            before, after = (
                [special.cls_token_id, *before[-self._longest :]],
                [*after[: self._longest], special.sep_token_id],
            )
            fits.append(Fit([FURTHER_PIECE] * len(word), []))
            read = word[:MOST_PIECES]
            for n, piece in enumerate(read):
                gap = read[:n] + [special.mask_token_id] * (len(read) - n)
                wanted[(*before, *gap, *after), len(before) + n].append((fits[-1].word, n, piece))
        rows = sorted(wanted, key=lambda row: len(row[0]))
        for first in range(0, len(rows), ROWS):
            some = rows[first : first + ROWS]
            for row, log_probabilities in zip(some, self._pass(some), strict=True):
                for scores, n, piece in wanted[row]:
                    scores[n] = float(log_probabilities[piece])
        return fits

    def _pass(self, rows: list[Row]) -> Any:
        width, device = len(rows[-1][0]), self._network.device
        padded = [[*ids, *[self._tokenizer.pad_token_id] * (width - len(ids))] for ids, _ in rows]
        seen = [[at < len(ids) for at in range(width)] for ids, _ in rows]
        self._places = list(range(len(rows))), [place for _, place in rows]
        logits = self._network(
            input_ids=torch.tensor(padded, device=device),
            attention_mask=torch.tensor(seen, device=device).long(),
        ).logits
        return logits.log_softmax(-1).cpu()
