"""CSV and TSV as people save them: the separators, the quoting, and the split into rows.

The csv module cannot say where a cell is, and lets a stray quote swallow the lines after it.
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

SEPARATORS = "\t;,|"  # a comma is the likeliest to be only text, so it loses a tie
INSIDE = r'[^"]*+(?:""[^"]*+)*'
QUOTED = re.compile(rf' *"({INSIDE})" *')
LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n)?")


class TableRow(NamedTuple):
    line: int  # its first
    cells: list[str]  # unquoted and trimmed
    end: int


def cell_pattern(separator: str, more: bool = False) -> str:
    """If `more` text follows, a quote may still be open at the end."""
    other = rf"[^\r\n{separator}]"
    closed = rf' *+"{INSIDE}" *+(?!{other})'
    still_open = rf'| *+"{INSIDE}\Z' * more
    # TSV is often written with no quoting at all. Elsewhere, allow only the likes of: "Hi" he said
    bare = "" if separator == "\t" else rf'(?! *+"(?![^"\r\n{separator}]*+"))'
    return f"(?:{closed}{still_open}|{bare}{other}*+)"


def is_well_quoted(text: str, separator: str) -> bool:
    """Whether some cell starts with a quote, and each that does ends with one."""
    ends = rf"\r\n{separator}"
    closings = re.findall(rf'(?<![^{ends}])"({INSIDE}"(?![^{ends}]))?', text)
    return bool(closings) and all(closings)


def split_rows(
    text: str, separator: str, is_quoted: Callable[[str], bool] = bool
) -> Iterator[TableRow]:
    """Those with any text. A space as the separator stands for any white space, with no quoting.

    `is_quoted` sees the source of a row that has quotes, and may say that they are only text.
    """
    pattern = re.compile(rf"({cell_pattern(separator)}|[^\r\n]*)(?:([{separator}])|\r\n?|\n|\Z)")
    at, number = int(text.startswith("\ufeff")), 1
    while at < len(text) and (line := LINE.match(text, at)):
        cells, end, height = line[1].split(separator.strip(" ") or None), line.end(), 1
        if separator != " " and '"' in line[1]:
            unquoted, last = _unquoted(pattern, text, at)
            if is_quoted(text[at:last]):
                cells, end, height = unquoted, last, len(LINE.findall(text, at, last)) - 1
        if any(cells := [cell.strip() for cell in cells]):
            yield TableRow(number, cells, end)
        at, number = end, number + height


def _unquoted(pattern: re.Pattern[str], text: str, start: int) -> tuple[list[str], int]:
    cells = []
    for found in pattern.finditer(text, start):
        quoted = QUOTED.fullmatch(found[1])
        cells.append(quoted[1].replace('""', '"') if quoted else found[1])
        if not found[2]:
            break
    return cells, found.end()
