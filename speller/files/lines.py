"""Reads standard input a line at a time, for a program that waits for each line's answer."""

import re
from collections.abc import Iterator
from math import inf

from speller.errors import InputError
from speller.files import pieces
from speller.files.opening import STANDARD_INPUT, name_of, opened, read_blocks
from speller.files.text import codec_named

# Not str.splitlines, which also cuts at characters that no caller takes for the end of a line.
LINE = re.compile(r"(?!\Z)([^\r\n]*)(?:\r\n?|\n)?")


def typed_lines(encoding: str | None) -> Iterator[str]:
    """Each without its line end, as soon as it has come."""
    codec = encoding and codec_named(encoding)
    try:
        with opened(STANDARD_INPUT) as file:
            texts = (piece.text for piece in pieces.lines(read_blocks(file, codec), inf))
            for number, text in enumerate(filter(None, texts)):
                yield from LINE.findall(text if number else text.removeprefix("\ufeff"))
    except InputError as error:
        raise InputError(f"{name_of(STANDARD_INPUT)}: {error}") from error
