"""Reads a catalogue: an entry on each line, or a table of entries and how popular each is."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import chain, islice
from statistics import median
from typing import NamedTuple

from speller.datasets.frequencies import (
    CATALOGUE_HEADERS,
    LONGEST_PHRASE,
    WORD_HEADERS,
    is_frequency_list,
)
from speller.datasets.tables import (
    COUNT_HEADERS,
    LONGEST_TITLE,
    SAMPLE,
    column_named,
    ends_in_total,
    is_number,
    is_rank,
    read_counts,
    rows,
)
from speller.errors import InputError
from speller.files.dialect import SEPARATORS

TITLE_HEADERS = ({"title", "titles"}, {"name", "product", "item", "entry", "game"})
ENTRY_HEADERS = set().union(*TITLE_HEADERS)
WEIGHT_HEADERS = COUNT_HEADERS | {"weight", "popularity", "sales", "sold", "orders", "views"}
NOT_WEIGHTS = CATALOGUE_HEADERS | {"rank", "code", "ean", "upc", "isbn", "date", "stock", "no"}
PROSE_HEADERS = {"text", "review", "comment", "body", "message", "sentence"}
HEADERS = ENTRY_HEADERS | WEIGHT_HEADERS | NOT_WEIGHTS | WORD_HEADERS | PROSE_HEADERS
MISSING = {"", "-", "n/a", "#n/a", "na", "nan", "null"}
LONGEST_ENTRY = 1000  # characters
USUAL_ENTRY = 20  # words at most
WIDEST_RANGE = 1e6  # of weights, so that the counts of n-grams do not overflow
SENTENCE_END = re.compile(r"[a-z]{2}[.?]\Z")
SPLIT_NUMBER = re.compile(r"(?<=\d,) (?=\d{3}\b)")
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

    def is_named(self, at: int, names: set[str]) -> bool:
        return column_named(self.header[at : at + 1], names) == 0

    def numeric(self) -> list[int]:
        filled = [
            [cell for cell in column if cell.lower() not in MISSING] for column in self.columns
        ]
        return [
            at for at, cells in enumerate(filled) if sum(map(is_number, cells)) > 0.8 * len(cells)
        ]

    def entry_column(self) -> int:
        wordy = [at for at in range(len(self.columns)) if at not in self.numeric()] or [0]
        titled = (
            [at for at in wordy if self.is_named(at, names) and not self.is_named(at, NOT_WEIGHTS)]
            for names in TITLE_HEADERS
        )
        return max(
            next(filter(None, titled), wordy),
            key=lambda at: sum(len(set(cell.split())) for cell in set(self.columns[at])),
        )

    def weight_column(self) -> int | None:
        """The one that its header names, or the only numbers that may be popularity."""
        numeric = [at for at in self.numeric() if at != self.entry_column()]
        if named := [at for at in numeric if self.is_named(at, WEIGHT_HEADERS)]:
            return next((at for at in named if self.is_named(at, {"total", "global"})), named[0])
        numeric = [at for at in numeric if not is_rank(self.columns[at])]
        if len(numeric) != 1 or self.is_named(numeric[0], NOT_WEIGHTS):
            return None
        return numeric[0]


def is_catalogue(lines: list[str]) -> bool:
    """Whether it is a table of titles and numbers, and not one of words or of prose."""
    table = _table(lines, NO_COLUMNS)
    if not table or not table.numeric():
        return False
    at = table.entry_column()
    cells = table.columns[at]
    if at in table.numeric() or column_named(table.header, PROSE_HEADERS) is not None:
        return False
    if table.is_named(at, ENTRY_HEADERS):
        return True
    if table.is_named(at, WORD_HEADERS) or len(cells) < 2:
        return False
    length = median(len(cell.split()) for cell in cells)
    any_case = length <= LONGEST_PHRASE and not is_frequency_list(lines)
    titles = sum(" " in cell and (any_case or not cell.islower()) for cell in cells)
    sentences = sum(bool(SENTENCE_END.search(cell)) for cell in cells)
    return length <= USUAL_ENTRY and titles > len(cells) / 5 > sentences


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
    if not (columns.entry or table.header or table.numeric() or table.separator == "\t"):
        raise InputError(
            f"{name} has {len(table.columns)} columns of text: "
            "give the name or number of the entries' column with --column"
        )
    entry_at = _chosen(name, table, columns.entry) if columns.entry else table.entry_column()
    weight_at = _chosen(name, table, columns.weight) if columns.weight else table.weight_column()
    weight_at = None if weight_at == entry_at and not columns.weight else weight_at
    entries, cells_of_weights, width = [], [], len(table.columns)
    for number, cells in islice(rows(lines, table.separator), table.start, None):
        if any(cells[width:]):
            if width > 2:
                raise InputError(f"{name}, line {number}: it has more columns than the first rows")
            cells = _rejoined(cells, table.separator, entry_at)
        cells += [""] * (width - len(cells))
        if cells[entry_at] and cells != table.header:
            entries.append((number, cells[entry_at]))
            cell = "" if weight_at is None else cells[weight_at]
            cells_of_weights.append((number, "0" if cell.lower() in MISSING else cell))
    if weight_at is None:
        return _checked(name, [(*entry, 1.0) for entry in entries]), None
    weights = read_counts(name, cells_of_weights)
    if entries and ends_in_total(entries[-1][1], weights):
        del entries[-1], weights[-1]
    least = max(min(filter(None, weights), default=1), max(weights, default=0) / WIDEST_RANGE)
    weighed = [(*e, max(weight / least, 1)) for e, weight in zip(entries, weights, strict=True)]
    weighed_by = table.header[weight_at] if table.header else f"column {weight_at + 1}"
    return _checked(name, weighed), weighed_by


def _rejoined(cells: list[str], separator: str, entry_at: int) -> list[str]:
    """The two cells of a row whose title has the separator in it, and no quotes."""
    title = SPLIT_NUMBER.sub("", f"{separator} ".join(cells[1:] if entry_at else cells[:-1]))
    return [cells[0], title] if entry_at else [title, cells[-1]]


def _listed(name: str, lines: Iterable[str], column: str | None) -> list[tuple[int, str, float]]:
    """One column, which a spreadsheet quotes where it has a comma."""
    found = [(number, " ".join(cells), 1.0) for number, cells in rows(lines, "\t")]
    names = [_plain(entry) for _, entry, _ in found[:LONGEST_TITLE]]
    if column and _plain(column) in names:
        return found[names.index(_plain(column)) + 1 :]
    if column and column != "1":
        raise InputError(f"{name} has no column {column!r}")
    is_header = names and set(names[0].replace("_", " ").split()) <= ENTRY_HEADERS
    return found[1:] if is_header else found


def _checked(name: str, entries: list[tuple[int, str, float]]) -> list[tuple[str, float]]:
    for number, entry, _ in entries:
        if len(entry) > LONGEST_ENTRY:
            raise InputError(
                f"{name}, line {number}: an entry has over {LONGEST_ENTRY:,} characters"
            )
    return [
        (" ".join(entry.split()), weight)
        for _, entry, weight in entries
        if any(map(str.isalnum, entry))
    ]


def _table(lines: list[str], columns: Columns) -> Table | None:
    """By the separator that gives the most rows one width. Titles have commas too."""
    best, most = None, 0
    for separator in SEPARATORS:
        found = [cells for _, cells in rows(lines, separator)]
        width, count = _usual_width(found)
        if count < 0.8 * len(found):
            found = _as_titles_and_numbers(found, separator) or found
            width, count = _usual_width(found)
        if width > 1 and count > most and count >= min(0.8 * len(found), len(found) - 2):
            table = _laid_out(separator, found, width, columns)
            # In a list of titles, a comma has a space after it.
            is_list = separator != "\t" and (
                count < 2 or any(f"{separator} " in line and '"' not in line for line in lines)
            )
            if table and (table.header or table.numeric() or any(columns) or not is_list):
                best, most = table, count
    return best


def _usual_width(found: list[list[str]]) -> tuple[int, int]:
    """And how many rows have it."""
    return max(Counter(map(len, found)).items(), key=lambda pair: pair[::-1], default=(1, 0))


def _as_titles_and_numbers(found: list[list[str]], separator: str) -> list[list[str]]:
    """Ragged rows as two columns, if each but a header has a number at the same end."""
    for entry_at, number_at in (0, -1), (1, 0):
        counted = [len(cells) > 1 and is_number(cells[number_at]) for cells in found]
        if all(counted[1:]) and (counted[0] or len(found[0]) == 2) and 2 in map(len, found):
            return [_rejoined(cells, separator, entry_at) for cells in found]
    return []


def _laid_out(separator: str, found: list[list[str]], width: int, columns: Columns) -> Table | None:
    wanted = {_plain(name) for name in columns if name and not name.isdigit()}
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
        nouns = [cell.rpartition(" ")[2] for cell in cells]  # "Game Boy" is no header
        is_named = column_named(nouns, HEADERS) is not None and all(
            len(c.split()) < 4 for c in cells
        )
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
