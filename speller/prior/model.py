"""A prior as the ranker sees it: P(c | context) = P(c) · exp(lift).

This class is a lexicon with n-grams and a cloze network. Its subclasses rest on a base model and
change its answers.
"""

from typing import NamedTuple

import cython

from speller.core.store import ModelFile

if not cython.compiled:
    from math import exp

    from speller.core.records import Spelling, Word
    from speller.core.table import Table, key_of
    from speller.prior.cloze import Cloze
    from speller.prior.index import Index
    from speller.prior.lexicon import read_word, standard_words
    from speller.prior.ngrams import NGrams
    from speller.prior.rules import Rules
    from speller.prior.unknown import UnknownWords
    from speller.text.characters import spell

LEAST = -600.0  # ln P of what is too long to be a word


class Description(NamedTuple):
    probability: float
    status: int
    name: bool
    offensive: bool


class Model:
    base: Model | None  # its index is searched as well as this one's
    index: Index | None
    older_index: Index | None

    def __init__(
        self, lexicon: ModelFile, ngrams: ModelFile | None, cloze: ModelFile | None = None
    ) -> None:
        self.base, self.depth = None, 0
        self.words = Table(lexicon, "words")
        self.index = Index(lexicon)
        self.standard = standard_words(self.words, None)
        self.unknown = UnknownWords(lexicon, self.words, self.standard)
        self.checksum = lexicon.checksum
        self.ngrams = NGrams(ngrams)
        self.cloze = Cloze(cloze) if cloze else None
        self.traits = Table(lexicon, "traits", optional=True)
        self.technical = Table(lexicon, "technical", optional=True)
        self.rules, self.has_ngrams = Rules(lexicon, self.words), ngrams is not None

    def rest_on(self, base: Model) -> None:
        self.base, self.depth = base, base.depth
        self.words, self.unknown, self.ngrams = base.words, base.unknown, base.ngrams
        self.standard, self.checksum, self.cloze = base.standard, base.checksum, base.cloze
        self.traits, self.rules, self.has_ngrams = base.traits, base.rules, base.has_ngrams
        self.technical = base.technical

    def find(self, key: int, word: Word) -> bool:
        """Fills in `word`, and says whether it is known. If not, it has no probability."""
        return read_word(self.words, key, word)

    def look_up(self, key: int, spelling: Spelling, word: Word) -> bool:
        """Like `find`, but a word that is not known gets a probability too."""
        if self.find(key, word):
            return True
        word.log_probability = word.background = self.unknown.log_probability(spelling)
        self.rules.vouch(spelling, word)
        return False

    def lift(self, earlier: Word, previous: Word, word: Word) -> float:
        return self.ngrams.lift(earlier, previous, word)

    def expect(self, previous: Word, word: Word) -> None:
        """Starts to load what `lift` will read of a corpus's own n-grams."""
        if self.base is not None:
            self.base.expect(previous, word)

    def pairs(self, previous: Word, word: Word) -> float:
        """How often a user's corpus has the two together."""
        return 0 if self.base is None else self.base.pairs(previous, word)

    def has_trigram(self, earlier: int, previous: int, word: int) -> bool:
        """Whether a user's corpus has the words with these keys together."""
        return self.base is not None and self.base.has_trigram(earlier, previous, word)

    def proposable(self) -> set[str]:
        words = set() if self.base is None else self.base.proposable()
        for index in self.index, self.older_index:
            words.update(index.words() if index is not None else ())
        return words

    def has_longer(self, part: Spelling, at_end: bool, most: int, floor: float) -> bool:
        """Whether the part starts, or with `at_end` ends, a word that can be proposed."""
        return (
            (self.index is not None and self.index.has_longer(part, at_end, most, floor))
            or (
                self.older_index is not None
                and self.older_index.has_longer(part, at_end, most, floor)
            )
            or (self.base is not None and self.base.has_longer(part, at_end, most, floor))
        )

    def probability(self, folded: str) -> float:
        word = cython.declare(Word)
        self._read(folded, cython.address(word))
        return exp(word.log_probability)

    def describe(self, folded: str) -> Description:
        word = cython.declare(Word)
        self._read(folded, cython.address(word))
        probability = exp(word.log_probability)
        return Description(probability, word.status, word.name, word.offensive)

    def can_spell(self, folded: str) -> bool:
        """Whether the model of unknown words has all the letters. If not, it only guesses."""
        spelling = cython.declare(Spelling)
        fits = spell(folded, cython.address(spelling))
        return fits and self.unknown.can_spell(cython.address(spelling))

    def pair_lift(self, previous: str, folded: str) -> float:
        words = cython.declare(Word[3])  # type: ignore[misc]
        for i, text in enumerate(["", previous, folded]):
            self._read(text, cython.address(words[i]))
        return self.lift(words + 0, words + 1, words + 2)

    def _read(self, folded: str, word: Word) -> int:
        spelling = cython.declare(Spelling)
        if spell(folded, cython.address(spelling)):
            self.look_up(key_of(spelling.letters, spelling.length), cython.address(spelling), word)
        else:
            self.find(0, word)
            word.log_probability = LEAST
        return 0
