"""speller suggest."""

from __future__ import annotations

import click

from speller.api.corrector import Speller
from speller.cli.options import with_speller
from speller.cli.terminal import printable


@click.command()
@click.argument("typed", nargs=-1, required=True, metavar="WORD...")
@click.option("-n", type=click.IntRange(min=1), default=5, show_default=True, help="How many.")
@with_speller
def suggest(speller: Speller, typed: tuple[str, ...], n: int) -> None:
    """List the likeliest spellings of each WORD, best first.

    A word that is right comes first itself.
    """
    for word in typed:
        found = [f"{s.word} ({s.probability:.0%})" for s in speller.suggest(word, n)]
        click.echo(printable(f"{word}: {', '.join(found)}"))
