"""Calibrates what the trigrams cannot settle: was the typed word meant, a rival, or neither?

A network with one hidden layer turns the clues into the odds of those three. The decoder scales
the typed word's prior to match, so the rivals keep their order and Bayes' rule still holds.
"""

from __future__ import annotations

import cython

from speller.store import ModelFile

if not cython.compiled:
    from speller.rank.clues import Clues
    from speller.records import HIDDEN_UNITS, MAX_CLUES, Array
    from speller.table import address_of


class Decision:
    weights: Array[float]  # a row of HIDDEN_UNITS for each clue
    biases: Array[float]
    outputs: Array[float]  # for each of the two odds: a weight for each hidden unit, then a bias

    def __init__(self, file: ModelFile) -> None:
        weights = file.section("weights", 4, MAX_CLUES * HIDDEN_UNITS)
        biases = file.section("biases", 4, HIDDEN_UNITS)
        outputs = file.section("outputs", 4, 2 * (HIDDEN_UNITS + 1))
        self.file = file
        self.weights = cython.cast("const float*", address_of(weights))
        self.biases = cython.cast("const float*", address_of(biases))
        self.outputs = cython.cast("const float*", address_of(outputs))

    def weigh(self, clues: Clues, log_odds: Array[float]) -> None:
        """Writes the log odds, against the rivals, of the typed word and then of neither."""
        hidden = cython.declare(cython.float[HIDDEN_UNITS])
        for unit in range(HIDDEN_UNITS):
            hidden[unit] = self.biases[unit]
        for clue in range(0, clues.count, 4):  # four at a time, to store the sums less often
            a, b = clues.values[clue], clues.values[clue + 1]
            c, d = clues.values[clue + 2], clues.values[clue + 3]
            row = self.weights + clue * HIDDEN_UNITS
            for unit in range(HIDDEN_UNITS):
                first = a * row[unit] + b * row[unit + HIDDEN_UNITS]
                second = c * row[unit + 2 * HIDDEN_UNITS] + d * row[unit + 3 * HIDDEN_UNITS]
                hidden[unit] += first + second
        terms = cython.declare(cython.float[HIDDEN_UNITS])
        for unit in range(HIDDEN_UNITS):
            hidden[unit] = max(hidden[unit], 0)
        for odds in range(2):
            row = self.outputs + odds * (HIDDEN_UNITS + 1)
            for unit in range(HIDDEN_UNITS):
                terms[unit] = hidden[unit] * row[unit]
            total = row[HIDDEN_UNITS]
            for unit in range(0, HIDDEN_UNITS, 4):
                total += (terms[unit] + terms[unit + 1]) + (terms[unit + 2] + terms[unit + 3])
            log_odds[odds] = total
