"""A string that compiled code reads in place, without the GIL."""

import cython

if not cython.compiled:
    from cython.cimports.cpython.unicode import (
        PyUnicode_DATA,
        PyUnicode_FromKindAndData,
        PyUnicode_KIND,
        PyUnicode_READ,
    )
    from cython.cimports.libc.string import memchr, memcpy

    from speller.core.records import WHITE, Array, View
    from speller.core.table import GOLDEN, combine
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

    def copy_small(self, index: int, letters: Array[int], most: int) -> int:
        """Copies the run of a to z that starts there, which is most of a text, and counts it.

        A string ends with a zero, so this needs no check of bounds.
        """
        count, kind, data = 0, self.kind, self.data
        while count < most:
            code = cython.cast(cython.uint, PyUnicode_READ(kind, data, index + count))
            if not ord("a") <= code <= ord("z"):
                break
            letters[count] = code
            count += 1
        return count

    def next_white(self, index: int) -> int:
        while not self.traits_at(index) & WHITE:
            index += 1
        return index

    def end_of_line(self, index: int) -> int:
        if self.kind == 1:
            first = cython.cast("const char*", self.data)
            found = cython.cast("const char*", memchr(first + index, 10, self.length - index))
            return found - first if found else self.length
        while index < self.length and self.at(index) != "\n":
            index += 1
        return index

    def key_of_span(self, start: int, end: int) -> int:
        """A hash that takes eight bytes at a time, and so is only for comparing within a text."""
        data = cython.cast("const char*", self.data) + start * self.kind
        size, key, chunk = (end - start) * self.kind, 0, 0
        for at in range(0, size - 7, 8):
            memcpy(cython.address(chunk), data + at, 8)
            key = (key ^ key >> 32 ^ chunk) * GOLDEN
        chunk = 0
        memcpy(cython.address(chunk), data + size - size % 8, size % 8)
        return combine(key, chunk)
