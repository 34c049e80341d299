"""Whether a spelling is a regular coinage, as "reraising", "memoizes" and "zested" are."""

from __future__ import annotations

import cython

if not cython.compiled:
    from speller.core.records import LISTED, MAX_LETTERS, Array, Spelling, Word
    from speller.core.table import key_of
    from speller.prior.model import Model
    from speller.text.characters import spell

    affixes: Array[Spelling] = Array()

SUFFIXES = "s es ed ing er ers or able ly ness ize".split()
PREFIXES = "re un de pre sub non mis multi auto".split()
SUFFIX_COUNT, AFFIX_COUNT = len(SUFFIXES), len(SUFFIXES + PREFIXES)
SHORTEST_STEM = 3
for number, written in enumerate(SUFFIXES + PREFIXES):
    spell(written, affixes + cython.cast(cython.int, number))


def has_suffix(model: Model, typed: Spelling) -> bool:
    """On a listed word, which before a vowel drops its silent e, or doubles its last letter."""
    stem = cython.declare(Spelling)
    for n in range(SUFFIX_COUNT):
        suffix = affixes + n
        length = typed.length - suffix.length
        if length >= SHORTEST_STEM and _stands_at(typed, length, suffix):
            stem = cython.operator.dereference(typed)
            takes_vowel = cython.cast(cython.Py_UCS4, suffix.letters[0]) in "aei"
            if not (takes_vowel and stem.letters[length - 1] == ord("e")) and _is_listed(
                model, stem.letters, length
            ):
                return True
            is_doubled = stem.letters[length - 1] == stem.letters[length - 2]
            if (
                takes_vowel
                and is_doubled
                and length > SHORTEST_STEM + 1
                and _is_listed(model, stem.letters, length - 1)
            ):
                return True
            stem.letters[length] = ord("e")
            if takes_vowel and _is_listed(model, stem.letters, length + 1):
                return True
    return False


def has_prefix(model: Model, typed: Spelling) -> bool:
    for n in range(SUFFIX_COUNT, AFFIX_COUNT):
        prefix = affixes + n
        length = typed.length - prefix.length
        if (
            length > SHORTEST_STEM
            and _stands_at(typed, 0, prefix)
            and _is_listed(model, typed.letters + prefix.length, length)
        ):
            return True
    return False


def _stands_at(typed: Spelling, at: int, affix: Spelling) -> bool:
    same = 0
    while same < affix.length and typed.letters[at + same] == affix.letters[same]:
        same += 1
    return same == affix.length


def _is_listed(model: Model, letters: Array[int], length: int) -> bool:
    word = cython.declare(Word)
    model.find(key_of(letters, length), cython.address(word))
    return word.status >= LISTED and not word.name


def other_number(word: Spelling) -> int:
    """The key of the word without its final s, or with one."""
    if word.length > 1 and word.letters[word.length - 1] == ord("s"):
        return key_of(word.letters, word.length - 1)
    plural = cython.declare(Spelling, cython.operator.dereference(word))
    plural.letters[min(word.length, MAX_LETTERS - 1)] = ord("s")
    return key_of(plural.letters, min(word.length + 1, MAX_LETTERS))
