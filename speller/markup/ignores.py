"""Comments that switch correction off, for a line or a region.

`speller: ignore` covers its own line or, alone on a line, the next line with text, as
`speller: ignore-next-line` always does. `speller: off` covers all up to `speller: on`.
"""

from __future__ import annotations

import re
from collections.abc import Iterable

from speller.markup.patterns import covering, match
from speller.results import Finding

Span = tuple[int, int]

MARK = "speller:"
COMMENT = re.compile(
    r"speller:[ \t]*(?:(off|disable)|(on|enable)|(ignore-next-line)|ignore(?:-line)?)"
    r"(?![ \t]*\w|-\w)"  # not a sentence, as in "speller: off we go"
)
REST_OF_LINE = re.compile(r"[^\r\n]*")
NEXT_LINE = re.compile(r"\s*([^\r\n]*)")
OFF, NEXT = "off", "next"


def without_ignored(
    text: str, changes: list[Finding], comments: Iterable[Span] | None = None
) -> list[Finding]:
    """The changes that no comment covers. With no `comments`, one may stand anywhere."""
    spans, _ = _ignored(text, [(0, len(text))] if comments is None else comments, "")
    return [change for change in changes if not covering(spans, change.start)]


def carry_ignore(piece: str, carried: str) -> tuple[int, str]:
    """Follows ignore comments through plain text that comes in pieces.

    `carried` is "" for the first piece, and after that the string last returned. The number
    says how many of this piece's first characters an earlier piece's comment covers.
    """
    if not carried and MARK not in piece:
        return 0, ""
    spans, still = _ignored(piece, [(0, len(piece))], carried)
    return (spans[0][1] if carried else 0), still


def _ignored(text: str, comments: Iterable[Span], carried: str) -> tuple[list[Span], str]:
    """The covered spans, apart and in order, and what is still open at the end."""
    spans: list[Span] = []
    off, waiting = carried == OFF, False

    def cover(start: int, end: int) -> None:
        if spans and start <= spans[-1][1]:
            start, end = spans[-1][0], max(end, spans.pop()[1])
        spans.append((start, end))

    def cover_next_line(start: int, end: int) -> bool:
        line = match(NEXT_LINE, text, end)
        cover(start, line.end())
        return not line[1]

    if off:
        cover(0, 0)
    elif carried:
        waiting = cover_next_line(0, 0)
    start = end = 0
    for comment in (found for span in comments for found in COMMENT.finditer(text, *span)):
        at, alone = comment.start(), False
        if at >= end:  # each line is measured once, however many comments it has
            start = max(text.rfind("\n", end, at), text.rfind("\r", end, at)) + 1
            end = match(REST_OF_LINE, text, at).end()
            alone = not re.search(r"\w", text[start:at] + text[comment.end() : end])
        if off:
            cover(spans[-1][0], comment.end())
            off = not comment[2]
        elif comment[1] or comment[2]:
            cover(at, comment.end())
            off = bool(comment[1])
        elif comment[3] or alone:
            waiting = cover_next_line(at, end)
        else:
            while spans and spans[-1][0] > start:
                spans.pop()
            cover(start, end)
    if off:
        cover(spans[-1][0], len(text))
    return spans, OFF if off else NEXT if waiting else ""
