"""Makes a corpus prior's file. Its sections are:

    words          a nested file of word counts, and the tables derived from them
    recent         the same for words learned since, which keeps small updates quick
    ngram_counts   with ngram_starts, which is derived
    catalogue      its entries, which are kept whole and do not count against the size
    base           the base's own file, if it is the user's; a built-in base is only named
    lexicon        with no base: a model of unknown words, derived from the counts

The counts are the record. What is derived is saved only to make opening quick, and is derived
again if the `stamp` shows that the base or the layout has changed.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from speller.core.store import ModelFile, pack
from speller.corpus.counts import Counts, folded_counts, read_words
from speller.corpus.entries import pack_entries, read_entries
from speller.corpus.ngram_counts import bucket_starts
from speller.corpus.tables import Setting, word_tables
from speller.errors import InputError
from speller.prior.model import Model
from speller.prior.write import pack_empty_lexicon
from speller.results import Concentration, Source
lazy from speller.corpus.concentration import choose

BYTES_PER_NGRAM = 8.5
OVERHEAD = 1024  # bytes of padding and headers, apart from the sources
WORDS_SHARE = 0.75  # the most of the budget that words take, if n-grams need the rest
MOST_SOURCES = 100  # that are named
QUICK_TO_DERIVE = 15_000  # words


@dataclass
class Recipe:
    """All that a prior file is made from."""

    base: Model | None
    base_name: str | None
    base_file: bytes
    stamp: str
    english: Model
    max_bytes: int
    concentration: Concentration | float | None
    language_model: str | None = None
    counts: Counts = field(default_factory=Counts)
    sources: list[Source] = field(default_factory=list)
    settled: ModelFile | None = None  # a prior file whose `words` are not in `counts`

    def resume(self, file: ModelFile) -> None:
        """Carries on from a saved prior."""
        with file.reading():
            recent = file.nested("recent", "words")
            self.counts = Counts(
                read_words(recent) if recent else {},
                np.frombuffer(file.section("ngram_counts", 8), "<u8"),
                float(file.facts["total"]),
                bool(file.facts["pruned"]),
                read_entries(file),
            )
            self.sources = [Source(*source) for source in file.facts["sources"]]
        self.settled = file

    def build(self, new: Counts, sources: list[Source], sample: Sequence[str]) -> bytes:
        """`sample` is some of the new prose, for choosing the concentration."""
        self.counts.merge(new)
        self._name(sources)
        sections = self._quick_words() or self._all_words(sample)
        room = self._room() - sum(map(len, sections.values()))
        self.counts.keep_ngrams(max(int(room / BYTES_PER_NGRAM), 0))
        facts = {
            "base": self.base_name,
            "total": self.counts.total,
            "concentration": self.concentration,
            "pruned": self.counts.pruned,
            "max_bytes": self.max_bytes,
            "sources": self.sources,
            "stamp": self.stamp,
        }
        if self.language_model:
            facts["language_model"] = self.language_model
        ngrams: dict[str, bytes | memoryview] = {
            "ngram_counts": self.counts.ngrams.data,
            "ngram_starts": bucket_starts(self.counts.ngrams),
        }
        if self.counts.entries:
            sections["catalogue"] = pack_entries(self.counts.entries)
        return pack("prior", facts, {**sections, **ngrams, "base": self.base_file})

    def _name(self, sources: list[Source]) -> None:
        self.sources += sources
        if len(self.sources) > MOST_SOURCES:
            older = self.sources[: 1 - MOST_SOURCES]
            lumped = Source("earlier sources", "text", sum(source.words for source in older))
            self.sources[: len(older)] = [lumped]

    def _room(self) -> int:
        return self.max_bytes - OVERHEAD - len(ascii(self.sources))

    def _quick_words(self) -> dict[str, Any]:
        """Leaves a large prior's settled words as they are, if few are new. Else unsettles them."""
        words = self.settled.nested("words", "words") if self.settled else None
        if not (self.settled and words):
            return {}
        few = len(self.counts.words) < QUICK_TO_DERIVE < words.facts["words"]
        if few and self.settled.facts["stamp"] == self.stamp:
            lexicon = self.settled.section("lexicon", 1)
            recent = word_tables(self.counts.words, self._setting(lexicon, ()), words)
            return {"words": words.data, "recent": recent, "lexicon": lexicon}
        for form, count in read_words(words).items():
            self.counts.words[form] = self.counts.words.get(form, 0) + count
        return {}

    def _all_words(self, sample: Sequence[str]) -> dict[str, Any]:
        """Drops the rarest words until the rest leave the n-grams their share."""
        for_ngrams = min(
            BYTES_PER_NGRAM * len(self.counts.ngrams), (1 - WORDS_SHARE) * self._room()
        )
        while self.counts.words:
            lexicon = b"" if self.base else pack_empty_lexicon(folded_counts(self.counts.words)[0])
            words = word_tables(self.counts.words, self._setting(lexicon, sample), None)
            share = (self._room() - for_ngrams - len(lexicon)) / len(words)
            if share >= 1:
                return {"words": words, "recent": b"", "lexicon": lexicon}
            self.counts.keep_words(int(min(max(share, 0.2), 0.97) * len(self.counts.words)))
        raise InputError(f"a prior of this kind cannot fit in {self.max_bytes:,} bytes")

    def _setting(self, lexicon: bytes | memoryview, sample: Sequence[str]) -> Setting:
        base = self.base or Model(ModelFile(lexicon, "prior", "the new prior"), None)
        if not isinstance(self.concentration, Concentration):
            words = folded_counts(self.counts.words)[0]
            self.concentration = choose(
                base, words, sample, self.concentration, bool(self.counts.entries)
            )
        return Setting(base, self.english, self.counts.total, self.concentration)
