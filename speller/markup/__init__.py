"""Finds the prose in a document or a source file, so that nothing else in it is corrected.

`readers` has the table of formats. A reader fills a `Prose`, the engine weighs its text, and
`placing` carries the findings back to the source.
"""

import os
from importlib import import_module

from speller.markup.extras import NO_EXTRAS as NO_EXTRAS
from speller.markup.extras import Extras as Extras
from speller.markup.limits import DEEPEST_NESTING as DEEPEST_NESTING
from speller.markup.limits import LARGEST_DOCUMENT as LARGEST_DOCUMENT
from speller.markup.limits import check_size
from speller.markup.readers import READERS, SOURCE
lazy from speller.markup.prose import Prose
lazy from speller.markup.zones import PROSE, STRING

FORMATS = tuple(READERS)
BY_LINE = ("lines", "query")  # each line stands alone
STREAMED = ("text", *BY_LINE)  # may be read in pieces; the others are read whole
SOURCE_CODE = tuple(name for name, reader in READERS.items() if reader.module == SOURCE)

_BY_EXTENSION = {
    extension: name for name, reader in READERS.items() for extension in reader.extensions.split()
}


def format_of(path: str | os.PathLike[str]) -> str | None:
    """The format that the file's extension names, in any case, or None."""
    parts = os.fspath(path).lower().rsplit(".", 2)[1:]
    return _BY_EXTENSION.get("." + ".".join(parts)) or _BY_EXTENSION.get("." + "".join(parts[-1:]))


def read(source: str, format: str, language: str, extras: Extras = NO_EXTRAS) -> Prose:
    """The prose of a document with markup. Text that is in another `language` is left out."""
    check_size(source)
    prose = Prose(source, format, extras)
    fill(prose, language)
    return prose


def fill(prose: Prose, language: str) -> None:
    """Has the reader of its format go through its source."""
    import_module(f"speller.markup.{READERS[known(prose.format)].module}").read(prose, language)


def prose_of(text: str, format: str) -> str:
    """The document's prose and comments as plain text, with a blank line after each block."""
    if known(format) in BY_LINE:
        return "\n\n".join(text.splitlines())
    if format == "text":
        return text
    prose = read(text, format, "")
    text, zones = prose.text(), [(0, PROSE), *prose.zones]
    ends = [start for start, _ in prose.zones] + [len(text)]
    return "".join(
        text[start:end] for (start, zone), end in zip(zones, ends, strict=True) if zone < STRING
    )


def known(format: str) -> str:
    if format not in FORMATS:
        raise ValueError(f"format must be one of {', '.join(FORMATS)}, not {format!r}")
    return format
