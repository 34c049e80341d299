"""What each endpoint takes and answers."""

from collections.abc import Callable
from typing import NamedTuple

from speller.api.corrector import FEWEST_RIVALS, Speller
from speller.api.explanation import ranked
from speller.errors import InputError
from speller.experiments.verdicts import looked_into
from speller.project import shapes
from speller.serve.questions import LARGEST_BODY, Question

# In characters. An explanation can be a thousand times the size of its text.
LONGEST_EXPLAINED, LONGEST_PHRASE = 10_000, 2_000


class Endpoint(NamedTuple):
    answer: Callable[[Speller, Question], shapes.Shape]
    keys: tuple[str, ...]
    longest: int = LARGEST_BODY


def _correct(speller: Speller, asked: Question) -> shapes.Shape:
    return {"text": speller.correct(asked.text, asked.format)}


def _check(speller: Speller, asked: Question) -> shapes.Shape:
    return shapes.of_findings(speller.find(asked.text, asked.format))


def _suggest(speller: Speller, asked: Question) -> shapes.Shape:
    if asked.at is None:
        return shapes.of_suggestions(speller.suggest(asked.text, asked.n, asked.format))
    if asked.format != "text":
        raise InputError('"at" is for the format text')
    rows = [
        suggestion
        for verdict in looked_into(speller, asked.text, asked.at, asked.at + 1, FEWEST_RIVALS)
        for suggestion, _ in ranked(
            verdict.hypotheses, asked.text, asked.at, verdict.hypotheses[0].end
        )
    ]
    return shapes.of_suggestions(rows[: asked.n])


def _complete(speller: Speller, asked: Question) -> shapes.Shape:
    return shapes.of_suggestions(speller.complete(asked.text, asked.n))


def _explain(speller: Speller, asked: Question) -> shapes.Shape:
    return shapes.of_doubts(speller.explain(asked.text, asked.format, protected=True))


ENDPOINTS = {
    "/correct": Endpoint(_correct, ("format",)),
    "/check": Endpoint(_check, ("format",)),
    "/suggest": Endpoint(_suggest, ("format", "n", "at"), LONGEST_PHRASE),
    "/complete": Endpoint(_complete, ("n",), LONGEST_PHRASE),
    "/explain": Endpoint(_explain, ("format",), LONGEST_EXPLAINED),
}
