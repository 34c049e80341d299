"""Reads misspellings, of words or of whole sentences, in any of three layouts:

    a table     wrong, right and an optional count
    Norvig's    right: wrong wrong          or, with counts, right: wrong*2, wrong
    Mitton's    $right, and then each wrong spelling on a line, with an optional count

The last two write a space as an underscore.
"""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import islice, product

from speller.datasets.inputs import lines_of, read_text
from speller.datasets.tables import (
    COMMENTS,
    COUNT_HEADERS,
    LIST_SEPARATORS,
    LONGEST_TITLE,
    SAMPLE,
    best_separator,
    column_named,
    is_number,
    read_counts,
    rows,
)
from speller.errors import InputError
from speller.files.dialect import is_well_quoted, split_rows
from speller.files.opening import name_of

WRONG = {"wrong", "typo", "typed", "misspelling", "misspelled", "error", "incorrect", "ocr"}
RIGHT = {"right", "meant", "correct", "correction", "corrected", "intended", "target", "truth"}
# These name a column only if none of those does.
PERHAPS_WRONG = {"noisy", "input", "before", "original", "source"}
PERHAPS_RIGHT = {"clean", "output", "after", "original", "expected", "gold", "reference"}
NAMES = WRONG | RIGHT | PERHAPS_WRONG | PERHAPS_RIGHT
LONGEST_HEADING = 3  # words
NORVIG = re.compile(r"([^\s:,;|]+) ?:\s+([^\s:][^\t:]*)")
NORVIG_WRONG = re.compile(r"([^\s,*]+)(?:\*(\d{1,15}))?")
MITTON = re.compile(r"\$[^\s\d,;|]+")
MITTON_WRONG = re.compile(r"(\S+)(?:\s+(\d{1,15}))?")
ILLEGIBLE = "?"  # Mitton's mark where nobody could tell what was meant
ALIKE = 0.6  # of their first letters, in the two halves of a plausible pair

Pair = tuple[str, str, float]
Row = tuple[int, list[str]]


def read_pairs(path: str) -> list[Pair]:
    return pairs_in(name_of(path), list(lines_of(read_text(path))))


def pairs_in(name: str, lines: list[str]) -> list[Pair]:
    """Raises InputError, which names the line, if they are malformed or there are none."""
    read = _mitton if _is_mitton(lines) else _norvig if _is_norvig(lines) else _table
    pairs = list(read(name, lines))
    if not pairs:
        raise InputError(f"{name} holds no pairs")
    return pairs


def looks_like_pairs(lines: list[str]) -> bool:
    """Whether they are meant as pairs, however malformed, and are not running text."""
    sample = [line for _, line in islice(_filled(lines), SAMPLE)]
    if _is_mitton(lines) or 4 * sum("\t" in line for line in sample) >= len(sample):
        return True
    if _is_norvig(lines):
        found = filter(None, map(NORVIG.fullmatch, sample))
        return 4 * sum(_alike(entry[1], entry[2].split()[0]) for entry in found) >= len(sample)
    for separator in LIST_SEPARATORS:
        table = [cells for _, cells in rows(sample, separator) if _fits(cells)]
        headed = separator != " " and any(map(_named_columns, table[:1])) and len(table) > 1
        alike = sum(_alike(*cells[:2]) for cells in table)
        if 4 * alike >= len(sample) or (headed and 2 * len(table) >= len(sample)):
            return True
    return False


def _alike(one: str, other: str) -> bool:
    return SequenceMatcher(None, one[:60].lower(), other[:60].lower()).ratio() >= ALIKE


def _filled(lines: list[str]) -> Iterator[tuple[int, str]]:
    stripped = enumerate(map(str.strip, lines), 1)
    return ((number, line) for number, line in stripped if line and not line.startswith("# "))


def _is_mitton(lines: list[str]) -> bool:
    return any(MITTON.fullmatch(line) for _, line in islice(_filled(lines), 2))


def _is_norvig(lines: list[str]) -> bool:
    sample = [bool(NORVIG.fullmatch(line)) for _, line in islice(_filled(lines), SAMPLE)]
    return 2 * sum(sample) > len(sample) - any(sample[:1])


