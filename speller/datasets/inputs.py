"""Opens what users give to learn from: files, folders and standard input, compressed or not."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import chain

from speller.errors import InputError
from speller.files.kinds import BINARY, CODE, kind_of
from speller.files.opening import COMPRESSED, name_of, opened, read_blocks
from speller.files.pieces import joined, passages
from speller.files.text import Block, codec_named, encoded
from speller.files.walking import walk
from speller.markup import SOURCE_CODE, STREAMED, format_of, prose_of

NOT_CORPORA = ("xml", *SOURCE_CODE)  # mostly code or data, though the corrector reads their prose

HEAD = 1 << 16  # characters in the first piece at least, by which a file's kind is judged
LONGEST_LINE = 1 << 24  # characters, in a list or a table
LINE_END = re.compile("\r\n|[\r\n]")
STRAY_BYTE = re.compile("[\udc80-\udcff]")

_named_encoding: ContextVar[str | None] = ContextVar("encoding", default=None)


@contextmanager
def reading_as(encoding: str | None) -> Iterator[None]:
    """Names the encoding of whatever is read meanwhile and is not Unicode."""
    token = _named_encoding.set(codec_named(encoding) if encoding else _named_encoding.get())
    try:
        yield
    finally:
        _named_encoding.reset(token)


def files_in(folder: str, on_fault: Callable[[InputError], object] | None = None) -> list[str]:
    """In a fixed order, without hidden ones. A folder that cannot be read raises or is reported.

    Documentation comes with its source code, style sheets and built copies, which are left out.
    """

    def note(message: str) -> None:
        if not on_fault:
            raise InputError(message)
        on_fault(InputError(message))

    paths = walk(folder, note, as_git=False)
    if not any(map(markup_of, paths)):
        return paths
    kept = walk(folder, lambda message: None)
    return [path for path in kept if kind_of(path) not in (CODE, BINARY, *NOT_CORPORA)]


def markup_of(path: str) -> str | None:
    format = format_of(COMPRESSED.sub("", path))
    return None if format in STREAMED or format in NOT_CORPORA else format


def read_prose(path: str, on_progress: Callable[[int], object] = int) -> Iterator[str]:
    """Like `read_text`, but of a file with markup it gives only the prose."""
    texts = read_text(path, on_progress)
    if not (format := markup_of(path)):
        yield from texts
        return
    document = joined(texts)
    try:
        yield prose_of(document, format)
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


def read_text(path: str, on_progress: Callable[[int], object] = int) -> Iterator[str]:
    """A file's text, in pieces that end between passages. Raises InputError if it cannot be read.

    `on_progress` is told how many more bytes of the file, as it is stored, have been read.
    """
    named = _named_encoding.get()
    try:
        with opened(path) as file:
            blocks = read_blocks(file, named)
            pieces = (piece.text for piece in passages(blocks if named else sure(blocks)))
            head, done = "", 0
            for piece in pieces:
                head += piece
                if len(head) >= HEAD:
                    break
            for piece in chain([head.removeprefix("\ufeff")], pieces):
                yield piece
                position = file.tell() if not file.closed and file.seekable() else done + len(piece)
                on_progress(position - done)
                done = position
    except OSError as error:
        raise InputError(f"{name_of(path)}: {error.strerror or error}") from error
    except InputError as error:
        raise type(error)(f"{name_of(path)}: {error}") from error


def sure(blocks: Iterable[Block], remedy: str = "name it with --encoding") -> Iterator[Block]:
    """Refuses text whose letters may be misread, since they would be learned as words."""
    for block in blocks:
        if not block.text.isascii():
            data = encoded(block.text, block.encoding)
            guesses = block.guesses
            if guesses and not any(data.decode(name, "replace") == block.text for name in guesses):
                raise InputError(f"its encoding is not UTF-8, and may be {guesses[0]}: {remedy}")
            partly = guesses and not data.decode("utf-8", "ignore").isascii()
            if partly or STRAY_BYTE.search(block.text):
                raise InputError(f"only some of it is UTF-8, so its encoding is unclear: {remedy}")
        yield block


def lines_of(pieces: Iterable[str]) -> Iterator[str]:
    rest = ""
    for piece in pieces:
        first, *lines = LINE_END.split(piece)
        *lines, rest = rest + first, *lines
        if len(rest) > LONGEST_LINE:
            raise InputError(f"a line has more than {LONGEST_LINE:,} characters")
        yield from lines
    if rest:
        yield rest
