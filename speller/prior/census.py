"""Counts the words of a document or a project, which are a corpus for their own correction.

It reads any text as it stands, markup and code too, so that counting a project needs no parser.
Once `finish` has been called it never changes, and threads can share it.
"""

from typing import Final

import cython

if not cython.compiled:
    from cython.cimports.libc.stdlib import calloc, free, realloc

    from speller.core.records import (
        AMERICAN,
        BRITISH,
        CAPITAL,
        DIGIT,
        EITHER_SIDE,
        FOLDED,
        LETTER,
        MAX_LETTERS,
        MISSPELLING,
        NEAR_CHECK,
        NEAR_SHIFT,
        TICK,
        WHITE,
        Array,
        Spelling,
        Survey,
        Usage,
        View,
        Word,
        prefetch,
    )
    from speller.core.table import GOLDEN, Table, combine, finished, hashed, key_of, place
    from speller.prior.lexicon import lean_of
    from speller.prior.model import Model
    from speller.text.characters import is_possessive
    from speller.text.source import TextView, look_at

MOST_COUNTED = 1 << 21  # characters of one text: a long novel
MOST: Final = MOST_COUNTED
STEADY: Final = 3  # uses that let a word be proposed
SHORTEST: Final = 4  # letters in such a word
FEWEST_SLOTS: Final = 64
CLEAR_MAJORITY: Final = 3  # times the words of the other dialect


