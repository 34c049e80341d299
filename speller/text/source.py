"""A string that compiled code reads in place, without the GIL."""

from __future__ import annotations

import cython

if not cython.compiled:
    from cython.cimports.cpython.unicode import (
        PyUnicode_DATA,
        PyUnicode_FromKindAndData,
        PyUnicode_KIND,
        PyUnicode_READ,
    )

    from speller.core.records import WHITE, View
    from speller.text.characters import traits


def look_at(text: str, view: View) -> None:
    """The caller keeps the string alive."""
    view.data, view.kind, view.length = PyUnicode_DATA(text), PyUnicode_KIND(text), len(text)


class TextView:
    def point_at(self, view: View) -> None:
        self.data, self.kind, self.length = view.data, view.kind, view.length

    def cut(self, start: int, end: int) -> str:
        first = cython.cast("const char*", self.data) + start * self.kind
        return PyUnicode_FromKindAndData(self.kind, first, end - start)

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
