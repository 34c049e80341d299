"""A string that compiled code reads in place, without the GIL."""

from __future__ import annotations

import cython

if not cython.compiled:
    from cython.cimports.cpython.unicode import PyUnicode_DATA, PyUnicode_KIND, PyUnicode_READ

    from speller.records import WHITE
    from speller.text.characters import traits


class Source:
    def point_at(self, text: str) -> None:
        self.text = text
        self.data = PyUnicode_DATA(text)
        self.kind = PyUnicode_KIND(text)
        self.length = len(text)

    def at(self, index: int) -> str:
        """The character there. Beyond either end of the text there are only spaces."""
        if 0 <= index < self.length:
            return PyUnicode_READ(self.kind, self.data, index)
        return " "

    def traits_at(self, index: int) -> int:
        return traits(self.at(index))

    def next_white(self, index: int) -> int:
        while not self.traits_at(index) & WHITE:
            index += 1
        return index
