"""The textbook channel: every edit is as likely as any other, so P(w|c) = p ** distance."""

from math import log
from typing import Final

import cython

if not cython.compiled:
    from speller.channel.base import Channel

ONE_EDIT: Final = log(0.001)


class DistanceChannel(Channel):
    def __init__(self) -> None:
        self.marks, self.rewrites, self.parted = [], [], []

    def ceiling(self, edits: int) -> float:
        return ONE_EDIT * edits
