"""A passage's words as the prior knows them, and the context that they give each other.

`reading` is the passage as it is now believed to be meant, with marks for the ends of sentences
and for gaps that context does not cross. Token i stands at `places[i]` in it.
"""

from __future__ import annotations

from typing import Final

import cython

from speller.rank.garbled import OcrGarbling
from speller.text.characters import word_key

if not cython.compiled:
    from speller.prior.model import Model
    from speller.rank.search import alone, has_two_words
    from speller.rank.shortlist import PRIOR_WEIGHT
    from speller.records import (
        JOINED,
        LOWER,
        NON_WORD,
        PAUSE,
        PINNED,
        SHIFTED,
        STANDARD,
        STOP,
        UPPER,
        Array,
        Candidate,
        Token,
        Word,
    )
    from speller.table import key_of
    from speller.text.characters import is_possessive
    from speller.text.scanner import Scanner

FOREIGN: Final = 5.0  # nats of evidence that a clause is in another language
LONGEST_ACRONYM: Final = 5
STRAY_MARKS: Final = -8.0  # few words are meant to have them
MOST_PER_WORD: Final = 3.0  # so that one borrowed word is not enough


def tokens_replaced(candidate: Candidate) -> int:
    return 2 if candidate.origin in (JOINED, SHIFTED) else 1


