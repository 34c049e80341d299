"""Experiments on priors and channels. Each returns plain dicts, ready for `pandas.DataFrame`."""

from speller.experiments.evaluation import evaluate
from speller.experiments.pairs import Pairs, load_pairs, synthesize

__all__ = ["Pairs", "evaluate", "load_pairs", "synthesize"]
