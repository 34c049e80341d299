"""Priors with something taken away, to measure what it is worth."""

from typing import Final

import cython

from speller.core.store import ModelFile

if not cython.compiled:
    from math import log

    from speller.core.records import LISTED, UNKNOWN, Spelling, Word
    from speller.prior.index import Index
    from speller.prior.lexicon import UNHEARD_OF
    from speller.prior.model import Model

TIE_BREAK: Final = 1e-6  # or ties would go to the commoner word, which the index lists first


class WithoutContext(Model):
    base: Model

    def __init__(self, base: Model) -> None:
        self.rest_on(base)
        self.cloze, self.has_ngrams = None, False

    def find(self, key: int, word: Word) -> bool:
        return self.base.find(key, word)

    def look_up(self, key: int, spelling: Spelling, word: Word) -> bool:
        return self.base.look_up(key, spelling, word)

    def lift(self, earlier: Word, previous: Word, word: Word) -> float:
        return 0

    def pairs(self, previous: Word, word: Word) -> float:
        return 0


class Flat(Model):
    """Each of a lexicon's dictionary words is as likely as any other, whatever the context."""

    def __init__(self, lexicon: ModelFile) -> None:
        super().__init__(lexicon, None)
        self.checksum = self.size = 0
        for slot in range(self.words.size):
            self.size += self.words.slots[slot] >> 56 & 7 >= LISTED
        self.each = -log(max(self.size, 1))
        self.index = Index(lexicon, self.each)

    def find(self, key: int, word: Word) -> bool:
        if Model.find(self, key, word) and word.status >= LISTED:
            word.log_probability = word.background = self.each + TIE_BREAK * (key & 255)
            return True
        word.status, word.name, word.background = UNKNOWN, False, UNHEARD_OF
        return False

    def lift(self, earlier: Word, previous: Word, word: Word) -> float:
        return 0
