"""What a corpus contributes to a prior. Counts add, so corpora can be read in any order.

`words` maps each written form to its count. A capital that only starts a sentence is marked with
a full stop, as "The.". A catalogue's words, which are all right, are marked as "Zelda!".
"""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from speller.core.store import ModelFile
from speller.corpus.ngram_counts import NGramCounts, commonest, merged
from speller.text.patch import fold

OPENING, CLOSING = "<s>", "</s>"
SENTENCE_START, VOUCHED = ".", "!"
# Past these the rarest are dropped, which bounds the memory that any corpus needs.
MOST_FORMS = 3_000_000
MOST_NGRAMS = 16_000_000


@dataclass
class Counts:
    words: dict[str, float] = field(default_factory=dict)
    ngrams: NGramCounts = field(default_factory=lambda: np.empty(0, np.uint64))
    total: float = 0.0  # of the words, pruned ones included
    pruned: bool = False
    entries: dict[str, float] = field(default_factory=dict)  # a catalogue's, with their weights

    def add(self, words: Mapping[str, float], ngrams: NGramCounts) -> None:
        for form, count in words.items():
            self.words[form] = self.words.get(form, 0) + count
        self.total += sum(words.values())
        if len(ngrams):
            self.ngrams = merged(self.ngrams, ngrams)
        self.keep_words(MOST_FORMS)
        self.keep_ngrams(MOST_NGRAMS)

    def merge(self, other: Counts) -> None:
        total = self.total + other.total
        self.add(other.words, other.ngrams)
        for entry, weight in other.entries.items():
            self.entries[entry] = self.entries.get(entry, 0) + weight
        self.total, self.pruned = total, self.pruned or other.pruned

    def keep_words(self, most: int) -> None:
        if len(self.words) > most:
            kept = sorted(sorted(self.words), key=self.words.__getitem__, reverse=True)[:most]
            self.words, self.pruned = {form: self.words[form] for form in kept}, True

    def keep_ngrams(self, most: int) -> None:
        if len(self.ngrams) > most:
            self.ngrams, self.pruned = commonest(self.ngrams, most), True


def folded_counts(words: Mapping[str, float]) -> tuple[dict[str, float], dict[str, str]]:
    """Each folded word's count, in order, and its usual form if that is not lower case."""
    counts: dict[str, float] = {}
    votes: dict[str, tuple[float, str]] = {}
    for form, count in words.items():
        form = form.removesuffix(VOUCHED)
        written = form.removesuffix(SENTENCE_START)
        word = fold(written)
        # A capital that starts a sentence settles the case only if nothing else does.
        vote = (count if written == form else 0, written)
        if word not in counts or vote > votes[word]:
            votes[word] = vote
        counts[word] = counts.get(word, 0) + count
    cased = {word: form for word, (_, form) in votes.items() if form != form.lower()}
    return {word: counts[word] for word in sorted(counts)}, cased


def vouched_words(words: Mapping[str, float]) -> set[str]:
    return {fold(form.removesuffix(VOUCHED)) for form in words if form.endswith(VOUCHED)}


def pack_words(words: Mapping[str, float]) -> dict[str, bytes]:
    forms = sorted(words)
    return {
        "forms": zlib.compress("\n".join(forms).encode(), 3),
        "form_counts": zlib.compress(np.array([words[form] for form in forms], "<f8").data, 3),
    }


def read_words(file: ModelFile) -> dict[str, float]:
    with file.reading():
        forms = zlib.decompress(file.section("forms", 1)).decode().split()
        counts = np.frombuffer(zlib.decompress(file.section("form_counts", 1)), "<f8")
        file.require(bool(((counts > 0) & (counts < 1e27)).all()), "counts")
        return dict(zip(forms, counts.tolist(), strict=True))
