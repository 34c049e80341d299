"""Reads a stream of bytes as text, a block at a time, such that encoding gives the bytes back.

A byte order mark stays in the text, as U+FEFF, and so do the line ends.
"""

import codecs
import os
from collections.abc import Iterable, Iterator
from io import BufferedReader
from typing import BinaryIO, NamedTuple
lazy import select

lazy from chardet import detect_all

from speller.errors import InputError

BLOCK = 1 << 16
TRICKLE = 4096  # bytes; a writer that has sent more is given PATIENCE to send the rest
PATIENCE = 0.02  # seconds
UNDECIDED = "ascii"  # nothing else has been seen yet
WESTERN = "cp1252"
# Python's codecs of these names would add a mark that the file may not have.
WITHOUT_MARK = {"utf_8_sig": "utf_8", "utf_16": "utf_16_le", "utf_32": "utf_32_le"}
TIE = 0.9  # of the likeliest encoding's score; a few accents fit several equally well
NOT_ASCII = bytes(range(128, 256))
CONTROL = bytes([*range(9), *range(14, 27), *range(28, 32)])


class Chunk(NamedTuple):
    data: bytes
    paused: bool  # the writer has sent no more for now
    last: bool


class Block(NamedTuple):
    text: str
    encoding: str
    guesses: tuple[str, ...]  # where nothing proves the encoding; `text` is then read as WESTERN
    paused: bool
    last: bool


def codec_named(name: str) -> str:
    """Raises InputError if there is no such text encoding."""
    try:
        "".encode(name)
    except LookupError, ValueError:
        raise InputError(f"there is no encoding {name!r}") from None
    found = codecs.lookup(name).name.replace("-", "_")
    return WITHOUT_MARK.get(found, "utf_8" if found == UNDECIDED else found)


def chunks_of(stream: BinaryIO) -> Iterator[Chunk]:
    data = stream.read(BLOCK)
    while following := stream.read(BLOCK) if len(data) == BLOCK else b"":
        yield Chunk(data, False, False)
        data = following
    yield Chunk(data, False, True)


def as_they_come(pipe: BufferedReader) -> Iterator[Chunk]:
    """Like `chunks_of`, but what a slow writer has sent is given without waiting for more."""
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


def decoded(chunks: Iterable[Chunk], named: str | None = None) -> Iterator[Block]:
    """The first chunk that is not ASCII settles the encoding. `named` is for all but Unicode.

    Raises InputError for bytes that could not be written back as they are.
    """
    encoding, settled, held = named or UNDECIDED, False, b""
    guesses: tuple[str, ...] = ()
    decoder = codecs.getincrementaldecoder(encoding)(_errors(encoding))
    for data, paused, last in chunks:
        data, held = held + data, b""
        if not settled:
            head = data.rstrip(NOT_ASCII + b"\0")
            if head.isascii() and not last and len(data) - len(head) < TRICKLE:
                data, held = head, data[len(head) :]  # it may be half a character or a mark
            elif settled := not data.isascii():
                chosen, guesses = _encoding_of(data)
                if not (named and guesses):
                    encoding = chosen
                    decoder = codecs.getincrementaldecoder(encoding)(_errors(encoding))
        try:
            text = decoder.decode(data, last)
        except UnicodeError as error:
            name, reason = encoding.replace("_", "-").upper(), getattr(error, "reason", error)
            raise InputError(f"it is cut short, damaged, or not {name}: {reason}") from error
        yield Block(text, encoding, () if named else guesses, paused, last)


def _encoding_of(data: bytes) -> tuple[str, tuple[str, ...]]:
    """The codec to read by, and the library's guesses if that is not a form of Unicode."""
    found = detect_all(data, ignore_threshold=True)
    least = TIE * found[0]["confidence"]
    names = tuple(each["encoding"] or "latin-1" for each in found if each["confidence"] >= least)
    if names[0] in ("UTF-16", "UTF-32"):
        return codec_named(names[0] + ("-le" if data[0] == 0xFF else "-be")), ()
    return ("utf_8", ()) if names[0] in ("utf-8", "UTF-8-SIG") else (WESTERN, names)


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
    data = head.encode("ascii", "ignore")
    return len(data) - len(data.translate(None, CONTROL)) > len(head) / 50 + 1


def line_ends_in(text: str, start: int, end: int) -> int:
    count = text.count("\n", start, end)
    if text.find("\r", start, end) < 0:
        return count
    return count + text.count("\r", start, end) - text.count("\r\n", start, end)


def _errors(encoding: str) -> str:
    """In the encodings that are not asked for, bytes that do not decode come back as they were."""
    return "surrogateescape" if encoding in ("utf_8", WESTERN) else "strict"
