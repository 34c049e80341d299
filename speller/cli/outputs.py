"""Where `speller correct` puts a document: on standard output, in a patch, or in place."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain

from speller.cli.documents import Document, version_of
from speller.cli.pipeline import Piece
from speller.cli.terminal import printable, shown
from speller.errors import InputError
from speller.files.text import BLOCK

DIFF_COLOURS = {"-": "red", "+": "green", "@": "cyan"}


def print_text(document: Document, pieces: Iterator[Piece]) -> None:
    for piece in pieces:
        sys.stdout.buffer.write(piece.after())
        sys.stdout.buffer.flush()


def print_diff(document: Document, pieces: Iterator[Piece]) -> None:
    """A terminal gets a patch to read. Anything else gets the file's own bytes."""
    from speller.files.diffs import diff

    name = os.path.relpath(os.path.realpath(document.path)).replace(os.sep, "/")
    if not sys.stdout.isatty():
        sys.stdout.buffer.writelines(diff(name, ((p.before(), p.after()) for p in pieces)))
        return
    readable = (piece._replace(encoding="utf_8") for piece in pieces)
    for lines in diff(name, ((p.before(), p.after()) for p in readable)):
        text = lines.decode("utf-8", "surrogateescape").replace("\r\n", "\n").replace("\ufeff", "")
        for line in text.removesuffix("\n").split("\n"):
            print(shown(line.expandtabs(), DIFF_COLOURS.get(line[:1])))


def write(document: Document, pieces: Iterator[Piece]) -> None:
    try:
        fixed = _replace(document, pieces)
    except (InputError, OSError) as error:
        fault = error.strerror if isinstance(error, OSError) else error
        raise InputError(f"{fault}; the file is unchanged") from error
    if fixed:
        summary = f"Fixed {fixed:,} typo{'s' * (fixed > 1)} in {document.name}."
        print(printable(summary), file=sys.stderr)


def _replace(document: Document, pieces: Iterator[Piece]) -> int:
    """Writes nothing until there is a change to make. Returns how many there were."""
    unchanged = fixed = 0  # bytes, and typos
    for first in pieces:
        if first.changes:
            break
        unchanged += len(first.before())
    else:
        return 0
    if not os.access(document.path, os.W_OK):
        raise InputError("it is read-only")
    from speller.files.saving import replacing

    with _tidy_on_signals(), replacing(document.path) as file:
        with open(document.path, "rb") as original:
            while data := original.read(min(unchanged - file.tell(), BLOCK)):
                file.write(data)
        for piece in chain([first], pieces):
            file.write(piece.after())
            fixed += len(piece.changes)
        if version_of(document.path) != document.version:
            raise InputError("another program changed it meanwhile")
    return fixed


@contextmanager
def _tidy_on_signals() -> Iterator[None]:
    """Lets Ctrl-C unwind the stack, so that no partial file is left, and only then end us."""
    ending = (each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP"))
    numbers = [number for number in ending if signal.getsignal(number) == signal.SIG_DFL]
    caught = []

    def unwind(number: int, frame: object) -> None:
        caught.append(number)
        raise SystemExit(128 + number)

    for number in numbers:
        signal.signal(number, unwind)
    try:
        yield
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)
        if caught:
            signal.raise_signal(caught[0])
