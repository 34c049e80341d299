"""Puts results into the manual: pictures in docs/images, and text between a page's markers."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from speller.experiments.report.page import Plot
from speller.experiments.report.plotting import drawn

DOCS = Path(__file__).parents[2] / "docs"
FIGURES = "performance.md"
Command = Callable[..., Any]
DIGITS = re.compile(r"(?<=\d\.\d\d)\d+(?![^<>]*</text>)")  # finer than any screen


def save_picture(name: str, plot: Plot) -> None:
    path = DOCS / "images" / f"{name}.svg"
    path.write_text(DIGITS.sub("", drawn(plot)), "utf-8")
    print(f"{path.name}: {path.stat().st_size:,} bytes")


def fill_in(page: str, name: str, text: str) -> None:
    """Replaces what stands between <!-- name --> and <!-- end -->."""
    path = DOCS / page
    before, marker, rest = path.read_text("utf-8").partition(f"<!-- {name} -->\n")
    path.write_text(f"{before}{marker}{text}\n{rest[rest.index('<!-- end -->') :]}", "utf-8")
    print(text)


def write_option(command: Command) -> Command:
    def note(context: click.Context, option: click.Parameter, is_given: bool) -> None:
        context.meta["write"] = is_given

    help = f"Put the results into docs/{FIGURES} too."
    return click.option("--write", is_flag=True, expose_value=False, callback=note, help=help)(
        command
    )


def publish(name: str, text: str) -> None:
    """Prints a result. Under `write_option`, it also takes its place on the page of figures."""
    context = click.get_current_context(silent=True)
    if context and context.meta.get("write"):
        fill_in(FIGURES, name, text)
    else:
        print(text)
    print(flush=True)


def table(header: list[str], rows: list[list[str]], words: int = 1) -> str:
    """In Markdown. The first `words` columns are not numbers."""
    rule = "|---" * words + "|--:" * (len(header) - words) + "|"
    first, *rest = (f"| {' | '.join(row)} |" for row in [header, *rows])
    return "\n".join([first, rule, *rest])
