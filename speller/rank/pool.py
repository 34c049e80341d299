"""Lends each thread a decoder that no other is using."""

from collections.abc import Callable

import cython

from speller.rank.verdict import Verdict
from speller.results import Finding

if not cython.compiled:
    from speller.rank.decoder import Decoder
    from speller.rank.evidence import Evidence


class Pool:
    idle: list[Decoder]

    def __init__(self, new_decoder: Callable[[], Decoder]) -> None:
        self.new_decoder, self.idle = new_decoder, []

    def findings(
        self, texts: list[str], doubts: bool, evidence: Evidence | None
    ) -> list[list[Finding]]:
        decoder = self._borrow()
        try:
            return decoder.findings(texts, doubts, evidence)
        finally:
            self.idle.append(decoder)

    def weighed(
        self,
        text: str,
        evidence: Evidence | None = None,
        wanted: int = 0,
        span: tuple[int, int] | None = None,
    ) -> tuple[list[Verdict], list[Finding]]:
        decoder = self._borrow()
        try:
            return decoder.weighed(text, evidence, wanted, span)
        finally:
            self.idle.append(decoder)

    def _borrow(self) -> Decoder:
        try:
            return self.idle.pop()
        except IndexError:
            return self.new_decoder()
