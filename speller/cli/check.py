"""speller check."""

import os
import select
import sys
from collections.abc import Iterator
from io import BufferedReader
from itertools import chain
from typing import Any, cast

import click

from speller.cli.options import with_reading, with_spellers
from speller.cli.reports import OUTPUTS, Printer, Report, as_word_list, by_word
from speller.cli.terminal import ERROR, FOUND, printable, report
from speller.files.opening import STANDARD_INPUT, relative
from speller.markup import BY_LINE
from speller.project.baseline import Baselines
from speller.project.documents import Chooser, Document, ReadOptions
from speller.project.entries import entries
from speller.project.pipeline import Piece, process
from speller.project.places import Located, Places
from speller.project.projects import BASELINE
from speller.project.spellers import Spellers
from speller.project.summary import Summary, counted
from speller.results import TYPO

PATIENCE = 3.0  # seconds


@click.command()
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option("--strict", is_flag=True, help="Exit with status 1 for doubts too.")
@click.option(
    "--output",
    type=click.Choice(list(OUTPUTS)),
    help="Lines of text or of JSON, annotations for GitHub Actions, or SARIF.  [default: text]",
)
@click.option("--json", "as_json", is_flag=True, help="The same as --output json.")
@click.option("--by-word", "grouped", is_flag=True, help="List each word once, commonest first.")
@click.option("--propose-words", is_flag=True, help="Print the repeated words as a word list.")
@click.option(
    "--baseline",
    metavar="FILE",
    help=f"Leave out the findings that this file records.  [default: the nearest {BASELINE}]",
)
@click.option("--no-baseline", is_flag=True, help="List the recorded findings too.")
@click.option("--write-baseline", is_flag=True, help="Record the findings instead of listing them.")
@with_reading
@with_spellers
def check(
    spellers: Spellers,
    paths: tuple[str, ...],
    strict: bool,
    output: str | None,
    as_json: bool,
    grouped: bool,
    propose_words: bool,
    baseline: str | None,
    no_baseline: bool,
    write_baseline: bool,
    **options: Any,
) -> int:
    """List the typos and doubts in each PATH, as file:line:column: wrong → right.

    A typo is what `correct --write` fixes. A doubt is probably wrong, but is never changed.

    With no PATH, check what is piped in, or else the current folder. In a folder, skip what git
    ignores, hidden files, data, licences and other people's packages. Exit with status 1 if there
    are typos, and 2 if a file cannot be read or there is nothing to check.

    With --json and --format lines or query, each line of standard input gets one line in answer.
    """
    forms = {*([output] if output else []), *["json"] * as_json}
    if len(forms) + grouped + propose_words + write_baseline > 1:
        raise click.UsageError(
            "give only one of --output, --json, --by-word, --propose-words and --write-baseline"
        )
    if no_baseline and (baseline or write_baseline):
        raise click.UsageError("--no-baseline cannot go with --baseline or --write-baseline")
    if baseline and not (write_baseline or os.path.isfile(baseline)):
        raise click.UsageError(f"there is no baseline {baseline}: make it with --write-baseline")
    reading, summary, baselines = ReadOptions(**options), Summary(report), Baselines(baseline)
    by_line = forms == {"json"} and reading.format in BY_LINE
    if not paths:
        paths = (STANDARD_INPUT if by_line or reading.stdin_filename or _is_piped_in() else ".",)
    documents = Chooser(spellers, reading, summary).with_prose(paths)
    if write_baseline:
        _record(documents, reading, summary, baselines)
        return _end(summary, False)
    form = Report(lines=by_word if grouped else as_word_list)
    printer = Printer(form if grouped or propose_words else OUTPUTS[min(forms, default="text")])
    old = {each.path: None if no_baseline else baselines.of(each) for each in documents}

    def is_answered(document: Document) -> bool:
        return by_line and document.path == STANDARD_INPUT and not document.table

    def digest(document: Document, pieces: Iterator[Piece]) -> Iterator[object]:
        return (entries if is_answered(document) else _located)(document, pieces)

    def list_new(document: Document, found: Iterator[Any]) -> None:
        if is_answered(document):
            for line in found:
                printer.answer(line)
            return
        recorded = old[document.path]
        if recorded and recorded.covers(document.path):
            everything = list(chain.from_iterable(found))
            found = iter([new := recorded.new_among(everything)])
            summary.in_baseline += len(everything) - len(new)
        for each in found:
            printer.add(each)

    process(documents, reading, summary, list_new, doubts=True, digest=digest)
    printer.finish()
    return _end(
        summary, not propose_words and bool(printer.levels if strict else TYPO in printer.levels)
    )


def _is_piped_in() -> bool:
    """CI and cron give a job /dev/null or an empty pipe, which is no request to check nothing."""
    if sys.stdin.isatty():
        return False
    if os.name == "posix" and not select.select([sys.stdin], [], [], PATIENCE)[0]:
        report("waiting for text on standard input; to check this folder, run `speller check .`")
    return bool(cast(BufferedReader, sys.stdin.buffer).peek(1))


def _located(document: Document, pieces: Iterator[Piece]) -> Iterator[list[Located]]:
    places = Places(document.path)
    return (places.of(piece.text, piece.findings, piece.cells) for piece in pieces)


def _record(
    documents: list[Document], reading: ReadOptions, summary: Summary, baselines: Baselines
) -> None:
    if any(document.piped for document in documents):
        raise click.UsageError("--write-baseline needs a file or a folder")
    files = {document.path: baselines.to_write(document) for document in documents}

    def record(document: Document, found: Iterator[list[Located]]) -> None:
        files[document.path].record(document.path, list(chain.from_iterable(found)))

    process(documents, reading, summary, record, doubts=True, digest=_located)
    for baseline in baselines.opened.values():
        note = f"Recorded {counted(baseline.save(), 'finding')} in {relative(baseline.path)}."
        click.echo(printable(note), err=True)


def _end(summary: Summary, fails: bool) -> int:
    summary.require_some()
    click.echo(summary, err=True)
    return ERROR if summary.failed else FOUND if fails else 0