def _mitton(name: str, lines: list[str]) -> Iterator[Pair]:
    right = None
    for number, line in _filled(lines):
        if line.startswith("$") and line[1:]:
            right = line[1:].replace("_", " ")
        elif right is None:
            continue  # a title
        elif line == "$" or not (wrong := MITTON_WRONG.fullmatch(line)):
            raise InputError(f"{name}, line {number}: expected $right, or one wrong spelling")
        elif right != ILLEGIBLE:
            yield wrong[1].replace("_", " "), right, float(wrong[2] or 1)


def _norvig(name: str, lines: list[str]) -> Iterator[Pair]:
    for at, (number, line) in enumerate(_filled(lines)):
        right, colon, wrongs = line.partition(":")
        if not (at or colon) and _is_title(line):
            continue
        found = NORVIG_WRONG.findall(wrongs)
        if not (right and found):
            raise InputError(f"{name}, line {number}: expected right: wrong wrong")
        for wrong, count in found:
            yield wrong.replace("_", " "), right.strip().replace("_", " "), float(count or 1)


def _table(name: str, lines: list[str]) -> list[Pair]:
    """A header is optional, and may put the columns in another order."""
    separator, _ = best_separator(lines[:SAMPLE], _fits)
    table = list(_tabbed(lines) if separator == "\t" else rows(lines, separator))
    wrong, right, count, width = 0, 1, 2, 3
    start = _end_of_title(table[:LONGEST_TITLE])
    for at, (_, cells) in enumerate(table[:LONGEST_TITLE]):
        if named := _named_columns(cells):
            counted = column_named(cells, COUNT_HEADERS)
            wrong, right, start = *named, at + 1
            count = len(cells) if counted is None else counted
            width = len(cells)
            break
    pairs, column = [], []
    for number, cells in table[start:]:
        if len(cells) <= max(wrong, right) or not (cells[wrong] and cells[right]):
            raise InputError(f"{name}, line {number}: expected a wrong spelling and the right one")
        # A stray separator in a sentence would otherwise cut it short in silence.
        spare = [cell for cell in cells[width:] if cell and not is_number(cell)]
        if spare and " " in cells[wrong] + cells[right] + spare[0]:
            raise InputError(
                f"{name}, line {number}: too many cells; quote text with {separator!r}"
            )
        pairs.append((cells[wrong], cells[right]))
        column.append((number, cells[count] if count < len(cells) and cells[count] else "1"))
    if pairs and all(is_number(right) for _, right in pairs):
        raise InputError(f"{name} has numbers where the right spellings should be")
    return [(*pair, n) for pair, n in zip(pairs, read_counts(name, column), strict=True)]


def _tabbed(lines: list[str]) -> Iterator[Row]:
    """A spreadsheet quotes its cells, but in most such files a quote is just part of the text."""
    if is_well_quoted(text := "\n".join(lines), "\t"):
        return rows(lines, "\t")
    table = split_rows(text, "\t", lambda row: False)
    return (row[:2] for row in table if any(row.cells[1:]) or not row.cells[0].startswith(COMMENTS))


def _end_of_title(top: list[Row]) -> int:
    """With no header, a title can be told from a row that is cut short only above single words."""
    start = next((at for at, (_, cells) in enumerate(top) if _fits(cells)), 0)
    titled = all(_is_title(" ".join(cells).strip()) for _, cells in top[:start])
    return start if start and titled and top[start][1][0].count(" ") < 2 else 0


def _is_title(line: str) -> bool:
    return not (line.isalpha() and line.islower())


def _named_columns(cells: list[str]) -> tuple[int, int] | None:
    if column_named(cells, NAMES) is None:
        return None
    for wrongs, rights in product([WRONG, PERHAPS_WRONG], [RIGHT, PERHAPS_RIGHT]):
        wrong, right = column_named(cells, wrongs), column_named(cells, rights)
        if wrong is not None and right is not None and wrong != right:
            one, other = (cells[at].lower().split() for at in (wrong, right))
            # A pair of phrases may have such words too, but then it has them on both sides.
            if max(len(one), len(other)) <= LONGEST_HEADING and not NAMES & {*one} & {*other}:
                return wrong, right
    return None


def _fits(cells: list[str]) -> bool:
    if _named_columns(cells):
        return True
    filled = list(filter(None, cells))
    return len(filled) >= 2 >= len(filled) - sum(map(is_number, filled))
