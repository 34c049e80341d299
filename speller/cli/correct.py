"""speller correct."""

from __future__ import annotations

import os
import sys
from functools import partial
from typing import Any

import click

from speller.cli.options import with_reading, with_spellers
from speller.cli.terminal import ERROR, report
from speller.files.opening import STANDARD_INPUT
from speller.markup import FORMATS
from speller.project.documents import Chooser, ReadOptions, document_at
from speller.project.findings import findings_of
from speller.project.spellers import Spellers
from speller.project.summary import Summary
from speller.text.patch import patch


@click.command()
@click.argument("files", nargs=-1, metavar="[FILE]...")
@click.option("-t", "--text", help="Correct this text instead of a file.")
@click.option("-w", "--write", is_flag=True, help="Correct the files in place.")
@click.option("--diff", is_flag=True, help="Print a patch for `git apply`.")
@click.option("-i", "--interactive", is_flag=True, help="Ask about each typo, and save the files.")
@with_reading
@with_spellers
def correct(
    spellers: Spellers,
    files: tuple[str, ...],
    text: str | None,
    write: bool,
    diff: bool,
    interactive: bool,
    **options: Any,
) -> int:
    """Print each FILE with its typos fixed.

    With no FILE, or with -, read standard input. Output keeps the input's encoding and line ends.
    With --write, --diff or --interactive a FILE may be a folder, which is read as `check` reads it.
    """
    if diff and (write or interactive):
        raise click.UsageError("give only one of --write, --diff and --interactive")
    if text is not None:
        format = options["format"] or "text"
        if files:
            raise click.UsageError("give either files or --text, not both")
        if write or diff or interactive:
            raise click.UsageError("--write, --diff and --interactive are for files, not --text")
        if options["columns"] or options["fields"] or format not in FORMATS:
            raise click.UsageError("a table must come from a file or standard input, not --text")
        sys.stdout.buffer.write(os.fsencode(_corrected(text, format, spellers) + os.linesep))
        return 0

    from speller.cli import outputs  # --text starts sooner without these
    from speller.project.pipeline import process

    reading, paths, summary = ReadOptions(**options), files or (STANDARD_INPUT,), Summary(report)
    chooser = Chooser(spellers, reading, summary)
    if not (write or diff or interactive):
        process(chooser.as_named(paths), reading, summary, outputs.print_text)
    elif diff:
        documents = chooser.with_prose(paths)
        print_diff = partial(outputs.print_diff, outputs.folder_to_patch(documents))
        process(documents, reading, summary, print_diff)
    elif STANDARD_INPUT in paths:
        raise click.UsageError("--write and --interactive need a file or a folder")
    elif interactive:
        from speller.cli.interactive import review

        review(chooser.with_prose(paths), reading, summary, spellers)
    else:
        process(chooser.with_prose(paths), reading, summary, outputs.write)
    summary.require_some()
    return ERROR if summary.failed else 0


def _corrected(text: str, format: str, spellers: Spellers) -> str:
    document = document_at(STANDARD_INPUT, spellers, format)
    return patch(text, findings_of(document, [text], doubts=False)[0])
