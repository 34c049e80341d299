"""Reads word-frequency lists: SymSpell's, a spreadsheet's, or the output of `uniq -c`."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import chain, islice

from speller.datasets.tables import (
    COUNT_HEADERS,
    LONGEST_TITLE,
    SAMPLE,
    best_separator,
    column_named,
    ends_in_total,
    is_number,
    is_rank,
    read_counts,
    rows,
)
from speller.errors import InputError

LONGEST_PHRASE = 6  # words
WORD_HEADERS = {"word", "words", "term", "token", "phrase", "query", "lemma", "ngram"}
CATALOGUE_HEADERS = {"price", "year", "id", "sku", "rating", "score", "cost"}
BOTCHED_COUNT = re.compile(r".*\d.*|nan|inf.*|n/?a|#.*|", re.IGNORECASE)


class ListShape:
    """A list's shape, judged by its first lines."""

    def __init__(self, lines: list[str]) -> None:
        self.separator, fitting = best_separator(lines, _fits)
        table = [cells for _, cells in rows(lines, self.separator)]
        self.data = [cells for cells, fits in zip(table, fitting, strict=True) if fits]
        self.start = fitting.index(True) if True in fitting else 0
        width = len(self.data[0]) if self.data else 2
        above = table[self.start - 1] if self.start else []
        numbers = [at for cells in self.data[:1] for at in range(width) if is_number(cells[at])]
        while len(above) == width and any(
            BOTCHED_COUNT.fullmatch(above[at]) for at in numbers[-1:]
        ):
            if not any(above[1:]) and self.start == 1:
                break  # a title, padded to the table's width
            self.start -= 1  # it is a bad row, and no header
            above = table[self.start - 1] if self.start else []
        self.header = above if len(above) == width else []
        self.body = table[self.start :]
        self.phrases = self.separator == " " and bool(self.data) and _text_cells(self.data[0]) > 1

    def columns(self) -> tuple[int, int]:
        """Where the word and its count are: as the header says, or the first of each kind."""
        columns = list(zip(*self.data, strict=False))
        numeric = [sum(map(is_number, column)) > len(column) / 2 for column in columns]
        wordy = [at for at, column in enumerate(columns) if not numeric[at] and any(column)]
        numbers = [at for at in range(len(columns)) if numeric[at]]
        counts = [at for at in numbers if not is_rank(columns[at])] or numbers
        word_at = column_named(self.header, WORD_HEADERS)
        count_at = column_named(self.header, COUNT_HEADERS)
        return (
            word_at if word_at in wordy else [*wordy, 0][0],
            count_at if count_at in numbers else [*counts, 1][0],
        )


def is_frequency_list(lines: list[str]) -> bool:
    shape = ListShape(lines)
    if not shape.data or shape.start > LONGEST_TITLE:
        return False
    if column_named(shape.header, COUNT_HEADERS) is not None:
        return True
    if column_named(shape.header, CATALOGUE_HEADERS) is not None:
        return False
    # Titles such as "Halo 3" end in numbers too, but they are not all of one length.
    widths = Counter(map(len, shape.body))
    regular = shape.separator != " " or max(widths.values()) >= 0.9 * len(shape.body) - 1
    odd = len(shape.body) - len(shape.data)
    return regular and odd <= 0.1 * len(shape.body) + 1 and len(shape.data) > max(odd, 1)


def read_frequencies(name: str, lines: Iterable[str]) -> list[tuple[str, float]]:
    """(word or phrase, count). Relative frequencies are scaled so that the least counts as one."""
    lines = iter(lines)
    sample = list(islice(lines, SAMPLE))
    shape = ListShape(sample)
    word_at, count_at = shape.columns()
    width = max(map(len, [shape.header, *shape.data[:1]]))
    words, column = [], []
    for number, cells in islice(rows(chain(sample, lines), shape.separator), shape.start, None):
        if len(cells) <= (1 if shape.phrases else max(word_at, count_at)):
            raise InputError(f"{name}, line {number}: expected a word and its count")
        if shape.phrases or (shape.separator == " " and width == 2):
            count = cells.pop(0 if word_at else -1)
            word = " ".join(cells)
        elif any(cells[width:]) and shape.data:
            raise InputError(f"{name}, line {number}: it has more columns than the first rows")
        else:
            word, count = cells[word_at], cells[count_at]
        words.append(word)
        column.append((number, count))
    counts = read_counts(name, column)
    if words and ends_in_total(words[-1], counts):
        counts[-1] = 0
    least = min([1, *filter(None, counts)])
    if max(counts, default=0) / least > 1e18:
        raise InputError(f"{name}: its counts range too widely, from {least:g} to {max(counts):g}")
    return [(word, count / least) for word, count in zip(words, counts, strict=True) if count]


def _fits(cells: list[str]) -> bool:
    filled = list(filter(None, cells))
    counted = any(map(is_number, [*filled[:2], filled[-1]]))
    return counted and 0 < _text_cells(filled) <= LONGEST_PHRASE >= len(filled[0].split())


def _text_cells(cells: list[str]) -> int:
    return sum(not is_number(cell) for cell in cells)
