"""Finds words that the lexicon knows but has no room to index, such as "phenylephrine".

It tries every spelling one edit away, which is slow, so in English it serves only to make
suggestions. Other languages have far more forms than an index can hold.
"""

from typing import Final

import cython

if not cython.compiled:
    from speller.core.records import (
        MAX_LETTERS,
        MAX_RIVALS,
        SEEN,
        STANDARD,
        Array,
        Spelling,
        Word,
    )
    from speller.core.table import GOLDEN, finished, hashed
    from speller.prior.model import Model
    from speller.prior.rules import LONGEST_LINK
    from speller.search.rewriter import Rewriter
    from speller.text.characters import append

MOST_REWRITES: Final = 4
MOST_TRIES: Final = 20_000
ODD_LETTER: Final = -6.0  # ln P after the three before it; trying those too takes twice as long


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
        self._edit_between(model, typed, 0, typed.length)
        if by_rules and model.rules.has_compounds:  # a slip is in one part, and the rest is right
            head = model.rules.longest_head(typed)
            for start in range(head, head + LONGEST_LINK + 1 if head else 0):
                if model.rules.is_link(typed.letters + head, start - head):
                    self._edit_between(model, typed, start, typed.length)
            if tail := model.rules.longest_tail(typed):
                self._edit_between(model, typed, 0, typed.length - tail)

    def _edit_between(self, model: Model, typed: Spelling, start: int, end: int) -> None:
        self.start, self.beyond = start, typed.length - end
        letters = cython.declare(cython.ushort[2])
        for at in range(start, end + 1 if typed.length < MAX_LETTERS else 0):
            for letter in range(model.rules.alphabet.length):
                letters[0] = model.rules.alphabet.letters[letter]
                fit = model.unknown.next_letter(typed.letters + start, at - start, letters[0])
                if self.least and fit < ODD_LETTER:
                    continue
                for removed in range(min(end - at, 1) + 1):
                    self._try_edit(model, typed, at, removed, letters, 1)
            if at < end:
                self._try_edit(model, typed, at, 1, letters, 0)
            if at < end - 1:
                letters[0], letters[1] = typed.letters[at + 1], typed.letters[at]
                self._try_edit(model, typed, at, 2, letters, 2)

    def find_rewritten(self, model: Model, rewriter: Rewriter, typed: Spelling) -> None:
        """Adds the words that are a few of the channel's habitual edits away."""
        so_far = cython.declare(Spelling)
        so_far.length, self.tries_left, self.least = 0, MOST_TRIES, 0
        self.start = self.beyond = 0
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
        """The part that is edited must be a word, from `start` to all but `beyond` letters."""
        rest = typed.length - at - removed
        state = hashed(hashed(GOLDEN, typed.letters + self.start, at - self.start), letters, added)
        key = finished(hashed(state, typed.letters + at + removed, rest - self.beyond))
        is_part = self.start + self.beyond > 0
        is_sought = model.standard.may_hold(key) or not model.rules.is_inflected
        is_form = self.least != 0 and not is_part and model.rules.is_form(key)
        if self.count == MAX_RIVALS or not (is_sought or is_form):
            return
        edited, word = self.found + self.count, cython.declare(Word)
        edited.length = 0
        append(edited, typed.letters, at)
        append(edited, letters, added)
        append(edited, typed.letters + at + removed, rest)
        model.find(key, cython.address(word))
        if word.status < (STANDARD if model.rules.is_inflected else SEEN) and not is_form:
            return
        if is_part or is_form:
            self.count += model.unknown.by_letters(edited) > self.least
        else:
            self.count += 1
