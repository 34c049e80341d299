"""speller check."""

from __future__ import annotations

import json
import os
import select
import sys
from collections.abc import Iterator
from functools import partial
from io import BufferedReader
from typing import Any, cast

import click

from speller.cli.options import with_reading, with_spellers
from speller.cli.terminal import ERROR, FOUND, has_colour, printable, report, shown
from speller.files.opening import STANDARD_INPUT
from speller.project.documents import Chooser, Document, ReadOptions
from speller.project.pipeline import Piece, process
from speller.project.places import Places
from speller.project.spellers import Spellers
from speller.project.summary import Summary

PATIENCE = 3.0  # seconds


@click.command()
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option("--json", "as_json", is_flag=True, help="Print JSON lines, with probabilities.")
@with_reading
@with_spellers
def check(spellers: Spellers, paths: tuple[str, ...], as_json: bool, **options: Any) -> int:
    """List the typos in each PATH, as file:line:column: wrong → right.

    With no PATH, check what is piped in, or else the current folder. In a folder, skip what git
    ignores, hidden files, source code, licences and other people's packages. Exit with status 1 if
    there are typos, and 2 if a file cannot be read or there is nothing to check.
    """
    reading, summary, found = ReadOptions(**options), Summary(report), set[str]()
    chooser = Chooser(spellers, reading, summary)
    documents = chooser.with_prose(paths or [STANDARD_INPUT if _is_piped_in() else "."])
    process(documents, reading, summary, partial(_list, as_json, found))
    summary.require_some()
    click.echo(summary, err=True)
    return ERROR if summary.failed else FOUND if found else 0


def _is_piped_in() -> bool:
    """CI and cron give a job /dev/null or an empty pipe, which is no request to check nothing."""
    if sys.stdin.isatty():
        return False
    if os.name == "posix" and not select.select([sys.stdin], [], [], PATIENCE)[0]:
        report("waiting for text on standard input; to check this folder, run `speller check .`")
    return bool(cast(BufferedReader, sys.stdin.buffer).peek(1))


def _list(as_json: bool, found: set[str], document: Document, pieces: Iterator[Piece]) -> None:
    places = Places()
    name, coloured = shown(document.path, "cyan"), has_colour()
    for piece in pieces:
        lines = []
        for line, column, finding in places.of(piece):
            wrong, right, probability = (
                finding.original,
                finding.replacement or "",
                finding.probability,
            )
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
            found.add(document.path)
            print("\n".join(lines))
        sys.stdout.flush()
