"""Undoes a channel's habitual edits, so that "tliougli" can be looked up as "though"."""

import cython

if not cython.compiled:
    from speller.core.records import MAX_LETTERS, MAX_REWRITES, Array, Spelling
    from speller.text.characters import append, spell


class Rewriter:
    typed: Array[Spelling]
    meant: Array[Spelling]
    result: Spelling

    def __init__(self, rewrites: list[tuple[str, str]]) -> None:
        self.count = 0
        for typed, meant in rewrites[:MAX_REWRITES]:
            if typed and spell(typed, self.typed + self.count):
                self.count += spell(meant, self.meant + self.count)

    def undo(self, r: int, word: Spelling) -> bool:
        """Sets `result` to the word with rewrite r undone throughout, if that changes it."""
        typed, meant = self.typed + r, self.meant + r
        result = cython.address(self.result)
        result.length, at, changed = 0, 0, False
        while at < word.length:
            if result.length + max(meant.length, 1) > MAX_LETTERS:
                return False
            if self.applies(r, word, at):
                append(result, meant.letters, meant.length)
                at, changed = at + typed.length, True
            else:
                append(result, word.letters + at, 1)
                at += 1
        return changed

    def applies(self, r: int, word: Spelling, at: int) -> bool:
        typed, same = self.typed + r, 0
        while same < min(typed.length, word.length - at):
            if word.letters[at + same] != typed.letters[same]:
                return False
            same += 1
        return same == typed.length
