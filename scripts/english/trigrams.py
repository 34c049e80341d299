"""Converts the trigram model to a table of lifts."""

from __future__ import annotations

from math import log

import numpy as np

from english.sources import is_word
from english.sphinx import MARKS, read_model
from speller.core.store import pack
from speller.core.table import pair_key
from speller.prior.ngrams import pack_ngrams
from speller.text.characters import word_key

BUCKETS = 1 << 18  # 16 MiB, which holds all but the least useful few percent


def build_trigrams() -> bytes:
    words, first, *orders = read_model()
    usable = np.array([is_word(word) or word in MARKS for word in words])
    keys = np.array([word_key(word) for word in words], object)
    alone = np.where(np.array(words) == "<s>", log(0.05), first.log_probabilities)
    rows: list[tuple[int, float, float]] = []
    for order in orders:
        keep = np.logical_and.reduce([usable[column] for column in order.words])
        columns = [column[keep] for column in order.words]
        given = order.log_probabilities[keep]
        ngram_keys = np.asarray(np.frompyfunc(pair_key, 2, 1).reduce([keys[c] for c in columns]))
        # Bigrams go in before trigrams, which lean on them; within each, the commoner first.
        common = np.argsort(-(given + sum(alone[c] for c in columns[:-1])), kind="stable")
        lifts = given - alone[columns[-1]]
        rows += zip(ngram_keys[common], lifts[common], order.backoffs[keep][common], strict=True)
    return pack("ngrams", {}, {"ngrams": pack_ngrams(rows, BUCKETS)})
