"""Asks a causal language model how likely a word is, and then the words after it."""

from collections.abc import Iterable, Iterator, Sequence
from math import inf
from typing import Any, NamedTuple

import numpy as np
import torch

from speller.errors import ModelError
from speller.neural.questions import Fit, Phrase
from speller.neural.tree import ROOT, Tree

NODES_ON_CPU, NODES_ON_GPU = 160, 800  # in a pass; attention takes time in their square
# Attention that is local goes by a node's place in the pass, so a tree must fit in the window.
WINDOWS = ("window_size", "sliding_window", "attention_chunk_size", "max_position_embeddings")
AGREEMENT = 0.02  # nats


class Tokens(NamedTuple):
    """A phrase's tokens, of which `ids[start:end]` are its word."""

    ids: list[int]
    start: int
    end: int


class CausalReader:
    def __init__(self, name: str, tokenizer: Any, network: Any) -> None:
        self._tokenizer, self._network = tokenizer, network
        self._on_cpu = network.device.type == "cpu"
        self._window = min([getattr(network.config, size, None) or inf for size in WINDOWS])
        marks = tokenizer.bos_token_id, tokenizer.eos_token_id
        self._opening: Any = next((mark for mark in marks if mark is not None), None)
        if self._opening is None or not self._is_causal():
            raise ModelError(f"{name} is neither a causal nor a masked language model")
        self._reads_trees = self._can_read_trees()

    def read(self, phrases: Sequence[Phrase]) -> list[Fit]:
        tokens = self._tokenize(phrases)
        return list(self._together(tokens) if self._reads_trees else map(self._alone, tokens))

    def _tokenize(self, phrases: Sequence[Phrase]) -> list[Tokens]:
        found = self._tokenizer(
            ["".join(phrase) for phrase in phrases],
            add_special_tokens=False,
            split_special_tokens=True,  # "<|endoftext|>" in a user's text is only text
            return_offsets_mapping=True,
        )
        tokens = []
        for phrase, ids, spans in zip(
            phrases, found["input_ids"], found["offset_mapping"], strict=True
        ):
            start = sum(end <= len(phrase.before.rstrip()) for _, end in spans)
            end = sum(start < len(phrase.before) + len(phrase.word) for start, _ in spans)
            tokens.append(Tokens([self._opening, *ids], start + 1, end + 1))
        return tokens

    def _together(self, phrases: Iterable[Tokens]) -> Iterator[Fit]:
        """Fills trees in turn. A word's candidates stay in one, to share their context."""
        room = NODES_ON_CPU if self._on_cpu else NODES_ON_GPU
        tree = Tree()
        paths: list[tuple[Tokens, list[int]]] = []
        context = None
        for phrase in phrases:
            is_full = len(tree.tokens) > room and phrase.ids[: phrase.start] != context
            if paths and (is_full or len(tree.tokens) + len(phrase.ids) > self._window):
                yield from self._read_tree(tree, paths)
                tree, paths = Tree(), []
            context = phrase.ids[: phrase.start]
            if len(phrase.ids) > self._window:
                yield self._alone(phrase)
            else:
                paths.append((phrase, tree.add(phrase.ids[:-1])))  # the last token predicts nothing
        if paths:
            yield from self._read_tree(tree, paths)

    def _read_tree(self, tree: Tree, paths: list[tuple[Tokens, list[int]]]) -> list[Fit]:
        mask = np.full((len(tree.tokens),) * 2, np.finfo(np.float32).min, np.float32)
        for node, parent in enumerate(tree.parents):
            if parent != ROOT:
                mask[node] = mask[parent]
            mask[node, node] = 0
        predictors = [node for phrase, nodes in paths for node in nodes[phrase.start - 1 :]]
        needed, rows = np.unique(predictors, return_inverse=True)
        logits = self._network(
            input_ids=self._tensor([tree.tokens]),
            position_ids=self._tensor([tree.depths]),
            attention_mask=self._tensor(mask[None, None]),
            logits_to_keep=self._tensor(needed),
            use_cache=False,
        ).logits[0]
        return self._picked(logits, rows, [phrase for phrase, _ in paths])

    def _alone(self, phrase: Tokens) -> Fit:
        rows = np.arange(phrase.start - 1, len(phrase.ids) - 1)
        return self._picked(self._logits(phrase.ids[:-1]), rows, [phrase])[0]

    def _picked(self, logits: Any, rows: Any, phrases: list[Tokens]) -> list[Fit]:
        """`rows` says which logits predict each token, from each phrase's word on."""
        targets = [token for phrase in phrases for token in phrase.ids[phrase.start :]]
        scores = logits.log_softmax(-1)[self._tensor(rows), self._tensor(targets)].tolist()
        fits, at = [], 0
        for ids, start, end in phrases:
            word, after = at + end - start, at + len(ids) - start
            fits.append(Fit(scores[at:word], scores[word:after]))
            at = after
        return fits

    def _logits(self, ids: list[int]) -> Any:
        return self._network(input_ids=self._tensor([ids]), use_cache=False).logits[0]

    def _tensor(self, values: Any) -> Any:
        return torch.as_tensor(values, device=self._network.device)

    def _is_causal(self) -> bool:
        """A masked model loads as a causal one too, but lets later tokens change earlier logits."""
        one, other = self._tokenize([Phrase("A ", "cat", ""), Phrase("No ", "more", "")])
        first, second = self._logits(one.ids)[0], self._logits(other.ids)[0]
        return bool((first - second).abs().max() < AGREEMENT)

    def _can_read_trees(self) -> bool:
        """Some architectures ignore the mask or the positions. They read one phrase at a time."""
        probe = self._tokenize([Phrase("It was ", word, " late.") for word in ("two", "too")])
        try:
            in_tree = list(self._together(probe))[-1]
        except Exception:  # each refuses in its own way
            return False
        alone = self._alone(probe[-1])
        return np.allclose(in_tree.word + in_tree.after, alone.word + alone.after, 0, AGREEMENT)
