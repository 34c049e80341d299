"""Turns offsets into the protocol's positions.

pygls has this too, but it ends a line wherever `str.splitlines` does, as at a form feed.
"""

from collections.abc import Iterable, Iterator

from lsprotocol.types import Position, Range

from speller.files.text import line_ends_in
from speller.results import Finding

# For each of the protocol's encodings: Python's name, and the bytes in a unit.
UNITS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


def ranges_of(text: str, findings: list[Finding], encoding: str) -> list[Range]:
    starts = _positions(text, (finding.start for finding in findings), encoding)
    ends = _positions(text, (finding.end for finding in findings), encoding)
    return list(map(Range, starts, ends, strict=True))


def _positions(text: str, offsets: Iterable[int], encoding: str) -> Iterator[Position]:
    """In one pass, so the offsets must not go back."""
    codec, size = UNITS[encoding]
    line = character = at = 0
    for offset in offsets:
        if lines := line_ends_in(text, at, offset):
            line, character = line + lines, 0
            at = max(text.rfind("\n", at, offset), text.rfind("\r", at, offset)) + 1
        character += len(text[at:offset].encode(codec, "surrogatepass")) // size
        at = offset
        yield Position(line, character)
