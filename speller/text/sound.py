"""A rough key for how an English word sounds, so that "sichuashun" meets "situation".

The key is the word's consonant sounds, with "a" for an opening vowel. "x" stands for sh and ch,
and "0" for th. It only proposes candidates; the channel judges them.
"""

import cython

if not cython.compiled:
    from speller.core.records import MAX_LETTERS, Spelling
    from speller.core.table import key_of


def sound_of(word: Spelling, sound: Spelling) -> None:
    sound.length = 0
    if _is_vowel(_letter(word, 0)):
        sound.letters[0] = ord("a")
        sound.length = 1
    previous = cython.cast(cython.Py_UCS4, 0)
    for at in range(word.length):
        consonant = _consonant(word, at)
        if consonant != " " and consonant != previous and sound.length < MAX_LETTERS - 1:
            sound.letters[sound.length] = cython.cast(cython.ushort, consonant)
            sound.length += 1
        previous = consonant
        if _letter(word, at) == "x" and at and sound.length < MAX_LETTERS:
            sound.letters[sound.length] = ord("s")
            sound.length += 1
            previous = "s"


def sound_alike(first: Spelling, second: Spelling) -> bool:
    one = cython.declare(Spelling)
    other = cython.declare(Spelling)
    sound_of(first, cython.address(one))
    sound_of(second, cython.address(other))
    return key_of(one.letters, one.length) == key_of(other.letters, other.length)


def _letter(word: Spelling, at: int) -> str:
    if 0 <= at < word.length:
        return cython.cast(cython.Py_UCS4, word.letters[at])
    return " "


def _is_vowel(letter: str) -> bool:
    return letter in "aeiouyàáâãäåæèéêëìíîïòóôõöøœùúûü"


def _consonant(word: Spelling, at: int) -> str:
    """The sound that the letter makes there, or a space for none."""
    letter, after, later = _letter(word, at), _letter(word, at + 1), _letter(word, at + 2)
    if _is_vowel(letter) or letter == "'":
        return " "
    soft = after in "eiy"
    hushed = at > 0 and after == "i" and later in "aoe"  # special, nation, vision
    if letter == "c":
        if after == "h":
            return "k" if later in "rln" or _letter(word, at - 1) == "s" else "x"
        if hushed:
            return "x"
        return "s" if soft else "k"
    if letter == "s":
        return "x" if after == "h" or (hushed and later != "e") else "s"
    if letter == "t":
        if after == "h":
            return "0"
        if (after == "c" and later == "h") or (hushed and later != "e"):
            return "x"
        return "x" if at > 0 and after == "u" and later in "aor" else "t"
    if letter == "g":
        if after == "n" and (at == 0 or later == " ") or (after == "h" and at > 0):
            return " "
        return "j" if soft and at > 0 else "g"
    if letter == "p":
        if after == "h":
            return "f"
        return " " if at == 0 and after in "nst" else "p"
    if letter in "hw":
        return letter if at == 0 and after != "r" else " "
    if letter == "k" and at == 0 and after == "n":
        return " "
    if letter == "d" and after in "gj":
        return "j"
    if letter == "b" and after == " " and _letter(word, at - 1) == "m":
        return " "
    if letter == "x":
        return "k" if at else "s"
    if letter in "zçß":
        return "s"
    return "k" if letter == "q" else letter
