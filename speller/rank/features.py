"""What the decision looks at when it asks whether a typed word was meant.

No clue names a word, so the decision carries over to another prior or channel. Each lies between
-1 and 1. A change here needs the decision fitted again.
"""

from __future__ import annotations

from typing import Final

import cython

if not cython.compiled:
    from math import log

    from speller.bayes.beta import Beta
    from speller.core.records import (
        APOSTROPHE,
        HYPHEN,
        JOINED,
        LISTED,
        LOWER,
        MISSPELLING,
        NON_WORD,
        PAUSE,
        SEEN,
        SHIFTED,
        SPLIT,
        STANDARD,
        STOP,
        TITLE,
        UNKNOWN,
        UPPER,
        Array,
        Spelling,
    )
    from speller.prior.lexicon import is_topical
    from speller.rank.passage import Passage
    from speller.rank.protection import foreignness
    from speller.rank.ranker import Ranker, score
    from speller.search.candidates import context_free_score
    from speller.text.sound import sound_alike

# What is believed of a passage's typo rate before it is read: 1%, held as firmly as 20 words.
TYPO_RATE: Final = Beta(0.2, 19.8)


class Features:
    values: Array[float]

    def gather(self, ranker: Ranker, i: int) -> None:
        self.count = 0
        self._from_scores(ranker)
        self._from_word(ranker.passage, i)
        self._from_change(ranker, i)
        self._from_surroundings(ranker.passage, i)
        self._from_fit(ranker)

    def _from_fit(self, ranker: Ranker) -> None:
        typed, best = ranker.candidates + 0, ranker.candidates + ranker.best
        self._scale(typed.fit, -8, 8)
        self._scale(best.fit, -8, 8)
        self._scale(best.fit - typed.fit, -12, 12)

    def _from_scores(self, ranker: Ranker) -> None:
        typed, best = ranker.candidates + 0, ranker.candidates + ranker.best
        rivals = ranker.log_rivals()
        self._scale(rivals - score(typed), -8, 8)
        self._scale(rivals - score(typed), -30, 30)
        self._scale(score(best) - rivals, -2, 0)
        self._scale(best.log_likelihood, -24, 0)
        self._scale(best.first.log_probability, -20, -2)
        self._scale(typed.first.log_probability, -40, -2)
        self._scale(score(best) - context_free_score(best), -12, 16)
        self._scale(score(typed) - context_free_score(typed), -12, 16)
        # How much commoner the spelling is than slips for the rival would make it.
        excess = typed.first.log_probability - best.first.log_probability - best.log_likelihood
        self._scale(excess, -8, 12)
        self._flag(best.first.name and not is_topical(cython.address(best.first)))
        self._flag(best.first.in_ngrams or best.first.counted != 0)
        self._flag(best.first.status >= STANDARD)

    def _from_word(self, passage: Passage, i: int) -> None:
        token, word = cython.address(passage.tokens[i]), cython.address(passage.typed[i])
        self._flag(word.status == UNKNOWN)
        self._flag(word.status == MISSPELLING)
        self._flag(word.status == SEEN)
        self._flag(word.status == LISTED)
        self._flag(word.status >= STANDARD)
        self._flag(word.name)
        self._flag(word.in_ngrams or word.counted != 0)
        self._scale(word.foreign_odds, -6, 6)
        self._scale(log(token.spelling.length), 0, 2.8)
        by_letters = passage.model.unknown.by_letters(cython.address(token.spelling))
        self._scale(by_letters / (token.spelling.length + 1), -5, -1)
        self._scale(word.log_probability - by_letters, -8, 16)
        self._flag(token.shape == TITLE and token.before == STOP)
        self._flag(token.shape == TITLE and token.before != STOP)
        self._flag(token.shape == UPPER)

    def _from_change(self, ranker: Ranker, i: int) -> None:
        best = ranker.candidates + ranker.best
        self._flag(best.origin == SPLIT)
        self._flag(best.origin == JOINED)
        self._flag(best.origin == SHIFTED)
        typed = cython.address(ranker.passage.tokens[i].spelling)
        meant = cython.declare(Spelling)
        ranker.spell_out(i, best, cython.address(meant))
        shorter, same = min(typed.length, meant.length), 0
        while same < shorter and typed.letters[same] == meant.letters[same]:
            same += 1
        self._flag(sound_alike(typed, cython.address(meant)))
        self._flag(same == 0)
        self._flag(same >= shorter - 1)  # only the ending differs, as in a clipping or a plural
        self._scale(meant.length - typed.length, -3, 3)
        self._flag(same < meant.length and meant.letters[same] == APOSTROPHE)
        self._flag(same < meant.length and meant.letters[same] > 127)  # an accent is a choice

    def _from_surroundings(self, passage: Passage, i: int) -> None:
        token = cython.address(passage.tokens[i])
        self._flag(passage.count == 1)
        self._flag(passage.drops_capitals())
        self._flag(token.before == HYPHEN or token.after == HYPHEN)
        self._flag(token.before == NON_WORD or token.after == NON_WORD)
        self._flag(token.before == PAUSE)
        self._flag(token.after >= PAUSE)
        capitalised, shouted, foreign_odds = 0, 0, 0.0
        for near in range(max(i - 2, 0), min(i + 3, passage.count)):
            if near != i:
                other = cython.address(passage.tokens[near])
                name_like = other.shape != LOWER and other.spelling.length > 1
                capitalised += name_like and abs(near - i) == 1 and other.before != STOP
                shouted += name_like and other.shape == UPPER
                foreign_odds += foreignness(passage, near)
        self._scale(capitalised, 0, 2)
        self._scale(shouted, 0, 3)
        self._scale(foreign_odds, -10, 6)
        repeats, typos, terms = 0, passage.total_suspicion, 0.0
        for near in range(passage.count):
            if passage.typed[near].key == passage.typed[i].key:
                repeats += 1
                typos -= passage.suspicion[near]
            elif passage.typed[near].status <= SEEN and passage.tokens[near].shape == LOWER:
                terms += 1 - passage.suspicion[near]
        self._scale(terms, 0, 3)  # where there is jargon there is more
        self._scale(passage.scanner.codes, 0, 3)
        self._flag(repeats > 1)
        rate = TYPO_RATE.mean_after(max(typos, 0), passage.count - repeats)
        self._scale(log(rate), -7, -1.5)

    def _flag(self, value: bool) -> None:
        self.values[self.count] = value
        self.count += 1

    def _scale(self, value: float, low: float, high: float) -> None:
        self.values[self.count] = 2 * (min(max(value, low), high) - low) / (high - low) - 1
        self.count += 1
