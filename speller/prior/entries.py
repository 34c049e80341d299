"""A catalogue's entries, and an index that finds them by the letters from any of their words on.

`letters` has each entry glued, and then a zero. `suffixes` are the places there at which a word
starts, sorted by the letters that follow, so those with one beginning stand together.
"""

from bisect import bisect_right
from typing import Final

import cython

from speller.core.store import ModelFile

if not cython.compiled:
    from math import log

    from speller.core.records import Array
    from speller.core.table import address_of
    from speller.text.queries import Query

Branch = tuple[str, int, int, int]  # a beginning, its edits, and the range of suffixes that have it

LONGEST: Final = 64  # letters in a beginning that is matched with edits
MOST_SPELLED: Final = 2000  # suffixes with the same letters that are looked through


class Entries:
    letters: Array[int]
    suffixes: Array[int]
    rows: Array[int]  # of edit distances, one for each depth

    def __init__(self, file: ModelFile) -> None:
        self.file, self.query = file, Query()
        letters, suffixes = file.section("letters", 2), file.section("suffixes", 4)
        self.weights = file.section("weights", 8).cast("d")
        self.starts = file.section("starts", 4, len(self.weights)).cast("I")
        self.offsets = file.section("offsets", 4, len(self.weights) + 1).cast("I")
        self.text = file.section("text", 1)
        file.require(len(self.weights) > 0 and letters[len(letters) - 2 :] == bytes(2), "entries")
        self.letters = cython.cast("const Letter*", address_of(letters))
        self.suffixes = cython.cast("const uint32_t*", address_of(suffixes))
        self.size, self.count = len(letters) // 2, len(suffixes) // 4
        with file.reading():
            file.require(file.facts["total"] > 0, "entries")
            self.total = file.facts["total"]

    def written(self, number: int) -> str:
        return str(self.text[self.offsets[number] : self.offsets[number + 1]], "utf-8", "replace")

    def words(self, number: int) -> list[str]:
        return self.query.words_in(self.written(number))

    def log_share(self, number: int) -> float:
        return log(max(self.weights[number] / self.total, 1e-300))

    def spelled(self, letters: str) -> list[int]:
        """The entries that have just these letters, once glued."""
        found: list[int] = []
        low, high = 0, self.count
        for depth in range(len(letters) + 1):
            letter = ord(letters[depth]) if depth < len(letters) else 0
            low = self._first_from(low, high, depth, letter)
            high = self._first_from(low, high, depth, letter + 1)
            if low == high:
                return found
        for at in range(low, min(high, low + MOST_SPELLED)):  # whole entries come first
            if self.suffixes[at] and self.letters[min(self.suffixes[at], self.size) - 1]:
                break
            found.append(max(bisect_right(self.starts, self.suffixes[at]) - 1, 0))
        return found

    def branches(self, letters: str, most: int) -> list[Branch]:
        """The beginnings that are at most so many edits from the letters."""
        found: list[Branch] = []
        if len(letters) < LONGEST:
            for at in range(len(letters) + 1):
                self.rows[at] = at
            self._walk(letters, "", 0, self.count, most, found)
            return found
        low, high = 0, self.count
        for depth in range(len(letters)):
            low = self._first_from(low, high, depth, ord(letters[depth]))
            high = self._first_from(low, high, depth, ord(letters[depth]) + 1)
        return [(letters, 0, low, high)] if low < high else []

    def _walk(
        self, typed: str, head: str, low: int, high: int, most: int, found: list[Branch]
    ) -> None:
        depth, size = len(head), len(typed)
        above, row = self.rows + depth * LONGEST, self.rows + (depth + 1) * LONGEST
        low = self._first_from(low, high, depth, 1)
        while low < high:
            letter = self._letter(low, depth)
            end = max(self._first_from(low, high, depth, letter + 1), low + 1)
            row[0] = least = depth + 1
            for at in range(1, size + 1):
                edits = min(
                    above[at - 1] + (ord(typed[at - 1]) != letter), above[at] + 1, row[at - 1] + 1
                )
                if (
                    at > 1
                    and depth
                    and ord(typed[at - 2]) == letter
                    and typed[at - 1] == head[depth - 1]
                ):
                    edits = min(edits, (above - LONGEST)[at - 2] + 1)
                row[at], least = edits, min(least, edits)
            if least <= most:
                if row[size] <= most and row[size] <= above[size]:
                    found.append((head + chr(letter), row[size], low, end))
                if row[size]:
                    self._walk(typed, head + chr(letter), low, end, most, found)
            low = end

    def _letter(self, suffix: int, depth: int) -> int:
        return self.letters[min(self.suffixes[suffix] + depth, self.size - 1)]

    def _first_from(self, low: int, high: int, depth: int, letter: int) -> int:
        while low < high:
            middle = (low + high) // 2
            if self._letter(middle, depth) < letter:
                low = middle + 1
            else:
                high = middle
        return low
