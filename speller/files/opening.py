"""Opens a file or standard input as blocks of text, whether or not it is compressed."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from io import BufferedReader, RawIOBase
from typing import cast

lazy from xopen import xopen

from speller.errors import InputError
from speller.files.text import Block, Chunk, as_they_come, chunks_of, decoded, is_binary

STANDARD_INPUT = "-"
COMPRESSED = re.compile(r"\.(gz|bz2|xz|zst)$", re.IGNORECASE)
# xopen knows these too, but it takes a quarter of a short run's time to import.
SIGNATURES = {b"\x1f\x8b": "gz", b"BZh91AY": "bz2", b"\xfd7zXZ": "xz", b"(\xb5/\xfd": "zst"}
NOT_TEXT = {
    "PK\3\4": "it is a zip archive, as Excel's and Word's files are: save it as CSV or as text",
    "ÐÏ\x11à": "it is an Excel or Word file: save it as CSV or as text",
    "PAR1": "it is a Parquet table: save it as CSV, or use Speller.correct_many with pandas",
    "%PDF-": "it is a PDF: check the document that it was made from",
}


class NotTextError(InputError):
    pass


@contextmanager
def opened(path: str) -> Iterator[BufferedReader]:
    with nullcontext(sys.stdin.buffer) if path == STANDARD_INPUT else open(path, "rb") as file:
        yield file if isinstance(file, BufferedReader) else BufferedReader(cast(RawIOBase, file))


def compression_of(file: BufferedReader) -> str | None:
    head = re.sub(rb"^BZh\d", b"BZh9", file.peek(8)[:8])  # the digit is bzip2's block size
    return next((name for start, name in SIGNATURES.items() if head.startswith(start)), None)


def read_blocks(file: BufferedReader, encoding: str | None = None) -> Iterator[Block]:
    """Raises NotTextError before the first block, or InputError where the file is damaged."""
    if compression_of(file):
        chunks = _decompressed(file)
    else:
        chunks = chunks_of(file) if file.seekable() else as_they_come(file)
    blocks = decoded(chunks, encoding)
    first = next(blocks)
    if is_binary(first.text) or first.text.startswith("%PDF-"):
        raise NotTextError(_why_not_text(first.text))
    yield first
    yield from blocks


def name_of(path: str) -> str:
    return "standard input" if path == STANDARD_INPUT else path


def version_of(path: str) -> tuple[int, int] | None:
    """Differs once the file has been changed."""
    try:
        facts = os.stat(path)
    except OSError, ValueError:
        return None
    return facts.st_mtime_ns, facts.st_size


def _decompressed(file: BufferedReader) -> Iterator[Chunk]:
    try:
        with xopen(file, "rb", threads=0) as stream:
            yield from chunks_of(stream)
    except Exception as error:  # each decompressor that xopen may pick has an error of its own
        raise InputError(f"it is cut short or damaged: {error}") from error


def _why_not_text(head: str) -> str:
    for start, reason in NOT_TEXT.items():
        if head.startswith(start):
            return reason
    for order, high, low in (
        ("le", head[1:400:2], head[:400:2]),
        ("be", head[:400:2], head[1:400:2]),
    ):
        if high.count("\0") > 5 * low.count("\0") and is_binary(high) and len(set(high)) < 8:
            return f"it looks like UTF-16 with no byte order mark: give --encoding utf-16-{order}"
    return "it is not a text file"


def relative(path: str, folder: str = os.curdir) -> str:
    """With forward slashes. A path on another of Windows's drives stays whole."""
    try:
        path = os.path.relpath(path, folder)
    except ValueError:
        path = os.path.abspath(path)
    return path.replace(os.sep, "/")
