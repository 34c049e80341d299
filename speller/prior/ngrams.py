"""Bigrams and trigrams, stored as lifts: ln P(word | words before) - ln P(word).

Lifts let the context come from one source and the word frequencies from another, and n-grams
are keyed by spelling, so the lexicon can change without this table changing.

A key's high half picks a bucket of 16 slots. A slot holds the key's low 18 bits, the lift in
8 bits (tenths, plus 100) and the backoff in 6 (negative eighths, plus 8). A full bucket drops
the n-grams that matter least, and about one absent n-gram in 20,000 seems present.
"""

from collections.abc import Iterable
from typing import Final

import cython

from speller.core.store import ModelFile
from speller.text.characters import word_key

if not cython.compiled:
    from speller.core.records import BUCKET, CHECK_SHIFT, Array, Word, prefetch
    from speller.core.table import address_of, combine, place

LIFT_STEP: Final = 0.1
BACKOFF_STEP: Final = -0.125


def _lift(slot: int, previous: Word) -> float:
    return LIFT_STEP * ((slot >> 6 & 255) - 100) if slot else previous.backoff


class NGrams:
    slots: Array[int]

    def __init__(self, file: ModelFile | None) -> None:
        data = file.section("ngrams", 4 * BUCKET) if file else memoryview(bytes(4 * BUCKET))
        if file:
            file.require(0 < len(data) < 1 << 33, "ngrams")
        self.data = data
        self.closing = word_key("</s>")  # nothing after a sentence depends on it
        self.slots = cython.cast("const uint32_t*", address_of(data))
        self.buckets = len(data) // (4 * BUCKET)

    def expect(self, previous: Word, word: Word) -> None:
        """Starts to load the bigram that `lift` will read."""
        prefetch(self.slots + BUCKET * place(combine(previous.key, word.key), self.buckets))

    def pair_lift(self, previous: Word, word: Word) -> float:
        return _lift(self._bigram(previous, word), previous) if self._has(previous, word) else 0

    def lift(self, earlier: Word, previous: Word, word: Word) -> float:
        if not self._has(previous, word):
            return 0
        bigram = self._bigram(previous, word)
        lift = _lift(bigram, previous)
        if not earlier.in_ngrams:
            return lift
        history_key = combine(earlier.key, previous.key)
        history = self._find(history_key)
        if not history:
            return lift
        trigram = self._find(combine(history_key, word.key)) if bigram else 0
        if trigram:
            return _lift(trigram, previous)
        return lift + BACKOFF_STEP * ((history & 63) - 8)

    def _has(self, previous: Word, word: Word) -> bool:
        return previous.in_ngrams & word.in_ngrams & (previous.key != self.closing)

    def _bigram(self, previous: Word, word: Word) -> int:
        return self._find(combine(previous.key, word.key))

    def _find(self, key: int) -> int:
        bucket = self.slots + BUCKET * place(key, self.buckets)
        check = cython.cast(cython.uint, key << CHECK_SHIFT)
        found = check ^ check
        for i in range(BUCKET):  # no early exit, so that the compiler compares them all at once
            found |= bucket[i] & -cython.cast(cython.uint, (bucket[i] ^ check) >> CHECK_SHIFT == 0)
        return found & ((1 << CHECK_SHIFT) - 1)


def pack_ngrams(ngrams: Iterable[tuple[int, float, float]], buckets: int) -> bytes:
    """Takes (key, lift, backoff), the most important first."""
    data = bytearray(4 * BUCKET * buckets)
    slots = cython.cast(cython.p_uint, address_of(memoryview(data)))
    for key, lift, backoff in ngrams:
        bucket = slots + BUCKET * place(key, buckets)
        check = cython.cast(cython.uint, cython.cast(cython.ulonglong, key) << CHECK_SHIFT)
        for i in range(BUCKET):
            if not bucket[i]:
                bucket[i] = (
                    check
                    | min(max(round(lift / LIFT_STEP) + 100, 1), 255) << 6
                    | min(max(round(backoff / BACKOFF_STEP) + 8, 0), 63)
                )
            if (bucket[i] ^ check) >> CHECK_SHIFT == 0:
                break
    return bytes(data)
