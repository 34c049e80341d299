"""What a prior's header and sections say of its language's words, beyond their frequencies.

`forms` is a Bloom filter of all the inflections that its dictionary allows. Most are too rare for
any corpus, and they are right all the same.
"""

from __future__ import annotations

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
COMPOUND: Final = -20.5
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
        if self.blocks and _probe(self.forms, self.blocks, key, False):
            return RARE_FORM
        is_compound = self.has_compounds and self._is_compound(spelling.letters, spelling.length, 3)
        return COMPOUND if is_compound else 0

    def _is_compound(self, letters: Array[int], length: int, parts: int) -> bool:
        """Of a word, perhaps a link such as German's "s", and a word or another compound."""
        for cut in range(SHORTEST_PART, length - SHORTEST_PART + 1):
            if not self._is_part(letters, cut):
                continue
            for start in range(cut, min(cut + LONGEST_LINK, length - SHORTEST_PART) + 1):
                if start == cut or self.links.get(key_of(letters + cut, start - cut)):
                    rest = length - start
                    if self._is_part(letters + start, rest) or (
                        parts > 2 and self._is_compound(letters + start, rest, parts - 1)
                    ):
                        return True
        return False

    def _is_part(self, letters: Array[int], length: int) -> bool:
        word, key = cython.declare(Word), key_of(letters, length)
        if not read_word(self.words, key, cython.address(word)):
            return length > 5 and self.blocks > 0 and _probe(self.forms, self.blocks, key, False)
        if length > 5:
            return word.status >= LISTED
        return word.status == STANDARD and word.log_probability > RAREST_PART and not word.name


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
