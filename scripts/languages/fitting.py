"""Fits a decision for priors other than English's, on held-out text with mistakes put in."""

from collections.abc import Sequence

from english.examples import RIGHT, Examples, Likelihood, engine_of
from english.fitting import FIRST_GUESS, equation_alone, first_terms, fit_network, fit_terms, packed
from english.injected_examples import TEXTBOOK_TYPO, add_samples
from english.swapped import Trial

from speller.core.records import MISSPELLING
from speller.core.store import ModelFile
from speller.rank.decision import Decision
from speller.rank.verdict import Verdict

PASSES = 50
TOO_LONG_FOR_CHANCE = 7  # letters, in a new word that is one slip from a known one


class _WithoutUnmarkedTypos(Examples):
    """The corpora have typos and old spellings, which would teach the network to let typos be."""

    def add(self, verdict: Verdict, likelihood: Likelihood, weight: float = 1.0) -> None:
        share = _share_meant(verdict) if likelihood == RIGHT else 1
        super().add(verdict, likelihood, weight * share)


def _share_meant(verdict: Verdict) -> float:
    """Of the uses in a corpus of a spelling like this one. Assumed."""
    typed, *rivals = verdict.hypotheses
    if verdict.status == MISSPELLING and typed.word.islower():
        return 0.05
    is_near = any(r.log_likelihood > TEXTBOOK_TYPO and " " not in r.word for r in rivals)
    is_new = verdict.status <= MISSPELLING and len(typed.word) >= TOO_LONG_FOR_CHANCE
    return 0.25 if is_near and is_new else 1


def fit_decision(trials: Sequence[Trial]) -> bytes:
    """It changes the context of later words, so the second fit uses the first."""
    first = _examples(trials, equation_alone(), 6)
    terms = fit_terms([first], first_terms(), list(FIRST_GUESS))
    decision = Decision(
        ModelFile(packed(terms, fit_network([first], None, 20)), "decision", "a fit")
    )
    return packed(terms, fit_network([_examples(trials, decision, 1)], None, PASSES))


def _examples(trials: Sequence[Trial], decision: Decision, step: int) -> Examples:
    examples = _WithoutUnmarkedTypos()
    for model, channel, samples in trials:
        add_samples(examples, engine_of(decision, model, channel), samples[::step], ())
    return examples
