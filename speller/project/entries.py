"""Cuts a checked document into the parts that each get a line of JSON: lines, cells, or itself."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from speller.files.lines import LINE
from speller.markup import BY_LINE
from speller.project import shapes
from speller.project.documents import Document
from speller.project.pipeline import Piece
from speller.results import Finding


class Entry(NamedTuple):
    """The findings' offsets are into `text`."""

    place: shapes.Shape
    text: str
    findings: list[Finding]


def entries(document: Document, pieces: Iterable[Piece]) -> Iterator[Entry]:
    file = {"file": document.path}
    if document.table:
        for piece in pieces:
            yield from _cells(file, piece)
    elif document.format in BY_LINE:
        for number, line in enumerate(_lines(pieces), 1):
            yield Entry(file | {"line": number}, *line)
    else:
        yield Entry(file, *_joined(pieces))


def _cells(file: shapes.Shape, piece: Piece) -> Iterator[Entry]:
    assert piece.cells
    kept = {finding.start for finding in piece.findings}  # the encoding may have ruled some out
    placed = iter(piece.cells.changes_to(piece.text, piece.in_cells))
    for cell, text, found in zip(piece.cells.names, piece.cells.texts, piece.in_cells, strict=True):
        yield Entry(
            file | shapes.of_cell(cell), text, [f for f in found if next(placed).start in kept]
        )


def _lines(pieces: Iterable[Piece]) -> Iterator[tuple[str, list[Finding]]]:
    for number, (text, findings) in enumerate(_whole_lines(pieces)):
        findings.reverse()
        for line in LINE.finditer(text, int(not number and text.startswith("\ufeff"))):
            own = []
            while findings and findings[-1].start < line.end():
                own.append(findings.pop().moved(-line.start()))
            yield line[1], own


def _whole_lines(pieces: Iterable[Piece]) -> Iterator[tuple[str, list[Finding]]]:
    """A very long line comes in several pieces."""
    held = []
    for piece in filter(lambda piece: piece.text, pieces):
        held.append(piece)
        if piece.text[-1] in "\r\n":
            yield _joined(held)
            held = []
    yield _joined(held)


def _joined(pieces: Iterable[Piece]) -> tuple[str, list[Finding]]:
    texts, findings, size = [], [], 0
    for piece in pieces:
        texts.append(piece.text)
        findings += [finding.moved(size) for finding in piece.findings]
        size += len(piece.text)
    return "".join(texts), findings
