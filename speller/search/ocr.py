"""Finds words with digits or punctuation in place of letters, as OCR leaves them: "c0uld", "w-ith".

Only a channel that has seen such marks asks for this.
"""

from typing import Final

import cython

if not cython.compiled:
    from speller.core.records import (
        APOSTROPHE,
        BLANK,
        CAPITAL,
        DIGIT,
        FOLDED,
        LETTER,
        MAX_LETTERS,
        STANDARD,
        TICK,
        WHITE,
        Array,
        Spelling,
        Word,
    )
    from speller.core.table import key_of
    from speller.prior.model import Model
    from speller.text.characters import is_possessive
    from speller.text.scanner import Garbling
    from speller.text.source import TextView

COMMON: Final = -11.5  # ln P of a part, such as "pre", that needs no dictionary


class OcrGarbling(Garbling):
    marks: Array[bool]
    pairs: Array[bool]

    def __init__(self, model: Model, marks: list[str]) -> None:
        self.model = model
        for pair in marks:
            before, mark = map(ord, pair[:2].rjust(2))
            self.marks[cython.cast(cython.int, mark) & FOLDED] = True
            self.pairs[_pair(before, mark)] = True

    def end_of_word(self, text: TextView, start: int) -> int:
        end, letters = self._end_of_chunk(text, start), 0
        small, strays = 0, 0
        for at in range(start, end):
            found = text.traits_at(at)
            letters += (found & LETTER) != 0
            small += found & (LETTER | CAPITAL) == LETTER
            if text.at(at) == "-" and at <= start + 2 and small == at - start:
                strays += 1  # after a letter or two; real prefixes pass as ordinary below
            elif found & TICK or text.at(at) in "-/.,(":  # in ordinary words too, so only as seen
                before = text.traits_at(at - 1) & FOLDED if at > start else BLANK
                strays += self.pairs[_pair(before, found & FOLDED)]
            else:
                strays += not found & LETTER
            if text.at(at) == "@" or (text.at(at) == "/" and text.at(at + 1) == "/"):
                return 0  # an address
        code = not small and letters <= 3
        if not strays or code or end - start > 2 * letters + 1 or _is_quantity(text, start, end):
            return 0
        return 0 if self._is_ordinary(text, start, end) else end

    def _end_of_chunk(self, text: TextView, start: int) -> int:
        """Zero unless letters and marks fill the chunk, but for the quotes and stops around it."""
        before = start - 1
        while text.at(before) in "([\"'“‘" and start - before < 4:
            before -= 1
        if not text.traits_at(before) & WHITE or text.at(start) in "([\"'“‘,;:!?-":
            return 0
        end = start
        while text.traits_at(end) & (LETTER | TICK) or self.marks[text.traits_at(end) & FOLDED]:
            end += 1
            if end - start > MAX_LETTERS:
                return 0
        after = end
        while text.at(after) in ")]\"'”’.,;:!?" and after - end < 4:
            after += 1
        while end > start and text.at(end - 1) in ')]".,;:!?':
            end -= 1
        return end if text.traits_at(after) & WHITE else 0

    def _is_ordinary(self, text: TextView, start: int, end: int) -> bool:
        """Whether it is just words and what usually joins them, as in "mother-in-law's"."""
        part = start
        for at in range(start, end + 1):
            if at == end or text.at(at) in "-/.,;:":
                if (part < at or part == start) and not self._is_word(text, part, at):
                    return False
                part = at + 1
        return True

    def _is_word(self, text: TextView, start: int, end: int) -> bool:
        spelling = cython.declare(Spelling)
        word = cython.declare(Word)
        spelling.length = end - start
        for i in range(spelling.length):
            spelling.letters[i] = text.traits_at(start + i) & FOLDED
        if is_possessive(spelling.letters, spelling.length) and text.traits_at(start) & CAPITAL:
            return True  # any name can own something
        for length in range(spelling.length, max(spelling.length - 3, 1), -1):  # without ' or 's
            if length == spelling.length or spelling.letters[length] == APOSTROPHE:
                self.model.find(key_of(spelling.letters, length), cython.address(word))
                if word.status >= STANDARD or word.log_probability > COMMON and word.status:
                    return True
        return spelling.length == 1 and text.at(start) not in "j3"  # those begin a broken "y"


def _pair(before: int, mark: int) -> int:
    return (before & 255) << 8 | mark & 255


def _is_quantity(text: TextView, start: int, end: int) -> bool:
    """A number with a short ending, such as 3rd or 250ml. "0f" and "3'ou" are likelier words."""
    at = start
    while text.traits_at(at) & DIGIT:
        at += 1
    if at == start or not text.traits_at(at) & LETTER:
        return False
    ordinal = end - at == 2 and text.at(at) in "snrt" and text.at(at + 1) in "tdh"
    return ordinal or (end - at <= 3 and (at > start + 1 or text.at(start) not in "01"))
