"""A pool of decoders whose every weighing goes on to the language model."""

from __future__ import annotations

from speller.neural.rescorer import Rescorer
from speller.rank.pool import Pool
from speller.rank.verdict import Verdict
from speller.results import Finding


class RescoringPool:
    def __init__(self, pool: Pool, rescorer: Rescorer) -> None:
        self.decoders, self.rescorer = pool, rescorer

    def findings(self, texts: list[str], doubts: bool) -> list[list[Finding]]:
        return self.rescorer.changes(texts, [self.decoders.weighed(text, 0) for text in texts])

    def weighed(self, text: str, wanted: int, span: tuple[int, int] | None = None) -> list[Verdict]:
        return self.rescorer.rescored([text], [self.decoders.weighed(text, wanted, span)])[0]
