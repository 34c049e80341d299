"""Finds the cells of chosen columns in CSV and TSV."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from math import inf
from typing import NamedTuple

from speller.errors import InputError
from speller.files.cells import ORIGINAL, BadRows, Cells, already_there, listed
from speller.files.dialect import QUOTED, SEPARATORS, TableRow, cell_pattern, split_rows
from speller.files.pieces import LONGEST_PIECE, lines
from speller.files.text import Block, line_ends_in

ONE_COLUMN = "\n"  # for a separator: it matches none within a row
TOP = 50  # rows with text, among which the header is sought
LONGEST_TOP = 1 << 18  # characters
DOUBLED_QUOTE = re.compile('""')
FAULT = "has more cells than the header, or a quote that is not closed"
Tops = dict[str, list[TableRow]]  # the first rows, as each separator splits them


class Layout(NamedTuple):
    separator: str
    width: int
    chosen: list[int]
    start: int  # of the data
    header: list[str] | None = None


def column_cells(
    blocks: Iterable[Block], names: Sequence[str], copied: bool = False
) -> Iterator[tuple[Block, Cells]]:
    """Pieces of whole rows, with their cells under those headers or at those numbers.

    Rows are numbered as a spreadsheet does. With `copied`, the cells have their `copies`.
    Raises InputError for a column that is not there and, at the end, for rows that were misshapen.
    """
    layout, bad, held, row = None, BadRows(), "", 1
    for piece in lines(blocks, inf):
        text, start = held + piece.text, 0
        cells = Cells(DOUBLED_QUOTE, lambda replacement, cell: replacement, row)
        if not (layout or text.lstrip("\ufeff").strip()):
            start = len(text)
            cells.row += line_ends_in(text, 0, start)
        elif not layout and (layout := _layout(text, names, piece.last or len(text) > LONGEST_TOP)):
            start = layout.start
            _pass_header(text, layout, cells, copied)
        if layout and (piece.text or piece.last):
            start = _find_cells(text, start, layout, not piece.last, cells, bad, copied)
            if len(text) - start > LONGEST_PIECE:  # that quote will never be closed
                start = _find_cells(text, start, layout, False, cells, bad, copied)
        text, held = (text, "") if piece.last else (text[:start], text[start:])
        bad.pass_over(text)
        row = cells.row
        yield piece._replace(text=text), cells
    bad.report()


def _pass_header(text: str, layout: Layout, cells: Cells, copied: bool) -> None:
    """Counts the rows down to the header, and names the copies there."""
    if not layout.header:
        return
    rows = _row_pattern(layout, False).finditer(text, int(text[0] == "\ufeff"), layout.start)
    *titles, header = (row for row in rows if row[0])
    cells.row += len(titles) + 1
    for group, at in enumerate(layout.chosen if copied else (), 1):
        name = layout.header[at] + ORIGINAL
        if _key(name) in map(_key, layout.header):
            raise already_there(layout.header[at])
        if header[group] is None:
            raise InputError("its header has a quote that is not closed")
        is_quoted = QUOTED.fullmatch(header[group])
        _copy(header, group, _quoted(name) if is_quoted else name, layout, cells)


def _copy(row: re.Match[str], group: int, copy: str, layout: Layout, cells: Cells) -> None:
    (start, end), cell, mark = row.span(group), row[group], layout.separator
    if mark == ONE_COLUMN:  # it becomes CSV, in which a comma is no longer only text
        mark = ","
        if re.search('[,"]', cell) and not QUOTED.fullmatch(cell):
            inner = (start + at for at, character in enumerate(cell) if character == '"')
            cells.copies += [(at, '"') for at in (start, *inner, end)]
            copy = _quoted(copy)
    cells.copies.append((end, mark + copy))


def _quoted(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"'


def _find_cells(
    text: str, at: int, layout: Layout, more: bool, cells: Cells, bad: BadRows, copied: bool
) -> int:
    """Returns where the whole rows end. If `more` text follows, a quote may be open there."""
    groups = range(1, len(layout.chosen) + 1)
    excess, line_end = len(groups) + 1, len(groups) + 2
    names = [layout.header[n] if layout.header else str(n + 1) for n in layout.chosen]
    for row in _row_pattern(layout, more).finditer(text, at):
        if more and not row[line_end]:
            return row.start()
        number = cells.row
        cells.row += bool(row[line_end])
        if row[excess]:
            bad.add(text, row.start(), FAULT)
            continue
        for group in groups:
            if cell := row[group]:
                start, end = row.span(group)
                if '"' in cell and (quoted := QUOTED.fullmatch(text, start, end)):
                    cell, (start, end) = quoted[1].replace('""', '"'), quoted.span(1)
                cells.texts.append(cell)
                cells.spans.append((start, end))
                cells.names.append((number, names[group - 1]))
            if copied and cell is not None and row[0].strip("\r\n"):
                _copy(row, group, row[group], layout, cells)
    return len(text)


def _row_pattern(layout: Layout, more: bool) -> re.Pattern[str]:
    """Its groups are the chosen cells, whatever should not be in the row, and the line end."""
    cell = cell_pattern(layout.separator, more)
    mark = "(?!)" if layout.separator == ONE_COLUMN else re.escape(layout.separator)
    pattern, done = f"({cell})?" if 0 in layout.chosen else f"{cell}?", 1
    for at in filter(None, layout.chosen):
        pattern += f"(?:{mark}{cell}){{0,{at - done}}}(?:{mark}({cell}))?"
        done = at + 1
    pattern += f"(?:{mark}{cell}){{0,{layout.width - done}}}"
    pattern += rf'(?:{mark} *+(?:"")?(?![^\r\n{layout.separator}]))*'  # empty cells do no harm
    return re.compile(rf"{pattern}((?:{mark}{cell})*[^\r\n]*+)(\r\n?|\n)?")


def _layout(text: str, names: Sequence[str], complete: bool) -> Layout | None:
    """None if more of the text is needed to tell, or if there is no table at all."""
    tops = {s: list(islice(split_rows(text[:LONGEST_PIECE], s), TOP)) for s in SEPARATORS}
    complete = complete or len(tops[","]) == TOP
    if not any(tops.values()):
        return None
    separator, likeliest = _likeliest_header(tops)
    numbers = {str(at + 1): at for at in range(len(likeliest.cells))}
    by_number = bool(names) and all(name in numbers for name in names)
    by_number &= not _is_header_with(names, likeliest, tops.get(separator, tops[","]))
    if not by_number and (found := _header_with(names, tops)):
        separator, header = found
        if not (complete or any(header.cells[1:])):  # it may be a title
            return None
        chosen = sorted({_place(name, header.cells) for name in names})
        width = len(header.cells)
        mark = separator if width > 1 else ONE_COLUMN
        return Layout(mark, width, chosen, header.end, header.cells)
    if not complete:
        return None
    if by_number:
        chosen = sorted({numbers[name] for name in names})
        return Layout(separator, len(numbers), chosen, int(text.startswith("\ufeff")))
    missing = [name for name in names if _key(name) not in map(_key, likeliest.cells)]
    fault = f"it has no column {missing[0]!r}" if missing else "name a column with --column"
    raise InputError(f"{fault}; its columns are {listed(likeliest.cells)}")


def _is_header_with(names: Sequence[str], first: TableRow, rows: list[TableRow]) -> bool:
    """Whether each name heads a column that has no other number, as 1 does in "id,1,2"."""
    below = [row.cells for row in rows if row.end > first.end]
    if not (below and set(names) <= set(first.cells)):
        return False
    places = [first.cells.index(name) for name in names]
    return not any(
        cell.isdigit() for cells in below for at in places for cell in cells[at : at + 1]
    )


def _header_with(names: Sequence[str], tops: Tops) -> tuple[str, TableRow] | None:
    """The first row with all the names. One that has only a first cell may be a title instead."""
    wanted = set(map(_key, names))
    headers = [
        (separator, row)
        for separator, rows in tops.items()
        for at, row in enumerate(rows)
        if wanted and wanted <= set(map(_key, row.cells)) and not _is_data(row, rows[:at], wanted)
    ]
    return min(
        headers, key=lambda h: (not any(h[1].cells[1:]), h[1].end, -len(h[1].cells)), default=None
    )


def _is_data(row: TableRow, above: list[TableRow], wanted: set[str]) -> bool:
    """A row with numbers, below a full one, only happens to hold a name that was asked for."""
    has_numbers = any(cell[:1].isdigit() and _key(cell) not in wanted for cell in row.cells)
    return has_numbers and any(len(r.cells) == len(row.cells) and all(r.cells) for r in above)


def _likeliest_header(tops: Tops) -> tuple[str, TableRow]:
    """The first full row under the separator that gives the most rows of one width."""
    shapes = Counter((mark, len(row.cells)) for mark, rows in tops.items() for row in rows)
    tables = [(mark, width) for (mark, width), n in shapes.items() if n > len(tops[mark]) / 2]
    tables = [shape for shape in tables or shapes if shape[1] > 1]
    if not tables:
        return ONE_COLUMN, next(rows[0] for rows in tops.values() if rows)
    separator, width = max(tables, key=shapes.__getitem__)
    rows = [row for row in tops[separator] if len(row.cells) == width]
    return separator, next((row for row in rows if any(row.cells[1:])), rows[0])


def _place(name: str, header: list[str]) -> int:
    places = [at for at, cell in enumerate(header) if cell == name]
    places = places or [at for at, cell in enumerate(header) if _key(cell) == _key(name)]
    if len(places) > 1:
        numbers = " and ".join(str(at + 1) for at in places)
        raise InputError(f"columns {numbers} are each named {name!r}; choose by number")
    return places[0]


def _key(name: str) -> str:
    return " ".join(name.casefold().replace("_", " ").split())
