"""What the ranker asks of a channel."""

from __future__ import annotations

import cython

if not cython.compiled:
    from speller.records import Array, Spelling


class Channel:
    marks: list[str]  # digits and punctuation seen for letters, each after the character before
    rewrites: list[tuple[str, str]]  # (typed, meant): its commonest edits, commonest first

    def log_likelihood(
        self, typed: Spelling, meant: Array[int], length: int, edits: int, floor: float
    ) -> float:
        """ln P(typed | meant), where the two are `edits` apart and may hold a space.

        If the answer is below `floor`, any value below `floor` will do.
        """
        return self.ceiling(edits)

    def ceiling(self, edits: int) -> float:
        """The most that `log_likelihood` is expected to give words that many edits apart."""
        return 0
