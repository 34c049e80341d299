"""What each character is, and the folded form in which models spell words."""

import unicodedata

import cython

from speller.core.store import ModelFile, pack
from speller.core.table import Table, pack_table

if not cython.compiled:
    from cython.cimports.cpython.unicode import PyUnicode_FromKindAndData

    from speller.core.records import (
        ACCENT,
        APOSTROPHE,
        BLANK,
        CAPITAL,
        DIGIT,
        FOLDED,
        GLUE,
        LETTER,
        MAX_LETTERS,
        NEWLINE,
        PUNCTUATION,
        TICK,
        WHITE,
        Array,
        Spelling,
    )
    from speller.core.table import key_of

    traits_seen: Array[int] = Array()


def traits(character: str) -> int:
    """The character's class bits, over its folded form in the FOLDED bits."""
    code = cython.cast(cython.uint, character)
    if code > FOLDED:
        return classify(character)
    if not traits_seen[code]:  # threads that race here store the same value
        traits_seen[code] = classify(character)
    return traits_seen[code]


def classify(character: str) -> int:
    category = unicodedata.category(character)
    if character in "'‘’ʼ":
        return TICK | APOSTROPHE
    if character in "\n\r\v\f\x85\u2028\u2029":
        return WHITE | NEWLINE
    if character.isspace() or character in "\0\u200b\ufeff":
        return WHITE
    if category[0] == "N":
        return DIGIT | ord(character) & FOLDED
    if category in ("Cf", "Cs", "Cc") or character == "\ufffd":
        return GLUE
    if category[0] not in "LM":
        return PUNCTUATION | ord(character) & FOLDED
    if ord(character) > FOLDED:
        return GLUE
    if category[0] == "M":
        return ACCENT | ord(character)
    lower = str(character).lower()[0]
    return LETTER | (CAPITAL if lower != character else 0) | ord(lower)


def spell(word: str, spelling: Spelling) -> bool:
    """Copies a folded word into `spelling`, if it fits."""
    if len(word) > MAX_LETTERS:
        return False
    spelling.length = len(word)
    for i in range(spelling.length):
        if ord(word[i]) > FOLDED:
            return False
        spelling.letters[i] = ord(word[i])
    return True


def written(spelling: Spelling) -> str:
    return PyUnicode_FromKindAndData(2, spelling.letters, spelling.length)


def append(spelling: Spelling, letters: Array[int], length: int) -> None:
    """The caller sees to it that the letters fit."""
    for i in range(length):
        spelling.letters[spelling.length + i] = letters[i]
    spelling.length += length


def put_space(spelling: Spelling, at: int) -> None:
    """The caller sees to it that there is room."""
    for i in range(spelling.length, at, -1):
        spelling.letters[i] = spelling.letters[i - 1]
    spelling.letters[at] = BLANK
    spelling.length += 1


def is_ascii(letters: Array[int], length: int) -> bool:
    together = 0
    for i in range(length):
        together |= letters[i]
    return together < 128


def has_vowel(letters: Array[int], length: int) -> bool:
    """Any letter outside ASCII may be one."""
    vowels = 0
    for i in range(length):
        vowels += letters[i] > 127 or cython.cast(cython.Py_UCS4, letters[i]) in "aeiouy"
    return vowels > 0


def is_possessive(letters: Array[int], length: int) -> bool:
    return length > 2 and letters[length - 2] == APOSTROPHE and letters[length - 1] == ord("s")


def clitic_length(letters: Array[int], length: int) -> int:
    """Of an ending that any noun can take, as in "father's", "father'd" and "father'll"."""
    if length > 2 and letters[length - 2] == APOSTROPHE:
        return 2 if letters[length - 1] in (ord("s"), ord("d")) else 0
    if length > 3 and letters[length - 3] == APOSTROPHE:
        ending = letters[length - 2] << 16 | letters[length - 1]
        return 3 if ending in (ord("l") << 16 | ord("l"), ord("v") << 16 | ord("e")) else 0
    return 0


def place_of(letter: int, letters: Array[int], length: int) -> int:
    """Where it first stands, or -1."""
    for i in range(length):
        if letters[i] == letter:
            return i
    return -1


def word_key(word: str) -> int:
    """The key under which tables hold a folded word."""
    spelling = cython.declare(Spelling)
    if not spell(word, cython.address(spelling)):
        return 0  # too long to be in any table
    return key_of(spelling.letters, spelling.length)


def word_set(words: str) -> Table:
    """A Table of these folded words, for compiled code to test keys against."""
    table = pack_table(dict.fromkeys(map(word_key, words.split()), 1), load=0.25)
    return Table(ModelFile(pack("words", {}, {"words": table}), "words", "a list"), "words")
