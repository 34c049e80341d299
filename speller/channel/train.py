"""Estimates a learned channel from misspellings.

Each round aligns the pairs with the channel so far, merges neighbouring edits that often occur
together, and counts. An edit's base rate is its count over the places where it could have
happened. Each context then gets the ratio of the edits seen there to those expected, shrunk
towards one (the mean of a Gamma-Poisson posterior), so a context can make an edit rarer too.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import chain
from math import log
from typing import NamedTuple

import numpy as np

from speller.channel.learned import LearnedChannel, context_key, pack_cost, packed
from speller.core.store import ModelFile, pack
from speller.core.table import pack_table, pair_key
from speller.text.characters import word_key

TYPO_RATE = 0.02
ROUNDS = 3
LONGEST_EDIT = 3
ENOUGH_TO_MERGE = 3.0  # the weight of examples that earns a longer edit a rate of its own
SHRINKAGE = 2.0  # imagined examples in each context that agree with what was expected
NEGLIGIBLE = 0.15  # a context term smaller than this is not stored
EDGES = "\1\1"
# Which of the four letters around an edit each context keeps.
CONTEXTS = [(slice(1, 2), slice(0)), (slice(0), slice(2, 3)), (slice(1, 2), slice(2, 3))]
CONTEXTS += [(slice(0, 2), slice(0)), (slice(0), slice(2, 4))]

Edit = tuple[str, str]  # meant, typed
Counts = dict[str, float]  # by the two letters before a place and the two after it


class Example(NamedTuple):
    """A misspelling, folded."""

    typed: str
    meant: str
    weight: float


def channel_tables(
    examples: Iterable[Example],
    edit_rates: Mapping[Edit, float],
    pair_rates: Mapping[tuple[str, str], float],
) -> dict[str, bytes]:
    """The sections of a channel file.

    `edit_rates` and `pair_rates`, both keyed (meant, typed), give P(w|c) outright for what lists
    of misspelled words cannot teach: lost spaces, and one real word typed for another.
    """
    examples = list(examples)
    places = _count_places(examples)
    costs: dict[int, float] = {}
    for _ in range(ROUNDS):
        data = pack("channel", {"typo_rate": TYPO_RATE}, _tables(costs, {}))
        channel = LearnedChannel(ModelFile(data, "channel", "the new channel"))
        costs = {}
        for edit, seen in _count_edits(examples, channel).items():
            if edit not in edit_rates:
                costs.update(_fit(edit, seen, places[edit[0]]))
    costs.update({_edit_key(edit): -log(rate / TYPO_RATE) for edit, rate in edit_rates.items()})
    return _tables(costs, pair_rates)


def source_tables(meant_by: Mapping[str, list[str]]) -> dict[str, bytes]:
    """The sections that name the words behind a spelling, where the search might miss them."""
    places, letters = {}, ""
    for meant in dict.fromkeys(chain.from_iterable(meant_by.values())):
        places[meant] = len(letters) + 1
        letters += chr(len(meant)) + meant
    sources = {
        pair_key(word_key(typed), number): places[meant]
        for typed, words in meant_by.items()
        for number, meant in enumerate(words)
    }
    return {"sources": pack_table(sources, load=0.4), "meant": letters.encode("utf-16-le")}


def _around(word: str, start: int, end: int) -> str:
    padded = EDGES + word + EDGES
    return padded[start : start + 2] + padded[end + 2 : end + 4]


class Sites:
    """Where one substring occurs in the meant words, grouped by each context."""

    def __init__(self, counts: Counts) -> None:
        self.rows = {around: row for row, around in enumerate(counts)}
        self.weights = np.array(list(counts.values()))
        self.contexts = []
        for left, right in CONTEXTS:
            groups: dict[tuple[str, str], int] = {}
            rows = [groups.setdefault((a[left], a[right]), len(groups)) for a in counts]
            self.contexts.append(([(packed(a), packed(b)) for a, b in groups], np.array(rows)))


def _count_places(examples: list[Example]) -> dict[str, Sites]:
    weights: Counts = defaultdict(float)
    for example in examples:
        weights[example.meant] += example.weight
    counts: dict[str, Counts] = defaultdict(lambda: defaultdict(float))
    for word, weight in weights.items():
        for start in range(len(word) + 1):
            for end in range(start, min(start + LONGEST_EDIT, len(word)) + 1):
                counts[word[start:end]][_around(word, start, end)] += weight
    return {substring: Sites(around) for substring, around in counts.items()}


def _count_edits(examples: list[Example], channel: LearnedChannel) -> dict[Edit, Counts]:
    runs = []  # of edits with no agreeing letter between them
    totals: dict[Edit, float] = defaultdict(float)
    for example in examples:
        for run in _runs(channel.alignment(example.typed, example.meant)):
            whole = (run[0][0], run[-1][1], run[0][2], run[-1][3])
            totals[_edit(example, whole)] += example.weight
            runs.append((example, whole, run))
    counts: dict[Edit, Counts] = defaultdict(lambda: defaultdict(float))
    for example, whole, run in runs:
        edit = _edit(example, whole)
        merge = totals[edit] >= ENOUGH_TO_MERGE and max(map(len, edit)) <= LONGEST_EDIT
        for span in [whole] if merge else run:
            counts[_edit(example, span)][_around(example.meant, *span[:2])] += example.weight
    return counts


def _runs(spans: list[tuple[int, int, int, int]]) -> list[list[tuple[int, int, int, int]]]:
    runs: list[list[tuple[int, int, int, int]]] = []
    for span in spans:
        if runs and runs[-1][-1][1] == span[0]:
            runs[-1].append(span)
        else:
            runs.append([span])
    return runs


def _edit(example: Example, span: tuple[int, int, int, int]) -> Edit:
    return example.meant[span[0] : span[1]], example.typed[span[2] : span[3]]


def _fit(edit: Edit, seen: Counts, places: Sites) -> dict[int, float]:
    """The edit's base cost and its context terms, by key."""
    observed = np.zeros(len(places.weights))
    observed[[places.rows[around] for around in seen]] = list(seen.values())
    rate = observed.sum() / (places.weights.sum() + SHRINKAGE)
    key = _edit_key(edit)
    costs = {key: -log(rate)}
    expected = rate * places.weights
    for contexts, groups in places.contexts:
        ratios = np.bincount(groups, observed) + SHRINKAGE
        ratios /= np.bincount(groups, expected) + SHRINKAGE
        expected *= ratios[groups]
        for group in np.flatnonzero(abs(np.log(ratios)) > NEGLIGIBLE):
            costs[context_key(key, *contexts[group])] = -log(ratios[group])
    return costs


def _edit_key(edit: Edit) -> int:
    return pair_key(packed(edit[0]), packed(edit[1]))


def _tables(
    costs: Mapping[int, float], pair_rates: Mapping[tuple[str, str], float]
) -> dict[str, bytes]:
    pairs = {
        pair_key(word_key(meant), word_key(typed)): pack_cost(-log(rate))
        for (meant, typed), rate in pair_rates.items()
    }
    edits = {key: pack_cost(cost) for key, cost in costs.items()}
    return {"edits": pack_table(edits, load=0.33), "pairs": pack_table(pairs, load=0.4)}
