"""The words that may be proposed, and the index that finds those near a typed word.

Two words within two edits of each other are equal once each loses at most two letters (Garbe's
symmetric delete). So a word is filed under its first seven letters with none, one and, if it is
common, two of them deleted; and likewise under its sound, with none and one deleted.

Entries are sorted from the most probable down. A posting is an entry's number (20 bits), its
length (6) and the key's low bits (6), and a bucket's postings are in order, so a search can stop
at the first word that is too rare to win.
"""

from array import array
from collections.abc import Container, Mapping
from typing import Final

import cython

from speller.core.store import ModelFile

if not cython.compiled:
    from cython.cimports.libc.string import memcmp

    from speller.core.records import ENTRY_SHIFT, MAX_KEYS, MAX_LETTERS, Array, Entry, Spelling
    from speller.core.table import address_of, combine, key_of, place
    from speller.prior.lexicon import COST_STEP, cost_of
    from speller.text.characters import spell
    from speller.text.sound import sound_of

SPELLING_PREFIX: Final = 7
SOUND_PREFIX: Final = 7
COMMON: Final = -15.5  # a rarer word than this seldom wins from two edits away
POSTINGS_IN_A_BUCKET: Final = 8
MOST_ENTRIES: Final = 1 << 20


def spelling_keys(word: Spelling, deletes: int, keys: Array[int]) -> int:
    """Writes the keys with just that many letters deleted, and returns their number."""
    return _keys(word.letters, min(word.length, SPELLING_PREFIX), deletes, 0, keys)


def sound_keys(word: Spelling, deletes: int, keys: Array[int]) -> int:
    sound = cython.declare(Spelling)
    sound_of(word, cython.address(sound))
    if sound.length <= deletes:
        return 0
    count = _keys(sound.letters, min(sound.length, SOUND_PREFIX), deletes, 0, keys)
    for i in range(count):
        keys[i] = combine(keys[i], 0)
    return count


def _keys(letters: Array[int], length: int, deletes: int, first: int, keys: Array[int]) -> int:
    """Deletes only from `first` on, so that each set of places comes up once."""
    if not deletes:
        keys[0] = key_of(letters, length)
        return 1
    count = 0
    rest = cython.declare(cython.ushort[8])
    for gone in range(first, length):
        if gone == first or letters[gone] != letters[gone - 1]:
            for i in range(length - 1):
                rest[i] = letters[i + (i >= gone)]
            count += _keys(rest, length - 1, deletes - 1, gone, keys + count)
    return count


def letter_set(word: Spelling) -> int:
    """A bit for each letter in the word."""
    bits = cython.cast(cython.uint, 0)
    for i in range(word.length):
        bits |= cython.cast(cython.uint, 1) << (word.letters[i] & 31)
    return bits


