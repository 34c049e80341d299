"""Builds the table of n-gram lifts: CMU's model of speech, updated by counts from written text.

For each history h, with counts c and the older model q,

    P(w|h) = SHARE · (c(h,w) - DISCOUNT) / c(h)  +  (what is left) · q(w|h)

So CMU's model stands where the text has nothing to say, and the result is still a backoff model.
"""

from array import array
from collections.abc import Callable, Collection, Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from english.sources import is_word
from english.sphinx import MARKS, Order, read_model
from speller.core.records import NON_WORD, STOP
from speller.core.store import pack
from speller.core.table import pair_key
from speller.prior.ngrams import pack_ngrams
from speller.text.characters import word_key
from speller.text.scanner import Scanner

BUCKETS = 3 << 17  # 24 MiB, which drops the least useful trigrams
SHARE, DISCOUNT = 0.65, 1.0
FEWEST = {2: 2, 3: 3}  # uses, by the n-gram's length
FEWEST_FOR_WORD = 8
MANUAL_WEIGHT = 0.4  # they are half of the text, and would crowd out everyday phrases
# Lifts are against text that is as technical as the prior's frequencies, so P(c) · lift is right.
TECHNICAL_SHARE = 0.03
RARE = 5e-7  # a word this rare says little of where it belongs
BITS = 20  # for a word's number; zero is for a gap

Numbers = NDArray[Any]


class Level(NamedTuple):
    """The n-grams of one length, sorted by their words' packed numbers."""

    codes: Numbers
    lifts: Numbers
    backoffs: Numbers

    def find(self, codes: Numbers) -> tuple[Numbers, Numbers]:
        """Where each is, and whether it is there at all."""
        at = np.searchsorted(self.codes, codes).clip(max=len(self.codes) - 1)
        return at, self.codes[at] == codes

    def get(self, values: Numbers, codes: Numbers, default: Any = 0) -> Numbers:
        at, found = self.find(codes)
        return np.where(found, values[at], default)


class Trigrams(NamedTuple):
    data: bytes
    unigrams: dict[str, tuple[float, float]]  # each word's log probability and backoff
    size: int
    technical: dict[str, float]  # ln of how much commoner a word is in manuals


def build_trigrams(
    written: Iterable[str], manuals: Iterable[str], known: Collection[str]
) -> Trigrams:
    spoken, first, *orders = read_model()
    words = ["", *dict.fromkeys([*(w for w in spoken if is_word(w) or w in MARKS), *sorted(known)])]
    numbers = {word: number for number, word in enumerate(words)}
    general, technical = numbered(written, numbers.get), numbered(manuals, numbers.get)
    text = np.r_[general, technical]
    weights = np.r_[np.ones(len(general), "f4"), np.full(len(technical), MANUAL_WEIGHT, "f4")]
    renumber = np.array([numbers.get(word, 0) for word in spoken])
    said, backoff = np.zeros(len(words)), np.zeros(len(words))
    said[renumber], backoff[renumber] = np.exp(first.log_probabilities), first.backoffs
    said[numbers["<s>"]] = 0.05
    everyday, special = (np.bincount(t, None, len(words)) / len(t) for t in (general, technical))
    counts = (1 - TECHNICAL_SHARE) * everyday + TECHNICAL_SHARE * special
    kept = (said > 0) | (np.bincount(text, minlength=len(words)) >= FEWEST_FOR_WORD)
    kept[0] = False
    text = np.where(kept[text], text, 0)
    alone = np.log(np.maximum((said + counts / counts[1:].sum()) / 2, 1e-12))

    old = [Level(np.arange(len(words)), np.zeros(len(words)), backoff)]
    old += [_level(order, renumber, first.log_probabilities) for order in orders]
    model = updated_model(old, words, kept, text, weights, alone, BUCKETS, SHARE)
    leans = np.log((special + RARE) / (everyday + RARE))
    return model._replace(technical=dict(zip(words, leans.tolist(), strict=True)))


def updated_model(
    old: list[Level],
    words: list[str],
    kept: Numbers,
    text: Numbers,
    weights: Numbers,
    alone: Numbers,
    buckets: int,
    share: float,
) -> Trigrams:
    """`text` has the numbers of `words`, and `alone` their log probabilities."""
    new = [Level(old[0].codes, old[0].lifts, old[0].backoffs.copy())]
    for length in 2, 3:
        new.append(
            _updated(old[length - 2], old[length - 1], new[-1], text, weights, alone, length, share)
        )

    keys = np.array([word_key(word) for word in words], object)
    rows = [
        row
        for length in (2, 3)
        for row in _rows(new[length - 2], new[length - 1], length, keys, alone)
    ]
    unigrams = {
        words[n]: (float(alone[n]), float(new[0].backoffs[n])) for n in np.flatnonzero(kept)
    }
    return Trigrams(
        pack("ngrams", {}, {"ngrams": pack_ngrams(rows, buckets)}), unigrams, len(rows), {}
    )


