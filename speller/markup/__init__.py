"""Finds the prose in a document, so that nothing else in it is corrected."""

from __future__ import annotations

import os
from importlib import import_module
from typing import TYPE_CHECKING

from speller.markup.limits import DEEPEST_NESTING as DEEPEST_NESTING
from speller.markup.limits import LARGEST_DOCUMENT as LARGEST_DOCUMENT
from speller.markup.limits import check_size

if TYPE_CHECKING:
    from speller.markup.prose import Prose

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


def read(source: str, format: str, language: str) -> Prose:
    """The prose of a document with markup. Text that is in another `language` is left out."""
    from speller.markup.prose import Prose

    check_size(source)
    prose = Prose(source)
    import_module(f"speller.markup.{known(format)}").read(prose, language)
    return prose


def prose_of(text: str, format: str) -> str:
    """The document's prose as plain text, with a blank line after each block."""
    if known(format) == "lines":
        return "\n\n".join(text.splitlines())
    if format == "text":
        return text
    return read(text, format, "").text()


def known(format: str) -> str:
    if format not in FORMATS:
        raise ValueError(f"format must be one of {', '.join(FORMATS)}, not {format!r}")
    return format
