"""Keeps a language model's answers on disk, since they are nearly all the cost of a fit."""

from __future__ import annotations

import json
from itertools import chain
from pathlib import Path

from speller import Speller
from speller.neural.pool import RescoringPool
from speller.neural.questions import Fit, Phrase

AT_A_TIME = 300  # phrases


class CachedModel:
    """Stands in for a LanguageModel, which is loaded only if it is needed."""

    def __init__(self, name: str, folder: Path) -> None:
        self.name = name
        folder.mkdir(parents=True, exist_ok=True)
        self.path = folder / f"{name.replace('/', '--')}.jsonl"
        self.path.touch()
        rows = map(json.loads, self.path.read_text("ascii").splitlines())
        self.known = {Phrase(*phrase): Fit(*fit) for phrase, fit in rows}

    def fits(self, passages: list[list[Phrase]]) -> list[Fit]:
        phrases = list(chain.from_iterable(passages))
        new = [phrase for phrase in dict.fromkeys(phrases) if phrase not in self.known]
        for at in range(0, len(new), AT_A_TIME):
            self._ask(new[at : at + AT_A_TIME])
        return [self.known[phrase] for phrase in phrases]

    def _ask(self, phrases: list[Phrase]) -> None:
        from speller.neural.model import language_model

        answers = list(zip(phrases, language_model(self.name).fits([phrases]), strict=True))
        self.known.update(answers)
        with self.path.open("a", encoding="ascii") as file:
            file.write("".join(json.dumps(answer) + "\n" for answer in answers))


def with_cache(speller: Speller, folder: Path) -> Speller:
    """Makes a neural Speller use the cache."""
    name = speller._settings[0].language_model
    assert name and isinstance(speller._pool, RescoringPool), "the prior is not a neural one"
    speller._pool.rescorer.model = CachedModel(name, folder)
    return speller
