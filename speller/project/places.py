"""Says where in its document each finding is."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from speller.files.text import line_ends_in
from speller.results import Finding
lazy from speller.files.cells import Cells

AROUND = 36  # characters of context on each side


class Located(NamedTuple):
    """A finding, with some of its line on each side. Lines and columns count from 1."""

    path: str
    line: int
    column: int  # in characters
    finding: Finding
    before: str
    after: str
    cell: tuple[int, str] | None = None  # in a table: its row, and its column or field

    @property
    def end(self) -> tuple[int, int]:
        """The line and column just past the finding."""
        original = self.finding.original
        return _advanced(self.line, self.column, original, 0, len(original))


class Places:
    """Must be shown each of a document's pieces, in order."""

    def __init__(self, path: str) -> None:
        self._path, self._place = path, (1, 1)

    def of(self, text: str, findings: list[Finding], cells: Cells | None = None) -> list[Located]:
        found = self._located(text, findings)
        return [f._replace(cell=cells.name_at(f.finding.start)) if cells else f for f in found]

    def _located(self, text: str, findings: list[Finding]) -> Iterator[Located]:
        at = int(self._place == (1, 1) and text.startswith("\ufeff"))
        for finding in findings:
            self._place, at = _advanced(*self._place, text, at, finding.start), finding.start
            before = re.split("[\r\n\ufeff]", text[max(at - AROUND, 0) : at])[-1]
            after = re.split("[\r\n]", text[finding.end : finding.end + AROUND])[0]
            yield Located(self._path, *self._place, finding, before, after)
        self._place = _advanced(*self._place, text, at, len(text))


def _advanced(line: int, column: int, text: str, start: int, end: int) -> tuple[int, int]:
    if lines := line_ends_in(text, start, end):
        return line + lines, end - max(text.rfind("\n", start, end), text.rfind("\r", start, end))
    return line, column + end - start
