"""Chooses how far a corpus may pull its base, by the evidence."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import exp
from typing import Any

import numpy as np

from speller.bayes.dirichlet import best_concentration
from speller.prior.model import Model
from speller.results import Concentration
from speller.text.patch import fold
from speller.text.scanner import Scanner

# With few repeats the evidence is flat or peaks at an extreme, so it is heeded only within these.
WORDS_RANGE = (1.0, 1e7)
CONTEXT_RANGE = (1.0, 1e4)
FOR_CATALOGUE = 100.0  # times its words, at most: it lists each thing once, and people ask again
WITHOUT_PROSE = 30.0  # for context, when the corpus has no running text to judge by


def choose(
    base: Model,
    counts: Mapping[str, float],
    sample: Sequence[str],
    alpha: float | None,
    is_catalogue: bool,
) -> Concentration:
    """`alpha` overrides the concentration for words."""
    if alpha is None:
        seen, expected = list(counts.values()), list(map(base.probability, counts))
        least, most = WORDS_RANGE
        most = min(most, FOR_CATALOGUE * max(sum(seen), 1)) if is_catalogue else most
        alpha = _best(seen, expected, [sum(seen)], (least, most))
    return _with_context(alpha, base, counts, sample)


def _with_context(
    alpha: float, base: Model, counts: Mapping[str, float], sample: Sequence[str]
) -> Concentration:
    """Adds the concentrations for bigrams and trigrams, judged on a sample of the corpus."""
    phrases_in = Scanner().phrases_in
    phrases = [list(map(fold, phrase)) for text in sample for phrase in phrases_in(text)]
    bigrams = Counter(pair for words in phrases for pair in zip(words, words[1:], strict=False))
    trigrams = Counter(
        t for words in phrases for t in zip(words, words[1:], words[2:], strict=False)
    )
    if not trigrams:
        return Concentration(alpha, WITHOUT_PROSE, WITHOUT_PROSE)
    total = sum(counts.values())
    contexts = _totals(bigrams)
    expected = {}
    for (previous, word), count in bigrams.items():
        # Leaving these uses out keeps a word's own rarity from counting as predictability.
        others = max(counts.get(word, 0) - count, 0)
        alone = (others + alpha * base.probability(word)) / (total + alpha)
        expected[previous, word] = min(alone * exp(base.pair_lift(previous, word)), 1)
    bigram_alpha = _best(
        list(bigrams.values()), list(expected.values()), list(contexts.values()), CONTEXT_RANGE
    )
    given = [
        (bigrams[t[1:]] - count + bigram_alpha * expected[t[1:]])
        / (contexts[t[1:2]] - count + bigram_alpha)
        for t, count in trigrams.items()
    ]
    trigram_alpha = _best(
        list(trigrams.values()), given, list(_totals(trigrams).values()), CONTEXT_RANGE
    )
    return Concentration(alpha, bigram_alpha, trigram_alpha)


def _totals(ngrams: Mapping[Any, int]) -> Counter[Any]:
    totals: Counter[Any] = Counter()
    for ngram, count in ngrams.items():
        totals[ngram[:-1]] += count
    return totals


def _best(
    counts: Sequence[float],
    base: Sequence[float],
    totals: Sequence[float],
    within: tuple[float, float],
) -> float:
    return best_concentration(np.array(counts), np.maximum(base, 1e-300), np.array(totals), *within)
