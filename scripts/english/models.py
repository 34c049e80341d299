"""Builds the lexicon, the n-grams and the channel together, from all the data or a part."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from english.dictionary import dictionary
from english.fixes import Lessons, lessons, regularised
from english.lexicon import build_prior
from english.misspellings import build_channel, real_misspellings
from english.repositories import Text, modern_prose, paragraphs
from english.sources import technical_terms, written_text
from english.trigrams import Trigrams, build_trigrams
from speller.channel.train import Example


class Data:
    """`folder` holds train/, corpora/ and typos/. `repositories` holds the training files."""

    def __init__(self, folder: Path, repositories: Path) -> None:
        self.corpora, self.repositories = folder / "corpora", repositories
        self.toefl = folder / "train" / "toefl-spell.tsv"
        self.fixes = folder / "typos" / "fixes-train.jsonl.xz"


class Models:
    """Learns only from the texts that are `wanted`, and the misspellings that are `known`."""

    def __init__(
        self,
        data: Data,
        wanted: Callable[[Text], bool] = lambda text: True,
        known: Callable[[str], bool] = lambda typed: True,
    ) -> None:
        self._data, self._wanted, self._known = data, wanted, known

    @cached_property
    def lessons(self) -> Lessons:
        fixed = list(filter(self._wanted, paragraphs(self._data.fixes)))
        return lessons(
            fixed, [pair for pair in modern_prose(self._data.repositories) if self._wanted(pair[0])]
        )

    @cached_property
    def manuals(self) -> list[str]:
        """Each paragraph once: code is full of copied comments."""
        texts = (
            prose for text, prose in modern_prose(self._data.repositories) if self._wanted(text)
        )
        return list(dict.fromkeys(block for prose in texts for block in prose.split("\n\n")))

    @cached_property
    def trigrams(self) -> Trigrams:
        words = dictionary()
        known = {
            *words.words,
            *words.names,
            *words.listed,
            *technical_terms(),
            *self.lessons.terms(),
        }
        return build_trigrams(written_text(self._data.corpora), self.manuals, known - self._marked)

    def misspellings(self, with_toefl: bool = True) -> list[Example]:
        found = real_misspellings(self._data.toefl if with_toefl else None, self.lessons)
        return [example for example in found if self._known(example.typed)]

    def prior(self) -> bytes:
        return build_prior(self._marked, self.lessons, self.trigrams)

    def channel(self) -> bytes:
        return build_channel(self.misspellings(), self.lessons)

    @cached_property
    def _marked(self) -> set[str]:
        """Those that the lexicon marks. Learners' include too many names and foreign words."""
        typed = {example.typed for example in self.misspellings(with_toefl=False)}
        return typed | {typed for typed, _ in regularised()}
