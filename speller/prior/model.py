"""A prior as the ranker sees it: P(c | context) = P(c) · exp(lift)."""

from __future__ import annotations

import cython

from speller.store import ModelFile

if not cython.compiled:
    from speller.prior.index import Index
    from speller.prior.lexicon import read_word
    from speller.prior.ngrams import NGrams
    from speller.prior.unknown import UnknownWords
    from speller.records import PINNED, Spelling, Word
    from speller.table import Table, key_of
    from speller.text.characters import spell

LEAST = -700.0  # for what is too long to be a word


class Model:
    base: Model | None  # a model whose index is searched as well as this one's

    def __init__(self, lexicon: ModelFile, ngrams: ModelFile) -> None:
        self.base = None
        self.words = Table(lexicon, "words")
        self.index = Index(lexicon)
        self.unknown = UnknownWords(lexicon, self.words)
        self.ngrams = NGrams(ngrams)

    def find(self, key: int, word: Word) -> bool:
        return read_word(self.words, key, word)

    def log_probability(self, folded: str) -> float:
        spelling = cython.declare(Spelling)
        word = cython.declare(Word)
        if not spell(folded, cython.address(spelling)):
            return LEAST
        self.look_up(
            key_of(spelling.letters, spelling.length),
            cython.address(spelling),
            cython.address(word),
        )
        return word.log_probability

    def look_up(self, key: int, spelling: Spelling, word: Word) -> bool:
        """Like `find`, but a word that is not found gets a probability too."""
        if self.find(key, word):
            return True
        word.log_probability = self.unknown.log_probability(spelling)
        return False

    def lift(self, earlier: Word, previous: Word, word: Word) -> float:
        return self.ngrams.lift(earlier, previous, word)


class Pinned(Model):
    """A model plus the user's own words, which are always right and can be proposed."""

    base: Model

    def __init__(self, base: Model, words: ModelFile) -> None:
        self.base = base
        self.words, self.unknown, self.ngrams = self.base.words, self.base.unknown, self.base.ngrams
        self.pinned = Table(words, "words")
        self.index = Index(words)

    def find(self, key: int, word: Word) -> bool:
        known = self.base.find(key, word)
        mine = cython.declare(Word)
        if not read_word(self.pinned, key, cython.address(mine)):
            return known
        if not known or word.log_probability < mine.log_probability:
            word.log_probability = mine.log_probability
            word.name = mine.name
        word.standing = PINNED
        word.offensive = False
        word.abroad = min(word.abroad, 0)
        return True
