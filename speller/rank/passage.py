"""A passage's words as the prior knows them, and the context that they give each other.

`context` is the passage as it is now believed to be meant, with marks for the ends of sentences
and for gaps that context does not cross. Token i stands at `places[i]` in it.
"""

from typing import Final

import cython

from speller.search.ocr import OcrGarbling
from speller.text.characters import word_key

if not cython.compiled:
    from speller.core.records import (
        APOSTROPHE,
        AS_LISTED,
        AS_OTHER_SCRIPT,
        HYPHEN,
        JOINED,
        LOWER,
        MAY_LACK_END,
        MAY_LACK_START,
        NON_WORD,
        OPENS_QUOTATION,
        PINNED,
        SHIFTED,
        SLASHED,
        SPLIT_TWICE,
        STANDARD,
        STOP,
        STRAY_TICK,
        TICK,
        TITLE,
        UNDOUBLED,
        WORD_MARGIN,
        Array,
        CacheEntry,
        Candidate,
        Rivals,
        Spelling,
        Token,
        Word,
        prefetch,
    )
    from speller.core.table import GOLDEN, finished, hashed, key_of
    from speller.prior.lexicon import is_topical
    from speller.prior.model import Model
    from speller.search.cache import Cache
    from speller.search.candidates import AMONG_TYPOS, context_free_score, has_two_words
    from speller.search.shortlist import PRIOR_WEIGHT
    from speller.text.characters import clitic_length, place_of
    from speller.text.scanner import Scanner

# How far, in nats, a rival may trail the typed word before context and clues have their say.
NON_WORD_MARGIN: Final = 7
OPENER_MARGIN: Final = 6  # whose capital says nothing
NAME_MARGIN: Final = 5
OTHER_MARGIN: Final = 6  # for an everyday word, under a prior that does not rest on English
UNCOMMON_MARGIN: Final = 4  # in a thrifty search, for one rarer than COMMON: those are most of it
# Other languages' n-grams are few, so their cloze networks see rivals that trail by this much more.
FOR_CLOZE: Final = 3
COMMON: Final = -9.0
MESSY: Final = 0.03  # in a passage with this share of typos, each margin is wider
STRAY_MARKS: Final = -8.0  # few words are meant to have them


def tokens_replaced(candidate: Candidate) -> int:
    return 2 if candidate.origin in (JOINED, SHIFTED, UNDOUBLED) else 1


