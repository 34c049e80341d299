"""Packs a catalogue's entries. `prior/entries.py` reads them."""

from collections.abc import Mapping
from itertools import accumulate

import numpy as np

from speller.core.store import ModelFile, pack
from speller.prior.entries import Entries
from speller.text.queries import Query, glued

MOST_WORDS = 12  # of an entry, by which it can be found


def pack_entries(weights: Mapping[str, float]) -> bytes:
    """Empty if there are none."""
    if not weights:
        return b""
    entries, words_in = sorted(weights), Query().words_in
    keys, starts, whole, inner, at = [], [], [], [], 0
    for entry in entries:
        words = list(map(glued, words_in(entry)))
        key = "".join(words)
        keys.append(key)
        starts.append(at)
        whole.append((key, at))
        inner += [(key[cut:], at + cut) for cut in accumulate(map(len, words[:MOST_WORDS][:-1]))]
        at += len(key) + 1
    suffixes = sorted(whole + inner, key=lambda suffix: suffix[0])
    texts = [entry.encode("utf-8", "replace") for entry in entries]
    sections = {
        "text": b"".join(texts),
        "offsets": np.cumsum([0, *map(len, texts)], dtype="<u4").tobytes(),
        "weights": np.array([weights[entry] for entry in entries], "<f8").tobytes(),
        "letters": "\0".join([*keys, ""]).encode("utf-16-le", "surrogatepass"),
        "starts": np.array(starts, "<u4").tobytes(),
        "suffixes": np.array([at for _, at in suffixes], "<u4").tobytes(),
    }
    return pack("entries", {"total": sum(weights.values())}, sections)


def read_entries(prior: ModelFile) -> dict[str, float]:
    if not (file := prior.has("catalogue") and prior.nested("catalogue", "entries")):
        return {}
    entries = Entries(file)
    return {entries.written(number): weight for number, weight in enumerate(entries.weights)}
