"""Finds the strings of chosen fields in JSON Lines, and where each one is."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from math import inf

from speller.errors import InputError
from speller.files.cells import MOST_NAMES, ORIGINAL, BadRows, Cells, already_there, listed
from speller.files.pieces import lines
from speller.files.text import Block

LINE = re.compile(r"[^\s\ufeff][^\r\n]*")
STRING = r'"[^"\\]*+(?:\\.[^"\\]*+)*"'
# A string, with its colon if it is a key, or a bracket. The line is known to be sound.
TOKEN = re.compile(rf"({STRING})([ \t]*:)?|[][{{}}]")
VALUE = re.compile(rf"[ \t]*:[ \t]*({STRING})")
ESCAPE = re.compile(r"\\ud[89ab]..\\ud[c-f]..|\\u....|\\.", re.IGNORECASE)
OPENING = re.compile(r'[ \t]*(?=["[])')  # of a value that may have strings to correct
_decoder = json.JSONDecoder(strict=False, parse_int=float)  # a huge int is refused
_parse = _decoder.decode


def field_cells(
    blocks: Iterable[Block], names: Sequence[str], copied: bool = False
) -> Iterator[tuple[Block, Cells]]:
    """Pieces of whole lines, with their strings in those fields. "a.b" is the field b within a.

    Each line that is not blank is a row. With `copied`, the cells have their `copies`.
    Raises InputError for a field that no record has and, at the end, for lines that were not JSON.
    """
    wanted, bad, row = set(names), BadRows(), 0
    seen: dict[str, None] = {}
    plain = names[0] if len(wanted) == 1 and names[0].isidentifier() and not copied else ""
    key = f'"{plain}"'
    for piece in lines(blocks, inf):
        cells = Cells(ESCAPE, _written, row)
        for line in LINE.finditer(piece.text):
            cells.row = row = row + 1
            try:
                record = _parse(line[0])
            except ValueError, RecursionError:
                record = None
            if not isinstance(record, dict):
                bad.add(piece.text, line.start(), "is not a JSON object")
            elif plain and plain in seen and (span := _only_place(line, key, record.get(plain))):
                cells.texts.append(record[plain])
                cells.spans.append(span)
                cells.names.append((row, plain))
            else:
                _find_strings(line, wanted, cells, seen, copied)
        bad.pass_over(piece.text)
        if seen and (not wanted or (piece.last and not wanted <= set(seen))):
            missing = [name for name in names if name not in seen]
            fault = f"it has no field {missing[0]!r}" if missing else "name a field with --field"
            raise InputError(f"{fault}; its fields are {listed(seen)}")
        yield piece, cells
    bad.report()


def _only_place(line: re.Match[str], key: str, value: object) -> tuple[int, int] | None:
    """A short cut for the usual record, in which a string's key is written just once."""
    text, (start, end) = line.string, line.span()
    if not isinstance(value, str) or text.count(key, start, end) != 1:
        return None
    found = VALUE.match(text, text.find(key, start) + len(key))
    return (found.start(1) + 1, found.end(1) - 1) if found else None


def _find_strings(
    line: re.Match[str], wanted: set[str], cells: Cells, seen: dict[str, None], copied: bool
) -> None:
    """A list has no name of its own, so a field's name covers each of its items."""
    field, outer = "", [""]
    for token in TOKEN.finditer(line.string, *line.span()):
        string, colon = token.groups()
        if colon:
            field = f"{outer[-1]}.{_text(string)}" if outer[-1] else _text(string)
            if len(seen) <= MOST_NAMES or field in wanted:
                seen[field] = None
            if copied and field in wanted:
                _copy(token, cells)
            elif copied and field.removesuffix(ORIGINAL) in wanted:
                raise already_there(field.removesuffix(ORIGINAL))
        elif not string:
            if token[0] in "[{":
                outer.append(field)
            else:
                field = outer.pop()
        elif field in wanted:
            cells.texts.append(_text(string))
            cells.spans.append((token.start() + 1, token.end() - 1))
            cells.names.append((cells.row, field))


def _copy(key: re.Match[str], cells: Cells) -> None:
    if opening := OPENING.match(key.string, key.end()):
        _, end = _decoder.raw_decode(key.string, opening.end())
        copy = f', {key[1][:-1]}{ORIGINAL}": {key.string[opening.end() : end]}'
        cells.copies.append((end, copy))


def _text(string: str) -> str:
    return _parse(string) if "\\" in string else string[1:-1]


def _written(replacement: str, cell: str) -> str:
    return json.dumps(replacement, ensure_ascii=cell.isascii())[1:-1]