class Passage:
    tokens: Array[Token]
    typed: Array[Word]
    scores: Array[float]  # of each token's present reading, without context
    best_rivals: Array[float]  # none of its rivals scores more
    suspicion: Array[float]  # how likely each token looks to be a typo
    places: Array[int]
    context: Array[Word]
    joins: Array[int]  # the key of each token run together with the one before
    opening: Word
    closing: Word
    nothing: Word
    no_rivals: Rivals

    def __init__(self, model: Model, marks: list[str], cache: Cache) -> None:
        self.model, self.cache = model, cache
        self.scanner = Scanner(OcrGarbling(model, marks) if marks else None)
        self.tokens = self.scanner.tokens
        self.leeway = FOR_CLOZE if self.model.rules.elides and self.model.cloze is not None else 0
        self.model.find(word_key("<s>"), cython.address(self.opening))
        self.model.find(word_key("</s>"), cython.address(self.closing))

    def advance(self) -> bool:
        """Reads the next passage. False at the end of the text."""
        self.start = self.scanner.position
        if not self.scanner.next_passage():
            return False
        self.count, self.total_suspicion, self.slack = self.scanner.count, 0.0, 0
        self.cache.make_room()
        own = GOLDEN
        for i in range(self.count):
            spelling, own, joined = cython.address(self.tokens[i].spelling), GOLDEN, own
            for at in range(spelling.length):
                own = hashed(own, spelling.letters + at, 1)
                joined = hashed(joined, spelling.letters + at, 1)
            self.typed[i].key, self.joins[i] = finished(own), finished(joined)
            self.model.standard.load(self.joins[i])
            prefetch(self.cache.slot(self.typed[i].key))
            if i and self.tokens[i].before < NON_WORD:
                self._expect_pair(self.typed + i - 1, self.typed + i)
        for i in range(self.count):
            self.cache.expect(self.typed[i].key)
        for i in range(self.count):
            self.best_rivals[i] = self._look_up(self.tokens + i, self.typed + i).best_rival
            self.scores[i] = PRIOR_WEIGHT * self.typed[i].log_probability
            self.suspicion[i] = 0
        if self.count == 1:  # a word on its own is not a sentence
            self.tokens[0].before = self.tokens[0].after = NON_WORD
        self._lay_out()
        return True

    def rivals(self, i: int) -> Rivals:
        """Those of token i that might win."""
        word, token = self.typed + i, self.tokens + i
        # In English it is a label, a variable or shorthand. In French it may lack an accent.
        if token.spelling.length == 1 and not (
            self.model.rules.is_inflected and word.status >= STANDARD
        ):
            return cython.address(self.no_rivals)
        topical = cython.declare(cython.bint, False)
        margin, slack = self.margin(i), self.slack
        if word.status >= STANDARD:
            margin, topical, slack = WORD_MARGIN, self.is_beside_term(i), 0
            if self.cache.search.is_thrifty and word.log_probability < COMMON and not topical:
                margin = UNCOMMON_MARGIN
            elif self.model.rules.elides and not topical:
                margin = OTHER_MARGIN + self.leeway
        spelling = cython.address(token.spelling)
        return self.cache.rivals(spelling, word, margin, self.count == 1, topical, slack)

    def is_beside_term(self, i: int) -> bool:
        here = self.context + self.places[i]
        return self.model.depth > 0 and (is_topical(here - 1) or is_topical(here + 1))

    def margin(self, i: int) -> int:
        """How far a rival may trail a word that is in no everyday dictionary."""
        if self.tokens[i].shape == LOWER or self.model.rules.has_capital_nouns:
            return NON_WORD_MARGIN + self.slack
        return (OPENER_MARGIN if self.tokens[i].before == STOP else NAME_MARGIN) + self.slack

    def allow_for_typos(self) -> None:
        """A writer who makes many typos makes wilder ones, so the search goes further."""
        if self.total_suspicion > MESSY * (self.count + 12):
            self.slack = AMONG_TYPOS

    def pair_lift(self, previous: Word, word: Word) -> float:
        """For the sieve. The language's own will do under a corpus too: see `topics`."""
        if self.model.has_ngrams:
            return self.model.ngrams.pair_lift(previous, word)
        return self.model.lift(cython.address(self.nothing), previous, word)

    def _expect_pair(self, previous: Word, word: Word) -> None:
        if self.model.has_ngrams:
            self.model.ngrams.expect(previous, word)
        else:
            self.model.expect(previous, word)

    def lift_at(self, place: int) -> float:
        """That of the word at that place in `context`."""
        word = self.context + place
        return self.model.lift(word - 2, word - 1, word)

    def lift(self, i: int, candidate: Candidate) -> float:
        """The sum of the lifts that the candidate would take part in, in token i's place."""
        before = self.context + self.places[i] - 2
        after = before + 2 + tokens_replaced(candidate)
        previous = cython.cast("const Word*", before + 1)
        last = cython.address(candidate.first)
        total = self.model.lift(before, previous, last)
        if candidate.origin == SPLIT_TWICE:
            previous, last = cython.address(self.nothing), cython.address(candidate.second)
        elif has_two_words(candidate):
            previous, last = last, cython.address(candidate.second)
            total += self.model.lift(before + 1, previous, last)
        return (
            total + self.model.lift(previous, last, after) + self.model.lift(last, after, after + 1)
        )

    def general_lift(self, i: int, word: Word) -> float:
        """The same for one word, by the n-grams under all the corpora."""
        here = self.context + self.places[i]
        return (
            self.model.ngrams.lift(here - 2, here - 1, word)
            + self.model.ngrams.lift(here - 1, word, here + 1)
            + self.model.ngrams.lift(word, here + 1, here + 2)
        )

    def expect(self, i: int, candidate: Candidate) -> None:
        """Starts to load what `lift` will read."""
        here = self.context + self.places[i]
        self._expect_pair(here - 1, cython.address(candidate.first))
        self._expect_pair(cython.address(candidate.first), here + 1)

    def read_as(self, i: int, candidate: Candidate) -> None:
        """Makes the candidate the context of the words around it."""
        place = self.places[i]
        self.scores[i] = context_free_score(candidate)
        if tokens_replaced(candidate) == 2:
            self.context[place] = (
                candidate.first if has_two_words(candidate) else self.context[place - 1]
            )
            place += 1
        self.context[place] = candidate.second if has_two_words(candidate) else candidate.first

    def _look_up(self, token: Token, word: Word) -> CacheEntry:
        spelling = cython.address(token.spelling)
        found = self.cache.recall(word.key, spelling)
        if found.word.status < STANDARD and not token.garbled:
            clitic = clitic_length(spelling.letters, spelling.length)
            if not found.spellable:
                token.garbled = self._is_word_with(
                    spelling, place_of(ord(";"), spelling.letters, spelling.length)
                )
            elif clitic:
                spelling.length -= clitic  # only the stem is in question
                token.end -= clitic
                token.after, token.hints = NON_WORD, token.hints & ~(STRAY_TICK | MAY_LACK_END)
                found = self.cache.recall(key_of(spelling.letters, spelling.length), spelling)
                if found.word.status >= STANDARD:
                    token.protected = AS_LISTED
            if (
                self.model.rules.elides
                and found.word.status < STANDARD
                and self._drop_elided(token)
            ):
                found = self.cache.recall(key_of(spelling.letters, spelling.length), spelling)
        word[0] = found.word
        if token.garbled and not found.known:
            word.log_probability += STRAY_MARKS
        if word.status == PINNED:
            token.protected = AS_LISTED
        elif not (found.spellable or token.garbled):
            token.protected = AS_OTHER_SCRIPT
        return found

    def _drop_elided(self, token: Token) -> bool:
        """Of "l'hôtel", only "hôtel" is in question. Nothing joins it to the word before."""
        spelling, cut = cython.address(token.spelling), token.spelling.length
        while cut and spelling.letters[cut - 1] != APOSTROPHE:
            cut -= 1
        if not cut:
            return False
        token.start = token.end
        while not self.scanner.text.traits_at(token.start - 1) & TICK:
            token.start -= 1
        spelling.length -= cut
        for at in range(spelling.length):
            spelling.letters[at] = spelling.letters[cut + at]
        token.shape = LOWER if token.shape == TITLE else token.shape
        token.hints &= ~(MAY_LACK_START | OPENS_QUOTATION | SLASHED)
        if token.before < HYPHEN and token != self.tokens + 0:
            token.before = (token - 1).after = HYPHEN
        return True

    def _is_word_with(self, typed: Spelling, at: int) -> bool:
        """Whether an apostrophe in place of the character there makes an everyday word."""
        if at < 0:
            return False
        meant = cython.declare(Spelling, cython.operator.dereference(typed))
        word = cython.declare(Word)
        meant.letters[at] = APOSTROPHE
        self.model.find(key_of(meant.letters, meant.length), cython.address(word))
        return word.status >= STANDARD

    def drops_capitals(self) -> bool:
        """A writer who types "i", or starts a sentence in lower case, drops apostrophes too."""
        for i in range(self.count):
            token = cython.address(self.tokens[i])
            pronoun = token.spelling.length == 1 and token.spelling.letters[0] == ord("i")
            if token.shape == LOWER and (token.before == STOP or pronoun):
                return True
        return False

    def _lay_out(self) -> None:
        """Fills `context`, with two marks before the first word and two after the last."""
        self.context[0] = self.context[1] = self.nothing
        place = 2
        for i in range(self.count):
            token = cython.address(self.tokens[i])
            if token.before == STOP:
                self.context[place] = self.opening
                self._expect_pair(self.context + place, self.typed + i)
                place += 1
            self.places[i] = place
            self.context[place] = self.typed[i]
            place += 1
            if token.after >= NON_WORD:
                self.context[place] = self.closing if token.after == STOP else self.nothing
                if token.after == STOP:
                    self._expect_pair(self.typed + i, self.context + place)
                place += 1
        self.context[place] = self.context[place + 1] = self.nothing
