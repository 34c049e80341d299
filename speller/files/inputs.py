"""Opens what users give to learn from: files, folders and standard input, compressed or not."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from itertools import chain

from xopen import xopen

from speller.errors import InputError
from speller.files.text import TextStream

STANDARD_INPUT = "-"
HEAD = 1 << 16  # characters in the first piece at least, by which a file's kind is judged
CONTROL = re.compile("[\0-\x08\x0e-\x1a\x1c-\x1f]")
LINE_END = re.compile("\r\n|[\r\n]")


class NotTextError(InputError):
    pass


def files_in(folder: str) -> Iterator[str]:
    """In a fixed order, without the hidden ones."""

    def refuse(error: OSError) -> None:
        raise InputError(f"{error.filename}: {error.strerror}") from error

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        paths = (os.path.join(parent, name) for name in sorted(names) if not name.startswith("."))
        yield from filter(os.path.isfile, paths)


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
            stream = TextStream(stack.enter_context(xopen(raw, "rb", threads=0)))
            pieces, head, done = stream.pieces(), "", 0
            for piece in pieces:
                head += piece
                if len(head) >= HEAD:
                    break
            if len(CONTROL.findall(head, 0, HEAD)) > min(len(head), HEAD) / 50 + 1:
                raise NotTextError(f"{name_of(path)} is not a text file")
            for piece in chain([head.removeprefix("\ufeff")], pieces):
                yield piece
                position = raw.tell() if raw.seekable() else done + len(piece)
                on_progress(position - done)
                done = position
    except OSError as error:
        raise InputError(f"{name_of(path)}: {error.strerror or error}") from error
    except InputError:
        raise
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