class Index:
    entries: Array[Entry]
    letters: Array[int]
    starts: Array[int]
    postings: Array[int]
    ends: Array[int]  # of the entries with each cost

    def __init__(self, file: ModelFile, flat: float | None = None) -> None:
        """With `flat`, every word has that log probability."""
        entries, letters = file.section("entries", 12), file.section("letters", 2)
        if flat is not None:
            entries = memoryview(bytearray(entries))
            entries.cast("H")[5::6] = array("H", [cost_of(flat)]) * (len(entries) // 12)
        starts, postings = file.section("starts", 4), file.section("postings", 4)
        self.file, self.entry_data = file, entries
        self.entries = cython.cast("const Entry*", address_of(entries))
        self.letters = cython.cast("const Letter*", address_of(letters))
        self.starts = cython.cast("const uint32_t*", address_of(starts))
        self.postings = cython.cast("const uint32_t*", address_of(postings))
        file.require(len(starts) >= 8, "index")
        self.entry_count = len(entries) // 12
        self.bucket_count = len(starts) // 4 - 1
        self.posting_count = len(postings) // 4
        file.require(self._in_bounds(len(letters) // 2), "index")

    def bucket(self, key: int) -> Array[int]:
        """Points to where the key's postings start and, after that, to where they end."""
        return self.starts + place(key, self.bucket_count)

    def has_longer(self, part: Spelling, at_end: bool, most: int, floor: float) -> bool:
        """Whether a word with ln P above `floor` is the part and up to `most` more letters.

        The part starts the word, or with `at_end` ends it. This goes through all the entries.
        """
        needed = letter_set(part)
        cost = cython.cast(cython.int, min(-floor / COST_STEP, 255))
        for i in range(self.ends[cost]):
            entry = self.entries + i
            more = entry.length - part.length
            if entry.letter_set & needed == needed and 0 < more <= most:
                letters = self.letters + entry.start + (more if at_end else 0)
                if letters[0] == part.letters[0] and not memcmp(
                    letters, part.letters, 2 * part.length
                ):
                    return True
        return False

    def words(self) -> list[str]:
        """In the order of their entries."""
        letters = self.file.section("letters", 2).tobytes().decode("utf-16-le")
        spans = [(self.entries[i].start, self.entries[i].length) for i in range(self.entry_count)]
        return [letters[start : start + length] for start, length in spans]

    def _in_bounds(self, letter_count: int) -> bool:
        """Fills `ends` too, which keeps searches to entries that exist."""
        for i in range(self.entry_count):
            entry = self.entries + i
            end = cython.cast(cython.size_t, entry.start) + entry.length
            if not 0 < entry.length <= MAX_LETTERS or end > letter_count or entry.cost > 255:
                return False
            self.ends[entry.cost] = i + 1
        for cost in range(1, 256):
            self.ends[cost] = max(self.ends[cost], self.ends[cost - 1])
        furthest = cython.cast(cython.uint, 0)
        for i in range(self.bucket_count + 1):
            furthest = max(furthest, self.starts[i])
        return furthest <= self.posting_count


def pack_index(
    log_probabilities: Mapping[str, float],
    common: Container[str] | None = None,
    as_said: Mapping[str, str] | None = None,
) -> dict[str, bytes]:
    """The sections of an index of these folded words. By default, `common` goes by probability.

    A word is filed under the sound of its spelling in `as_said` too: "enough" under "inuf".
    """
    import numpy as np  # only builders pay for this import

    words = sorted(sorted(log_probabilities), key=log_probabilities.__getitem__, reverse=True)
    del words[MOST_ENTRIES:]
    entries = np.zeros(3 * len(words), "<u4")
    filed = np.empty(len(words) * MAX_KEYS, "<u8")  # a key's high half, over its posting
    entry = cython.cast("Entry*", address_of(entries.data))
    out = cython.cast("uint64_t*", address_of(filed.data))
    spelling = cython.declare(Spelling)
    start, size, word = 0, 0, cython.address(spelling)
    for number in range(len(words)):
        log_probability = log_probabilities[words[number]]
        spell(words[number], word)
        entry.start, entry.length = start, word.length
        entry.letter_set, entry.cost = letter_set(word), cost_of(log_probability)
        far = log_probability >= COMMON if common is None else words[number] in common
        size += _file(word, number, far, out + size)
        start += word.length
        entry += 1
        if as_said and words[number] in as_said:
            length = word.length
            spell(as_said[words[number]], word)
            size += _post(out + size, sound_keys(word, 0, out + size), number, length)
    bucket_count = np.uint64(size // POSTINGS_IN_A_BUCKET + 1)
    half = np.uint64(32)
    filed = filed[:size]
    filed = np.sort((filed >> half) * bucket_count >> half << half | filed.astype("<u4"))
    filed = filed[np.diff(filed, prepend=~filed[:1]) != 0]
    starts = np.searchsorted(filed, np.arange(bucket_count + 1, dtype="<u8") << half)
    return {
        "entries": entries.tobytes(),
        "letters": "".join(words).encode("utf-16-le"),
        "starts": starts.astype("<u4").tobytes(),
        "postings": filed.astype("<u4").tobytes(),
    }


def _file(word: Spelling, number: int, common: bool, out: Array[int]) -> int:
    count = sound_keys(word, 0, out)
    for deletes in range(3 if common else 2):
        count += spelling_keys(word, deletes, out + count)
    if common:
        count += sound_keys(word, 1, out + count)
    return _post(out, count, number, word.length)


def _post(keys: Array[int], count: int, number: int, length: int) -> int:
    for i in range(count):
        keys[i] = keys[i] >> 32 << 32 | number << ENTRY_SHIFT | length << 6 | keys[i] & 63
    return count
