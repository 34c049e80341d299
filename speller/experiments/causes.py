"""Why an error was not fixed. The causes follow the corrector's steps, and the first one counts.

unknown          the prior lacks the right word
never proposed   the search did not find it, or the typed word is of a kind that is never changed
outranked        another candidate had a higher posterior
held back        it was the best rival, but not likely enough for `caution`
"""

from collections.abc import Iterator

from speller.api.corrector import Speller
from speller.experiments.scoring import Row
from speller.experiments.setups import Record
from speller.experiments.verdicts import best_rival, context, corrected, looked_into, within
from speller.rank.verdict import Hypothesis, Verdict
from speller.results import Correction

CAUSES = UNKNOWN, NEVER_PROPOSED, OUTRANKED, HELD_BACK = (
    "unknown",
    "never_proposed",
    "outranked",
    "held_back",
)
BROKEN = "broken"
RIVALS = 8
LONGEST_SPAN = 80  # characters; a longer difference is a rewording


def mistakes_in(
    speller: Speller,
    row: Row,
    changes: list[Correction],
    wrong: frozenset[int],
    verdicts: list[Verdict],
    format: str,
) -> Iterator[Record]:
    """A record for each word of the right text that the output lacks.

    `probability` is that of the right word if it was missed, and of the change if it was broken.
    """
    for place in sorted(wrong):
        start, end = row.span_of(place)
        end = min(end, start + LONGEST_SPAN)
        made = [c for c in changes if c.start < end and c.end > start]
        if place in row.errors and format == "query":  # whose one verdict is on all its words
            cause, probability = _cause(speller, row, place, verdicts, False)
        elif place in row.errors:
            cause, probability = _cause(speller, row, place, within(verdicts, start, end))
        else:
            cause, probability = BROKEN, made[0].probability if made else None
        if made:
            start, end = min(start, made[0].start), max(end, made[-1].end)
        yield {
            "cause": cause,
            "typed": row.typed[start:end],
            "meant": row.right[place],
            "output": corrected(row.typed, start, end, made),
            "probability": probability,
            "context": context(row.typed, start, end),
        }


def _cause(
    speller: Speller, row: Row, place: int, verdicts: list[Verdict], wider: bool = True
) -> tuple[str, float | None]:
    for verdict, right in _proposals(row, place, verdicts):
        kept = not verdict.choice and right is best_rival(verdict)
        return HELD_BACK if kept else OUTRANKED, right.probability
    if not speller.knows(row.right[place]):
        return UNKNOWN, None
    # The search drops a rival that cannot win. That one lost on its score, and was not overlooked.
    start, end = row.span_of(place)
    if wider and 0 < end - start <= LONGEST_SPAN:
        found = looked_into(speller, row.typed, start, end, RIVALS)
        for verdict, right in _proposals(row, place, found):
            if any(other.probability > right.probability for other in verdict.hypotheses):
                return OUTRANKED, right.probability
    return NEVER_PROPOSED, None


def _proposals(
    row: Row, place: int, verdicts: list[Verdict]
) -> Iterator[tuple[Verdict, Hypothesis]]:
    right = row.right[place]
    for verdict in verdicts:
        for hypothesis in verdict.hypotheses[1:]:
            word = hypothesis.word.lower().replace("’", "'")
            near = right in word or word in right  # a quick sieve
            if near and not hypothesis.offensive and place in row.mended_by(*hypothesis[:3]):
                yield verdict, hypothesis
