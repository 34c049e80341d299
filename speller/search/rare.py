"""Finds words that the lexicon knows but has no room to index, such as "phenylephrine".

It tries every spelling one edit away, which is slow, so in English it serves only to make
suggestions. Other languages have far more forms than an index can hold.
"""

from __future__ import annotations

from typing import Final

import cython

if not cython.compiled:
    from speller.core.records import (
        MAX_LETTERS,
        MAX_RIVALS,
        SEEN,
        STANDARD,
        UNKNOWN,
        Array,
        Spelling,
        Word,
    )
    from speller.core.table import GOLDEN, finished, hashed
    from speller.prior.model import Model
    from speller.search.rewriter import Rewriter
    from speller.text.characters import append

MOST_REWRITES: Final = 4
MOST_TRIES: Final = 20_000


class RareWords:
    found: Array[Spelling]
    count: int
    tries_left: int

    def find(self, model: Model, typed: Spelling, by_rules: bool) -> None:
        """Adds to `found`. `by_rules` takes in the forms and compounds that no table has.

        The rules pass one wrong spelling in 250, and a word has hundreds of neighbours. So such a
        one must also look more like a word than what was typed.
        """
        self.least = model.unknown.by_letters(typed) if by_rules else 0
        letters = cython.declare(cython.ushort[2])
        for at in range(typed.length + 1 if typed.length < MAX_LETTERS else 0):
            for letter in range(model.rules.alphabet.length):
                letters[0] = model.rules.alphabet.letters[letter]
                for removed in range(min(typed.length - at, 1) + 1):
                    self._try_edit(model, typed, at, removed, letters, 1)
            if at < typed.length:
                self._try_edit(model, typed, at, 1, letters, 0)
            if at < typed.length - 1:
                letters[0], letters[1] = typed.letters[at + 1], typed.letters[at]
                self._try_edit(model, typed, at, 2, letters, 2)

    def find_rewritten(self, model: Model, rewriter: Rewriter, typed: Spelling) -> None:
        """Adds the words that are a few of the channel's habitual edits away."""
        so_far = cython.declare(Spelling)
        so_far.length, self.tries_left, self.least = 0, MOST_TRIES, 0
        for depth in range(1, MOST_REWRITES + 1):
            self._rewrite(model, rewriter, typed, 0, cython.address(so_far), depth)

    def _rewrite(
        self,
        model: Model,
        rewriter: Rewriter,
        typed: Spelling,
        start: int,
        head: Spelling,
        depth: int,
    ) -> None:
        """Undoes `depth` edits from `start` on. `head` is what became of the letters before."""
        length = head.length
        for at in range(start, typed.length):
            for r in range(rewriter.count if self.tries_left > 0 else 0):
                meant, end = rewriter.meant + r, at + rewriter.typed[r].length
                fits = length + at - start + meant.length + typed.length - end <= MAX_LETTERS
                if fits and rewriter.applies(r, typed, at):
                    head.length = length
                    append(head, typed.letters + start, at - start)
                    append(head, meant.letters, meant.length)
                    self.tries_left -= 1
                    if depth > 1:
                        self._rewrite(model, rewriter, typed, end, head, depth - 1)
                    else:
                        self._try_edit(
                            model, head, head.length, 0, typed.letters + end, typed.length - end
                        )
        head.length = length

    def _try_edit(
        self, model: Model, typed: Spelling, at: int, removed: int, letters: Array[int], added: int
    ) -> None:
        rest = typed.length - at - removed
        state = hashed(hashed(GOLDEN, typed.letters, at), letters, added)
        key = finished(hashed(state, typed.letters + at + removed, rest))
        is_sought = model.standard.may_hold(key) or not model.rules.is_inflected
        if self.count == MAX_RIVALS or not (is_sought or self.least):
            return
        edited, word = self.found + self.count, cython.declare(Word)
        edited.length = 0
        append(edited, typed.letters, at)
        append(edited, letters, added)
        append(edited, typed.letters + at + removed, rest)
        word.status = UNKNOWN
        if is_sought:
            model.find(key, cython.address(word))
        if word.status >= (STANDARD if model.rules.is_inflected else SEEN):
            self.count += 1
        elif self.least and model.unknown.by_letters(edited) > self.least:
            self.count += model.rules.log_probability(edited, key) != 0
