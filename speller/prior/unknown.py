"""The probability of a word that the lexicon lacks, so that "it is a name" can beat "it is a typo".

A new word is spelled letter by letter, or made of a known stem and an affix, or of two stems.
The letter model is a dense table of 4-grams over 32 classes: 0 is the word's edge, the commonest
letters have a class each, and the rest of the alphabet shares the last.
"""

from typing import Final

import cython

from speller.core.store import ModelFile

if not cython.compiled:
    from math import exp, log

    from speller.core.records import (
        LETTER_CLASSES,
        LETTER_GRAMS,
        STANDARD,
        Array,
        Spelling,
        Word,
    )
    from speller.core.table import (
        GOLDEN,
        Sketch,
        Table,
        address_of,
        combine,
        finished,
        hashed,
        key_of,
    )
    from speller.prior.lexicon import log_probability_of, read_word, standard_words

# The share of running text that is new words of each kind.
NEW_SPELLINGS: Final = 0.004
NEW_AFFIXED: Final = 0.001
NEW_COMPOUNDS: Final = 0.001
ONE_STEM: Final = 1.0 / 30_000  # coiners draw on rare stems as readily as on common ones
SHORTEST_STEM: Final = 3


def affix_key(key: int, is_suffix: bool) -> int:
    """Affixes share the words' table, under keys of their own.

    A suffix is keyed with the letter before it, since "-es" follows "x" but not "n".
    """
    return combine(key, is_suffix)


class UnknownWords:
    classes: Array[int]
    costs: Array[int]

    def __init__(self, file: ModelFile, words: Table, standard: Sketch) -> None:
        # Under a corpus that stands alone there are no words yet: every word is a new one.
        self.alone = alone = bool(file.facts.get("alone"))
        self.words = Table(file, "stems") if alone else words  # either keeps the file open
        self.stems = standard_words(self.words, None) if alone else standard
        self.scale = -log(NEW_SPELLINGS + NEW_AFFIXED + NEW_COMPOUNDS) if alone else 0
        self.classes = cython.cast("const uint8_t*", address_of(file.section("alphabet", 1, 65536)))
        costs = file.section("letter_grams", 1, LETTER_GRAMS)
        self.costs = cython.cast("const uint8_t*", address_of(costs))

    def can_spell(self, spelling: Spelling) -> bool:
        """False for a word in another script."""
        i = 0
        while i < spelling.length and self.classes[spelling.letters[i]]:
            i += 1
        return i == spelling.length

    def log_probability(self, spelling: Spelling) -> float:
        spelled = log(NEW_SPELLINGS) + self.by_letters(spelling)
        made = self._by_parts(spelling)
        return self.scale + (log(exp(spelled) + made) if made else spelled)

    def by_letters(self, spelling: Spelling) -> float:
        gram, cost = 0, 0
        for i in range(spelling.length + 1):
            letter = self.classes[spelling.letters[i]] if i < spelling.length else 0
            gram = (gram * LETTER_CLASSES + letter) & (LETTER_GRAMS - 1)
            cost += self.costs[gram]
        return log_probability_of(cost)

    def next_letter(self, letters: Array[int], length: int, letter: int) -> float:
        """ln P of the letter, in a word that starts with those."""
        gram = 0
        for i in range(max(length - 3, 0), length):
            gram = gram * LETTER_CLASSES + self.classes[letters[i]]
        return log_probability_of(self.costs[gram * LETTER_CLASSES + self.classes[letter]])

    def _by_parts(self, spelling: Spelling) -> float:
        total, state = 0.0, GOLDEN
        for cut in range(1, spelling.length):
            state, rest = hashed(state, spelling.letters + cut - 1, 1), spelling.length - cut
            head, tail = finished(state), key_of(spelling.letters + cut, rest)
            head_is_stem, tail_is_stem = self._is_stem(head, cut), self._is_stem(tail, rest)
            if head_is_stem:
                suffix = key_of(spelling.letters + cut - 1, rest + 1)
                total += NEW_AFFIXED * ONE_STEM * self._as_affix(suffix, True)
            if tail_is_stem:
                total += NEW_AFFIXED * ONE_STEM * self._as_affix(head, False)
            if head_is_stem and tail_is_stem:
                total += NEW_COMPOUNDS * ONE_STEM * ONE_STEM
        return total

    def _as_affix(self, key: int, is_suffix: bool) -> float:
        affix = cython.declare(Word)
        found = read_word(self.words, affix_key(key, is_suffix), cython.address(affix))
        return exp(affix.log_probability) if found else 0

    def _is_stem(self, key: int, length: int) -> bool:
        if length < SHORTEST_STEM or not self.stems.may_hold(key):
            return False
        stem = cython.declare(Word)
        read_word(self.words, key, cython.address(stem))
        return stem.status >= STANDARD and not stem.name
