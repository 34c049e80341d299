"""The sums in docs/how-it-works.md."""

from __future__ import annotations

import textwrap
from math import exp

from click.testing import CliRunner

from figures.manual import fill_in, table
from speller import Speller
from speller.cli.inspect import explain

PAGE = "how-it-works.md"
SENTENCES = [
    "She is a famous acress.",
    "We walked acress the street.",
    "The farm has forty acress.",
]
CANDIDATES = ["actress", "across", "acres"]


def fill_in_worked_example() -> None:
    doubts = [Speller().explain(sentence)[0] for sentence in SENTENCES]
    best = doubts[0].candidates[0]
    prior, likelihood = exp(best.log_prior), exp(best.log_likelihood)
    product = prior * likelihood
    working = f'For "{best.word}", the product is {prior:.3g} × {likelihood:.2e} = {product:.2e}.'
    working += f" Divided by the total, {product / best.probability:.2e}, that is"
    working += f" {best.probability:.1%}."
    printed = CliRunner().invoke(explain, SENTENCES[:1], catch_exceptions=False).stdout
    fill_in(PAGE, "sum", f"```text\n{printed}```\n\n{textwrap.fill(working, 100)}")
    rows = []
    for sentence, doubt in zip(SENTENCES, doubts, strict=True):
        posteriors = {candidate.word: candidate.probability for candidate in doubt.candidates}
        cells = {word: f"{posteriors.get(word, 0):.1%}" for word in CANDIDATES}
        rows.append([sentence, *(f"**{c}**" if w == doubt.chosen else c for w, c in cells.items())])
    fill_in(PAGE, "contexts", table(["Typed", *CANDIDATES], rows))
