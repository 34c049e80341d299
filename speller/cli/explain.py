"""speller explain."""

import json
import os
import re
from math import exp, log

import click

from speller.cli.options import encoding_option, with_spellers
from speller.cli.terminal import printable
from speller.errors import InputError
from speller.files.lines import typed_lines
from speller.files.opening import STANDARD_INPUT, name_of, opened, read_blocks
from speller.files.pieces import whole
from speller.files.text import Block, codec_named
from speller.markup import BY_LINE, FORMATS
from speller.markup.limits import check_size
from speller.project import shapes
from speller.project.documents import Document, document_at
from speller.project.findings import account_of
from speller.project.pipeline import piece_of
from speller.project.places import Places
from speller.project.spellers import Spellers
from speller.results import TYPO, Doubt, Edit, Finding, Working

PATH = re.compile(r"\S*(/\S+|\w\.\w+)")
SHOWN = 5
COLUMNS = ("frequency", "context", "prior P(c)", "likelihood P(w|c)", "equation", "posterior")
NOTICEABLE = 0.05  # nats
FACTORS = {"typo": "a typo", "habits": "typing habits"}


@click.command()
@click.argument("given", nargs=-1, metavar="[FILE | TEXT]")
@click.option("-t", "--text", help="Explain this text, even if a file has that name.")
@click.option(
    "--format",
    type=click.Choice(FORMATS, case_sensitive=False),
    metavar="NAME",
    help="How to read it, as for `check`.  [default: by the file's extension]",
)
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each word.")
@encoding_option(passed=True)
@with_spellers
def explain(
    spellers: Spellers,
    given: tuple[str, ...],
    text: str | None,
    format: str | None,
    as_json: bool,
    encoding: str | None,
) -> None:
    """Show the sum behind each doubtful word of FILE, TEXT or standard input.

    The prior is a candidate's frequency times what its context adds, and the likelihood is how
    often it is typed this way. The equation gives each its share of their products. The evidence,
    such as a capital or the word's other uses, then moves the typed word's odds.

    With --json and --format lines or query, each line of standard input gets one line in answer.
    """
    if given and text is not None:
        raise click.UsageError("give either a file or --text, not both")
    is_file = text is None and (
        given in ((), (STANDARD_INPUT,)) or len(given) == 1 and os.path.isfile(given[0])
    )
    if not is_file and len(given) == 1 and (PATH.fullmatch(given[0]) or os.path.isdir(given[0])):
        raise click.UsageError(f"{printable(given[0])} is not a file. For a word, use --text")
    path = given[0] if is_file and given else STANDARD_INPUT
    document = document_at(path, spellers, format)
    if as_json and is_file and path == STANDARD_INPUT and format in BY_LINE:
        _answer_lines(document, encoding)
        return
    try:
        block = (
            _read(path, encoding)
            if is_file
            else Block(text or " ".join(given), "utf_8", (), False, True)
        )
        account = account_of(document, block.text)
    except InputError as error:
        raise InputError(f"{name_of(path) if is_file else 'the text'}: {error}") from error
    account = account._replace(findings=piece_of(block, account.findings, True).findings)
    doubts = document.speller.explainer.doubts(account, protected=True)
    marks = [Finding(doubt.start, doubt.end, doubt.original, None, 0) for doubt in doubts]
    places = Places(path).of(block.text, marks)
    shown = []
    for doubt, (_, line, column, *_) in zip(doubts, places, strict=True):
        if as_json:
            shown.append(
                json.dumps({"file": path, "line": line, "column": column} | shapes.of_doubt(doubt))
            )
        else:
            shown.append(printable(f"{path}:{line}:{column}: " * is_file) + _described(doubt))
    if shown or not as_json:
        click.echo(("\n" if as_json else "\n\n").join(shown) or "No word is in doubt.")


def _read(path: str, encoding: str | None) -> Block:
    with opened(path) as file:
        block = whole(read_blocks(file, encoding and codec_named(encoding)))
    check_size(block.text)
    return block


def _answer_lines(document: Document, encoding: str | None) -> None:
    for number, line in enumerate(typed_lines(encoding), 1):
        doubts = document.speller.explainer.doubts(account_of(document, line), protected=True)
        click.echo(json.dumps({"file": document.path, "line": number} | shapes.of_doubts(doubts)))


def _described(doubt: Doubt) -> str:
    outcome = (
        f"-> {doubt.chosen or '(nothing)'}"
        if doubt.level == TYPO
        else "is a doubt"
        if doubt.level
        else "is kept"
    )
    heading = printable(f"{doubt.original} {outcome}" + f": {doubt.reason}" * bool(doubt.reason))
    if not doubt.candidates:
        return heading
    priors = [exp(sum(working.terms.values())) for working in doubt.workings]
    products = [
        prior * exp(each.log_likelihood)
        for prior, each in zip(priors, doubt.candidates, strict=True)
    ]
    rows: list[tuple[str, ...]] = [("candidate c", *COLUMNS)]
    details, rest = [], 1.0
    for rank, (candidate, working) in enumerate(zip(doubt.candidates, doubt.workings, strict=True)):
        as_typed = candidate.word == doubt.original
        if rank < SHOWN or as_typed:
            context = priors[rank] / working.frequency
            numbers = (
                working.frequency,
                context,
                priors[rank] / sum(priors),
                exp(candidate.log_likelihood),
            )
            shares = (products[rank] / sum(products), candidate.probability)
            name = printable(candidate.word) + " (as typed)" * as_typed
            rows.append(
                (name, *(f"{n:.2e}" for n in numbers), *(f"{share:.1%}" for share in shares))
            )
            details += _details(working)
            rest = max(rest - candidate.probability, 0)
    rows.append(("any other word", "", "", "", "", "", f"{rest:.1%}"))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    table = [
        "  ".join(["", name.ljust(widths[0]), *map(str.rjust, cells, widths[1:], strict=True)])
        for name, *cells in rows
    ]
    evidence = f"  The evidence multiplies the typed word's odds by {exp(doubt.adjustment):.2g}."
    return "\n".join([heading, *table, *details, evidence])


def _details(working: Working) -> list[str]:
    added = dict(working.terms)  # the frequency counts for less than in full, so rare words gain
    added["rarity"] = added.pop("frequency", 0) - log(working.frequency)
    terms = [f"{name} {exp(term):.2g}" for name, term in added.items() if abs(term) > NOTICEABLE]
    parts = [("context", terms), ("likelihood", list(map(_edit, working.edits)))]
    return [
        printable(f"  {working.word}, {kind}: {' × '.join(each)}") for kind, each in parts if each
    ]


def _edit(edit: Edit) -> str:
    name = FACTORS.get(edit.kind) or f'"{edit.meant}" typed as "{edit.typed}"'
    return f"{name} {edit.probability:.2g}"
