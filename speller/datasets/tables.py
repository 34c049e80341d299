"""What lists of pairs and of frequencies share: comments, stray quotes, headings and counts."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from math import isclose, isfinite

from speller.errors import InputError
from speller.files.dialect import SEPARATORS, is_well_quoted, split_rows

SAMPLE = 200  # lines, by which a table's shape is judged
LONGEST_TITLE = 6  # rows above the data, the header included
LONGEST_CELL = 50  # lines
COUNT_HEADERS = {"count", "counts", "frequency", "freq", "freqcount", "n", "occurrences"}
LIST_SEPARATORS = SEPARATORS + " "
COMMENTS = ("# ", "```")
NUMBER = re.compile(r"\+?(\d[\d.,'’ \xa0\u202f]*|[.,]\d+)([eE][-+]?\d+)?")
GROUPED = {mark: re.compile(rf"[1-9]\d{{0,2}}(\{mark}\d{{3}})+") for mark in ".,"}


def rows(lines: Iterable[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not empty or a comment, as (line number, trimmed cells)."""
    text = "\n".join(lines)
    for number, cells, _ in split_rows(text, separator, partial(_is_quoted, separator)):
        # A pair of sentences may both start as a comment does.
        if not cells[0].startswith(COMMENTS) or any(c.startswith(("#", "```")) for c in cells[1:]):
            yield number, [" ".join(cell.split()) if "\n" in cell else cell for cell in cells]


def best_separator(lines: list[str], fits: Callable[[list[str]], bool]) -> tuple[str, list[bool]]:
    """The separator that makes the most rows fit, and whether each row then does."""
    verdicts = {s: [fits(cells) for _, cells in rows(lines, s)] for s in LIST_SEPARATORS}
    best = max(verdicts, key=lambda separator: sum(verdicts[separator]))
    return best, verdicts[best]


def column_named(cells: list[str], names: Collection[str]) -> int | None:
    """The first cell whose text has one of the names among its words, in any case."""
    words = (re.findall(r"[^\W_]+", cell.lower()) for cell in cells)
    return next((at for at, found in enumerate(words) if set(found) & set(names)), None)


def is_number(cell: str) -> bool:
    return NUMBER.fullmatch(cell) is not None


def is_rank(column: tuple[str, ...]) -> bool:
    return any(column == tuple(map(str, range(first, first + len(column)))) for first in (0, 1))


def ends_in_total(last: str, counts: list[float]) -> bool:
    """Whether the last row, which has that text, is a spreadsheet's sum of the others."""
    is_named = len(counts) > 2 and "total" in last.lower()
    return is_named and counts[-1] > 0 and isclose(2 * counts[-1], sum(counts), rel_tol=1e-3)


def read_counts(name: str, column: list[tuple[int, str]]) -> list[float]:
    """Takes (line number, cell). The column as a whole shows what "1.234" and "1,234" mean."""
    cells = [cell for _, cell in column]
    marks = {mark: "" if _groups_thousands(mark, cells) else "." for mark in GROUPED}
    plain = str.maketrans({**marks, **dict.fromkeys("'’ \xa0\u202f", "")})
    counts = []
    for line, cell in column:
        try:
            counts.append(float(cell.translate(plain) if is_number(cell) else "not a number"))
        except ValueError:
            raise InputError(f"{name}, line {line}: {cell[:40]!r} is not a count") from None
        if not isfinite(counts[-1]) or counts[-1] > 1e18:
            raise InputError(f"{name}, line {line}: {cell[:40]!r} is too large for a count")
    return counts


def _groups_thousands(mark: str, cells: list[str]) -> bool:
    other = "," if mark == "." else "."
    wholes = [
        cell.partition(other)[0] if cell.rfind(other) > cell.rfind(mark) else cell
        for cell in cells
        if mark in cell
    ]
    return all(GROUPED[mark].fullmatch(whole) for whole in wholes)


def _is_quoted(separator: str, row: str) -> bool:
    """A quote may be a word in a list. It is, if the next line has numbers in the same cells."""
    lines = row.removesuffix("\n").split("\n")
    first, *after = ([is_number(c.strip()) for c in line.split(separator)] for line in lines[:2])
    if after and (lines[0].count('"') % 2 == 0 or any(first) and [first] == after):
        return False
    return len(lines) <= LONGEST_CELL + 1 and is_well_quoted(row, separator)
