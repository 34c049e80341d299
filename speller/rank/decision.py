"""The one fitted model: was the typed word meant, a rival, or neither?

The equation ranks the rivals well, but it cannot know that a capital in mid-sentence means a name.
So small networks read the features, and give the odds of those three. Their mean is taken, since
one alone is erratic on rare kinds of word. No feature shows that "it" for "is" is far more often a
false alarm than "send" for "sent", so common changes have a fitted record too. The file also holds
the weights of the equation's terms, and names the features and the models that it was fitted with.
"""

from typing import Final

import cython

from speller.core.store import ModelFile, checksum_of, locate
from speller.errors import ModelError
from speller.rank.score import TERM_NAMES

if not cython.compiled:
    from speller.core.records import (
        HIDDEN_UNITS,
        MAX_FEATURES,
        SECOND_UNITS,
        TERMS,
        Array,
        prefetch,
    )
    from speller.core.table import Table, address_of, combine

MEMBER_COUNT = 4
MEMBERS: Final = MEMBER_COUNT
CLEAR: Final = 3.5  # log odds past which no more members are asked, to save time
RECORD_STEP: Final = 0.0625
MODELS = [("english", "prior"), ("english", "ngrams"), ("english", "cloze"), ("learned", "channel")]


def pack_record(log_odds: float) -> int:
    return min(max(round(log_odds / RECORD_STEP) + 128, 1), 255)


def shipped_checksums() -> dict[str, int]:
    return {f"{name}.{kind}": checksum_of(locate(name, kind)) for name, kind in MODELS}


def shipped_decision() -> Decision:
    """Raises ModelError if the other shipped models are not those that it was fitted with."""
    file = ModelFile.open(locate("default", "decision"), "decision")
    if file.facts.get("models") != shipped_checksums():
        raise ModelError(f"{file.name} was fitted with other models than those beside it")
    return Decision(file)


class Decision:
    """The first three arrays have each member's weights in turn."""

    first: Array[float]  # a row of HIDDEN_UNITS for each feature, and then the biases
    second: Array[float]  # a row of SECOND_UNITS for each of those, and then the biases
    last: Array[float]  # a row of two for each of those, and then the biases
    direct: Array[float]  # a row of two for each feature

    def __init__(self, file: ModelFile) -> None:
        self.file = file
        if file.facts.get("terms") != list(TERM_NAMES):
            raise ModelError(f"{file.name} was fitted with other terms than this speller's")
        with file.reading():
            self.size = len(file.facts["features"])
        self.first = self._array("first", MEMBERS * (self.size + 1) * HIDDEN_UNITS)
        self.second = self._array("second", MEMBERS * (HIDDEN_UNITS + 1) * SECOND_UNITS)
        self.last = self._array("last", MEMBERS * (SECOND_UNITS + 1) * 2)
        self.direct = self._array("direct", self.size * 2)
        self.changes = Table(file, "changes", optional=True)

    def weights(self) -> list[float]:
        """Those of the terms."""
        return list(self.file.section("terms", 4, TERMS).cast("f"))

    def require(self, features: list[str]) -> None:
        if self.file.facts["features"] != features:
            raise ModelError(f"{self.file.name} was fitted with other features than this speller's")

    def weigh(self, features: Array[float], count: int, log_odds: Array[float]) -> None:
        """Writes the log odds, against the rivals, of the typed word and then of neither."""
        odds = cython.declare(cython.float[2])
        direct = cython.declare(cython.float[2])
        direct[0] = direct[1] = log_odds[0] = log_odds[1] = 0
        for n in range(count):
            direct[0] += features[n] * self.direct[2 * n]
            direct[1] += features[n] * self.direct[2 * n + 1]
        for member in range(MEMBERS):
            first = self.first + member * (self.size + 1) * HIDDEN_UNITS
            second = self.second + member * (HIDDEN_UNITS + 1) * SECOND_UNITS
            last = self.last + member * (SECOND_UNITS + 1) * 2
            _member(features, count, self.size, first, second, last, odds)
            for n in range(2):  # a running mean
                log_odds[n] += (odds[n] + direct[n] - log_odds[n]) / (member + 1)
            if abs(log_odds[0]) > CLEAR:
                return

    def record(self, typed: int, rival: int) -> float:
        """What to add to the log odds of the typed word, by how that change fared in real files."""
        value = cython.cast(cython.int, self.changes.get(combine(typed, rival)))
        return RECORD_STEP * (value - 128) if value else 0

    def _array(self, name: str, count: int) -> Array[float]:
        return cython.cast("const float*", address_of(self.file.section(name, 4, count)))


def _member(
    features: Array[float],
    count: int,
    size: int,
    first: Array[float],
    second: Array[float],
    last: Array[float],
    odds: Array[float],
) -> None:
    hidden = cython.declare(cython.float[HIDDEN_UNITS])
    top = cython.declare(cython.float[SECOND_UNITS])
    _layer(features, count, first, size, hidden, HIDDEN_UNITS, 0)
    _layer(hidden, HIDDEN_UNITS, second, HIDDEN_UNITS, top, SECOND_UNITS, 0)
    _layer(top, SECOND_UNITS, last, SECOND_UNITS, odds, 2, -1e30)


def _layer(
    inputs: Array[float],
    count: int,
    weights: Array[float],
    rows: int,
    outputs: Array[float],
    width: int,
    floor: float,
) -> None:
    active = cython.declare(cython.int[MAX_FEATURES])
    used = 0
    for n in range(count):  # about half are zero, too many to guess at
        active[used] = n
        used += inputs[n] != 0
    sums = cython.declare(cython.float[HIDDEN_UNITS])
    for unit in range(width):
        sums[unit] = weights[rows * width + unit]
    for n in range(used):
        value, row = inputs[active[n]], weights + active[n] * width
        prefetch(row)  # or GCC merges two turns of this loop, and then takes one number at a time
        for unit in range(width):
            sums[unit] += value * row[unit]
    for unit in range(width):
        outputs[unit] = max(sums[unit], floor)
