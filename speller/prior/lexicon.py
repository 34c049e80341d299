"""What a prior knows of one word, packed into a table's 32-bit value.

bits 0-7     cost: -ln P(word), in eighths
bits 8-15    backoff, in sixteenths, plus 192
bits 16-23   abroad, in eighths, plus 128
bits 24-26   standing
bits 27-29   name, offensive, in_ngrams
"""

from typing import Final

import cython

if not cython.compiled:
    from speller.core.records import LISTED, PINNED, STANDARD, Word
    from speller.core.table import Sketch, Table

UNHEARD_OF: Final = -22.0
RARE: Final = -15.0
TOPICAL: Final = 3.0  # nats by which a corpus has raised a word
COST_STEP: Final = 0.125
BACKOFF_STEP: Final = 0.0625
ABROAD_STEP: Final = 0.125
LEAN_STEP: Final = 0.125


def cost_of(log_probability: float) -> int:
    return min(max(round(-log_probability / COST_STEP), 1), 255)


def log_probability_of(cost: int) -> float:
    return -COST_STEP * cost


def is_topical(word: Word) -> bool:
    return word.status >= LISTED and word.log_probability - word.background > TOPICAL


def is_unusual(word: Word) -> bool:
    """Whether it is no everyday word, or so rare a one that it is often a typo: "Reids"."""
    return word.status < STANDARD or word.log_probability < RARE


def lean_of(technical: Table, key: int) -> float:
    """ln of how much commoner the word is in technical text than in everyday text."""
    value = cython.cast(cython.int, technical.get(key))
    return LEAN_STEP * (value - 64) if value else 0


def pack_lean(lean: float) -> int:
    return min(max(round(lean / LEAN_STEP), -32), 32) + 64


def standard_words(table: Table, older: Sketch | None) -> Sketch:
    sketch = Sketch(older)
    sketch.add(table, 24, STANDARD)
    return sketch


def read_word(table: Table, key: int, word: Word) -> bool:
    """Fills in `word`. If the table lacks it, it is UNKNOWN and has no probability yet."""
    value = cython.cast(cython.int, table.get(key))
    word.key = key
    word.log_probability = log_probability_of(value & 255)
    word.background = word.log_probability if value else UNHEARD_OF
    word.backoff = BACKOFF_STEP * ((value >> 8 & 255) - 192)
    word.foreign_odds = ABROAD_STEP * ((value >> 16 & 255) - 128) if value else 0
    word.status = min(value >> 24 & 7, PINNED)
    word.name = value >> 27 & 1
    word.offensive = value >> 28 & 1
    word.in_ngrams = value >> 29 & 1
    word.counted = word.recase = 0
    return value != 0


def pack_word(
    log_probability: float,
    status: int,
    name: bool = False,
    offensive: bool = False,
    backoff: float | None = None,
    foreign_odds: float = 0.0,
) -> int:
    """`backoff` is None for a word that the n-grams lack."""
    return (
        cost_of(log_probability)
        | min(max(round((backoff or 0) / BACKOFF_STEP) + 192, 0), 255) << 8
        | min(max(round(foreign_odds / ABROAD_STEP) + 128, 0), 255) << 16
        | status << 24
        | name << 27
        | offensive << 28
        | (backoff is not None) << 29
    )
