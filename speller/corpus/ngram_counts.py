"""N-gram counts as one sorted array. Each number is the high 38 bits of a key, over its count.

Under `history_key` the array also says how often each word was a context.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import Final

import cython
import numpy as np
from numpy.typing import NDArray

from speller.core import table as hashing
from speller.prior.posterior import history_key
from speller.text.characters import word_key

if not cython.compiled:
    from speller.core.records import COUNT_BITS, MOST_COUNT, Array
    from speller.core.table import address_of, place

NGramCounts = NDArray[np.uint64]
RARE: Final = 4096  # pruning treats all counts above this alike
IN_A_BUCKET: Final = 8


def packed(counted: Iterable[tuple[Sequence[str], float]]) -> NGramCounts:
    """From folded n-grams with their counts. A single word stands for its uses as a context."""
    numbers = []
    for words, count in counted:
        keys = list(map(word_key, words))
        key = reduce(hashing.pair_key, keys) if len(keys) > 1 else history_key(keys[0])
        numbers.append(key >> COUNT_BITS << COUNT_BITS | min(max(round(count), 1), MOST_COUNT))
    return np.array(numbers, np.uint64)


def merged(table: NGramCounts, batch: NGramCounts) -> NGramCounts:
    """The sum of the two. The batch may be in any order, with repeats."""
    batch = np.sort(batch)
    result = np.empty(len(table) + len(batch), np.uint64)
    old, new, out = _numbers(table), _numbers(batch), _numbers(result)
    old_end = old + cython.cast(cython.Py_ssize_t, len(table))
    new_end = new + cython.cast(cython.Py_ssize_t, len(batch))
    size = 0
    while old != old_end or new != new_end:
        if new == new_end or (old != old_end and old[0] < new[0]):
            number = old[0]
            old += 1
        else:
            number = new[0]
            new += 1
        if size and (out[size - 1] ^ number) >> COUNT_BITS == 0:
            out[size - 1] += min(number & MOST_COUNT, ~out[size - 1] & MOST_COUNT)
        else:
            out[size] = number
            size += 1
    return result[:size]


def commonest(table: NGramCounts, most: int) -> NGramCounts:
    """Of those that tie for the last places, the first are kept."""
    result = np.empty(most + 1, np.uint64)
    numbers, out = _numbers(table), _numbers(result)
    sizes = np.zeros(RARE + 1, np.uint64)
    with_count = _numbers(sizes)
    for i in range(len(table)):
        with_count[min(cython.cast(cython.int, numbers[i] & MOST_COUNT), RARE)] += 1
    least, ties = RARE, most
    while least and cython.cast(cython.Py_ssize_t, with_count[least]) <= ties:
        ties -= with_count[least]
        least -= 1
    size = 0
    for i in range(len(table)):
        count = min(cython.cast(cython.int, numbers[i] & MOST_COUNT), RARE)
        out[size] = numbers[i]
        size += count > least or (count == least and ties > 0)
        ties -= count == least
    return result[:size]


def bucket_starts(table: NGramCounts) -> bytes:
    """Where each bucket starts, and then where the last ends. The keys are spread evenly."""
    buckets = cython.cast(cython.uint, len(table) // IN_A_BUCKET + 1)
    sizes = np.zeros(buckets + 1, np.uint64)
    numbers, before = _numbers(table), _numbers(sizes)
    for i in range(len(table)):
        before[place(numbers[i], buckets) + 1] += 1
    return sizes.cumsum().astype("<u4").tobytes()


def _numbers(array: NGramCounts) -> Array[int]:
    return cython.cast("uint64_t*", address_of(array.data))
