"""Streams documents through the decoder on every core, and hands each one's pieces to a command.

The pieces of all the documents form one queue, so many small files keep the cores as busy as one
large file. A fault in a document travels down the queue in its place.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from io import BufferedReader
from itertools import chain, groupby
from typing import TYPE_CHECKING, NamedTuple, cast

from speller.batch import in_order
from speller.cli.documents import STANDARD_INPUT, Document, Reading
from speller.cli.terminal import report
from speller.errors import InputError
from speller.files import pieces
from speller.files.text import UNDECIDED, Block, can_hold, encoded, is_binary, read_blocks
from speller.markup import STREAMED
from speller.markup.ignores import carry_ignore
from speller.results import Change
from speller.text.patch import patch

if TYPE_CHECKING:
    from speller.files.cells import Cells

HUGE = 1 << 21  # characters; several such pieces are not held at once


class Piece(NamedTuple):
    """Some of a document, and the changes to it."""

    text: str
    encoding: str
    changes: list[Change]

    def before(self) -> bytes:
        return encoded(self.text, self.encoding)

    def after(self) -> bytes:
        return encoded(patch(self.text, self.changes), self.encoding)


class Task(NamedTuple):
    number: int  # of the document
    block: Block | InputError
    cells: Cells | None = None
    ignored: int = 0  # characters at its start


def process(
    documents: list[Document],
    reading: Reading,
    handle: Callable[[Document, Iterator[Piece]], int | None],
) -> int:
    """Returns the highest exit status. A document's fault is reported, and the rest go on."""

    def work(task: Task) -> tuple[int, Piece | InputError]:
        if isinstance(task.block, InputError):
            return task.number, task.block
        try:
            return task.number, _corrected(documents[task.number], task.block, task)
        except InputError as error:
            return task.number, error

    def is_last_for_now(task: Task) -> bool:
        if isinstance(task.block, InputError):
            return True
        is_the_end = task.block.last and task.number == len(documents) - 1
        return is_the_end or task.block.paused or len(task.block.text) > HUGE

    tasks = chain.from_iterable(_tasks(*numbered, reading) for numbered in enumerate(documents))
    status = 0
    results = in_order(work, tasks, reading.jobs, is_last_for_now)
    for number, group in groupby(results, lambda result: result[0]):
        document = documents[number]
        try:
            status = max(status, handle(document, _sound(piece for _, piece in group)) or 0)
        except InputError as error:
            status = report(f"{document.name}: {error}")
    return status


def _tasks(number: int, document: Document, reading: Reading) -> Iterator[Task]:
    try:
        with (
            nullcontext(cast(BufferedReader, sys.stdin.buffer))
            if document.path == STANDARD_INPUT
            else open(document.path, "rb")
        ) as file:
            blocks = read_blocks(file, document.encoding)
            first = next(blocks)
            blocks = chain([first], blocks)
            if is_binary(first.text):
                hint = "if it is UTF-16 without a byte order mark, give --encoding"
                report(f"{document.name} is left alone: it is not text ({hint})")
                yield from (Task(number, block, None, len(block.text)) for block in blocks)
            elif document.table:
                yield from (Task(number, *found) for found in _cells(document, blocks, reading))
            elif document.format in STREAMED:
                # Someone who types at a terminal expects an answer to each line.
                by_line = document.format == "lines" or file.isatty()
                carried = ""
                for block in pieces.lines(blocks) if by_line else pieces.passages(blocks):
                    ignored, carried = carry_ignore(block.text, carried)
                    yield Task(number, block, None, ignored)
            else:
                latest = first  # a pipe's encoding may show only in its last block
                text = pieces.joined((latest := block).text for block in blocks)
                yield Task(number, latest._replace(text=text))
    except OSError as error:
        is_folder = isinstance(error, IsADirectoryError)
        fault = "it is a folder, so give --write or --diff" if is_folder else error.strerror
        yield Task(number, InputError(fault))
    except InputError as error:
        yield Task(number, error)


def _cells(
    document: Document, blocks: Iterable[Block], reading: Reading
) -> Iterator[tuple[Block, Cells]]:
    from speller.files.columns import column_cells
    from speller.files.fields import field_cells

    if document.table == "jsonl":
        return field_cells(blocks, reading.fields or reading.columns)
    return column_cells(blocks, reading.columns or reading.fields)


def _corrected(document: Document, block: Block, task: Task) -> Piece:
    if task.cells:
        changes = task.cells.changes_to(block.text, _changes_of(document, task.cells.texts))
    else:
        changes = _changes_of(document, [block.text])[0] if task.ignored < len(block.text) else []
    kept = [
        change
        for change in changes
        if change[0] >= task.ignored
        and (change[2].isascii() or can_hold(block.encoding, change[2]))
    ]
    return Piece(block.text, block.encoding, kept)


def _changes_of(document: Document, texts: list[str]) -> list[list[Change]]:
    speller = document.speller
    if document.format != "text":
        checked = (speller.check(text, document.format) for text in texts)
        return [[(c.start, c.end, c.replacement, c.probability) for c in cs] for cs in checked]
    return speller.changes_of_each(texts)


def _sound(results: Iterable[Piece | InputError]) -> Iterator[Piece]:
    """Raises the document's fault where it was met."""
    assumed = False  # that a pipe, with only ASCII so far, is UTF-8
    for piece in results:
        if isinstance(piece, InputError):
            raise piece
        if piece.encoding == UNDECIDED:
            assumed = assumed or not all(change[2].isascii() for change in piece.changes)
        elif assumed and piece.encoding != "utf_8":
            raise InputError(
                "it turns out to be Windows-1252, after a correction was written as UTF-8:"
                " give --encoding cp1252"
            )
        yield piece
