"""Reads small tables as people and spreadsheets save them."""

from __future__ import annotations

import csv
import re
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from math import isfinite

from speller.errors import InputError

SAMPLE = 200  # lines, by which a table's shape is judged
LONGEST_TITLE = 6  # rows above the data, the header included
LONGEST_CELL = 50  # lines
COUNT_HEADERS = {"count", "counts", "frequency", "freq", "freqcount", "n", "occurrences"}
SEPARATORS = ["\t", ";", ",", "|", " "]
NUMBER = re.compile(r"\+?(\d[\d.,'’ \xa0\u202f]*|[.,]\d+)([eE][-+]?\d+)?")
GROUPED = {mark: re.compile(rf"[1-9]\d{{0,2}}(\{mark}\d{{3}})+") for mark in ".,"}


def rows(lines: Iterable[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not empty or a comment, as (line number, trimmed cells)."""
    numbered = enumerate(lines, 1)
    ahead: deque[tuple[int, str]] = deque()
    while found := ahead.popleft() if ahead else next(numbered, None):
        number, line = found
        cells = _cells(line, separator)
        if separator != " " and line.count('"') % 2:
            ahead.extend(islice(numbered, LONGEST_CELL - len(ahead)))
            cells = _with_line_breaks(line, ahead, separator) or cells
        # A pair of sentences may both start as a comment does.
        is_comment = cells[0].startswith(("# ", "```")) and not any(
            cell.startswith(("#", "```")) for cell in cells[1:]
        )
        if any(cells) and not is_comment:
            yield number, cells


def best_separator(lines: list[str], fits: Callable[[list[str]], bool]) -> tuple[str, list[bool]]:
    """The separator that makes the most rows fit, and whether each row then does."""
    verdicts = {s: [fits(cells) for _, cells in rows(lines, s)] for s in SEPARATORS}
    best = max(SEPARATORS, key=lambda separator: sum(verdicts[separator]))
    return best, verdicts[best]


def column_named(cells: list[str], names: Collection[str]) -> int | None:
    """The first cell whose text has one of the names among its words, in any case."""
    words = (re.findall(r"[^\W_]+", cell.lower()) for cell in cells)
    return next((at for at, found in enumerate(words) if set(found) & set(names)), None)


def is_number(cell: str) -> bool:
    return NUMBER.fullmatch(cell) is not None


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


def _with_line_breaks(line: str, ahead: deque[tuple[int, str]], separator: str) -> list[str]:
    """The row that starts on this line, if a quoted cell runs on. Takes its lines from `ahead`."""
    numbers = [is_number(cell.strip()) for cell in line.split(separator)]
    if not ahead or (
        any(numbers) and numbers == list(map(is_number, _cells(ahead[0][1], separator)))
    ):
        return []  # the next line is a row of its own, so the quote is just a character
    texts = (text + "\n" for text in chain([line], (text for _, text in ahead)))
    reader = csv.reader(texts, delimiter=separator, strict=True)
    try:
        cells = next(reader)
    except csv.Error:
        return []
    for _ in range(reader.line_num - 1):
        ahead.popleft()
    return [" ".join(cell.split()) for cell in cells]


def _cells(line: str, separator: str) -> list[str]:
    if separator == " ":
        return line.split() or [""]
    cells = line.split(separator)
    if '"' in line:
        with suppress(csv.Error):  # a stray quote is just a character
            cells = next(csv.reader([line], delimiter=separator, strict=True))
    return [cell.strip() for cell in cells] or [""]
