"""Opens what users give to learn from: files, folders and standard input, compressed or not."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from itertools import chain

from xopen import xopen

from speller.errors import InputError
from speller.files.kinds import CODE, kind_of
from speller.files.pieces import joined, passages
from speller.files.text import chunks_of, decoded, is_binary
from speller.files.walking import GitIgnores, walk
from speller.markup import STREAMED, format_of, prose_of

STANDARD_INPUT = "-"
HEAD = 1 << 16  # characters in the first piece at least, by which a file's kind is judged
COMPRESSED = re.compile(r"\.(gz|bz2|xz|zst)$", re.IGNORECASE)
LINE_END = re.compile("\r\n|[\r\n]")


class NotTextError(InputError):
    pass


def files_in(folder: str, on_fault: Callable[[InputError], object] | None = None) -> list[str]:
    """In a fixed order, without hidden ones. A folder that cannot be read raises or is reported.

    Documentation comes with its source code, style sheets and built copies, which are left out.
    """

    def note(error: OSError) -> None:
        fault = InputError(f"{error.filename}: {error.strerror}")
        if not on_fault:
            raise fault from error
        on_fault(fault)

    paths = list(walk(folder, note))
    if not any(map(markup_of, paths)):
        return paths
    kept = walk(folder, lambda error: None, GitIgnores(folder).ignores)
    return [path for path in kept if kind_of(COMPRESSED.sub("", path)) != CODE]


def markup_of(path: str) -> str | None:
    format = format_of(COMPRESSED.sub("", path))
    return None if format in STREAMED else format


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
    try:
        with ExitStack() as stack:
            raw = (
                sys.stdin.buffer
                if path == STANDARD_INPUT
                else stack.enter_context(open(path, "rb"))
            )
            blocks = decoded(chunks_of(stack.enter_context(xopen(raw, "rb", threads=0))))
            pieces, head, done = (piece.text for piece in passages(blocks)), "", 0
            for piece in pieces:
                head += piece
                if len(head) >= HEAD:
                    break
            if is_binary(head):
                raise NotTextError(f"{name_of(path)} is not a text file")
            for piece in chain([head.removeprefix("\ufeff")], pieces):
                yield piece
                position = raw.tell() if raw.seekable() else done + len(piece)
                on_progress(position - done)
                done = position
    except OSError as error:
        raise InputError(f"{name_of(path)}: {error.strerror or error}") from error
    except NotTextError:
        raise
    except InputError as error:
        raise InputError(f"{name_of(path)}: {error}") from error
    except Exception as error:  # each decompressor that xopen may pick has an error of its own
        raise InputError(f"{name_of(path)} is cut short or damaged: {error}") from error


def name_of(path: str) -> str:
    return "standard input" if path == STANDARD_INPUT else path


def lines_of(pieces: Iterable[str]) -> Iterator[str]:
    rest = ""
    for piece in pieces:
        *lines, rest = LINE_END.split(rest + piece)
        yield from lines
    if rest:
        yield rest
