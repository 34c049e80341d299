"""speller correct."""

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
lazy from speller.cli import outputs
lazy from speller.cli.interactive import review
lazy from speller.project.pipeline import Piece, process


@click.command()
@click.argument("files", nargs=-1, metavar="[FILE]...")
@click.option("-t", "--text", help="Correct this text instead of a file.")
@click.option("-w", "--write", is_flag=True, help="Correct the files in place.")
@click.option("--diff", is_flag=True, help="Print a patch for `git apply`.")
@click.option("-i", "--interactive", is_flag=True, help="Ask about each typo, and save the files.")
@click.option(
    "--json",
    "as_json",
    is_flag=True,
    help="Print a line of JSON for each text, cell or, with --format lines or query, line.",
)
@click.option(
    "--keep-original",
    is_flag=True,
    help="In a table, keep each column as it was beside the corrected one, as NAME_original.",
)
@with_reading
@with_spellers
def correct(
    spellers: Spellers,
    files: tuple[str, ...],
    text: str | None,
    write: bool,
    diff: bool,
    interactive: bool,
    as_json: bool,
    **options: Any,
) -> int:
    """Print each FILE with its typos fixed.

    With no FILE, or with -, read standard input. Output keeps the input's encoding and line ends.
    With --write, --diff or --interactive a FILE may be a folder, which is read as `check` reads it.
    """
    if diff and (write or interactive):
        raise click.UsageError("give only one of --write, --diff and --interactive")
    if as_json + options["keep_original"] + (write or diff or interactive) > 1:
        raise click.UsageError(
            "--json and --keep-original each go alone, with no --write, --diff or --interactive"
        )
    if options["keep_original"] and not (options["columns"] or options["fields"]):
        raise click.UsageError("--keep-original is for a table: give --column or --field")
    if text is not None:
        format = options["format"] or "text"
        if files:
            raise click.UsageError("give either files or --text, not both")
        if write or diff or interactive:
            raise click.UsageError("--write, --diff and --interactive are for files, not --text")
        if options["columns"] or options["fields"] or format not in FORMATS:
            raise click.UsageError("a table must come from a file or standard input, not --text")
        _print_corrected(text, format, spellers, as_json)
        return 0

    reading, paths, summary = ReadOptions(**options), files or (STANDARD_INPUT,), Summary(report)
    chooser = Chooser(spellers, reading, summary)
    if not (write or diff or interactive):
        show = outputs.print_json if as_json else outputs.print_text
        process(chooser.as_named(paths), reading, summary, show)
    elif diff:
        documents = chooser.with_prose(paths)
        diff_of = partial(outputs.diff_of, outputs.folder_to_patch(documents))
        process(documents, reading, summary, outputs.print_diff, digest=diff_of)
    elif STANDARD_INPUT in paths:
        raise click.UsageError("--write and --interactive need a file or a folder")
    elif interactive:
        review(chooser.with_prose(paths), reading, summary, spellers)
    else:
        process(chooser.with_prose(paths), reading, summary, outputs.write)
    summary.require_some()
    return ERROR if summary.failed else 0


def _print_corrected(text: str, format: str, spellers: Spellers, as_json: bool) -> None:
    document = document_at(STANDARD_INPUT, spellers, format)
    fixes = findings_of(document, [text], doubts=False)[0]
    if as_json:
        outputs.print_json(document, iter([Piece(text, "utf_8", fixes)]))
    else:
        sys.stdout.buffer.write(os.fsencode(patch(text, fixes) + os.linesep))
