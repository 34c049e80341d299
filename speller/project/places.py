"""Says where in its document each finding is."""

from __future__ import annotations

from collections.abc import Iterator

from speller.files.text import line_ends_in
from speller.project.pipeline import Piece
from speller.results import Finding


class Places:
    """Must be shown each of a document's pieces, in order. Columns count characters, from 1."""

    def __init__(self) -> None:
        self._line = self._column = 1

    def of(self, piece: Piece) -> Iterator[tuple[int, int, Finding]]:
        """Each finding, after its line and column."""
        at = int(self._line == self._column == 1 and piece.text.startswith("\ufeff"))
        for finding in piece.findings:
            self._advance(piece.text, at, finding.start)
            at = finding.start
            yield self._line, self._column, finding
        self._advance(piece.text, at, len(piece.text))

    def _advance(self, text: str, start: int, end: int) -> None:
        if lines := line_ends_in(text, start, end):
            self._line += lines
            self._column = end - max(text.rfind("\n", start, end), text.rfind("\r", start, end))
        else:
            self._column += end - start
