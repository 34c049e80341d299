"""speller correct."""

from __future__ import annotations

import os
import sys
from typing import Any

import click

from speller.cli.options import Spellers, with_reading, with_spellers
from speller.markup import FORMATS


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
        sys.stdout.buffer.write(os.fsencode(spellers.here().correct(text, format) + os.linesep))
        return 0

    from speller.cli import outputs  # --text starts sooner without these
    from speller.cli.documents import STANDARD_INPUT, Chooser, Reading
    from speller.cli.pipeline import process

    reading, paths = Reading(**options), files or (STANDARD_INPUT,)
    chooser = Chooser(spellers, reading)
    if not (write or diff or interactive):
        return process(chooser.as_named(paths), reading, outputs.print_text)
    if not diff and STANDARD_INPUT in paths:
        raise click.UsageError("--write and --interactive need a file or a folder")
    documents = chooser.with_prose(paths)
    if interactive:
        from speller.cli.interactive import review

        return max(review(documents, reading, spellers), chooser.status)
    handle = outputs.print_diff if diff else outputs.write
    return max(process(documents, reading, handle), chooser.status)
