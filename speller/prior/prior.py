"""Opens a prior's files."""

from __future__ import annotations

import os
from collections.abc import Iterable
from math import exp

from speller.prior.index import pack_index
from speller.prior.lexicon import pack_word
from speller.prior.model import Model, Pinned
from speller.records import PINNED
from speller.store import ModelFile, locate, pack
from speller.table import pack_table
from speller.text.characters import word_key
from speller.text.patch import fold
from speller.text.scanner import words_in

PINNED_LOG_PROBABILITY = -10.0  # as common as "kitchen": people list the words that they use


class Prior:
    """P(c | context): a lexicon with word frequencies, trigrams, and a model of unknown words."""

    def __init__(self, model: Model) -> None:
        self._model = model

    @classmethod
    def load(cls, source: str | os.PathLike[str]) -> Prior:
        """Opens a built-in prior by name, or a prior file. Raises ModelError if it cannot."""
        lexicon = ModelFile.open(locate(source, "prior"), "prior")
        with lexicon.reading():
            ngrams = ModelFile.open(locate(lexicon.facts["ngrams"], "ngrams"), "ngrams")
        return cls(Model(lexicon, ngrams))

    def probability(self, word: str) -> float:
        """P(word), with no context. It is above zero for any spelling."""
        if not isinstance(word, str):
            raise TypeError(f"word must be a string, not {type(word).__name__}")
        return exp(self._model.log_probability(fold(str.__str__(word))))

    def model(self, words: Iterable[str] = ()) -> Model:
        """The compiled form, with the user's own words pinned. Not part of the public interface."""
        names = {word: entry[:1].isupper() for entry in words for word in words_in(entry)}
        if not names:
            return self._model
        values = {word_key(w): pack_word(PINNED_LOG_PROBABILITY, PINNED, names[w]) for w in names}
        sections = pack_index(dict.fromkeys(names, PINNED_LOG_PROBABILITY))
        data = pack("words", {}, {"words": pack_table(values, load=0.1), **sections})
        return Pinned(self._model, ModelFile(data, "words", "the word list"))
