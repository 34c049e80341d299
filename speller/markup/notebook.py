"""Reads a Jupyter notebook's Markdown and code cells where they stand in its JSON."""

import json
import re
from collections.abc import Iterator
from typing import Any

from speller.errors import InputError
from speller.markup import SOURCE_CODE
from speller.markup.excerpts import Excerpt
from speller.markup.patterns import match
from speller.markup.prose import Prose

DECODER = json.JSONDecoder()
BETWEEN = re.compile(r"[\s,:\ufeff]*+")
PIECE = re.compile(r"[^\\]++|\\u[0-9A-Fa-f]{4}|\\.")
MAGIC = re.compile(r"[ \t]*+[%!?]")  # a line for IPython or the shell
OTHER_LANGUAGE = re.compile(r"\s*+%%(?!time|capture|prun)")
KERNELS = {"c++": "cpp", "c#": "csharp", "bash": "shell", "ipython": "python"}


def read(prose: Prose, language: str) -> None:
    source = prose.source
    if not source.strip():
        return
    try:
        members = {key: (value, at) for key, value, at in _members(source, _checked(source))}
    except (ValueError, RecursionError) as error:
        reason = "it is nested too deep" if isinstance(error, RecursionError) else error
        raise InputError(f"the notebook is not valid JSON: {reason}") from None
    cells, cells_at = members.get("cells", (None, 0))
    if not isinstance(cells, list):
        raise InputError("the notebook has no list of cells, as version 4 of the format does")
    kernel = _kernel(members.get("metadata", (None, 0))[0])
    for cell, at, _ in _items(source, cells_at):
        kind = cell.get("cell_type") if isinstance(cell, dict) else None
        format = "markdown" if kind == "markdown" else kernel if kind == "code" else None
        if format and "source" in cell:
            at = {key: at for key, _, at in _members(source, at)}["source"]
            excerpt = _cell(source, at, format == "python")
            if not (format == "python" and OTHER_LANGUAGE.match(_first_line(cell["source"]))):
                excerpt.read(prose, format, language)


def _checked(source: str) -> int:
    """Where the notebook's object starts. What follows may take the JSON to be valid."""
    if not isinstance(json.loads(source.removeprefix("\ufeff")), dict):
        raise ValueError("it is not an object")
    return source.index("{")


def _items(source: str, at: int) -> Iterator[tuple[Any, int, int]]:
    """The values in the array or object at `at`, keys included, each with its span."""
    at = match(BETWEEN, source, at + 1).end()
    while source[at] not in "]}":
        value, end = DECODER.raw_decode(source, at)
        yield value, at, end
        at = match(BETWEEN, source, end).end()


def _members(source: str, at: int) -> Iterator[tuple[str, Any, int]]:
    items = _items(source, at)
    for (key, _, _), (value, start, _) in zip(items, items, strict=True):
        yield key, value, start


def _cell(source: str, at: int, has_magics: bool) -> Excerpt:
    """A cell's source is a string, or a list of them."""
    excerpt = Excerpt()
    if source[at] == "[":
        strings = list(_items(source, at))
    else:
        value, end = DECODER.raw_decode(source, at)
        strings = [(value, at, end)]
    starts_line, is_magic = True, False
    for value, start, end in strings:
        if isinstance(value, str):
            for piece in PIECE.finditer(source, start + 1, end - 1):
                text = json.loads(f'"{piece[0]}"') if piece[0][0] == "\\" else piece[0]
                is_magic = is_magic or (has_magics and starts_line and bool(MAGIC.match(text)))
                starts_line = text == "\n"
                is_magic = is_magic and not starts_line
                if not is_magic:
                    excerpt.add(text, piece.start())
    return excerpt


def _first_line(lines: object) -> str:
    return str(lines[0] if isinstance(lines, list) and lines else lines)


def _kernel(metadata: Any) -> str | None:
    for section, key in (("language_info", "name"), ("kernelspec", "language")):
        details = metadata.get(section) if isinstance(metadata, dict) else None
        if isinstance(details, dict) and key in details:
            name = str(details[key]).lower().rstrip("0123456789")
            name = KERNELS.get(name, name)
            return name if name in SOURCE_CODE else None
    return "python"
