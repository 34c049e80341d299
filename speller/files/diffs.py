"""Writes a unified diff that `git apply` and `patch -p1` take, of bytes in any encoding.

Corrections stay within their lines, so the two files are compared line for line as they stream.
"""

import os
import re
from collections import deque
from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import chain, groupby, tee, zip_longest

CONTEXT = 3  # lines
NO_LINE_END = b"\n\\ No newline at end of file\n"
NEEDS_QUOTES = re.compile(rb'[^ -~]|["\\]')
Pair = tuple[bytes, bytes]  # before and after


def diff(name: str, pieces: Iterable[Pair]) -> Iterator[bytes]:
    """The lines of the patch, which has none if nothing changes."""
    before, after = tee(pieces)
    old, new = _lines(piece for piece, _ in before), _lines(piece for _, piece in after)
    heading = [b"--- " + _quoted(f"a/{name}"), b"+++ " + _quoted(f"b/{name}")]
    for start, hunk in _hunks(zip_longest(old, new, fillvalue=b"")):
        sizes = (sum(map(bool, side)) for side in zip(*hunk, strict=True))
        yield from heading
        heading = []
        yield "@@ -{0},{1} +{0},{2} @@\n".format(start, *sizes).encode()
        for same, run in groupby(hunk, lambda pair: pair[0] == pair[1]):
            removed, added = zip(*run, strict=True)
            yield from _marked(b" " if same else b"-", removed)
            yield from _marked(b"+", () if same else added)


def _hunks(pairs: Iterable[Pair]) -> Iterator[tuple[int, list[Pair]]]:
    """Each with the number of its first line."""
    start = 0
    hunk: list[Pair] = []
    unchanged: deque[Pair] = deque(maxlen=2 * CONTEXT + 1)
    for number, pair in enumerate(pairs, 1):
        if pair[0] != pair[1]:
            lead = list(unchanged)[0 if hunk else -CONTEXT :]
            start = start if hunk else number - len(lead)
            hunk += [*lead, pair]
            unchanged.clear()
            continue
        unchanged.append(pair)
        if hunk and len(unchanged) > 2 * CONTEXT:
            yield start, hunk + list(unchanged)[:CONTEXT]
            hunk = []
    if hunk:
        yield start, hunk + list(unchanged)[:CONTEXT]


def _lines(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """As git sees them: only a line feed ends one."""
    held: list[bytes] = []
    for piece in pieces:
        if end := piece.rfind(b"\n") + 1:
            yield from BytesIO(b"".join(chain(held, [piece[:end]])))
            held = []
        held.append(piece[end:])
    yield from BytesIO(b"".join(held))


def _marked(mark: bytes, lines: Iterable[bytes]) -> Iterator[bytes]:
    return (mark + line + NO_LINE_END * (line[-1:] != b"\n") for line in lines if line)


def _quoted(name: str) -> bytes:
    plain = os.fsencode(name)
    escaped = NEEDS_QUOTES.sub(lambda found: b"\\%03o" % found[0][0], plain)
    if escaped != plain:
        return b'"%s"\n' % escaped
    return plain + b"\t" * (b" " in plain) + b"\n"
