"""Counts the words, bigrams and trigrams of running text, with the corrector's own tokenizer.

Words are tallied in a hash table. N-grams are only written to a buffer, since sorting them in
bulk is much quicker than hashing them one by one. Both are emptied into a Counts when full.
"""

from typing import Final

import cython
import numpy as np

from speller.corpus.counts import CLOSING, OPENING, SENTENCE_START, VOUCHED, Counts
from speller.text.characters import word_key

if not cython.compiled:
    from cython.cimports.libc.stdlib import calloc, free
    from cython.cimports.libc.string import memset

    from speller.core.records import (
        CAPITAL,
        COUNT_BITS,
        MAX_LETTERS,
        MAX_TOKENS,
        MOST_COUNT,
        NON_WORD,
        STOP,
        TITLE,
        Array,
        Token,
        WordCount,
        prefetch,
        uint64_t,
    )
    from speller.core.table import address_of, combine, key_of, place
    from speller.prior.posterior import history_key
    from speller.text.characters import traits
    from speller.text.queries import Query
    from speller.text.scanner import Scanner

SLOTS: Final = 1 << 20
BUFFER: Final = 1 << 23  # n-grams


class Counter:
    tallies: Array[WordCount]
    ngrams: Array[int]
    forms: list[str]  # as first written, for each tally in use
    places: list[int]  # of those tallies
    earlier: int  # the keys of the last two words, or zero
    previous: int

    def __init__(self, counts: Counts) -> None:
        self.counts = counts
        self.scanner, self.query = Scanner(), Query()
        self.tallies = cython.cast("WordCount*", calloc(SLOTS, cython.sizeof(WordCount)))
        if not self.tallies:
            raise MemoryError
        self.forms, self.places = [], []
        self.buffer = np.empty(BUFFER + SLOTS, np.uint64)
        self.ngrams = cython.cast("uint64_t*", address_of(self.buffer.data))
        self.used, self.room = 0, BUFFER - 4 * MAX_TOKENS
        self.opening, self.closing = word_key(OPENING), word_key(CLOSING)
        self.sentences = self.waiting = 0  # of words not yet in the Counts

    def __dealloc__(self) -> None:
        free(self.tallies)

    def add(self, text: str) -> None:
        self.scanner.start(text)
        while self.scanner.next_passage():
            self._count_passage()
            self.waiting += self.scanner.count
            if self.used > self.room or len(self.forms) > SLOTS // 2:
                self.flush()

    def add_entry(self, entry: str, count: int) -> None:
        """A catalogue's. Its words follow on across punctuation, and numbers are words too."""
        at, self.earlier, self.previous = 0, 0, 0
        while at < len(entry):
            at = self.query.read(entry, at)
            for i in range(self.query.count):
                piece = self.query.pieces + i
                if piece.last - piece.first > MAX_LETTERS:
                    self.earlier = self.previous = 0
                    continue
                start, end = self.query.starts[piece.first], self.query.ends[piece.last - 1]
                key = key_of(self.query.letters + piece.first, piece.last - piece.first)
                shape = (
                    8
                    + (traits(entry[start]) & CAPITAL != 0)
                    + 2 * (traits(entry[end - 1]) & CAPITAL != 0)
                )
                if self._tally(key, combine(key, shape), count):
                    self.forms.append(entry[start:end] + VOUCHED)
                self._follow(key, count)
                self.waiting += count
            if self.used > self.room or len(self.forms) > SLOTS // 2:
                self.flush()

    def flush(self) -> None:
        """Moves all that has been counted into the Counts."""
        words = {}
        for form, at in zip(self.forms, self.places, strict=True):
            tally = self.tallies + cython.cast(cython.int, at)
            words[form] = tally.count
            self._emit(history_key(tally.word), tally.count)
            memset(tally, 0, cython.sizeof(WordCount))
        self._emit(history_key(self.opening), self.sentences)
        self.counts.add(words, self.buffer[: self.used])
        self.forms, self.places = [], []
        self.used = self.sentences = self.waiting = 0

    def _count_passage(self) -> int:
        keys = cython.declare(uint64_t[MAX_TOKENS])
        form_keys = cython.declare(uint64_t[MAX_TOKENS])
        for i in range(self.scanner.count):
            token = self.scanner.tokens + i
            keys[i] = key_of(token.spelling.letters, token.spelling.length)
            form_keys[i] = combine(
                keys[i], token.shape + 4 * (token.before == STOP and token.shape == TITLE)
            )
            prefetch(self.tallies + place(form_keys[i], SLOTS))
        self.earlier = self.previous = 0
        for i in range(self.scanner.count):
            token = self.scanner.tokens + i
            self._count_word(token, keys[i], form_keys[i])
            if token.before == STOP:
                self.previous = self.opening
                self.sentences += 1
            self._follow(keys[i], 1)
            if token.after == STOP:
                self._follow(self.closing, 1)
            if token.after >= NON_WORD:
                self.earlier = self.previous = 0
        return 0

    def _count_word(self, token: Token, key: int, form_key: int) -> int:
        if self._tally(key, form_key, 1):
            form = self.scanner.text.cut(token.start, token.end)
            if token.before == STOP and token.shape == TITLE:
                form += SENTENCE_START
            self.forms.append(form)
        return 0

    def _tally(self, key: int, form_key: int, count: int) -> bool:
        """Says whether the form is new, in which case the caller adds it to `forms`."""
        at = place(form_key, SLOTS)
        while self.tallies[at].count and self.tallies[at].form != form_key:
            at = (at + 1) & (SLOTS - 1)
        tally = self.tallies + at
        if not tally.count:
            tally.form, tally.word = form_key, key
            self.places.append(at)
        tally.count += count
        return tally.count == count

    def _follow(self, key: int, count: int) -> None:
        if self.previous:
            self._emit(combine(self.previous, key), count)
        if self.earlier:
            self._emit(combine(combine(self.earlier, self.previous), key), count)
        self.earlier, self.previous = self.previous, key

    def _emit(self, key: int, count: int) -> None:
        if count:
            self.ngrams[self.used] = key >> COUNT_BITS << COUNT_BITS | min(
                count, cython.cast(cython.ulonglong, MOST_COUNT)
            )
            self.used += 1
