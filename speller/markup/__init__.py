"""Finds the prose in a document, so that nothing else in it is corrected."""

from __future__ import annotations

from collections.abc import Callable

Change = tuple[int, int, str, float]  # start, end, replacement, probability
FORMATS = ("text",)


def changes_in(text: str, format: str, find: Callable[[str], list[Change]]) -> list[Change]:
    """The changes that `find` makes to the document's prose, as offsets into the document."""
    if format not in FORMATS:
        raise ValueError(f"format must be one of {', '.join(FORMATS)}, not {format!r}")
    return find(text)
