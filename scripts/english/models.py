"""Builds the lexicon, the n-grams and the channel together, from all the data or a part."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from english.dictionary import dictionary
from english.fixes import Lessons, lessons, regularised
from english.lexicon import build_prior
from english.misspellings import build_channel, real_misspellings
from english.packages import packaged_prose, shared_words
from english.repositories import Text, modern_prose, paragraphs
from english.sources import recipe_words, technical_terms, written_text
from english.trigrams import Trigrams, build_trigrams
from speller.channel.train import Example


class Data:
    """`folder` holds train/, corpora/ and typos/. The others hold training files and .debs."""

    def __init__(self, folder: Path, repositories: Path, packages: Path) -> None:
        self.corpora, self.repositories, self.packages = folder / "corpora", repositories, packages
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
    def packaged(self) -> list[tuple[Text, str]]:
        return [pair for pair in packaged_prose(self._data.packages) if self._wanted(pair[0])]

    @cached_property
    def trigrams(self) -> Trigrams:
        words = dictionary()
        known = {*words.words, *words.names, *words.listed, *self._terms} - self._marked
        technical = [*self.manuals, *(prose for _, prose in self.packaged)]
        return build_trigrams(written_text(self._data.corpora), technical, known)

    def misspellings(self, with_toefl: bool = True) -> list[Example]:
        found = real_misspellings(self._data.toefl if with_toefl else None, self.lessons)
        return [example for example in found if self._known(example.typed)]

    def prior(self) -> bytes:
        return build_prior(self._marked, self._terms, self.lessons, self.trigrams)

    def channel(self) -> bytes:
        return build_channel(self.misspellings(), self.lessons)

    @cached_property
    def _marked(self) -> set[str]:
        """Those that the lexicon marks. Learners' include too many names and foreign words."""
        typed = {example.typed for example in self.misspellings(with_toefl=False)}
        return typed | {typed for typed, _ in regularised()} | recipe_words("slips.txt")

    @cached_property
    def _terms(self) -> set[str]:
        """A misspelling that is not `known` is left out too, as no list of jargon would have it."""
        slips = {example.typed for example in real_misspellings(None, self.lessons)}
        shared = (
            shared_words(self.packaged)
            - slips
            - dictionary().words.keys()
            - dictionary().names.keys()
        )
        return {*technical_terms(), *self.lessons.terms(), *shared} - self._marked
