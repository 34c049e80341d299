"""What the ranker asks of a channel."""

from math import exp

import cython

from speller.results import Edit

if not cython.compiled:
    from speller.core.records import Array, Spelling
    from speller.text.characters import spell

FAINTEST = -20.0
TOO_LONG = -1000.0


class Channel:
    checksum: int
    marks: list[str]  # digits and punctuation seen for letters, each after the character before
    rewrites: list[tuple[str, str]]  # (typed, meant): its commonest edits, commonest first
    parted: list[str]  # typed as two words, for one that is spelled otherwise: "allways"

    def log_likelihood(
        self, typed: Spelling, meant: Array[int], length: int, edits: int, floor: float
    ) -> float:
        """ln P(typed | meant), where the two are `edits` apart and may hold a space.

        If the answer is below `floor`, any value below `floor` will do.
        """
        return self.ceiling(edits)

    def log_likelihoods(
        self, typed: list[str], meant: str, edits: int, floor: float = FAINTEST
    ) -> list[float]:
        """ln P(w | meant) for each folded spelling w. Below `floor`, it is only a bound."""
        w = cython.declare(Spelling)
        c = cython.declare(Spelling)
        fits, found = spell(meant, cython.address(c)), [TOO_LONG] * len(typed)
        for i in range(len(typed) if fits else 0):
            if spell(typed[i], cython.address(w)):
                found[i] = self.log_likelihood(cython.address(w), c.letters, c.length, edits, floor)
        return found

    def log_repeat(self) -> float:
        """ln P("the the" | "the")."""
        return self.ceiling(1)

    def meant_by(self, key: int, number: int) -> Array[int]:
        """One of the words that are known to be typed so: its length, then its letters.

        They are numbered from zero, and NULL follows the last.
        """
        return cython.NULL

    def edits(self, typed: str, meant: str) -> list[Edit]:
        """Factors whose product is P(typed | meant), for folded words."""
        from speller.text.edits import distance

        [total] = self.log_likelihoods([typed], meant, distance(typed, meant), TOO_LONG)
        return [Edit(meant, typed, "whole", exp(total))]

    def ceiling(self, edits: int) -> float:
        """The most that `log_likelihood` is expected to give words that many edits apart."""
        return 0
