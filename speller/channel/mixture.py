"""A user's channel on top of another: each typo comes from one or the other."""

import cython

if not cython.compiled:
    from math import exp, log

    from speller.channel.base import Channel
    from speller.core.records import Array, Spelling


class Mixture(Channel):
    def __init__(self, own: Channel, base: Channel, share: float) -> None:
        """`share` is that of the typos which are like the user's own."""
        self.own, self.base, self.share = own, base, share
        self.marks, self.rewrites, self.parted = own.marks, own.rewrites, base.parted

    def log_likelihood(
        self, typed: Spelling, meant: Array[int], length: int, edits: int, floor: float
    ) -> float:
        own = exp(self.own.log_likelihood(typed, meant, length, edits, floor))
        base = exp(self.base.log_likelihood(typed, meant, length, edits, floor))
        return log(max(self.share * own + (1 - self.share) * base, 1e-300))

    def log_repeat(self) -> float:
        return self.base.log_repeat()

    def meant_by(self, key: int, number: int) -> Array[int]:
        return self.base.meant_by(key, number)

    def ceiling(self, edits: int) -> float:
        return max(self.own.ceiling(edits), self.base.ceiling(edits))
