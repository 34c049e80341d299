"""A small network that says which words fit a gap: ln P(word | its surroundings) - ln P(word).

Trigrams know only the phrases that they have met, and no punctuation. This knows that "postcard"
is like "letter". It reads three words on each side, and the case and punctuation of all seven.

Each common word has a row, and a rarer one shares the row of its ending. Row 0 is for no word.
A word's row and the row of its setting add up to an input. The seven inputs pass through one
hidden layer to a vector, whose product with a word's output row is that word's lift.
"""

from typing import Final

import cython

from speller.core.store import ModelFile

if not cython.compiled:
    from speller.core.records import (
        CLOZE_INPUTS,
        CLOZE_UNITS,
        CLOZE_WIDTH,
        CLOZE_WINDOW,
        SETTINGS,
        STOP,
        Array,
        prefetch,
    )
    from speller.core.table import Table, address_of, combine, key_of

LONGEST_ENDING: Final = 3


def ending_key(key: int) -> int:
    """Endings share the words' table, under keys of their own."""
    return combine(key, 1)


def setting_of(shape: int, before: int, after: int) -> int:
    """The row for a word's case and the gaps on each side. The last row is for no word."""
    return (shape * (STOP + 1) + before) * (STOP + 1) + after


class Cloze:
    inputs: Array[int]
    settings: Array[int]
    weights: Array[int]  # a row for each hidden unit
    biases: Array[float]
    mixing: Array[float]  # a row for each hidden unit, and then one to start from
    outputs: Array[int]

    def __init__(self, file: ModelFile) -> None:
        self.rows = Table(file, "rows")
        inputs = file.section("inputs", CLOZE_WIDTH)
        file.require(len(inputs) > 0, "inputs")
        self.size = len(inputs) // CLOZE_WIDTH
        outputs = file.section("outputs", CLOZE_WIDTH, self.size)
        settings = file.section("settings", CLOZE_WIDTH, SETTINGS + 1)
        weights = file.section("weights", 2 * CLOZE_INPUTS, CLOZE_UNITS)
        biases = file.section("biases", 4, CLOZE_UNITS)
        mixing = file.section("mixing", 4 * CLOZE_WIDTH, CLOZE_UNITS + 1)
        self.inputs = cython.cast("const int8_t*", address_of(inputs))
        self.outputs = cython.cast("const int8_t*", address_of(outputs))
        self.settings = cython.cast("const int8_t*", address_of(settings))
        self.weights = cython.cast("const short*", address_of(weights))
        self.biases = cython.cast("const float*", address_of(biases))
        self.mixing = cython.cast("const float*", address_of(mixing))

    def row_of(self, key: int, letters: Array[int], length: int) -> int:
        row, ending = self.rows.get(key), min(length, LONGEST_ENDING)
        while not row and ending >= 0:
            row = self.rows.get(ending_key(key_of(letters + length - ending, ending)))
            ending -= 1
        return row if row < self.size else 0

    def read(self, rows: Array[int], settings: Array[int], vector: Array[float]) -> None:
        """Writes the vector for a window. Whole numbers let the compiler take eight at once."""
        inputs = cython.declare(cython.short[CLOZE_INPUTS])
        for place in range(CLOZE_WINDOW):
            word = self.inputs + rows[place] * CLOZE_WIDTH
            setting = self.settings + settings[place] * CLOZE_WIDTH
            for k in range(CLOZE_WIDTH):
                inputs[place * CLOZE_WIDTH + k] = word[k] + setting[k]
        _layers(inputs, self.weights, self.biases, self.mixing, vector)

    def lift(self, row: int, vector: Array[float]) -> float:
        total, output = 0.0, self.outputs + row * CLOZE_WIDTH
        for k in range(CLOZE_WIDTH):
            total += vector[k] * output[k]
        return total


def _layers(
    inputs: Array[int],
    weights: Array[int],
    biases: Array[float],
    mixing: Array[float],
    vector: Array[float],
) -> None:
    levels = cython.declare(cython.float[CLOZE_UNITS])
    active = cython.declare(cython.int[CLOZE_UNITS])
    count = 0
    for unit in range(0, CLOZE_UNITS, 4):  # four at a time, to load the inputs less often
        row, first, second, third, fourth = weights + unit * CLOZE_INPUTS, 0, 0, 0, 0
        for k in range(CLOZE_INPUTS):
            first += row[k] * inputs[k]
            second += row[CLOZE_INPUTS + k] * inputs[k]
            third += row[2 * CLOZE_INPUTS + k] * inputs[k]
            fourth += row[3 * CLOZE_INPUTS + k] * inputs[k]
        levels[unit], levels[unit + 1] = first, second
        levels[unit + 2], levels[unit + 3] = third, fourth
    for unit in range(CLOZE_UNITS):
        levels[unit] += biases[unit]
        active[count] = unit
        count += levels[unit] > 0
    sums = cython.declare(cython.float[CLOZE_WIDTH])
    for k in range(CLOZE_WIDTH):
        sums[k] = mixing[CLOZE_UNITS * CLOZE_WIDTH + k]
    for n in range(count):
        level, mix = levels[active[n]], mixing + active[n] * CLOZE_WIDTH
        prefetch(mix)  # as in rank/decision.py
        for k in range(CLOZE_WIDTH):
            sums[k] += level * mix[k]
    for k in range(CLOZE_WIDTH):
        vector[k] = sums[k]
