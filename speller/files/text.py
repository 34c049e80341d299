"""Reads a stream of bytes as text, a block at a time, such that encoding gives the bytes back.

A byte order mark stays in the text, as U+FEFF, and so do the line ends.
"""

from __future__ import annotations

import codecs
import os
import re
import select
from collections.abc import Iterable, Iterator
from io import BufferedReader
from itertools import chain
from typing import BinaryIO, NamedTuple

from speller.errors import InputError

BLOCK = 1 << 16
TRICKLE = 4096  # bytes; a writer that has sent more is given PATIENCE to send the rest
PATIENCE = 0.02  # seconds
GUESSED = ["utf_8", "cp1252"]  # in order of preference
UNDECIDED = "ascii"  # nothing else has been seen yet
BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf_32_le",
    codecs.BOM_UTF32_BE: "utf_32_be",
    codecs.BOM_UTF16_LE: "utf_16_le",
    codecs.BOM_UTF16_BE: "utf_16_be",
    codecs.BOM_UTF8: "utf_8",
}
# Python's codecs of these names would add a mark that the file may not have.
WITHOUT_MARK = {"utf_8_sig": "utf_8", "utf_16": "utf_16_le", "utf_32": "utf_32_le"}
ASCII = bytes(range(128))
TELLING = re.compile(rb"[\x80-\xff][^\n]{0,1000}[\x80-\xff]{0,1000}")
CONTROL = re.compile("[\0-\x08\x0e-\x1a\x1c-\x1f]")


class Chunk(NamedTuple):
    data: bytes
    paused: bool  # the writer has sent no more for now
    last: bool


class Block(NamedTuple):
    text: str
    encoding: str
    paused: bool
    last: bool


def codec_named(name: str) -> str:
    """Raises LookupError if there is no such text encoding."""
    "".encode(name)
    found = codecs.lookup(name).name.replace("-", "_")
    return WITHOUT_MARK.get(found, "utf_8" if found == UNDECIDED else found)


def read_blocks(file: BufferedReader, encoding: str | None = None) -> Iterator[Block]:
    """For text that will be written back. What a slow pipe has sent is given without waiting."""
    if not file.seekable():
        return decoded(_as_they_come(file), encoding)
    start = file.tell()
    if not encoding:  # a correction near the top may need to know what only the end shows
        telling = (chunk.data for chunk in chunks_of(file) if not chunk.data.isascii())
        encoding = _guess(next(telling, b"") + file.read(TRICKLE))
        file.seek(start)
    return decoded(chunks_of(file), encoding)


def read_whole(path: str) -> Block:
    """A small file, such as a word list."""
    with open(path, "rb") as file:
        return next(decoded([Chunk(file.read(), False, True)]))


def chunks_of(stream: BinaryIO) -> Iterator[Chunk]:
    data = stream.read(BLOCK)
    while following := stream.read(BLOCK) if len(data) == BLOCK else b"":
        yield Chunk(data, False, False)
        data = following
    yield Chunk(data, False, True)


def decoded(chunks: Iterable[Chunk], encoding: str | None = None) -> Iterator[Block]:
    """A byte order mark decides the encoding, or else `encoding`, or else the first accent.

    Raises InputError for bytes that could not be written back as they are.
    """
    chunks = iter(chunks)
    first = next(chunks)
    while not first.last and any(mark.startswith(first.data) for mark in BYTE_ORDER_MARKS):
        following = next(chunks)
        first = following._replace(data=first.data + following.data)
    marked = (name for mark, name in BYTE_ORDER_MARKS.items() if first.data.startswith(mark))
    encoding = next(marked, encoding)
    decoder, held = None, b""
    for data, paused, last in chain([first], chunks):
        data, held = held + data, b""
        if not encoding and not data.isascii():
            whole = data.rstrip(bytes(range(128, 256)))
            if whole.isascii() and not last and len(data) - len(whole) < TRICKLE:
                data, held = whole, data[len(whole) :]  # it may be half a character
            else:
                encoding = _guess(data)
        if not encoding:
            yield Block(data.decode(UNDECIDED), UNDECIDED, paused, last)
            continue
        decoder = decoder or codecs.getincrementaldecoder(encoding)(_errors(encoding))
        try:
            text = decoder.decode(data, last)
        except UnicodeError as error:
            name, reason = encoding.replace("_", "-").upper(), getattr(error, "reason", error)
            raise InputError(f"it is cut short, damaged, or not {name}: {reason}") from error
        yield Block(text, encoding, paused, last)


def encoded(text: str, encoding: str) -> bytes:
    encoding = "utf_8" if encoding == UNDECIDED else encoding
    return text.encode(encoding, _errors(encoding))


def can_hold(encoding: str, text: str) -> bool:
    try:
        encoded(text, encoding)
    except UnicodeError:
        return False
    return True


def is_binary(head: str) -> bool:
    head = head[:8192]
    return len(CONTROL.findall(head)) > len(head) / 50 + 1


def line_ends_in(text: str, start: int, end: int) -> int:
    count = text.count("\n", start, end)
    if text.find("\r", start, end) < 0:
        return count
    return count + text.count("\r", start, end) - text.count("\r\n", start, end)


def _guess(data: bytes) -> str:
    """By the first line that is not ASCII."""
    sample = TELLING.match(data.lstrip(ASCII))
    if not sample:
        return GUESSED[0]
    from charset_normalizer import from_bytes  # ASCII text starts sooner without it

    found = from_bytes(sample[0], cp_isolation=GUESSED, threshold=9, preemptive_behaviour=False)
    fitting = [name for match in found for name in match.could_be_from_charset]
    return min(fitting, key=GUESSED.index, default=GUESSED[0])


def _errors(encoding: str) -> str:
    """Under a guess, bytes that do not decode come back as they were."""
    return "surrogateescape" if encoding in GUESSED else "strict"


def _as_they_come(pipe: BufferedReader) -> Iterator[Chunk]:
    data = bytearray()
    while more := pipe.read1(BLOCK - len(data)):
        data += more
        patience = PATIENCE * (len(data) >= TRICKLE)
        # Windows cannot ask a pipe whether it has more.
        ready = select.select([pipe], [], [], patience)[0] if os.name == "posix" else patience
        if len(data) == BLOCK or not ready:
            yield Chunk(bytes(data), not ready, False)
            data.clear()
    yield Chunk(bytes(data), False, True)
