"""Whether "a" or "an" suits the sound of the next word."""

from typing import Final

import cython

from speller.text.characters import word_key

if not cython.compiled:
    from speller.core.records import (
        LOWER,
        SAID_WITH_CONSONANT,
        SAID_WITH_VOWEL,
        STANDARD,
        STOP,
        TITLE,
        UPPER,
        WIDE_SPACE,
    )
    from speller.core.table import key_of
    from speller.rank.passage import Passage
    from speller.text.characters import has_vowel

A: Final = word_key("a")
AN: Final = word_key("an")
UNSURE: Final = 0.5  # of an abbreviation that is probably said letter by letter


def has_articles(passage: Passage) -> bool:
    """Whether the prior is English, with its context."""
    return passage.model.cloze is not None and not passage.model.rules.elides


def clash(passage: Passage, i: int, key: int) -> float:
    """From 0 to 1: how surely the word with this key is the wrong article in token i's place."""
    if key != A and key != AN:
        return 0
    token = passage.tokens + i
    if token.after > WIDE_SPACE or i + 1 == passage.count:
        return 0
    if token.shape != LOWER and token.before != STOP:  # plan A is
        return 0
    vowel = _starts_with_vowel(passage, i + 1)
    return max(vowel if key == A else -vowel, 0)


def _starts_with_vowel(passage: Passage, i: int) -> float:
    """1 if the token is said so, -1 if it is not, and 0 if it is said both ways."""
    token, word = passage.tokens + i, passage.typed + i
    first = cython.cast(cython.Py_UCS4, token.spelling.letters[0])
    if token.spelling.letters[0] > 127:
        return 0
    as_letters = 1.0 if first in "aefhilmnorsx" else -1.0
    as_word = 1.0 if first in "aeiou" else -1.0
    if token.spelling.length == 1:
        return as_letters * UNSURE  # it may be a variable, and so may the "a"
    is_plain = token.shape == LOWER or token.shape == TITLE
    is_said = has_vowel(token.spelling.letters, token.spelling.length)  # unlike "fd"
    if word.status >= STANDARD and is_said and (is_plain or token.spelling.length > 4):
        return _as_said(passage, word.key, as_word)
    if token.shape != UPPER and first in "ehou":  # by the word that it starts with: a userspace
        for length in range(token.spelling.length - 1, 2, -1):
            said = _as_said(passage, key_of(token.spelling.letters, length), as_word)
            if said != as_word:
                return said * UNSURE if length > 3 else 0  # a OneOf, but an onerror
    if as_letters == as_word:
        return as_word
    second = cython.cast(cython.Py_UCS4, token.spelling.letters[1])
    if first == "u":  # a URL, but an unpickler
        return -UNSURE if not is_plain else 0
    if second in "aeiouy" or (first in "fs" and second in "chklmnpqrtw"):
        return -UNSURE if is_plain and first not in "hx" else 0  # a RAM, an LED
    return UNSURE


def _as_said(passage: Passage, key: int, otherwise: float) -> float:
    traits = passage.model.traits.get(key)
    said = (traits & SAID_WITH_VOWEL != 0) - (traits & SAID_WITH_CONSONANT != 0)
    return said if traits & (SAID_WITH_VOWEL | SAID_WITH_CONSONANT) else otherwise
