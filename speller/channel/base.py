"""What the ranker asks of a channel."""

from __future__ import annotations

import cython

if not cython.compiled:
    from speller.core.records import Array, Spelling
    from speller.text.characters import spell

FAINTEST = -20.0
TOO_LONG = -1000.0


class Channel:
    checksum: int
    marks: list[str]  # digits and punctuation seen for letters, each after the character before
    rewrites: list[tuple[str, str]]  # (typed, meant): its commonest edits, commonest first

    def log_likelihood(
        self, typed: Spelling, meant: Array[int], length: int, edits: int, floor: float
    ) -> float:
        """ln P(typed | meant), where the two are `edits` apart and may hold a space.

        If the answer is below `floor`, any value below `floor` will do.
        """
        return self.ceiling(edits)

    def log_likelihoods(self, typed: list[str], meant: str, edits: int) -> list[float]:
        """ln P(w | meant) for each folded spelling w. Below FAINTEST, it is only a bound."""
        w = cython.declare(Spelling)
        c = cython.declare(Spelling)
        fits, found = spell(meant, cython.address(c)), [TOO_LONG] * len(typed)
        for i in range(len(typed) if fits else 0):
            if spell(typed[i], cython.address(w)):
                found[i] = self.log_likelihood(
                    cython.address(w), c.letters, c.length, edits, FAINTEST
                )
        return found

    def ceiling(self, edits: int) -> float:
        """The most that `log_likelihood` is expected to give words that many edits apart."""
        return 0
