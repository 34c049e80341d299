"""Streams documents through the decoder on every core, and hands each one's pieces to a command.

The pieces of all the documents form one queue, so many small files keep the cores as busy as one
large file. A fault in a document travels down the queue in its place.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from io import BufferedReader
from itertools import chain, groupby, islice, repeat
from operator import itemgetter
from string import ascii_letters
from typing import Any, NamedTuple

from speller.api.threads import in_order, usable_cores
from speller.errors import InputError
from speller.files import pieces
from speller.files.opening import STANDARD_INPUT, NotTextError, opened, read_blocks
from speller.files.text import UNDECIDED, Block, can_hold, encoded
from speller.markup import BY_LINE, STREAMED
from speller.markup.marks import may_ignore
from speller.prior.census import Census
from speller.project.documents import Document, ReadOptions
from speller.project.findings import findings_of
from speller.project.streams import counted_ahead, counted_behind
from speller.project.summary import Summary
from speller.project.workers import in_processes, processes_for
from speller.results import TYPO, Finding
from speller.text.patch import patch
lazy from speller.files.cells import Cells
lazy from speller.files.columns import column_cells
lazy from speller.files.fields import field_cells
lazy from speller.markup.ignores import carry_ignore, without_ignored

HUGE = 1 << 21  # characters; several such pieces are not held at once
WORD_CHARACTERS = ascii_letters + "'"

type Digest = Callable[[Document, Iterator[Piece]], Iterable[object]]


class Piece(NamedTuple):
    """Some of a document, and what was found in it."""

    text: str
    encoding: str
    findings: list[Finding]
    is_guessed: bool = False  # the encoding
    misread: int = 0  # typos that were dropped because of that
    cells: Cells | None = None
    in_cells: Sequence[list[Finding]] = ()  # each cell's findings, with offsets into its text

    @property
    def changes(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.level == TYPO]

    def can_hold(self, text: str) -> bool:
        return text.isascii() or (not self.is_guessed and can_hold(self.encoding, text))

    def before(self) -> bytes:
        return encoded(self.text, self.encoding)

    def after(self) -> bytes:
        changes = self.changes
        if self.cells and self.cells.copies:
            changes += [Finding(at, at, "", copy, 1) for at, copy in self.cells.copies]
            changes.sort(key=lambda change: (change.start, change.end))
        return encoded(patch(self.text, changes), self.encoding)


class Task(NamedTuple):
    number: int  # of the document
    block: Block | InputError
    cells: Cells | None = None
    whole: Census | None = None  # the counts of the plain text that it is a piece of
    offset: int = 0
    carried: str = ""  # the ignore comments of earlier pieces that are still in force


class End(NamedTuple):
    """Follows the results of a document that was read to its end."""

    misread: int  # as in a Piece


def process(
    documents: list[Document],
    reading: ReadOptions,
    summary: Summary,
    handle: Callable[[Document, Iterator[Any]], object],
    doubts: bool = False,
    digest: Digest | None = None,
) -> None:
    """Gives `handle` each document's pieces, or else what `digest` makes of them.

    A document's fault is reported, and the rest go on. `digest` may run in other processes. Each of
    those counts the project for itself, so a command that writes to the project must have none.
    """

    def work(task: Task) -> tuple[int, Piece | InputError]:
        if isinstance(task.block, InputError):
            return task.number, task.block
        try:
            return task.number, _checked(documents[task.number], task.block, task, doubts)
        except InputError as error:
            return task.number, error

    def is_last_for_now(task: Task) -> bool:
        if isinstance(task.block, InputError):
            return True
        is_the_end = task.block.last and task.number == len(documents) - 1
        return is_the_end or task.block.paused or len(task.block.text) > HUGE

    def results_of(numbers: range, jobs: int | None = 1) -> Iterator[tuple[int, object]]:
        tasks = chain.from_iterable(_tasks(n, documents[n], reading) for n in numbers)
        for number, own in _by_document(in_order(work, tasks, jobs, is_last_for_now)):
            yield from zip(repeat(number), _digested(documents[number], own, digest))

    sizes = [document.version[1] if document.version else 0 for document in documents]
    processes = processes_for(sizes, reading.jobs or usable_cores())
    if digest and processes > 1 and not any(each.piped or each.table for each in documents):
        results = in_processes(results_of, sizes, processes)
    else:
        results = results_of(range(len(documents)), reading.jobs)
    for number, own in _by_document(results):
        document = documents[number]
        try:
            handle(document, _begun(_until_end(document, own, summary)))
            summary.checked += 1
        except NotTextError as error:
            (summary.fail if document.named else summary.skip)(f"{document.name}: {error}")
        except InputError as error:
            summary.fail(f"{document.name}: {error}")


def _by_document[Item](items: Iterable[tuple[int, Item]]) -> Iterator[tuple[int, Iterator[Item]]]:
    return ((n, map(itemgetter(1), group)) for n, group in groupby(items, itemgetter(0)))


def _begun[Item](items: Iterator[Item]) -> Iterator[Item]:
    """So that a file that cannot be opened fails before anything is done for it."""
    return chain(list(islice(items, 1)), items)


def _tasks(number: int, document: Document, reading: ReadOptions) -> Iterator[Task]:
    try:
        with opened(STANDARD_INPUT if document.piped else document.path) as file:
            blocks = read_blocks(file, document.encoding)
            if document.table:
                yield from (Task(number, *found) for found in _cells(document, blocks, reading))
            elif document.format in STREAMED:
                carried = ""
                for block, whole, offset in _pieces(blocks, document, file):
                    yield Task(number, block, None, whole, offset, carried)
                    # One shopper must not switch off the next.
                    if document.format != "query" and (carried or may_ignore(block.text)):
                        carried = carry_ignore(block.text, carried)
            else:
                yield Task(number, pieces.whole(blocks))
    except OSError as error:
        is_folder = isinstance(error, IsADirectoryError)
        fault = "it is a folder, so give --write or --diff" if is_folder else error.strerror
        yield Task(number, InputError(fault))
    except InputError as error:
        yield Task(number, error)


def _pieces(
    blocks: Iterable[Block], document: Document, file: BufferedReader
) -> Iterator[tuple[Block, Census | None, int]]:
    if document.format in BY_LINE or file.isatty():  # someone who types expects an answer to each
        return ((block, None, 0) for block in pieces.lines(blocks))
    counted = counted_ahead if file.seekable() else counted_behind
    return counted(pieces.passages(blocks))


def _cells(
    document: Document, blocks: Iterable[Block], reading: ReadOptions
) -> Iterator[tuple[Block, Cells]]:
    if document.table == "jsonl":
        return field_cells(blocks, reading.fields or reading.columns, reading.keep_original)
    return column_cells(blocks, reading.columns or reading.fields, reading.keep_original)


def _checked(document: Document, block: Block, task: Task, doubts: bool) -> Piece:
    if task.cells:
        in_cells = findings_of(document, task.cells.texts, doubts)
        piece = piece_of(block, task.cells.changes_to(block.text, in_cells), doubts)
        return piece._replace(cells=task.cells, in_cells=in_cells)
    found = findings_of(document, [block.text], doubts, task.whole, task.offset)[0]
    if task.carried:
        found = without_ignored(block.text, found, carried=task.carried)
    return piece_of(block, found, doubts)


def piece_of(block: Block, found: list[Finding], doubts: bool) -> Piece:
    """With those findings that its encoding allows."""
    kept = [f for f in found if not block.guesses or _is_all_ascii(block.text, f)]
    misread = sum(f.level == TYPO for f in found) - sum(f.level == TYPO for f in kept)
    piece = Piece(block.text, block.encoding, [], bool(block.guesses), misread)
    kept = [_as_encodable(finding, piece) for finding in kept]
    return piece._replace(findings=[f for f in kept if doubts or f.level == TYPO])


def _is_all_ascii(text: str, finding: Finding) -> bool:
    """With what is on each side: in another encoding, a quote or a dash there is a letter."""
    start, end = finding.start, finding.end
    while start and text[start - 1] in WORD_CHARACTERS:
        start -= 1
    while end < len(text) and text[end] in WORD_CHARACTERS:
        end += 1
    return text[max(start - 1, 0) : end + 1].isascii()


def _as_encodable(finding: Finding, piece: Piece) -> Finding:
    if finding.replacement is None or piece.can_hold(finding.replacement):
        return finding
    if not piece.is_guessed:
        return finding.withheld("the file's encoding cannot hold the fix")
    if (plain := finding.replacement.replace("’", "'")).isascii():
        return finding._replace(replacement=plain)
    return finding.withheld("the fix needs an accent, and the encoding is only a guess")


def _digested(
    document: Document, results: Iterable[Piece | InputError], digest: Digest | None
) -> Iterator[object]:
    """The last is the document's fault, or an End."""
    misread = 0

    def sound() -> Iterator[Piece]:
        nonlocal misread
        assumed = False  # that text with only ASCII so far is UTF-8
        for piece in results:
            if isinstance(piece, InputError):
                raise piece
            if piece.encoding == UNDECIDED:
                assumed = assumed or not all(
                    (change.replacement or "").isascii() for change in piece.changes
                )
            elif assumed and piece.encoding != "utf_8":
                raise InputError(
                    "it turns out not to be UTF-8, after a correction that needs an accent:"
                    " name its encoding with --encoding"
                )
            misread += piece.misread
            yield piece

    try:
        yield from digest(document, _begun(sound())) if digest else sound()
        yield End(misread)
    except InputError as error:
        yield error


def _until_end(document: Document, results: Iterable[object], summary: Summary) -> Iterator[object]:
    """Raises the document's fault where it was met."""
    for result in results:
        if isinstance(result, InputError):
            raise result
        if not isinstance(result, End):
            yield result
        elif result.misread:
            summary.say(
                f"{document.name} is not UTF-8, so words with or beside other characters than ASCII"
                " are left alone: name its encoding with --encoding"
            )
