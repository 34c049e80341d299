"""speller suggest and speller complete."""

import json
from collections.abc import Callable

import click

from speller.cli.options import encoding_option, with_spellers
from speller.cli.terminal import printable
from speller.files.lines import typed_lines
from speller.project import shapes
from speller.project.spellers import Spellers
from speller.results import Suggestion

how_many = click.option(
    "-n", type=click.IntRange(min=1), default=5, show_default=True, help="How many."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print each answer as JSON.")


@click.command()
@click.argument("typed", nargs=-1, metavar="[TEXT]...")
@how_many
@click.option(
    "--format",
    type=click.Choice(["text", "lines", "query"], case_sensitive=False),
    default="text",
    help="'query' takes each TEXT for a whole search query.  [default: text]",
)
@json_option
@encoding_option(passed=True)
@with_spellers
def suggest(
    spellers: Spellers,
    typed: tuple[str, ...],
    n: int,
    format: str,
    as_json: bool,
    encoding: str | None,
) -> None:
    """List the likeliest spellings of each TEXT, a word or a phrase, best first.

    One that is right comes first itself. With no TEXT, answer each line of standard input.
    """
    speller = spellers.here()
    _answer(typed, lambda text: speller.suggest(text, n, format), as_json, encoding)


@click.command()
@click.argument("typed", nargs=-1, metavar="[TEXT]...")
@how_many
@json_option
@encoding_option(passed=True)
@with_spellers
def complete(
    spellers: Spellers, typed: tuple[str, ...], n: int, as_json: bool, encoding: str | None
) -> None:
    """Finish each partly typed TEXT, typos and all, with the prior's entries, best first.

    With no TEXT, answer each line of standard input.
    """
    speller = spellers.here()
    _answer(typed, lambda text: speller.complete(text, n), as_json, encoding)


def _answer(
    typed: tuple[str, ...],
    ask: Callable[[str], list[Suggestion]],
    as_json: bool,
    encoding: str | None,
) -> None:
    for text in typed_lines(encoding) if typed in ((), ("-",)) else typed:
        found = ask(text)
        if as_json:
            click.echo(json.dumps({"original": text} | shapes.of_suggestions(found)))
        else:
            listed = ", ".join(f"{each.word} ({each.probability:.0%})" for each in found)
            click.echo(printable(f"{text}: {listed}"))
