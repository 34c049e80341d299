"""Turns a vocabulary into the sections of a prior file."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from math import log
from string import ascii_lowercase

import numpy as np

from speller.core.records import LETTER_CLASSES, LETTER_GRAMS, MISSPELLING, SEEN, STANDARD
from speller.core.store import pack
from speller.core.table import pack_table
from speller.prior.index import pack_index
from speller.prior.lexicon import cost_of, pack_word
from speller.prior.unknown import affix_key
from speller.text.characters import word_key

FAR_REACHED = -14.35  # ln P; filing rarer words for two edits would cost megabytes
LONGEST_AFFIX = 6
SHORTEST_STEM = 4  # shorter words turn up inside others by chance
PRODUCTIVE = 0.001  # an affix's least share of the affixed words
MOST_STEMS = 40_000
FEWEST_USES = 5
LETTER_SMOOTHING = 8.0  # imagined letters after each history, spelled by the shorter history
STRAY_LETTER = 1e-5  # a letter rarer than this is from another script


@dataclass
class WordFacts:
    log_probability: float
    status: int
    name: bool = False
    offensive: bool = False
    backoff: float | None = None  # None for a word that the n-grams lack
    foreign_odds: float = 0.0
    proposable: bool = False
    as_said: str = ""


def pack_vocabulary(
    vocabulary: Mapping[str, WordFacts], far: float = FAR_REACHED
) -> dict[str, bytes]:
    """Takes folded words. Those above `far` can be found from two edits away."""
    words = sorted(vocabulary.items(), key=lambda item: (-item[1].log_probability, item[0]))
    values = {
        word_key(word): pack_word(
            f.log_probability, f.status, f.name, f.offensive, f.backoff, f.foreign_odds
        )
        for word, f in words
    }
    values.update(_affixes([word for word, f in words if f.status >= STANDARD and not f.name]))
    return {
        "words": pack_table(values, load=0.72),
        **_letter_model([word for word, f in words if f.status != MISSPELLING and word[0] != "<"]),
        **pack_index(
            {word: f.log_probability for word, f in words if f.proposable},
            {word for word, f in words if f.log_probability > far},
            {word: f.as_said for word, f in words if f.as_said},
        ),
    }


def pack_empty_lexicon(counts: Mapping[str, float]) -> bytes:
    """A base that knows no words, but knows how these ones are spelled and put together."""
    common = sorted(sorted(counts), key=counts.__getitem__, reverse=True)[:MOST_STEMS]
    stems = {word_key(word): pack_word(0, STANDARD) for word in common} | _affixes(common)
    latin = [ascii_lowercase] if any(map(str.isascii, common)) else []  # a short text lacks some
    sections = {
        "words": pack_table({}, load=1),
        "stems": pack_table(stems, load=0.6),
        **_letter_model(common + latin),
        **pack_index({}),
    }
    return pack("prior", {"alone": True}, sections)


def _affixes(words: Collection[str]) -> dict[int, int]:
    """The beginnings and endings that often make one word out of another."""
    stems = {word for word in words if len(word) >= SHORTEST_STEM}
    counts: Counter[tuple[str, bool]] = Counter()
    for word in words:
        for size in range(1, LONGEST_AFFIX + 1):
            if word[:-size] in stems:
                counts[word[-size - 1 :], True] += 1
            if size > 1 and word[size:] in stems:
                counts[word[:size], False] += 1
    last_letters = Counter(stem[-1] for stem in stems)
    values, total = {}, counts.total()
    for (affix, is_suffix), count in counts.items():
        takers = last_letters[affix[0]] / len(stems) if is_suffix else 1
        if count > max(PRODUCTIVE * total * takers, FEWEST_USES):
            values[affix_key(word_key(affix), is_suffix)] = pack_word(
                log(count / total / takers), SEEN
            )
    return values


def _letter_model(words: Collection[str]) -> dict[str, bytes]:
    """Letter 4-grams, with each word counted once: new words look like rare ones."""
    edge = "\0\0\0"
    letters = np.frombuffer((edge + edge.join(words) + "\0").encode("utf-16-le"), "<u2")
    counts = np.bincount(letters, minlength=1 << 16)
    counts[0] = 0
    alphabet = np.argsort(-counts, kind="stable")[: (counts > STRAY_LETTER * counts.sum()).sum()]
    classes = np.zeros(1 << 16, np.uint8)
    classes[alphabet] = np.minimum(np.arange(len(alphabet)) + 1, LETTER_CLASSES - 1)

    spelled = classes[letters].astype(np.int64)
    grams = sum(spelled[i : len(spelled) - 3 + i] * LETTER_CLASSES ** (3 - i) for i in range(4))
    grams = np.asarray(grams)[(letters[3:] | letters[2:-1]) != 0]  # not the padding itself
    probabilities = np.full(LETTER_CLASSES, 1 / LETTER_CLASSES)
    for order in range(1, 5):
        seen = np.bincount(grams % LETTER_CLASSES**order, minlength=LETTER_CLASSES**order)
        table = seen.reshape([LETTER_CLASSES] * order) + LETTER_SMOOTHING * probabilities
        probabilities = table / table.sum(axis=-1, keepdims=True)
    costs = bytes(map(cost_of, np.log(probabilities).reshape(LETTER_GRAMS).tolist()))
    return {"alphabet": classes.tobytes(), "letter_grams": costs}
