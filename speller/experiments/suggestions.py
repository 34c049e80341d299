"""The metric for single words: where the right one stands among the suggestions, ignoring case."""

from typing import NamedTuple

from speller.api.corrector import FEWEST_RIVALS, Speller
from speller.core.records import MAX_RIVALS
from speller.experiments.progress import tracked
from speller.experiments.rates import rate
from speller.experiments.scoring import Row
from speller.experiments.setups import Record
from speller.text.patch import fold


class Standing(NamedTuple):
    rank: int | None  # from one, if it was proposed at all
    confidence: float  # the probability of the top suggestion


def standings(speller: Speller, rows: list[Row], label: str, progress: bool) -> list[Standing]:
    return [_standing(speller, row) for row in tracked(rows, label, progress)]


def word_scores(found: list[Standing]) -> Record:
    ranks = [standing.rank for standing in found if standing.rank]
    return {
        **rate("top1", ranks.count(1), len(found)),
        **rate("top5", sum(rank <= 5 for rank in ranks), len(found)),
        **rate("candidate_recall", len(ranks), len(found)),
    }


def _standing(speller: Speller, row: Row) -> Standing:
    meant = fold(row.meant)
    usual = speller.suggest(row.typed, FEWEST_RIVALS)
    confidence = usual[0].probability if usual else 0
    words = [fold(suggestion.word) for suggestion in usual]
    if meant not in words and len(words) == FEWEST_RIVALS:
        words += [fold(s.word) for s in speller.suggest(row.typed, MAX_RIVALS + 1)[len(words) :]]
    return Standing(words.index(meant) + 1 if meant in words else None, confidence)
