"""The sums in docs/how-it-works.md."""

from click.testing import CliRunner

from figures.manual import fill_in, table
from speller import Speller
from speller.cli.explain import explain

PAGE = "how-it-works.md"
SENTENCES = [
    "She is a famous acress.",
    "We walked acress the street.",
    "The farm has forty acress.",
]
CANDIDATES = ["actress", "across", "acres"]


def fill_in_worked_example() -> None:
    doubts = [Speller().explain(sentence)[0] for sentence in SENTENCES]
    printed = CliRunner().invoke(explain, SENTENCES[:1], catch_exceptions=False).stdout
    fill_in(PAGE, "sum", f"```text\n{printed}```")
    rows = []
    for sentence, doubt in zip(SENTENCES, doubts, strict=True):
        posteriors = {candidate.word: candidate.probability for candidate in doubt.candidates}
        cells = {word: f"{posteriors.get(word, 0):.1%}" for word in CANDIDATES}
        rows.append([sentence, *(f"**{c}**" if w == doubt.chosen else c for w, c in cells.items())])
    fill_in(PAGE, "contexts", table(["Typed", *CANDIDATES], rows))
