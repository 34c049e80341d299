"""speller check."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from functools import partial
from typing import Any

import click

from speller.cli.documents import STANDARD_INPUT, Chooser, Document, Reading
from speller.cli.options import Spellers, with_reading, with_spellers
from speller.cli.pipeline import Piece, process
from speller.cli.places import Places
from speller.cli.terminal import FOUND, has_colour, printable, shown


@click.command()
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option("--json", "as_json", is_flag=True, help="Print JSON lines, with probabilities.")
@with_reading
@with_spellers
def check(spellers: Spellers, paths: tuple[str, ...], as_json: bool, **options: Any) -> int:
    """List the typos in each PATH, as file:line:column: wrong → right.

    With no PATH, check what is piped in, or else the current folder. In a folder, skip what git
    ignores, hidden files, binary files and source code. Exit with status 1 if there are typos.
    """
    reading = Reading(**options)
    chooser = Chooser(spellers, reading)
    documents = chooser.with_prose(paths or ["." if sys.stdin.isatty() else STANDARD_INPUT])
    return max(process(documents, reading, partial(_list, as_json)), chooser.status)


def _list(as_json: bool, document: Document, pieces: Iterator[Piece]) -> int:
    places, status = Places(), 0
    name, coloured = shown(document.path, "cyan"), has_colour()
    for piece in pieces:
        lines = []
        for line, column, (start, end, right, probability) in places.of(piece):
            wrong = piece.text[start:end]
            if as_json:
                where = {"file": document.path, "line": line, "column": column}
                what = {"original": wrong, "replacement": right}
                lines.append(json.dumps(where | what | {"probability": round(probability, 6)}))
            elif coloured:
                lines.append(
                    f"{name}:{line}:{column}: {shown(wrong, 'red')} → {shown(right, 'green')}"
                )
            else:
                lines.append(f"{name}:{line}:{column}: {printable(wrong)} → {printable(right)}")
        if lines:
            status = FOUND
            print("\n".join(lines))
        sys.stdout.flush()
    return status
