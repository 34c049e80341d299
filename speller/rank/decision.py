"""Calibrates what the trigrams cannot settle: was the typed word meant, a rival, or neither?

A network with one hidden layer turns the clues into the odds of those three. The decoder scales
the typed word's prior to match, so the rivals keep their order and Bayes' rule still holds.
"""

from __future__ import annotations

import cython

from speller.core.store import ModelFile

if not cython.compiled:
    from speller.core.records import HIDDEN_UNITS, MAX_FEATURES, Array
    from speller.core.table import address_of
    from speller.rank.features import Features


class Decision:
    weights: Array[float]  # a row of HIDDEN_UNITS for each clue
    biases: Array[float]
    outputs: Array[float]  # for each of the two odds: a weight for each hidden unit, then a bias

    def __init__(self, file: ModelFile) -> None:
        weights = file.section("weights", 4, MAX_FEATURES * HIDDEN_UNITS)
        biases = file.section("biases", 4, HIDDEN_UNITS)
        outputs = file.section("outputs", 4, 2 * (HIDDEN_UNITS + 1))
        self.file = file
        self.weights = cython.cast("const float*", address_of(weights))
        self.biases = cython.cast("const float*", address_of(biases))
        self.outputs = cython.cast("const float*", address_of(outputs))

    def weigh(self, features: Features, log_odds: Array[float]) -> None:
        """Writes the log odds, against the rivals, of the typed word and then of neither."""
        hidden = cython.declare(cython.float[HIDDEN_UNITS])
        for unit in range(HIDDEN_UNITS):
            hidden[unit] = self.biases[unit]
        for feature in range(0, features.count, 4):  # four at a time, to store the sums less often
            a, b = features.values[feature], features.values[feature + 1]
            c, d = features.values[feature + 2], features.values[feature + 3]
            row = self.weights + feature * HIDDEN_UNITS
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
