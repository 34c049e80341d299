"""Reads a stream of bytes as text, in pieces that can be corrected apart, and encodes it again."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterator
from typing import BinaryIO

import charset_normalizer

BLOCK = 1 << 18
LONGEST_PIECE = 1 << 23  # characters; with no end of a passage by then, a piece ends at a space
ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # in order of preference
KEEP_BYTES = "surrogateescape"  # bytes that do not decode come back as they were
# The last place where the scanner is sure to end a passage: a blank line, or a sentence's line end.
PASSAGE_END = re.compile(r".*(?:\n\r?\n|\r\r|[a-z]{4}[.!?]\r?\n)", re.DOTALL)
LINE_OR_WORD_END = re.compile(r".*\n|.*\s", re.DOTALL)


class TextStream:
    """A byte order mark stays in the text, as U+FEFF, so that encoding puts it back."""

    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream
        self._first = stream.read(BLOCK)
        self.encoding = _encoding_of(self._first)

    def pieces(self) -> Iterator[str]:
        """Raises UnicodeDecodeError for UTF-16 that is cut or damaged."""
        decoder = codecs.getincrementaldecoder(self.encoding)(KEEP_BYTES)
        held: list[str] = []
        block, size = self._first, 0
        while block:
            text = decoder.decode(block)
            size += len(text)
            cut = PASSAGE_END.match(text) or (size > LONGEST_PIECE and LINE_OR_WORD_END.match(text))
            if cut:
                yield "".join([*held, cut[0]])
                text = text[cut.end() :]
                held, size = [], len(text)
            held.append(text)
            block = self._stream.read(BLOCK)
        yield "".join([*held, decoder.decode(b"", final=True)])

    def encode(self, text: str) -> bytes:
        return text.encode(self.encoding, KEEP_BYTES)


def _encoding_of(block: bytes) -> str:
    end = len(block)
    while end > BLOCK - 256 and max(block[end - 2 : end]) > 127:  # not in the middle of a character
        end -= 2
    found = charset_normalizer.from_bytes(block[:end], cp_isolation=ENCODINGS, threshold=9)
    fitting = [name for match in found for name in match.could_be_from_charset]
    name = min(fitting, key=ENCODINGS.index, default="utf_8")
    if name == "utf_16":  # Python's codec of that name would write this machine's byte order
        return "utf_16_be" if block.startswith(codecs.BOM_UTF16_BE) else "utf_16_le"
    return name
