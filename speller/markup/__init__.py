"""Finds the prose in a document, so that nothing else in it is corrected."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import TYPE_CHECKING

from speller.markup.limits import DEEPEST_NESTING as DEEPEST_NESTING
from speller.markup.limits import LARGEST_DOCUMENT as LARGEST_DOCUMENT
from speller.results import Change

if TYPE_CHECKING:
    from speller.markup.terms import Lexicon

FORMATS = ("text", "lines", "markdown", "html", "latex", "rst")
STREAMED = ("text", "lines")  # may be read in pieces; the others are read whole

_EXTENSIONS = {
    "text": ".txt .text",
    "markdown": ".md .markdown .mdown .mkd .mdx .rmd .qmd",
    "html": ".html .htm .xhtml",
    "latex": ".tex .latex .ltx .rnw",
    "rst": ".rst .rest .rst.txt",  # Sphinx publishes its sources as .rst.txt
}


def format_of(path: str | os.PathLike[str]) -> str | None:
    """The format that the file's extension names, in any case, or None."""
    name = os.fspath(path).lower()
    for format, extensions in reversed(_EXTENSIONS.items()):
        if name.endswith(tuple(extensions.split())):
            return format
    return None


def changes_in(
    text: str,
    format: str,
    find: Callable[[str], list[Change]],
    lexicon: Lexicon | None = None,
    caution: float = 1.0,
) -> list[Change]:
    """The changes that `find` makes to the document's prose, as offsets into the document.

    With the `lexicon` and `caution` behind `find`, a document's own terms are told from its typos.
    """
    if format == "text":
        changes = find(text)
    elif _known(format) == "lines":
        changes = _changes_by_line(text, find)
    else:
        from speller.markup.document import changes_in_document

        return changes_in_document(text, format, find, lexicon, caution)
    if changes and "speller:" in text:
        from speller.markup.ignores import without_ignored

        return without_ignored(text, changes)
    return changes


def prose_of(text: str, format: str) -> str:
    """The document's prose as plain text, with a blank line after each block."""
    if _known(format) == "lines":
        return "\n\n".join(text.splitlines())
    if format == "text":
        return text
    from speller.markup.document import read

    return read(text, format, "").text()


def _known(format: str) -> str:
    if format not in FORMATS:
        raise ValueError(f"format must be one of {', '.join(FORMATS)}, not {format!r}")
    return format


def _changes_by_line(text: str, find: Callable[[str], list[Change]]) -> list[Change]:
    changes, at = [], 0
    for line in text.splitlines(keepends=True):
        for start, end, replacement, probability in find(line):
            changes.append((at + start, at + end, replacement, probability))
        at += len(line)
    return changes
