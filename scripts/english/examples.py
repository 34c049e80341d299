"""The rows that the decision is fitted on, each made from one of the engine's verdicts."""

from array import array
from dataclasses import dataclass, field
from functools import partial

from speller.api.corrector import CAUTION
from speller.api.engine import Engine
from speller.channel.base import Channel
from speller.core.table import pair_key
from speller.prior.model import Model
from speller.rank.decision import Decision
from speller.rank.decoder import Decoder
from speller.rank.pool import Pool
from speller.rank.style import Style
from speller.rank.verdict import Verdict
from speller.text.characters import word_key
from speller.text.patch import fold

MOST_RIVALS = 8  # in a ranking

# In proportion to a label's chance, if the typed word, no candidate or a rival was meant.
Likelihood = tuple[float, float, float]
RIGHT: Likelihood = (1, 0, 0)
NOT_FOUND: Likelihood = (0, 1, 0)
FOUND: Likelihood = (0, 0, 1)
WRONG: Likelihood = (0, 1, 1)
READ = {"right": RIGHT, "wrong": WRONG, "other": NOT_FOUND}


@dataclass
class Examples:
    features: array[float] = field(default_factory=lambda: array("f"))
    likelihoods: array[float] = field(default_factory=lambda: array("f"))
    weights: array[float] = field(default_factory=lambda: array("f"))
    changes: array[int] = field(default_factory=lambda: array("Q"))  # as `change_of` keys them
    # For the terms' weights: each rival's ln P(w|c) and terms, with the meant one first.
    rankings: list[tuple[float, list[list[float]]]] = field(default_factory=list)

    def add(self, verdict: Verdict, likelihood: Likelihood, weight: float = 1.0) -> None:
        self.features.extend(verdict.features)
        self.likelihoods.extend(likelihood)
        self.weights.append(weight)
        self.changes.append(change_of(verdict))

    def add_mistake(
        self, verdict: Verdict, meant: str, weight: float = 1.0, rank_weight: float = 1.0
    ) -> None:
        rivals = sorted(verdict.hypotheses[1:], key=lambda h: (h.spelling != meant, -h.probability))
        found = rivals[0].spelling == meant
        self.add(verdict, FOUND if found else NOT_FOUND, weight)
        if found and len(rivals) > 1:
            self.rankings.append(
                (rank_weight, [[h.log_likelihood, *h.terms] for h in rivals[:MOST_RIVALS]])
            )

    def add_read(self, verdict: Verdict, read: str, weight: float = 1.0) -> None:
        """`read` is a verdict from verdicts.tsv."""
        if read in READ:
            self.add(verdict, READ[read], weight)
        else:
            self.add_mistake(verdict, as_spelled(read.removeprefix("=")), weight, weight)


def change_of(verdict: Verdict) -> int:
    """The key of the typed word and its best rival's first word."""
    typed, *rivals = verdict.hypotheses
    best = max(rivals, key=lambda rival: rival.probability)
    return pair_key(word_key(typed.spelling), word_key(best.spelling.partition(" ")[0]))


def engine_of(decision: Decision, model: Model, channel: Channel) -> Engine:
    return Engine(Pool(partial(Decoder, model, channel, decision, CAUTION, Style({}))), model)


def weighed(verdicts: list[Verdict]) -> list[Verdict]:
    return [verdict for verdict in verdicts if verdict.features]


def as_spelled(words: str) -> str:
    return " ".join(fold(words).split())
