"""Fits a decision for priors other than English's, on held-out text with mistakes put in."""

from __future__ import annotations

from collections.abc import Sequence

from english.examples import Examples, engine_of
from english.fitting import FIRST_GUESS, equation_alone, first_terms, fit_network, fit_terms, packed
from english.injected_examples import add_samples
from english.swapped import Trial

from speller.core.store import ModelFile
from speller.rank.decision import Decision

PASSES = 50
TRIGRAMS = 0.8  # the first guess at their weight, with no cloze network beside them


def fit_decision(trials: Sequence[Trial]) -> bytes:
    """It changes the context of later words, so the second fit uses the first."""
    start = first_terms()
    start[1] = TRIGRAMS
    first = _examples(trials, equation_alone(), 6)
    terms = fit_terms([first], start, list(FIRST_GUESS))
    decision = Decision(
        ModelFile(packed(terms, fit_network([first], None, 20)), "decision", "a fit")
    )
    return packed(terms, fit_network([_examples(trials, decision, 1)], None, PASSES))


def _examples(trials: Sequence[Trial], decision: Decision, step: int) -> Examples:
    examples = Examples()
    for model, channel, samples in trials:
        add_samples(examples, engine_of(decision, model, channel), samples[::step], ())
    return examples
