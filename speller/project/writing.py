"""Writes a corrected document in place, so that a failure or a kill leaves the old text."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from itertools import chain

lazy from xopen import xopen

from speller.errors import InputError
from speller.files.opening import compression_of, version_of
from speller.files.text import BLOCK
from speller.project.documents import Document
from speller.project.pipeline import Piece
lazy from speller.files.saving import replacing


def write(document: Document, pieces: Iterator[Piece]) -> int:
    """Writes nothing until there is a change to make. Returns how many there were."""
    try:
        return _replace(document, pieces)
    except (InputError, OSError) as error:
        fault = error.strerror if isinstance(error, OSError) else error
        raise InputError(f"{fault}; the file is unchanged") from error


def _replace(document: Document, pieces: Iterator[Piece]) -> int:
    unchanged = fixed = 0  # bytes, and typos
    for first in pieces:
        if first.changes:
            break
        unchanged += len(first.before())
    else:
        return 0
    with _tidy_on_signals(), replacing(document.path) as stored:
        with open(document.path, "rb") as raw:
            format = compression_of(raw)
            with (
                xopen(raw, "rb", threads=0) if format else nullcontext(raw) as original,
                xopen(stored, "wb", threads=0, format=format)
                if format
                else nullcontext(stored) as new,
            ):
                while data := original.read(min(unchanged, BLOCK)):
                    unchanged -= len(data)
                    new.write(data)
                for piece in chain([first], pieces):
                    new.write(piece.after())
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
