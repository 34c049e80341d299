"""A document's prose as plain text, and where in the source each part of it came from.

A reader goes through the source in order. It keeps prose, leaves a hole for code, and ends blocks.
Markup that it passes over in silence, such as emphasis, does not interrupt a sentence.
"""

import re
from bisect import bisect_right
from typing import Final

import cython

from speller.markup.extras import NO_EXTRAS, Extras
from speller.markup.zones import PROSE

if not cython.compiled:
    from cython.cimports.cpython.mem import PyMem_Free, PyMem_Realloc
    from cython.cimports.cpython.unicode import PyUnicode_FromKindAndData

    from speller.core.records import Array

HOLE: Final = "x_"  # the tokenizer takes it for code, along with whatever touches it


class Prose:
    characters: Array[int]
    veils: list[tuple[int, int]]  # never prose, whatever the reader says; in order
    comments: list[tuple[int, int]]
    titles: list[tuple[int, int]]  # other places may refer to these by their wording
    references: re.Pattern[str] | None  # finds such places
    fitted: list[tuple[int, int, int, int]]  # with the least and the most that each may grow
    quoted: list[tuple[int, int]]  # an apostrophe would end these
    frozen: list[tuple[int, int, str]]  # read and never rewritten, for this reason
    zones: list[tuple[int, int]]  # where in text() each starts, in order; PROSE until the first
    names: set[str]  # the identifiers that have been read
    starts: list[int]  # of the runs of prose that stand together in the source
    origins: list[int]  # and where they stand, or -1

    def __init__(self, source: str, format: str = "text", extras: Extras = NO_EXTRAS) -> None:
        self.source, self.format, self.extras = source, format, extras
        self.quoted, self.frozen, self.zones = [], [], []
        self.muted = False
        self.foreign = ""  # the first other language that it declares, which is not read
        self.depth = 0  # of excerpts
        self.names = set()
        self.listings = 0  # blocks of code
        self.veils, self.comments, self.titles, self.fitted = [], [], [], []
        self.references = None
        self.starts, self.origins = [], []
        self.length = self.capacity = self.next_veil = 0
        self.veiled = -1  # where the last veil that left a hole starts
        self.expected = -1  # the source offset that would continue the last run

    def __dealloc__(self) -> None:
        PyMem_Free(self.characters)

    def keep(self, start: int, end: int) -> None:
        """Takes source[start:end] for prose."""
        while start < end and not self.muted:
            veil_start, veil_end = self.veil_after(start)
            self._copy(self.source, 0, start, min(end, veil_start))
            if veil_start >= end:
                break
            if veil_start != self.veiled:  # it may have started in markup, such as a backslash
                self.veiled = veil_start
                self.hole()
                if self.source.startswith(("{#", "{/*", "{{!", "{{/*"), veil_start):
                    self.comments.append((veil_start, veil_end))
            start = veil_end

    def keep_from(self, text: str, origin: int, start: int, end: int) -> None:
        """Takes text[start:end], where `text` is the source from `origin` on with parts blanked."""
        if not self.muted and 0 <= start < end <= len(text):
            self._copy(text, origin, start, end)

    def enter(self, zone: int) -> None:
        """Starts a block, from which on the text is in this zone."""
        self.end_block()
        if self.zones and self.zones[len(self.zones) - 1][0] == self.length:
            self.zones.pop()
        if zone != (self.zones[len(self.zones) - 1][1] if self.zones else PROSE):
            self.zones.append((self.length, zone))

    def extend(self, inner: Prose, starts: list[int], origins: list[int]) -> None:
        """Adds the prose of an excerpt, whose pieces at `starts` stand at `origins` here."""
        self.enter(PROSE)
        self.zones += [(self.length + start, zone) for start, zone in inner.zones]
        self._reserve(inner.length)
        for at in range(inner.length):
            self.characters[self.length + at] = inner.characters[at]
        for run in range(len(inner.starts)):
            at, origin = inner.starts[run], inner.origins[run]
            end = inner.starts[run + 1] if run + 1 < len(inner.starts) else inner.length
            while at < end:
                size, piece = end - at, bisect_right(starts, origin) - 1
                if origin >= 0 and piece + 1 < len(starts):
                    size = min(size, starts[piece + 1] - origin)
                self.starts.append(self.length + at)
                self.origins.append(origins[piece] + origin - starts[piece] if origin >= 0 else -1)
                at, origin = at + size, origin + size
        self.length += inner.length
        self.starts.append(self.length)
        self.origins.append(-1)
        self.expected = -1
        self.enter(PROSE)

    def put(self, text: str) -> None:
        """Adds what the source spells otherwise, as with an entity. It is never changed."""
        if not self.muted:
            self._reserve(len(text))
            self._start_run(-1)
            for character in text:
                if character != " " or self._last() > 32:
                    self.characters[self.length] = ord(character)
                    self.length += 1

    def hole(self) -> None:
        self.put(HOLE)

    def end_block(self) -> None:
        if self._last() != 10 or (self.length > 1 and self.characters[self.length - 2] != 10):
            self.put("\n\n")

    def veil_after(self, at: int) -> tuple[int, int]:
        """The first veil that ends after `at`, which must not go back from call to call."""
        while self.next_veil < len(self.veils):
            start, end = self.veils[self.next_veil]
            if end > at:
                return start, end
            self.next_veil += 1
        return len(self.source), len(self.source)

    def text(self) -> str:
        return PyUnicode_FromKindAndData(4, self.characters, self.length)

    def runs(self, start: int, end: int) -> list[tuple[int, int, int]]:
        """The parts of text()[start:end] that are copied from the source, with their offsets."""
        found = []
        run = bisect_right(self.starts, start) - 1
        while start < end:
            stop = min(self.starts[run + 1], end) if run + 1 < len(self.starts) else end
            if self.origins[run] >= 0 and stop > start:
                found.append((start, stop, self.origins[run] + start - self.starts[run]))
            start, run = stop, run + 1
        return found

    def _copy(self, source: str, origin: int, start: int, end: int) -> None:
        """White space becomes one space, so that how lines are wrapped does not matter."""
        self._reserve(end - start)
        last = self._last()
        for at in range(start, end):
            code = ord(source[at])
            if code <= 32:
                if last <= 32:
                    continue
                # The tokenizer must still see a word that was broken at the margin.
                code = 10 if last == ord("-") and code in (10, 13) else 32
            if origin + at != self.expected:
                self._start_run(origin + at)
            self.characters[self.length] = last = code
            self.length += 1
            self.expected = origin + at + 1

    def _start_run(self, origin: int) -> None:
        if origin >= 0 or self.expected >= 0 or not self.starts:
            self.starts.append(self.length)
            self.origins.append(origin)
        self.expected = origin

    def _last(self) -> int:
        return self.characters[self.length - 1] if self.length else 10

    def _reserve(self, more: int) -> None:
        if self.length + more > self.capacity:
            grown = PyMem_Realloc(self.characters, 8 * (self.length + more))
            if not grown:
                raise MemoryError
            self.characters = cython.cast(cython.p_uint, grown)
            self.capacity = 2 * (self.length + more)
