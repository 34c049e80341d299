"""Edit distance: insertions, deletions, substitutions and swaps of neighbouring letters.

This is the bit-parallel method of Myers, with Hyyrö's term for swaps. A column of the usual
table is held as two bit sets: the rows where it rises by one, and those where it falls.
"""

import cython

if not cython.compiled:
    from speller.core.records import ALPHABETS, MAX_LETTERS, Array, Spelling
    from speller.text.characters import spell


class Ruler:
    """Measures the distance from one word to many."""

    word: Spelling
    places: Array[int]  # for each letter below ALPHABETS, the bit set of its places in the word

    def measure_from(self, word: Spelling) -> None:
        for i in range(self.word.length):
            self.places[self.word.letters[i] % ALPHABETS] = 0
        self.word = cython.operator.dereference(word)
        for i in range(word.length):
            if word.letters[i] < ALPHABETS:
                self.places[word.letters[i]] |= cython.cast(cython.ulonglong, 1) << i

    def distance(self, letters: Array[int], length: int) -> int:
        distance = self.word.length
        if not distance:
            return length
        last_row = cython.cast(cython.ulonglong, 1) << (distance - 1)
        falls = level = matched_before = last_row ^ last_row
        rises = ~falls
        for i in range(length):
            matches = self._places_of(letters[i])
            swaps = ((~level & matches) << 1) & matched_before
            level = (((matches & rises) + rises) ^ rises) | matches | falls | swaps
            gains, losses = falls | ~(level | rises), level & rises
            distance += ((gains & last_row) != 0) - ((losses & last_row) != 0)
            gains = (gains << 1) | 1
            rises, falls = (losses << 1) | ~(level | gains), gains & level
            matched_before = matches
        return distance

    def _places_of(self, letter: int) -> int:
        if letter < ALPHABETS:
            return self.places[letter]
        places = cython.cast(cython.ulonglong, 0)
        for i in range(self.word.length):
            places |= cython.cast(cython.ulonglong, self.word.letters[i] == letter) << i
        return places


def distance(one: str, other: str) -> int:
    """Between two folded words."""
    spelling = cython.declare(Spelling)
    ruler = Ruler()
    spelling.length = 0
    spell(one[:MAX_LETTERS], cython.address(spelling))
    ruler.measure_from(cython.address(spelling))
    spell(other[:MAX_LETTERS], cython.address(spelling))
    return ruler.distance(spelling.letters, spelling.length)
