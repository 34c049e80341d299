"""Lends each thread a decoder that no other is using."""

from __future__ import annotations

from collections.abc import Callable

import cython

from speller.rank.verdict import Verdict
from speller.results import Change

if not cython.compiled:
    from speller.rank.decoder import Decoder


class Pool:
    idle: list[Decoder]

    def __init__(self, new_decoder: Callable[[], Decoder]) -> None:
        self.new_decoder, self.idle = new_decoder, []

    def changes(self, text: str) -> list[Change]:
        return self.changes_of_each([text])[0]

    def changes_of_each(self, texts: list[str]) -> list[list[Change]]:
        decoder = self._borrow()
        try:
            return decoder.changes(texts)
        finally:
            self.idle.append(decoder)

    def weighed(self, text: str, wanted: int, span: tuple[int, int] | None = None) -> list[Verdict]:
        decoder = self._borrow()
        try:
            return decoder.weighed(text, wanted, span)
        finally:
            self.idle.append(decoder)

    def _borrow(self) -> Decoder:
        try:
            return self.idle.pop()
        except IndexError:
            return self.new_decoder()