def numbered(pieces: Iterable[str], number_of: Callable[[str], int | None]) -> Numbers:
    """Laid out as the corrector lays out a passage."""
    text, scanner, (opening, closing) = (
        array("i"),
        Scanner(),
        (number_of(mark) or 0 for mark in MARKS),
    )
    for piece in pieces:
        for word, _, before, after in scanner.tokens_in(piece):
            if before == STOP:
                text.append(opening)
            text.append(number_of(word) or 0)
            if after >= NON_WORD:
                text.extend((closing, 0) if after == STOP else (0,))
    return np.array(text, np.int64)


def _level(order: Order, renumber: Numbers, alone: Numbers) -> Level:
    columns = [renumber[column] for column in order.words]
    usable = np.logical_and.reduce(columns)
    codes = _packed(columns)[usable]
    lifts = (order.log_probabilities - alone[order.words[-1]])[usable]
    by_code = np.argsort(codes)
    return Level(codes[by_code], lifts[by_code], order.backoffs[usable][by_code])


def _updated(
    old_shorter: Level,
    old: Level,
    shorter: Level,
    text: Numbers,
    weights: Numbers,
    alone: Numbers,
    length: int,
    share: float,
) -> Level:
    """It also lowers the backoffs of `shorter`, by what the counts take."""
    columns = [text[at : len(text) - length + 1 + at] for at in range(length)]
    usable = np.logical_and.reduce(columns)
    seen, which, uses = np.unique(_packed(columns)[usable], return_inverse=True, return_counts=True)
    counts = np.bincount(which, weights[: len(usable)][usable])
    histories, history = np.unique(seen >> BITS, return_inverse=True)
    shares = share * (counts - DISCOUNT * counts / uses) * (uses >= FEWEST[length])
    shares /= np.bincount(history, counts)[history]
    rests = Level(histories, np.zeros(0), np.log1p(-np.bincount(history, shares)))
    counted = Level(seen, shares, np.zeros(0))

    codes = np.union1d(old.codes, seen[shares > 0])
    heads, tails = codes >> BITS, codes & (1 << BITS * (length - 1)) - 1
    # What the old model's longer context added goes on top of the new shorter one.
    longer = old.get(old.lifts, codes, np.nan) - old_shorter.get(old_shorter.lifts, tails)
    longer = np.where(np.isnan(longer), old_shorter.get(old_shorter.backoffs, heads), longer)
    frequency = alone[codes & (1 << BITS) - 1]
    before = np.minimum(frequency + shorter.get(shorter.lifts, tails) + longer, 0)
    given = counted.get(shares, codes) + np.exp(before + rests.get(rests.backoffs, heads))
    shorter.backoffs[:] += rests.get(rests.backoffs, shorter.codes)
    return Level(codes, np.log(given) - frequency, old.get(old.backoffs, codes))


def _packed(columns: list[Numbers]) -> Numbers:
    return np.asarray(sum(column << BITS * at for at, column in enumerate(reversed(columns))))


def _rows(
    shorter: Level, level: Level, length: int, keys: Numbers, alone: Numbers
) -> Iterable[tuple[int, float, float]]:
    """A full bucket drops the last, so first come common ones that backing off would misjudge."""
    columns = [level.codes >> BITS * at & (1 << BITS) - 1 for at in reversed(range(length))]
    without = shorter.get(shorter.lifts, level.codes & (1 << BITS * (length - 1)) - 1)
    without = without + shorter.get(shorter.backoffs, level.codes >> BITS)
    common = level.lifts + sum(alone[column] for column in columns)
    if length == 3:
        common += shorter.get(shorter.lifts, level.codes >> BITS)
    order = np.argsort(-common - np.log(abs(level.lifts - without) + 0.01), kind="stable")
    hashed = np.asarray(np.frompyfunc(pair_key, 2, 1).reduce([keys[column] for column in columns]))
    return zip(
        hashed[order], level.lifts[order].tolist(), level.backoffs[order].tolist(), strict=True
    )
