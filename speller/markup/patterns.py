"""Finding spans of text by pattern, and looking them up."""

import re
from bisect import bisect_left
from collections.abc import Sequence


def match(pattern: re.Pattern[str], text: str, at: int) -> re.Match[str]:
    """For a pattern that matches everywhere."""
    found = pattern.match(text, at)
    assert found
    return found


def spans_of(text: str, *patterns: re.Pattern[str]) -> list[tuple[int, int]]:
    return sorted(found.span() for pattern in patterns for found in pattern.finditer(text))


def covering(spans: Sequence[tuple[int, ...]], at: int) -> tuple[int, ...] | None:
    """The one that holds the offset, of spans that are apart and in order."""
    before = bisect_left(spans, (at + 1,))
    return spans[before - 1] if before and at < spans[before - 1][1] else None


def with_line_feeds(text: str) -> str:
    """The same length, with one kind of line end."""
    return text.replace("\r\n", " \n").replace("\r", "\n") if "\r" in text else text
