"""Reads the trigram model in the pocketsphinx wheel.

The wheel's own ARPA writer crashes on this model, whose header counts six more bigrams than its
trie holds, so the file is read here. It is a reversed trie: three quantisation tables, the
unigram records, bit-packed bigram and trigram records, then the words.
"""

import struct
from dataclasses import dataclass
from functools import cache
from math import log
from typing import Any

import numpy as np
from numpy.typing import NDArray

from english.sources import package_file

MAGIC = b"Trie Language Model\x03"
TO_NATS = log(1.0001)
MARKS = ("<s>", "</s>")


@dataclass
class Order:
    """The n-grams of one length."""

    words: list[NDArray[Any]]  # word numbers, one array for each position
    log_probabilities: NDArray[Any]
    backoffs: NDArray[Any]


@cache
def read_model() -> tuple[list[str], Order, Order, Order]:
    data = package_file("pocketsphinx", "pocketsphinx/model/en-us/en-us.lm.bin").read_bytes()
    raw = np.frombuffer(data, "u1")

    def field(start: int, count: int, stride: int, offset: int, bits: int) -> NDArray[Any]:
        """One bit field of `count` records, each `stride` bits long, from byte `start` on."""
        bit = np.arange(count) * stride + offset
        window = sum(raw[start + (bit >> 3) + i].astype("i8") << 8 * i for i in range(5))
        return (window >> (bit & 7)) & ((1 << bits) - 1)

    n1, n2, n3 = struct.unpack_from("<3I", data, len(MAGIC))
    prob2, backoff2, prob3 = np.frombuffer(data, "<f4", 3 << 16, 36).reshape(3, -1) * TO_NATS
    at1 = 36 + (12 << 16)
    records = np.frombuffer(data, [("p", "<f4"), ("backoff", "<f4"), ("next", "<u4")], n1 + 1, at1)
    id_bits, next_bits = n1.bit_length(), n3.bit_length()
    stride2, stride3 = id_bits + 32 + next_bits, id_bits + 16
    at2 = at1 + records.nbytes
    at3 = at2 + ((n2 + 1) * stride2 + 7) // 8 + 8
    at_words = at3 + ((n3 + 1) * stride3 + 7) // 8 + 8 + 4

    n2 = int(records["next"][n1])
    children = field(at2, n2 + 1, stride2, id_bits + 32, next_bits)
    n3 = int(children[-1])
    last = np.repeat(np.arange(n1), np.diff(records["next"].astype("i8")))
    middle = field(at2, n2, stride2, 0, id_bits)
    parent = np.repeat(np.arange(n2), np.diff(children))
    return (
        data[at_words:].decode().split("\0")[:n1],
        Order([np.arange(n1)], records["p"][:n1] * TO_NATS, records["backoff"][:n1] * TO_NATS),
        Order(
            [middle, last],
            prob2[field(at2, n2, stride2, id_bits + 16, 16)],
            backoff2[field(at2, n2, stride2, id_bits, 16)],
        ),
        Order(
            [field(at3, n3, stride3, 0, id_bits), middle[parent], last[parent]],
            prob3[field(at3, n3, stride3, id_bits, 16)],
            np.zeros(n3),
        ),
    )
