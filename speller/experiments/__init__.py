"""Experiments on priors and channels. Each returns plain dicts, ready for `pandas.DataFrame`."""

from speller.experiments.comparison import compare_pairs
from speller.experiments.disagreement import compare_text
from speller.experiments.evaluation import evaluate
from speller.experiments.learning import curve
from speller.experiments.mixing import sweep
from speller.experiments.pairs import Pairs, load_pairs, synthesize
from speller.experiments.selection import select
from speller.experiments.sequential import fix_sequence, trial_sequence, word_sequence

__all__ = [
    "Pairs",
    "compare_pairs",
    "compare_text",
    "curve",
    "evaluate",
    "fix_sequence",
    "load_pairs",
    "select",
    "sweep",
    "synthesize",
    "trial_sequence",
    "word_sequence",
]
