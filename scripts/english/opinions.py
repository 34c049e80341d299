"""Fits what the decision makes of a language model's opinions, and leaves the rest as it is."""

from dataclasses import dataclass
from functools import partial

from english.examples import Examples, Likelihood
from english.fitting import feature_names, fit_network, fit_terms, opinion_names, packed, unpacked
from english.material import Material
from speller import Prior
from speller.api.corrector import CAUTION
from speller.api.engine import Engine
from speller.channel.base import Channel
from speller.core.store import ModelFile
from speller.neural.rescorer import WIDER, Rescorer, Scorer
from speller.prior.model import Model
from speller.rank.decision import Decision
from speller.rank.decoder import Decoder
from speller.rank.pool import Pool
from speller.rank.style import Style
from speller.rank.verdict import Verdict

PASSES = 150
STEPS = 12, 120  # the language model is slow, so it reads one file and one sample in this many


@dataclass
class Advised(Examples):
    """Keeps only the words that the language model was asked about."""

    def add(self, verdict: Verdict, likelihood: Likelihood, weight: float = 1.0) -> None:
        if len(verdict.features) == len(feature_names()):
            super().add(verdict, likelihood, weight)

    def add_mistake(
        self, verdict: Verdict, meant: str, weight: float = 1.0, rank_weight: float = 1.0
    ) -> None:
        if len(verdict.features) == len(feature_names()):
            super().add_mistake(verdict, meant, weight, rank_weight)


def with_opinions(file: bytes, scorer: Scorer, material: Material) -> bytes:
    """The features depend on the term's weight, so the examples are gathered again after it."""

    def examples_under(file: bytes) -> list[Examples]:
        decision = Decision(ModelFile(file, "decision", "the decision"))
        return material.examples(partial(_engine_of, scorer, decision), Advised, *STEPS)

    decision = ModelFile(file, "decision", "the decision")
    (terms, network), records = unpacked(decision), bytes(decision.section("changes", 8))
    terms = fit_terms(examples_under(file), terms, ["language model"])
    examples = examples_under(packed(terms, network, records))
    return packed(terms, fit_network(examples, network, PASSES, opinion_names()), records)


def _engine_of(scorer: Scorer, decision: Decision, model: Model, channel: Channel) -> Engine:
    pool = Pool(partial(Decoder, model, channel, decision, CAUTION, Style({}), WIDER))
    english = Prior.load("english")
    return Engine(Rescorer(pool, scorer, english, english), model)
