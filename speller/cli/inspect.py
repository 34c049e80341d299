"""speller suggest and speller explain."""

from __future__ import annotations

from math import exp

import click

from speller.api.corrector import Speller
from speller.cli.options import with_speller
from speller.cli.terminal import printable
from speller.results import Doubt

SHOWN = 5
COLUMNS = ("prior P(c)", "likelihood P(w|c)", "product", "posterior")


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


@click.command()
@click.argument("text", nargs=-1, required=True)
@with_speller
def explain(speller: Speller, text: tuple[str, ...]) -> None:
    """Show the sum behind each doubtful word of TEXT.

    For each candidate c, the prior says how well it fits the context, and the likelihood how often
    it is typed this way. Its posterior is their product divided by the total. A word is changed
    when a rival's posterior is more than about --caution times its own.
    """
    doubts = speller.explain(" ".join(text))
    click.echo("\n\n".join(map(_table, doubts)) or "No word is in doubt.")


def _table(doubt: Doubt) -> str:
    top = doubt.candidates[0]
    total = exp(top.log_prior + top.log_likelihood) / top.probability
    rows: list[tuple[str, ...]] = [("candidate c", *COLUMNS)]
    rest = 1.0
    for rank, (word, probability, log_prior, log_likelihood) in enumerate(doubt.candidates):
        as_typed = word == doubt.original
        if rank < SHOWN or as_typed:
            factors = (exp(log_prior), exp(log_likelihood), exp(log_prior + log_likelihood))
            name = printable(word) + " (as typed)" * as_typed
            rows.append((name, *(f"{factor:.2e}" for factor in factors), f"{probability:.1%}"))
            rest = max(rest - probability, 0)
    rows.append(("any other word", "", "", f"{rest * total:.2e}", f"{rest:.1%}"))
    rows.append(("total", "", "", f"{total:.2e}", "100.0%"))
    width = max(len(row[0]) for row in rows)
    lines = [f"  {name:<{width}}{a:>12}{b:>19}{c:>10}{d:>11}" for name, a, b, c, d in rows]
    verdict = "is kept" if doubt.chosen == doubt.original else f"-> {doubt.chosen}"
    return "\n".join(
        [
            printable(f"{doubt.original} {verdict}"),
            *lines,
            f"  The typed word's prior includes a factor of {exp(doubt.adjustment):.2g}"
            " for its standing, case and surroundings.",
        ]
    )