class Passage:
    tokens: Array[Token]
    typed: Array[Word]
    scores: Array[float]  # of each token's present reading, without context
    suspicion: Array[float]  # how likely each token looks to be a typo
    places: Array[int]
    reading: Array[Word]
    lifts: Array[float]  # of each word of `reading`, given the two before it
    opening: Word
    closing: Word
    nothing: Word

    def __init__(self, model: Model, marks: list[str]) -> None:
        self.model = model
        self.scanner = Scanner(OcrGarbling(model, marks) if marks else None)
        self.tokens = self.scanner.tokens
        self.model.find(word_key("<s>"), cython.address(self.opening))
        self.model.find(word_key("</s>"), cython.address(self.closing))

    def advance(self) -> bool:
        """Reads the next passage. False at the end of the text."""
        self.start = self.scanner.position
        if not self.scanner.next_passage():
            return False
        self.count, self.total_suspicion = self.scanner.count, 0.0
        for i in range(self.count):
            spelling = cython.address(self.tokens[i].spelling)
            self.typed[i].key = key_of(spelling.letters, spelling.length)
            self.model.words.expect(self.typed[i].key)
        for i in range(self.count):
            self._look_up(cython.address(self.tokens[i]), cython.address(self.typed[i]))
            self.scores[i] = PRIOR_WEIGHT * self.typed[i].log_probability
            self.suspicion[i] = 0
        if self.count == 1:  # a word on its own is not a sentence
            self.tokens[0].before = self.tokens[0].after = NON_WORD
        self.casual = self._drops_capitals()
        self._protect_foreign()
        self._protect_acronyms()
        self._find_lifts(2, self._lay_out())
        return True

    def lift_as_read(self, i: int, span: int) -> float:
        """The lifts that `span` tokens from the i-th on take part in, as they are now read."""
        total = 0.0
        for place in range(self.places[i], self.places[i] + span + 2):
            total += self.lifts[place]
        return total

    def lift(self, i: int, candidate: Candidate) -> float:
        """The same sum with the candidate in their place."""
        before = self.reading + self.places[i] - 2
        after = before + 2 + tokens_replaced(candidate)
        previous = cython.cast("const Word*", before + 1)
        last = cython.address(candidate.first)
        total = self.model.lift(before, previous, last)
        if has_two_words(candidate):
            previous, last = last, cython.address(candidate.second)
            total += self.model.lift(before + 1, previous, last)
        return (
            total + self.model.lift(previous, last, after) + self.model.lift(last, after, after + 1)
        )

    def expect(self, i: int, candidate: Candidate) -> None:
        """Starts to load what `lift` will read."""
        here = self.reading + self.places[i]
        self.model.ngrams.expect(here - 1, cython.address(candidate.first))
        self.model.ngrams.expect(cython.address(candidate.first), here + 1)

    def read_as(self, i: int, candidate: Candidate) -> None:
        """Makes the candidate the context of the words around it."""
        place = self.places[i]
        self.scores[i] = alone(candidate)
        if tokens_replaced(candidate) == 2:
            self.reading[place] = (
                candidate.first if has_two_words(candidate) else self.reading[place - 1]
            )
            place += 1
        last = candidate.second if has_two_words(candidate) else candidate.first
        if self.reading[place].key != last.key:
            self.reading[place] = last
            self._find_lifts(place, place + 3)

    def foreignness(self, i: int) -> float:
        """Evidence from one word that the text around it is in another language."""
        if self.tokens[i].shape != LOWER and self.tokens[i].before != STOP:
            return 0  # names are at home in any language
        return max(min(self.typed[i].abroad, MOST_PER_WORD), -MOST_PER_WORD)

    def _look_up(self, token: Token, word: Word) -> None:
        spelling = cython.address(token.spelling)
        known = self.model.look_up(word.key, spelling, word)
        possessive = is_possessive(spelling.letters, spelling.length)
        if possessive and word.standing < STANDARD and not token.garbled:
            spelling.length -= 2  # any word can take 's, so only the stem is in question
            token.end -= 2
            token.after = NON_WORD
            known = self.model.look_up(key_of(spelling.letters, spelling.length), spelling, word)
            token.protected |= word.standing >= STANDARD
        if token.garbled and not known:
            word.log_probability += STRAY_MARKS
        token.protected |= word.standing == PINNED
        token.protected |= not (known or token.garbled or self.model.unknown.can_spell(spelling))

    def _drops_capitals(self) -> bool:
        """A writer who types "i", or starts a sentence in lower case, drops apostrophes too."""
        for i in range(self.count):
            token = cython.address(self.tokens[i])
            pronoun = token.spelling.length == 1 and token.spelling.letters[0] == ord("i")
            if token.shape == LOWER and (token.before == STOP or pronoun):
                return True
        return False

    def _protect_acronyms(self) -> None:
        """A short word in capitals is an acronym, unless a word beside it is shouted too."""
        for i in range(self.count if self.count > 1 else 0):
            if self.tokens[i].shape == UPPER and self.tokens[i].spelling.length <= LONGEST_ACRONYM:
                self.tokens[i].protected |= not (self._is_shouted(i - 1) or self._is_shouted(i + 1))

    def _is_shouted(self, i: int) -> bool:
        return (
            0 <= i < self.count
            and self.tokens[i].shape == UPPER
            and self.typed[i].standing >= STANDARD
        )

    def _protect_foreign(self) -> None:
        """Leaves alone a clause that is foreign itself, or unclear and in a foreign sentence."""
        start = 0
        while start < self.count:
            end = self._end_of(start, STOP)
            in_foreign_sentence = self._evidence(start, end) > FOREIGN
            while start < end:
                clause_end = self._end_of(start, PAUSE)
                enough = -FOREIGN if in_foreign_sentence else FOREIGN
                if self._evidence(start, clause_end) > enough:
                    for i in range(start, clause_end):
                        self.tokens[i].protected = True
                start = clause_end

    def _end_of(self, i: int, gap: int) -> int:
        while i < self.count - 1 and self.tokens[i].after < gap:
            i += 1
        return i + 1

    def _evidence(self, start: int, end: int) -> float:
        total = 0.0
        for i in range(start, end):
            total += self.foreignness(i)
        return total

    def _lay_out(self) -> int:
        """Fills `reading`, with two marks before the first word and two after the last."""
        self.reading[0] = self.reading[1] = self.nothing
        place = 2
        for i in range(self.count):
            token = cython.address(self.tokens[i])
            if token.before == STOP:
                self.reading[place] = self.opening
                place += 1
            self.places[i] = place
            self.reading[place] = self.typed[i]
            self.model.ngrams.expect(self.reading + place - 1, self.reading + place)
            place += 1
            if token.after >= NON_WORD:
                self.reading[place] = self.closing if token.after == STOP else self.nothing
                place += 1
        self.reading[place] = self.reading[place + 1] = self.nothing
        return place + 2

    def _find_lifts(self, start: int, end: int) -> None:
        for place in range(start, end):
            word = self.reading + place
            self.lifts[place] = self.model.lift(word - 2, word - 1, word)
