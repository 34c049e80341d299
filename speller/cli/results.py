"""How the experiment commands show a result: as tables or JSON, and saved as CSV or a page."""

import os
import sys
import textwrap
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import wraps
from importlib.util import find_spec
from typing import Any
lazy import json

import click

from speller.cli.terminal import printable
from speller.errors import how_to_install
from speller.experiments.report.page import Page, ReportTable
from speller.experiments.setups import Record
lazy from speller.experiments.report.export import as_csv, as_html
lazy from speller.files.saving import save

Command = Callable[..., Any]
WIDTH = 100


@dataclass
class Output:
    json: bool
    csv: str | None
    report: str | None

    def show(self, page: Page, records: Record | list[Record], rows: list[Record]) -> None:
        """`records` are for --json, and `rows` for --csv."""
        if self.json:
            click.echo(json.dumps(records, indent=2))
        else:
            text = "\n".join(_lines(page))
            click.echo(text.encode(sys.stdout.encoding or "utf-8", "backslashreplace"))
        if self.csv or self.report:
            if self.csv:  # without the mark, Excel takes UTF-8 for a code page
                _save(self.csv, "\ufeff" + as_csv(rows))
            if self.report:
                _save(self.report, as_html(page))


def with_output(command: Command) -> Command:
    """Adds the options that say where results go, and passes the command an Output first."""

    @click.option("--json", is_flag=True, help="Print the records as JSON.")
    @click.option("--csv", metavar="FILE.csv", help="Also save the records as a table.")
    @click.option("--report", metavar="FILE.html", help="Also save a page with plots.")
    @wraps(command)
    def run(json: bool, csv: str | None, report: str | None, **rest: Any) -> Any:
        if report and not find_spec("matplotlib"):
            raise click.UsageError(f"--report needs matplotlib: {how_to_install('plot')}")
        given = [v for value in rest.values() for v in (value if type(value) is tuple else [value])]
        inputs = [value for value in given if isinstance(value, str) and os.path.exists(value)]
        _check("--csv", csv, (".csv",), inputs)
        _check("--report", report, (".html", ".htm"), inputs)
        try:
            return command(Output(json, csv, report), **rest)
        except ValueError as error:
            raise click.UsageError(str(error)) from error

    return run


def _check(option: str, path: str | None, endings: tuple[str, ...], inputs: list[str]) -> None:
    """Before the work starts, and so that a slip of the hand cannot overwrite the user's data."""
    if path is None:
        return
    if not (path and os.path.isdir(os.path.dirname(os.path.realpath(path)))):
        raise click.UsageError(f"{option}: there is no folder for {path!r}")
    if not os.path.exists(path):
        return
    if any(os.path.samefile(path, name) for name in inputs):
        raise click.UsageError(f"{option}: {path} is an input, so it is left alone")
    if not path.lower().endswith(endings) and os.path.getsize(path):
        raise click.UsageError(f"{option}: {path} is not a {endings[0]} file, so it is left alone")


def _save(path: str, text: str) -> None:
    save(path, text.encode(errors="replace"))
    click.echo(printable(f"Saved {path}."), err=True)


def _lines(page: Page) -> Iterator[str]:
    for line in page.lead:
        yield from _wrapped(line)
    for table in page.parts:
        if isinstance(table, ReportTable) and table.in_terminal:
            yield f"\n{printable(table.title)}"
            rows = [list(map(printable, row)) for row in [table.header, *table.rows]]
            widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
            for row in rows:
                cells = (
                    cell.ljust(widths[at]) if table.is_words(at) else cell.rjust(widths[at])
                    for at, cell in enumerate(row)
                )
                yield f"  {'  '.join(cells)}".rstrip()
            yield from _wrapped(table.note, "  ")


def _wrapped(text: str, indent: str = "") -> list[str]:
    wrapper = textwrap.TextWrapper(WIDTH, indent, indent, break_long_words=False)
    wrapper.break_on_hyphens = False
    return wrapper.wrap(printable(text))
