"""What a prior's header and sections say of its language's words, beyond their frequencies.

`forms` is a Bloom filter of all the inflections that its dictionary allows. Most are too rare for
any corpus, and they are right all the same.
"""

from collections.abc import Collection
from string import ascii_lowercase
from typing import Final

import cython

from speller.core.store import ModelFile
from speller.text.characters import word_key, word_set

if not cython.compiled:
    from speller.core.records import LISTED, MAX_LETTERS, STANDARD, Array, Spelling, Word
    from speller.core.table import Table, address_of, combine, key_of, place
    from speller.prior.lexicon import read_word
    from speller.text.characters import spell

RARE_FORM: Final = -19.5  # ln P of one of those
COMPOUND: Final = -9.5  # and of a compound, with half of each part's
BITS_A_FORM = 12  # about one misspelling in 250 passes for a form
PROBES: Final = 7
SHORTEST_PART: Final = 3
RAREST_PART: Final = -13.0  # ln P, for one of five letters or fewer
LONGEST_LINK: Final = 3


class Rules:
    forms: Array[int]  # in blocks of a cache line
    alphabet: Spelling

    def __init__(self, file: ModelFile, words: Table) -> None:
        self.words, self.file = words, file
        with file.reading():
            language = file.facts.get("language", {})
            self.code = str(language.get("code", ""))
            self.elides = "language" in file.facts or bool(file.facts.get("alone"))
            self.has_capital_nouns = bool(language.get("capital_nouns"))
            self.has_compounds = "links" in language
            self.links = word_set(" ".join(language.get("links", ())))
            letters = str(language.get("alphabet", ascii_lowercase))[:MAX_LETTERS]
            file.require(spell(letters, cython.address(self.alphabet)), "alphabet")
            self.is_inflected = "alphabet" in language
            self.layout = tuple(map(str, language.get("layout", ())))
            file.require(not self.layout or len(self.layout[0]) == len(self.layout[1]), "layout")
        if file.has("inflections"):
            data = file.section("inflections", 64)
            self.forms, self.blocks = cython.cast("uint64_t*", address_of(data)), len(data) // 64

    def vouch(self, spelling: Spelling, word: Word) -> None:
        """For a word that the table lacks, if it is a valid inflection or compound."""
        if least := self.log_probability(spelling, word.key):
            word.status = LISTED
            word.log_probability = word.background = max(word.log_probability, least)

    def log_probability(self, spelling: Spelling, key: int) -> float:
        """Of a valid inflection or compound, and otherwise zero."""
        if self.is_form(key):
            return RARE_FORM
        parts = self._compound(spelling.letters, spelling.length, 3) if self.has_compounds else 0
        return COMPOUND + parts / 2 if parts else 0

    def is_form(self, key: int) -> bool:
        return self.blocks > 0 and _probe(self.forms, self.blocks, key, False)

    def is_link(self, letters: Array[int], length: int) -> bool:
        return length == 0 or self.links.get(key_of(letters, length)) != 0

    def longest_head(self, spelling: Spelling) -> int:
        """The length of the longest part of a compound that it starts with, or zero."""
        for length in range(spelling.length - SHORTEST_PART - 1, SHORTEST_PART, -1):
            if self._part(spelling.letters, length):
                return length
        return 0

    def longest_tail(self, spelling: Spelling) -> int:
        for length in range(spelling.length - SHORTEST_PART - 1, SHORTEST_PART, -1):
            if self._part(spelling.letters + spelling.length - length, length):
                return length
        return 0

    def _compound(self, letters: Array[int], length: int, parts: int) -> float:
        """The sum of ln P over a word, perhaps a link such as "s", and a word or another compound.

        It is zero if the letters are no compound.
        """
        for cut in range(SHORTEST_PART, length - SHORTEST_PART + 1):
            head = self._part(letters, cut)
            if not head:
                continue
            for start in range(cut, min(cut + LONGEST_LINK, length - SHORTEST_PART) + 1):
                if self.is_link(letters + cut, start - cut):
                    rest = self._part(letters + start, length - start)
                    if not rest and parts > 2:
                        rest = self._compound(letters + start, length - start, parts - 1)
                    if rest:
                        return head + rest
        return 0

    def _part(self, letters: Array[int], length: int) -> float:
        word, key = cython.declare(Word), key_of(letters, length)
        if not read_word(self.words, key, cython.address(word)):
            return RARE_FORM if length > 5 and self.is_form(key) else 0
        if length > 5:
            return word.log_probability if word.status >= LISTED else 0
        is_common = word.status == STANDARD and word.log_probability > RAREST_PART
        return word.log_probability if is_common and not word.name else 0


def _probe(forms: Array[int], blocks: int, key: int, adds: bool) -> bool:
    block, bits = forms + 8 * place(key, blocks), combine(key, 3)
    for _ in range(PROBES):
        mask = cython.cast(cython.ulonglong, 1) << (bits & 63)
        if adds:
            block[bits >> 6 & 7] |= mask
        elif not block[bits >> 6 & 7] & mask:
            return False
        bits >>= 9
    return True


def pack_forms(forms: Collection[str]) -> bytes:
    """Takes folded words."""
    blocks = len(forms) * BITS_A_FORM // 512 + 1
    data = bytearray(64 * blocks)
    bits = cython.cast("uint64_t*", address_of(memoryview(data)))
    for form in forms:
        _probe(bits, blocks, word_key(form), True)
    return bytes(data)