class Census:
    usages: Array[Usage]
    pairs: Array[int]  # each is 12 bits of a pair's key, over a count that stops at 15
    letters: Array[int]  # of the words in steady use, each after its length
    near: Array[
        int
    ]  # where those start, and 8 bits of the key, filed under each word with a letter deleted
    lines: Array[int]  # the marks of lines met in the text that is being counted
    no_pair: int

    def __init__(self, text: str | None = None, expected: int = 0) -> None:
        """Of one text, or else empty, for about `expected` characters that `add` will bring."""
        self.text = TextView()
        self.clear(expected if text is None else min(len(text), MOST))
        if text is not None:
            self.add(text)
            self.finish()

    def __dealloc__(self) -> None:
        self._free()

    def add(self, text: str) -> None:
        view = cython.declare(View)
        look_at(text, cython.address(view))
        with cython.nogil:
            self.count(cython.address(view))

    def clear(self, expected: int) -> int:
        self._free()
        self.slots = FEWEST_SLOTS
        while self.slots < min(expected // 4, 1 << 12):
            self.slots *= 2
        self.pair_slots = max(expected // 2, FEWEST_SLOTS)
        self.usages = cython.cast("Usage*", _allocated(self.slots, cython.sizeof(Usage)))
        self.pairs = cython.cast("uint16_t*", _allocated(self.pair_slots + 1, 2))
        self.used = self.words = self.elisions = self.length = self.texts = 0
        self.letter_count = self.letter_room = self.near_slots = 0
        return 0

    def count(self, view: View) -> int:
        self.text.point_at(view)
        self.length, self.texts = min(view.length, MOST), self.texts + 1
        word = cython.declare(Spelling)
        at, previous, pair, end, line_end = 0, 0, 0, 0, 0
        free(self.lines)
        self.lines, self.line_slots = cython.NULL, self.length // 4 + 2  # never all taken
        self.lines = cython.cast("uint32_t*", _allocated(self.line_slots, 4))
        while at < self.length:
            if at >= line_end and self._is_a_copy(at, cython.address(line_end)):
                at = line_end
                continue
            found = self.text.traits_at(at)
            if not found & LETTER:
                at += 1
                continue
            start, is_capital = at, found & CAPITAL != 0
            capitals = -is_capital  # after the first letter
            while found & LETTER or (found & TICK and self.text.traits_at(at + 1) & LETTER):
                word.letters[min(at - start, MAX_LETTERS - 1)] = found & FOLDED
                capitals += found & CAPITAL != 0
                done = min(at + 1 - start, MAX_LETTERS)
                at += 1 + self.text.copy_small(at + 1, word.letters + done, MAX_LETTERS - done)
                found = self.text.traits_at(at)
            word.length = min(at - start, MAX_LETTERS)
            in_code = self._is_in_code(start, at)
            if 0 < capitals < word.length - 1 and word.length < MAX_LETTERS:
                self._count_parts(cython.address(word), start)
            self.elisions += found & TICK != 0 and self.text.at(at - 1) == "n"  # goin'
            self.elisions += self.text.at(start - 1) == "’" and word.length > 1  # not U.S.’s
            word.length -= 2 * is_possessive(word.letters, word.length)
            usage = self._count_word(word.letters, word.length, in_code)
            if is_capital and self.text.traits_at(start - 2) & LETTER:
                usage.capitals += usage.capitals < 0xFFFF
            if previous and start == end + 1:
                self._count_pair(pair)  # the last, whose slot has been loading since
                pair = combine(previous, usage.key)
                prefetch(self.pairs + place(pair, self.pair_slots))
            previous, end = usage.key, at
            self.words += 1
            at += at < line_end - 1 and found & WHITE != 0
        self._count_pair(pair)
        return 0

    def finish(self) -> int:
        """Files the words in steady use, so that `near` finds those one edit from a spelling."""
        self.near_slots = 2 * self.letter_count
        if not self.near_slots:
            return 0
        self.near = cython.cast("uint32_t*", _allocated(self.near_slots, 4))
        start = 1
        while start < self.letter_count:
            for gone in range(self.letters[start - 1] + 1):
                key = key_without(self.letters + start, self.letters[start - 1], gone)
                at = place(key, self.near_slots)
                while self.near[at]:
                    at = (at + 1) % self.near_slots
                self.near[at] = start << NEAR_SHIFT | key & NEAR_CHECK
            start += self.letters[start - 1] + 1
        return 0

    def usage(self, key: int) -> Usage:
        """Its `uses` are zero if the word was not met."""
        at = key & (self.slots - 1)
        while self.usages[at].uses and self.usages[at].key != key:
            at = (at + 1) & (self.slots - 1)
        return self.usages + at

    def pair_uses(self, first: int, second: int) -> int:
        return self._pair_slot(combine(first, second))[0] & 15

    def dialect(self, traits: Table) -> int:
        """AMERICAN or BRITISH if clearly most of its telling words are, and otherwise zero."""
        american = british = 0
        for at in range(self.slots):
            usage = self.usages + at
            if usage.uses > usage.capitals + usage.in_code:  # not the Labour Party, nor `color`
                found = traits.get(usage.key) & (AMERICAN | BRITISH | EITHER_SIDE)
                american += found == AMERICAN
                british += found == BRITISH
        if british and british >= CLEAR_MAJORITY * american:
            return BRITISH
        return AMERICAN if american and american >= CLEAR_MAJORITY * british else 0

    def survey(self, model: Model, survey: Survey) -> None:
        survey.once = survey.again = survey.in_code = survey.misspellings = 0
        survey.lean = 0
        word = cython.declare(Word)
        for at in range(self.slots if self.words else 0):
            usage = self.usages + at
            survey.in_code += usage.in_code
            if usage.uses <= usage.in_code:
                continue
            survey.lean += usage.uses * lean_of(model.technical, usage.key)
            if not (usage.capitals or model.standard.may_hold(usage.key)):
                survey.once += usage.uses == 1
                survey.again += usage.uses > 1
                model.find(usage.key, cython.address(word))
                survey.misspellings += word.status == MISSPELLING

    def _is_a_copy(self, start: int, end: Array[int]) -> bool:
        """Whether the text had this line before. A typo pasted many times was typed once."""
        end[0], at, gaps = self.text.end_of_line(start) + 1, start, 0
        while at < end[0] - 1 and gaps < 2:
            gaps += self.text.at(at) == " " != self.text.at(at - 1)
            at += 1
        if gaps < 2:  # a name on its own, as in a play, is used anew each time
            return False
        key = self.text.key_of_span(start, end[0] - 1)
        at, mark = place(key, self.line_slots), cython.cast(cython.uint, key) | 1
        while self.lines[at] and self.lines[at] != mark:
            at = (at + 1) % self.line_slots
        is_copy, self.lines[at] = self.lines[at] == mark, mark
        return is_copy

    def _is_in_code(self, start: int, end: int) -> bool:
        before, after = self.text.at(start - 1), self.text.at(end)
        if before == " " == after:
            return False
        return bool(
            before in "_/\\.@$`=<"
            or after in "_/(`="
            or (self.text.traits_at(start - 1) | self.text.traits_at(end)) & DIGIT
            or (after == "." and self.text.traits_at(end + 1) & LETTER)
        )

    def _count_parts(self, word: Spelling, start: int) -> int:
        """Those of a name in camel case."""
        first = 0
        for i in range(1, word.length + 1):
            if (
                i == word.length
                or self.text.traits_at(start + i) & ~self.text.traits_at(start + i - 1) & CAPITAL
            ):
                if i - first < word.length:
                    self._count_word(word.letters + first, i - first, True)
                first = i
        return 0

    def _count_word(self, letters: Array[int], length: int, in_code: bool) -> Usage:
        if 2 * self.used >= self.slots:
            self._grow()
        key = key_of(letters, length)
        usage = self.usage(key)
        self.used += not usage.uses
        usage.key = key
        usage.uses += 1
        usage.in_code += in_code and usage.in_code < 0xFFFF
        if usage.last_file != self.texts & 0xFFFF:
            usage.files, usage.last_file = min(usage.files + 1, 0xFFFF), self.texts & 0xFFFF
        if usage.uses == STEADY and SHORTEST <= length < MAX_LETTERS and self.letter_count < MOST:
            self._keep_letters(letters, length)
        return usage

    def _keep_letters(self, letters: Array[int], length: int) -> int:
        if self.letter_count + length + 1 > self.letter_room:
            self.letter_room = 2 * self.letter_room + 4 * MAX_LETTERS
            grown = realloc(self.letters, 2 * self.letter_room)
            if not grown:
                raise MemoryError
            self.letters = cython.cast("Letter*", grown)
        self.letters[self.letter_count] = length
        for i in range(length):
            self.letters[self.letter_count + 1 + i] = letters[i]
        self.letter_count += length + 1
        return 0

    def _count_pair(self, key: int) -> None:
        slot = self._pair_slot(key)
        if key and slot != cython.address(self.no_pair):
            slot[0] = (key & 0xFFF0) | min((slot[0] & 15) + 1, 15)

    def _pair_slot(self, key: int) -> Array[int]:
        """A pair that finds both its slots taken is not counted."""
        slot = self.pairs + place(key, self.pair_slots)
        for i in range(2):
            if not slot[i] or (slot[i] ^ key) & 0xFFF0 == 0:
                return slot + i
        return cython.address(self.no_pair)

    def _grow(self) -> int:
        old, old_slots = self.usages, self.slots
        self.usages = cython.cast("Usage*", _allocated(2 * old_slots, cython.sizeof(Usage)))
        self.slots = 2 * old_slots
        for at in range(old_slots):
            if old[at].uses:
                self.usage(old[at].key)[0] = old[at]
        free(old)
        return 0

    def _free(self) -> None:
        free(self.usages)
        free(self.pairs)
        free(self.letters)
        free(self.near)
        free(self.lines)
        self.usages, self.pairs = cython.NULL, cython.NULL
        self.letters, self.near, self.lines = cython.NULL, cython.NULL, cython.NULL


def key_without(letters: Array[int], length: int, gone: int) -> int:
    """The key of the word without the letter there, or of the whole word if there is none."""
    rest = min(gone + 1, length)
    return finished(hashed(hashed(GOLDEN, letters, gone), letters + rest, length - rest))


def _allocated(count: int, size: int) -> object:
    memory = calloc(count, size)
    if not memory:
        raise MemoryError
    return memory
