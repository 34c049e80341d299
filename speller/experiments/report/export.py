"""Writes a report as one HTML page that needs nothing else, and records as CSV."""

import csv
import io
import re
from html import escape
from typing import Any

from speller import __version__
from speller.experiments.report.page import Page, Plot, ReportTable, power_of_ten
from speller.experiments.report.plotting import drawn
from speller.experiments.setups import Record

STYLE = """
body { max-width: 46rem; margin: 3rem auto; padding: 0 1rem; color: #222; background: #fff;
       font: 1rem/1.5 Charter, Georgia, "Times New Roman", serif; overflow-wrap: break-word; }
h1 { font-size: 1.7rem; line-height: 1.2; margin: 0 0 1rem; }
p { margin: .4rem 0; }
figure { margin: 2.2rem 0; overflow-x: auto; break-inside: avoid; }
figcaption { font-size: .92rem; margin: .5rem 0; color: #444; }
figcaption b { color: #222; }
svg { display: block; max-width: 100%; height: auto; margin: auto; stroke-linejoin: round; }
table { width: 100%; border-collapse: collapse; border-block: 1.5px solid #222;
        font: .84rem/1.35 Helvetica, Arial, sans-serif; font-variant-numeric: tabular-nums; }
th { border-bottom: 1px solid #222; vertical-align: bottom; }
th, td { padding: .28rem .55rem; text-align: right; }
td { white-space: nowrap; vertical-align: top; }
.words { text-align: left; white-space: normal; }
tbody tr:nth-child(even) { background: #f6f6f6; }
footer { margin-top: 3rem; font-size: .8rem; color: #666; }
@media print { body { margin: 0 auto; } }
"""
NAMESPACE = re.compile(r' xmlns(:\w+)?="[^"]*"')  # HTML has no need of them
EXPONENT = re.compile(r"(?<=\d)e([-+]\d+)")
FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")


def as_html(page: Page) -> str:
    tables = plots = 0
    parts = [f"<h1>{escape(page.title)}</h1>", *(f"<p>{escape(line)}</p>" for line in page.lead)]
    for part in page.parts:
        if isinstance(part, ReportTable):
            tables += 1
            parts.append(
                f"<figure>{_caption(f'ReportTable {tables}', part)}{_table(part)}</figure>"
            )
        else:
            plots += 1
            parts.append(f"<figure>{_plot(part)}{_caption(f'Figure {plots}', part)}</figure>")
    return "\n".join(
        [
            '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{escape(page.title)}</title>\n<style>{STYLE}</style>\n</head>\n<body>",
            *parts,
            f"<footer>Made by speller {__version__}.</footer>\n</body>\n</html>\n",
        ]
    )


def as_csv(records: list[Record]) -> str:
    """Text that a spreadsheet would take for a formula gets an apostrophe in front."""
    file = io.StringIO()
    columns = list({key: None for record in records for key in record})
    rows: list[list[Any]] = [columns, *([record.get(key) for key in columns] for record in records)]
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell) else cell for cell in row]
        for row in rows
    )
    return file.getvalue()


def _caption(number: str, part: ReportTable | Plot) -> str:
    title = part.title if part.title.endswith((".", "?", "!", "…")) else f"{part.title}."
    return f"<figcaption><b>{number}. {escape(title)}</b> {escape(part.note)}</figcaption>"


def _plot(plot: Plot) -> str:
    tag, _, rest = drawn(plot).partition(">")
    return f'{NAMESPACE.sub("", tag)} role="img" aria-label="{escape(plot.title)}">{rest}'


def _typeset(number: str) -> str:
    number = EXPONENT.sub(lambda e: f" × {power_of_ten(int(e[1]))}" * bool(int(e[1])), number)
    return number.replace("-", "−")


def _table(table: ReportTable) -> str:
    def line(tag: str, cells: list[str]) -> str:
        kinds = [' class="words"' * table.is_words(column) for column in range(len(cells))]
        if tag == "td":
            cells = [c if kind else _typeset(c) for kind, c in zip(kinds, cells, strict=True)]
        tagged = (f"<{tag}{k}>{escape(c)}</{tag}>" for k, c in zip(kinds, cells, strict=True))
        return f"<tr>{''.join(tagged)}</tr>\n"

    body = "".join(line("td", row) for row in table.rows)
    return f"<table>\n<thead>{line('th', table.header)}</thead>\n<tbody>\n{body}</tbody></table>"
