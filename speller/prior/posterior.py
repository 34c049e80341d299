"""A base model updated by a corpus's counts, as a Dirichlet posterior:

    P(c) = (n(c) + α · base(c)) / (N + α)

Context works the same way, with each order as the base of the next: the prior mean for what
follows a word is P(c) times the base model's lift. A domain's readers also write about other
things, so the ranker gets a mixture: mostly this posterior, and a share, the hedge, of the base.

A word's value in the table is its count (ln n in 1/262144ths, 24 bits), then name, offensive and
standing. A slip counts for nothing, and nor do its n-grams.
"""

from collections.abc import Sequence
from typing import Final

import cython

from speller.core.store import ModelFile
from speller.errors import ModelError
from speller.text.characters import word_key

if not cython.compiled:
    from math import exp, log

    from speller.core.records import (
        COUNT_BITS,
        MISSPELLING,
        MOST_COUNT,
        PINNED,
        STANDARD,
        Array,
        Spelling,
        Word,
        prefetch,
    )
    from speller.core.table import Sketch, Table, address_of, combine, place
    from speller.prior.index import Index
    from speller.prior.model import Model

HEDGE: Final = 0.3
MOST_LIFT: Final = 1.0  # of what a corpus adds to P(c): the base's lifts assume the word is rarer
DEEPEST: Final = 8  # corpora on top of each other: one for each bit of Word.counted
STEPS_IN_A_NAT: Final = 1 << 18


def history_key(word: int) -> int:
    """The key under which n-gram counts say how often a word was a context."""
    return combine(word, 2)


def pack_count(count: float, status: int, name: bool, offensive: bool) -> int:
    return round(log(max(count, 1)) * STEPS_IN_A_NAT) | name << 24 | offensive << 25 | status << 26


def _count_in(value: int) -> float:
    return exp(cython.cast(cython.double, value & 0xFFFFFF) / STEPS_IN_A_NAT) if value else 0


