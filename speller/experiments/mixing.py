"""Mixes two setups' sums for one word: (1 - weight) of the first and `weight` of the second.

With one channel that is the mixture of the two priors. The neighbours stay as each one read them.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby
from math import exp

from speller.core.records import FIX
from speller.experiments.setups import Record
from speller.rank.loss import least_loss

View = list[Record]  # one setup's records for one word, with the typed word first
WEIGHTS = [step / 100 for step in range(101)]
MOST_LOG_ODDS = 30.0


def sweep(compared: list[Record], weights: Iterable[float] = WEIGHTS) -> list[Record]:
    """Takes the records of `compare_text`. Gives each candidate's posterior at each weight, from
    the first setup to each one that chose otherwise.
    """
    weights = list(weights)
    if not all(0 <= weight <= 1 for weight in weights):
        raise ValueError("each weight must be from 0 to 1")
    records = []
    for first, *others in by_word(compared):
        word = {key: first[0][key] for key in ("start", "end", "typed")}
        for other in (view for view in others if view[0]["flips_at"] is not None):
            names = word | {"from": first[0]["setup"], "to": other[0]["setup"]}
            for weight in weights:
                posteriors, chosen = mixed(first, other, weight)
                records += [
                    names | {"weight": weight, "candidate": c, "posterior": p, "chosen": chosen}
                    for c, p in posteriors.items()
                ]
    return records


def by_word(compared: list[Record]) -> Iterator[list[View]]:
    for _, records in groupby(compared, lambda record: record["start"]):
        yield [list(view) for _, view in groupby(records, lambda record: record["setup"])]


def mixed(first: View, second: View, weight: float) -> tuple[dict[str, float], str]:
    """Each candidate's posterior, and the one that speller would write."""
    one, other = (1 - weight) * first[0]["evidence"], weight * second[0]["evidence"]
    posteriors = {
        a["candidate"]: (one * a["posterior"] + other * b["posterior"]) / (one + other)
        for a, b in zip(first, second, strict=True)
    }
    typed, *rivals = posteriors
    best = max(rivals, key=posteriors.__getitem__)
    changed = (
        least_loss(posteriors[typed], posteriors[best], first[0]["caution"], first[0]["roughness"])
        == FIX
    )
    return posteriors, best if changed else typed


def flip(first: View, second: View) -> float | None:
    """The least weight at which the first's choice gives way, if the sums explain both choices."""
    before, after = first[0]["chosen"], second[0]["chosen"]
    if before == after or not (first[0]["evidence"] and second[0]["evidence"]):
        return None
    if (mixed(first, second, 0)[1], mixed(first, second, 1)[1]) != (before, after):
        return None
    low, high = -MOST_LOG_ODDS, MOST_LOG_ODDS
    while high - low > 1e-4:
        middle = (low + high) / 2
        held = mixed(first, second, weight_of(middle))[1] == before
        low, high = (middle, high) if held else (low, middle)
    return weight_of(high)


def weight_of(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))
