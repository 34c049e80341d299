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
from speller.cli.terminal import ERROR, FOUND, printable, report, shown
from speller.files.opening import STANDARD_INPUT
from speller.project.documents import Chooser, Document, ReadOptions
from speller.project.pipeline import Piece, process
from speller.project.places import Places
from speller.project.spellers import Spellers
from speller.project.summary import Summary
from speller.results import TYPO, Finding

PATIENCE = 3.0  # seconds


@click.command()
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option("--json", "as_json", is_flag=True, help="Print JSON lines, with probabilities.")
@click.option("--strict", is_flag=True, help="Exit with status 1 for doubts too.")
@with_reading
@with_spellers
def check(
    spellers: Spellers, paths: tuple[str, ...], as_json: bool, strict: bool, **options: Any
) -> int:
    """List the typos in each PATH, as file:line:column: wrong → right.

    With no PATH, check what is piped in, or else the current folder. In a folder, skip what git
    ignores, hidden files, source code, licences and other people's packages. Exit with status 1 if
    there are typos, and 2 if a file cannot be read or there is nothing to check.
    """
    reading, summary, found = ReadOptions(**options), Summary(report), set[str]()
    chooser = Chooser(spellers, reading, summary)
    documents = chooser.with_prose(paths or [STANDARD_INPUT if _is_piped_in() else "."])
    process(documents, reading, summary, partial(_list, as_json, found), doubts=True)
    summary.require_some()
    click.echo(summary, err=True)
    return ERROR if summary.failed else FOUND if TYPO in found or (strict and found) else 0


def _is_piped_in() -> bool:
    """CI and cron give a job /dev/null or an empty pipe, which is no request to check nothing."""
    if sys.stdin.isatty():
        return False
    if os.name == "posix" and not select.select([sys.stdin], [], [], PATIENCE)[0]:
        report("waiting for text on standard input; to check this folder, run `speller check .`")
    return bool(cast(BufferedReader, sys.stdin.buffer).peek(1))


def _list(as_json: bool, levels: set[str], document: Document, pieces: Iterator[Piece]) -> None:
    places = Places()
    for piece in pieces:
        for line, column, finding in places.of(piece):
            levels.add(finding.level)
            print((_json if as_json else _text)(document.path, line, column, finding))
        sys.stdout.flush()


def _json(path: str, line: int, column: int, finding: Finding) -> str:
    row: dict[str, object] = {
        "file": path,
        "line": line,
        "column": column,
        "original": finding.original,
    }
    row |= {"replacement": finding.replacement, "probability": round(finding.probability, 6)}
    row |= {"level": finding.level, "suggestions": finding.suggestions, "reason": finding.reason}
    return json.dumps(row)


def _text(path: str, line: int, column: int, finding: Finding) -> str:
    where = f"{shown(path, 'cyan')}:{line}:{column}"
    if finding.level == TYPO:
        fix = shown(finding.replacement or "", "green")
        return f"{where}: {shown(finding.original, 'red')} → {fix}"
    fixes = f" → {printable(', '.join(finding.suggestions[:3]))}?" * bool(finding.suggestions)
    reason = f": {finding.reason}" * bool(finding.reason)
    return f"{where}: {shown(finding.original, 'yellow')}{fixes} (doubt{reason})"
