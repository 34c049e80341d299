"""Cuts a query, or a catalogue's entry, into pieces: runs of letters and digits.

Unlike prose, numbers are words here, and punctuation does not end a phrase.
"""

import re
import unicodedata

import cython

if not cython.compiled:
    from cython.cimports.cpython.unicode import PyUnicode_FromKindAndData

    from speller.core.records import (
        ACCENT,
        DIGIT,
        FOLDED,
        GLUE,
        LETTER,
        QUERY_LETTERS,
        TICK,
        WHITE,
        Array,
        Piece,
    )
    from speller.text.characters import traits

ADDRESS = re.compile(r"(?<!\S)(?=\S*?(?:[@_\\]|://|www\.|\w\.(?:com|org|net)\b))\S+")
MARKS = re.compile("['\u0300-\u036f]")


def glued(words: str) -> str:
    """Folded words with no spaces, apostrophes or accents: all that a hurried typist gives."""
    words = words.replace(" ", "").replace("'", "")
    return words if words.isascii() else MARKS.sub("", unicodedata.normalize("NFD", words))


class Query:
    letters: Array[int]  # folded, with nothing between the pieces
    starts: Array[int]  # of each in the text
    ends: Array[int]
    pieces: Array[Piece]

    def read(self, text: str, at: int) -> int:
        """Reads from there as much as it can hold, and returns where it stopped."""
        self.count = self.length = 0
        start, size, spaced = at, len(text), False
        while at < size:
            found = traits(text[at])
            if not found & (LETTER | DIGIT | GLUE):
                spaced, at = spaced and found & WHITE != 0 and text[at] != "\t", at + 1
                continue
            end = self._read_piece(text, at)
            if self.length == QUERY_LETTERS and self.count:
                self.length = self.pieces[self.count].first
                break
            self.pieces[self.count].spaced = spaced
            self.count += 1
            at, spaced = end, True
            if self.length == QUERY_LETTERS:
                break
        self._fix_codes(text, start, at)
        return at

    def words_in(self, text: str) -> list[str]:
        """Folded."""
        words, at = [], 0
        while at < len(text):
            at = self.read(text, at)
            for i in range(self.count):
                words.append(self.cut(self.pieces[i].first, self.pieces[i].last))
        return words

    def cut(self, first: int, last: int) -> str:
        return PyUnicode_FromKindAndData(2, self.letters + first, last - first)

    def _read_piece(self, text: str, at: int) -> int:
        piece, size = self.pieces + self.count, len(text)
        piece.first, piece.digits, piece.lead, piece.fixed = self.length, 0, 0, False
        while at < size:
            found = traits(text[at])
            if not found & (LETTER | DIGIT | ACCENT | GLUE) and not (
                found & TICK
                and at + 1 < size
                and traits(text[at + 1]) & LETTER
                and not piece.digits
            ):
                break
            at += 1
            if found & ACCENT and self._compose(found & FOLDED):
                self.ends[self.length - 1] = at
            elif self.length < QUERY_LETTERS:
                self.letters[self.length] = found & FOLDED
                self.starts[self.length], self.ends[self.length] = at - 1, at
                self.length += 1
                piece.digits += found & DIGIT != 0
                piece.lead += not piece.digits
                piece.fixed |= found & GLUE != 0 or self.length == QUERY_LETTERS
        piece.last = self.length
        return at

    def _compose(self, accent: int) -> bool:
        both = unicodedata.normalize("NFC", chr(self.letters[self.length - 1]) + chr(accent))
        if len(both) == 1:
            self.letters[self.length - 1] = ord(both) & FOLDED
        return len(both) == 1

    def _fix_codes(self, text: str, start: int, end: int) -> None:
        """Addresses, and the short parts of a model number such as "KX-TG9541"."""
        has_marks = False
        for i in range(1, self.count):
            piece, before = self.pieces + i, self.pieces + i - 1
            has_marks |= not piece.spaced
            if self.starts[piece.first] == self.ends[before.last - 1] + 1 and not piece.spaced:
                piece.fixed |= before.digits > 0 and piece.last - piece.first < 4
                before.fixed |= piece.digits > 0 and before.last - before.first < 5
        if has_marks or "@" in text[start:end]:
            for address in ADDRESS.finditer(text, start, end):
                first, last = address.span()
                for i in range(self.count):
                    self.pieces[i].fixed |= first <= self.starts[self.pieces[i].first] < last
