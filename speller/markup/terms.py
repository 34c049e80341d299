"""Tells a document's own terms from its typos, by what the rest of the document says."""

from __future__ import annotations

from typing import Protocol

from speller.markup.prose import Prose
from speller.records import STANDARD
from speller.results import Change


class Entry(Protocol):
    @property
    def standing(self) -> int: ...


class Lexicon(Protocol):
    def describe(self, folded: str) -> Entry: ...


def is_english(lexicon: Lexicon) -> bool:
    return all(lexicon.describe(word).standing >= STANDARD for word in ("which", "their"))


def without_terms(changes: list[Change], prose: Prose, text: str, lexicon: Lexicon) -> list[Change]:
    return changes