class Posterior(Model):
    base: Model
    most_pruned: float  # no n-gram that was pruned had a higher count
    ngram_count: int
    ngram_counts: Array[int]
    starts: Array[int]

    def __init__(
        self, base: Model, total: float, concentration: Sequence[float], words: list[ModelFile]
    ) -> None:
        """`words` has the tables of the settled words, after those of any recent ones."""
        self.rest_on(base)
        self.recent, self.index = Table(words[0], "counted"), Index(words[0])
        self.settled = Table(words[1], "counted") if words[1:] else None
        self.older_index = Index(words[1]) if words[1:] else None
        self.standard = Sketch(self.base.standard)
        self.standard.add(self.recent, 26, STANDARD)
        if self.settled is not None:
            self.standard.add(self.settled, 26, STANDARD)
        self.depth = self.base.depth + 1
        if self.depth > DEEPEST:
            raise ModelError(f"no more than {DEEPEST} corpora can be each other's base")
        self.mark = 1 << (self.depth - 1)
        self.total = total
        self.alpha, self.bigram_alpha, self.trigram_alpha = concentration
        words[0].require(min(concentration) > 0 and total >= 0, "concentration")
        self.hedge = 0 if self.unknown.alone and self.depth == 1 else HEDGE

    def read_ngrams(self, file: ModelFile) -> None:
        ngrams, starts = file.section("ngram_counts", 8), file.section("ngram_starts", 4)
        file.require(8 <= len(starts) < 1 << 33 and len(ngrams) < 1 << 34, "n-gram counts")
        self.file = file
        self.ngram_counts = cython.cast("const uint64_t*", address_of(ngrams))
        self.starts = cython.cast("const uint32_t*", address_of(starts))
        self.ngram_count, self.bucket_count = len(ngrams) // 8, len(starts) // 4 - 1
        if file.facts.get("pruned"):
            self.most_pruned = MOST_COUNT
            for at in range(self.ngram_count):
                self.most_pruned = min(self.most_pruned, self.ngram_counts[at] & MOST_COUNT)

    def probability(self, folded: str) -> float:
        """The posterior itself, without the hedge."""
        value = self._value(word_key(folded))
        count = 0 if value >> 26 == MISSPELLING else _count_in(value)
        return (count + self.alpha * self.base.probability(folded)) / (self.total + self.alpha)

    def count_of(self, folded: str) -> tuple[float, bool]:
        """Its count, even if it is a slip, and whether it is a name."""
        value = self._value(word_key(folded))
        return round(_count_in(value), 1), value >> 24 & 1 != 0

    def find(self, key: int, word: Word) -> bool:
        return self._add_counts(cython.NULL, word, self.base.find(key, word))

    def look_up(self, key: int, spelling: Spelling, word: Word) -> bool:
        return self._add_counts(spelling, word, self.base.look_up(key, spelling, word))

    def lift(self, earlier: Word, previous: Word, word: Word) -> float:
        base_lift = self.base.lift(earlier, previous, word)
        uses = self._count(history_key(previous.key)) if previous.counted & self.mark else 0
        if not uses and not word.counted & self.mark:
            return base_lift
        alone = exp(word.log_probability)
        usual = min(alone, exp(word.background))
        expected = min(usual * exp(base_lift) + (alone - usual) * exp(min(base_lift, MOST_LIFT)), 1)
        pairs = self._count(combine(previous.key, word.key)) if word.counted & self.mark else 0
        given = self._mean(pairs, uses, self.bigram_alpha, expected)
        if earlier.counted & self.mark:
            history = combine(earlier.key, previous.key)
            triples = self._count(combine(history, word.key)) if pairs else 0
            given = self._mean(triples, self._count(history), self.trigram_alpha, given)
        return log(((1 - HEDGE) * given + HEDGE * expected) / alone) if alone else base_lift

    def expect(self, previous: Word, word: Word) -> None:
        if self.ngram_count:
            self._expect(combine(previous.key, word.key))
            self._expect(history_key(previous.key))

    def _expect(self, key: int) -> None:
        first = self.ngram_counts + self.starts[place(key, self.bucket_count)]
        prefetch(first)
        prefetch(first + 8)  # a bucket often runs on into the next line

    def _mean(self, count: float, total: float, alpha: float, expected: float) -> float:
        """An n-gram that is missing after pruning may have been seen, though only a few times."""
        count = count or min(total * expected, self.most_pruned / 2)
        return (count + alpha * expected) / (total + alpha)

    def pairs(self, previous: Word, word: Word) -> float:
        return self._count(combine(previous.key, word.key)) + self.base.pairs(previous, word)

    def has_trigram(self, earlier: int, previous: int, word: int) -> bool:
        key = combine(combine(earlier, previous), word)
        return self._count(key) > 0 or self.base.has_trigram(earlier, previous, word)

    def _add_counts(self, spelling: Spelling, word: Word, known: bool) -> bool:
        """Turns the base's view of a word into this model's. No spelling, no unknown-word model."""
        value = self._value(word.key)
        if value >> 26 == MISSPELLING:
            value = 0
        if not (known or value or spelling):
            return False
        base = exp(word.log_probability) if known or spelling else 0
        count = _count_in(value)
        posterior = (count + self.alpha * base) / (self.total + self.alpha)
        before = word.log_probability
        word.log_probability = log(max((1 - self.hedge) * posterior + self.hedge * base, 1e-300))
        if not self.hedge:  # there is nothing before a corpus that stands alone
            word.background = word.log_probability
        if value:
            word.counted |= self.mark
            word.foreign_odds = (
                min(word.foreign_odds + before - word.log_probability, word.foreign_odds)
                if known
                else 0
            )
            word.name = value >> 24 & 1 != 0
            word.offensive |= value >> 25 & 1 != 0
            word.status = max(word.status, min(value >> 26, PINNED))
        return known or value != 0

    def _value(self, key: int) -> int:
        value = self.recent.get(key)
        return value if value or self.settled is None else self.settled.get(key)

    def _count(self, key: int) -> float:
        if not self.ngram_count:
            return 0
        bucket = self.starts + place(key, self.bucket_count)
        for at in range(bucket[0], min(bucket[1], self.ngram_count)):
            if (self.ngram_counts[at] ^ key) >> COUNT_BITS == 0:
                return self.ngram_counts[at] & MOST_COUNT
        return 0
