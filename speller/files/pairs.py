"""Reads misspellings: rows of wrong, right and an optional count."""

from __future__ import annotations

from speller.errors import InputError
from speller.files.inputs import lines_of, name_of, read_text
from speller.files.tables import (
    COUNT_HEADERS,
    LONGEST_TITLE,
    SAMPLE,
    best_separator,
    column_named,
    is_number,
    read_counts,
    rows,
)

WRONG = {"wrong", "typo", "typed", "misspelling", "misspelled", "error", "incorrect", "ocr"}
RIGHT = {"right", "meant", "correct", "correction", "corrected", "intended", "target", "truth"}


def read_pairs(path: str) -> list[tuple[str, str, float]]:
    """A header is optional, and may put the columns in another order."""
    name, lines = name_of(path), list(lines_of(read_text(path)))
    separator, _ = best_separator(lines[:SAMPLE], _fits)
    table = list(rows(lines, separator))
    wrong, right, count = 0, 1, 2
    start = next((at for at, (_, cells) in enumerate(table[:LONGEST_TITLE]) if _fits(cells)), 0)
    for at, (_, cells) in enumerate(table[:LONGEST_TITLE]):
        if named := _named_columns(cells):
            counted = column_named(cells, COUNT_HEADERS)
            wrong, right, start = *named, at + 1
            count = len(cells) if counted is None else counted
            break
    pairs, column = [], []
    for number, cells in table[start:]:
        if len(cells) <= max(wrong, right) or not (cells[wrong] and cells[right]):
            raise InputError(f"{name}, line {number}: expected a wrong spelling and the right one")
        pairs.append((cells[wrong], cells[right]))
        column.append((number, cells[count] if count < len(cells) and cells[count] else "1"))
    if not pairs:
        raise InputError(f"{name} holds no pairs")
    if all(is_number(right) for _, right in pairs):
        raise InputError(f"{name} has numbers where the right spellings should be")
    return [(*pair, n) for pair, n in zip(pairs, read_counts(name, column), strict=True)]


def _named_columns(cells: list[str]) -> tuple[int, int] | None:
    wrong, right = column_named(cells, WRONG), column_named(cells, RIGHT)
    return None if wrong is None or right is None or wrong == right else (wrong, right)


def _fits(cells: list[str]) -> bool:
    if _named_columns(cells):
        return True
    filled = list(filter(None, cells))
    return len(filled) >= 2 >= len(filled) - sum(map(is_number, filled))
