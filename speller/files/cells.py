"""The chosen cells in a piece of a table, and the way back from a cell's text to the file's."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable

from speller.errors import InputError
from speller.files.text import line_ends_in
from speller.results import Finding

MOST_NAMES = 50  # in a message
ORIGINAL = "_original"  # ends the name of a column's uncorrected copy


class Cells:
    def __init__(
        self, escape: re.Pattern[str], written: Callable[[str, str], str], row: int
    ) -> None:
        """Each `escape` in a cell stands for one character of its text.

        `written(replacement, cell)` is the replacement as that cell must hold it.
        """
        self.texts: list[str] = []
        self.spans: list[tuple[int, int]] = []  # in the piece, without the quotes
        self.names: list[tuple[int, str]] = []  # each one's row, and its column or field
        self.copies: list[tuple[int, str]] = []  # what to insert where, to keep the originals
        self.row = row  # the number of the one being read
        self._escape, self._written = escape, written

    def name_at(self, offset: int) -> tuple[int, str]:
        return self.names[bisect_right(self.spans, offset, key=lambda span: span[0]) - 1]

    def changes_to(self, piece: str, found: Iterable[list[Finding]]) -> list[Finding]:
        """Turns the changes to each of `texts` into changes to the piece."""
        placed = []
        for changes, text, (first, last) in zip(found, self.texts, self.spans, strict=True):
            if not changes:
                continue
            cell = piece[first:last]
            places: list[int] = []  # of the escaped characters, in the text
            shifts = [0]  # how much longer the cell is than the text, after each
            for escape in self._escape.finditer(cell) if len(cell) != len(text) else ():
                places.append(escape.start() - shifts[-1])
                shifts.append(shifts[-1] + len(escape[0]) - 1)
            for change in changes:
                start = first + change.start + shifts[bisect_left(places, change.start)]
                end = first + change.end + shifts[bisect_left(places, change.end)]
                new = change.replacement and self._written(change.replacement, cell)
                placed.append(
                    change._replace(
                        start=start, end=end, original=piece[start:end], replacement=new
                    )
                )
        return placed


class BadRows:
    """Rows that cannot be read are passed on as they are, and reported at the end of the file."""

    def __init__(self) -> None:
        self._line, self._first, self._count = 1, "", 0

    def add(self, piece: str, at: int, fault: str) -> None:
        self._first = self._first or f"line {self._line + line_ends_in(piece, 0, at)} {fault}"
        self._count += 1

    def pass_over(self, piece: str) -> None:
        self._line += line_ends_in(piece, 0, len(piece))

    def report(self) -> None:
        if self._count:
            others = f" ({self._count:,} rows in all cannot be read)" * (self._count > 1)
            raise InputError(self._first + others)


def already_there(name: str) -> InputError:
    return InputError(f"it already has {name + ORIGINAL!r}, which --keep-original would add")


def listed(names: Iterable[str]) -> str:
    shown = [name[:60] for name in names if name]
    return ", ".join(shown[:MOST_NAMES]) + ", ..." * (len(shown) > MOST_NAMES)
