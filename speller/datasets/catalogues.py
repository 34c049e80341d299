"""Reads a catalogue: an entry on each line, or a table of entries and how popular each is."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from itertools import chain, islice
from statistics import median
from typing import NamedTuple

from speller.datasets.frequencies import CATALOGUE_HEADERS, WORD_HEADERS
from speller.datasets.tables import (
    COUNT_HEADERS,
    LONGEST_TITLE,
    SAMPLE,
    column_named,
    is_number,
    is_rank,
    read_counts,
    rows,
)
from speller.errors import InputError
from speller.files.dialect import SEPARATORS

TITLE_HEADERS = ({"title", "titles"}, {"name", "product", "item", "entry", "game"})
WEIGHT_HEADERS = COUNT_HEADERS | {"weight", "popularity", "sales", "sold", "orders", "views"}
NOT_WEIGHTS = CATALOGUE_HEADERS | {"rank", "code", "ean", "upc", "isbn", "date", "stock", "no"}
PROSE_HEADERS = {"text", "review", "comment", "body", "message", "sentence"}
LONGEST_ENTRY = 1000  # characters
USUAL_ENTRY = 20  # words at most
WIDEST_RANGE = 1e6  # of weights, so that the counts of n-grams do not overflow
SENTENCE_END = re.compile(r"[a-z]{2}[.?]\Z")
SEPARATOR_LINE = re.compile(r"sep=.\Z", re.IGNORECASE)  # Excel's


class Columns(NamedTuple):
    """Each is a header or, from 1, a number."""

    entry: str | None = None
    weight: str | None = None


NO_COLUMNS = Columns()


class Table(NamedTuple):
    separator: str
    start: int  # the number of rows above the data
    header: list[str]
    columns: list[tuple[str, ...]]  # of the first rows

    def numeric(self) -> list[int]:
        filled = [list(filter(None, column)) for column in self.columns]
        return [
            at for at, cells in enumerate(filled) if sum(map(is_number, cells)) > 0.8 * len(cells)
        ]

    def entry_column(self) -> int:
        wordy = [at for at in range(len(self.columns)) if at not in self.numeric()] or [0]
        for names in TITLE_HEADERS:
            for at in wordy if self.header else ():
                cell = self.header[at : at + 1]
                if column_named(cell, names) == 0 and column_named(cell, NOT_WEIGHTS) is None:
                    return at
        return max(
            wordy, key=lambda at: sum(len(set(cell.split())) for cell in set(self.columns[at]))
        )

    def weight_column(self) -> int | None:
        """The one that its header names, or the only numbers that may be popularity."""
        numeric = [at for at in self.numeric() if at != self.entry_column()]
        named = [
            at for at in numeric if column_named(self.header[at : at + 1], WEIGHT_HEADERS) == 0
        ]
        if named:
            totals = (
                at for at in named if column_named([self.header[at]], {"total", "global"}) == 0
            )
            return next(totals, named[0])
        numeric = [at for at in numeric if not is_rank(self.columns[at])]
        if len(numeric) != 1 or column_named(self.header[numeric[0] :][:1], NOT_WEIGHTS) == 0:
            return None
        return numeric[0]


def is_catalogue(lines: list[str]) -> bool:
    """Whether it is a table of titles and numbers, and not one of words or of prose."""
    table = _table(lines, NO_COLUMNS)
    if not table or not table.numeric():
        return False
    at = table.entry_column()
    cells, name = table.columns[at], table.header[at : at + 1]
    if at in table.numeric() or column_named(table.header, PROSE_HEADERS) is not None:
        return False
    if column_named(name, set().union(*TITLE_HEADERS)) == 0:
        return True
    if column_named(name, WORD_HEADERS) == 0 or len(cells) < 2:
        return False
    titles = sum(" " in cell and not cell.islower() for cell in cells)
    sentences = sum(bool(SENTENCE_END.search(cell)) for cell in cells)
    is_short = median(len(cell.split()) for cell in cells) <= USUAL_ENTRY
    return is_short and titles > len(cells) / 5 > sentences


def read_catalogue(
    name: str, lines: Iterable[str], columns: Columns
) -> tuple[list[tuple[str, float]], str | None]:
    """The entries with their weights, of which the least is one; and the name of those."""
    lines = iter(lines)
    sample = list(islice(lines, SAMPLE))
    table, lines = _table(sample, columns), chain(sample, lines)
    if not table:
        if columns.weight:
            raise InputError(f"{name} has only one column, so none is {columns.weight!r}")
        return _checked(name, _listed(name, lines, columns.entry)), None
    entry_at = _chosen(name, table, columns.entry) if columns.entry else table.entry_column()
    weight_at = _chosen(name, table, columns.weight) if columns.weight else table.weight_column()
    weight_at = None if weight_at == entry_at and not columns.weight else weight_at
    entries, cells_of_weights, width = [], [], len(table.columns)
    for number, cells in islice(rows(lines, table.separator), table.start, None):
        if any(cells[width:]):
            if entry_at or width > 2:
                raise InputError(f"{name}, line {number}: it has more columns than the first rows")
            cells = [f"{table.separator} ".join(cells[:-1]), cells[-1]]  # a title with no quotes
        cells += [""] * (width - len(cells))
        if cells[entry_at] and cells != table.header:
            entries.append((number, cells[entry_at]))
            cell = "" if weight_at is None else cells[weight_at]
            cells_of_weights.append((number, "0" if cell.lower() in ("", "n/a", "-") else cell))
    if weight_at is None:
        return _checked(name, [(*entry, 1.0) for entry in entries]), None
    weights = read_counts(name, cells_of_weights)
    if (
        entries
        and "total" in entries[-1][1].lower()
        and abs(sum(weights)) > 0
        and abs(2 * weights[-1] / sum(weights) - 1) < 1e-3
    ):
        del entries[-1], weights[-1]  # a spreadsheet's last row
    least = max(min(filter(None, weights), default=1), max(weights, default=0) / WIDEST_RANGE)
    weighed = [(*e, max(weight / least, 1)) for e, weight in zip(entries, weights, strict=True)]
    return _checked(name, weighed), table.header[
        weight_at
    ] if table.header else f"column {weight_at + 1}"


def _listed(name: str, lines: Iterable[str], column: str | None) -> list[tuple[int, str, float]]:
    """One column, which a spreadsheet quotes where it has a comma."""
    found = [(number, " ".join(cells), 1.0) for number, cells in rows(lines, "\t")]
    names = [_plain(entry) for _, entry, _ in found[:LONGEST_TITLE]]
    if column and _plain(column) in names:
        return found[names.index(_plain(column)) + 1 :]
    if column and column != "1":
        raise InputError(f"{name} has no column {column!r}")
    return found[1:] if names and names[0] in ("title", "name", "product") else found


def _checked(name: str, entries: list[tuple[int, str, float]]) -> list[tuple[str, float]]:
    for number, entry, _ in entries:
        if len(entry) > LONGEST_ENTRY:
            raise InputError(
                f"{name}, line {number}: an entry has over {LONGEST_ENTRY:,} characters"
            )
    return [(entry, weight) for _, entry, weight in entries if any(map(str.isalnum, entry))]


def _table(lines: list[str], columns: Columns) -> Table | None:
    """By the separator that gives the most rows one width. Titles have commas too."""
    best, most = None, 0
    for separator in SEPARATORS:
        found = [cells for _, cells in rows(lines, separator)]
        width, count = max(Counter(map(len, found)).items(), key=lambda p: p[::-1], default=(1, 0))
        if width > 1 and count > most and count >= min(0.8 * len(found), len(found) - 2):
            table = _laid_out(separator, found, width, columns)
            if table and (table.header or table.numeric() or separator == "\t" or any(columns)):
                best, most = table, count
    return best


def _laid_out(separator: str, found: list[list[str]], width: int, columns: Columns) -> Table | None:
    wanted = {_plain(name) for name in columns if name and not name.isdigit()}
    known = set().union(*TITLE_HEADERS, WEIGHT_HEADERS, NOT_WEIGHTS, WORD_HEADERS, PROSE_HEADERS)
    start, header = 0, []
    for at, cells in enumerate(found[: LONGEST_TITLE + 1]):
        below = found[at + 1 : at + 2]
        is_full = (
            len(cells) == width and sum(map(bool, cells)) > 1 and not SEPARATOR_LINE.match(cells[0])
        )
        has_number = any(map(is_number, cells))
        if wanted & set(map(_plain, cells)) and len(cells) > 1:
            start, header = at + 1, cells
            break
        if is_full and has_number:
            start = start or at
            break
        is_named = column_named(cells, known) is not None and all(len(c.split()) < 4 for c in cells)
        if is_full and (is_named or (below and any(map(is_number, below[0])))):
            start, header = at + 1, cells
            if not wanted:
                break
    data = [cells for cells in found[start:] if len(cells) == width]
    header = (header + [""] * width)[:width] if header else []
    return Table(separator, start, header, list(zip(*data, strict=True))) if data else None


def _chosen(name: str, table: Table, column: str) -> int:
    names = list(map(_plain, table.header))
    if _plain(column) in names:
        return names.index(_plain(column))
    if column.isdecimal() and 0 < int(column) <= len(table.columns):
        return int(column) - 1
    there = ", ".join(filter(None, table.header)) or f"no header, and {len(table.columns)} columns"
    raise InputError(f"{name} has no column {column!r}: it has {there}")


def _plain(name: str) -> str:
    return " ".join(name.casefold().split())
