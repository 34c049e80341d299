"""Keeps a language model's answers on disk, since they are nearly all the cost of a fit."""

import json
from itertools import chain
from pathlib import Path

from speller import Speller
from speller.neural.questions import Fit, Phrase
from speller.neural.rescorer import Rescorer, open_model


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
        for phrases in passages:
            if new := [phrase for phrase in dict.fromkeys(phrases) if phrase not in self.known]:
                answers = list(zip(new, open_model(self.name).fits([new]), strict=True))
                self.known.update(answers)
                with self.path.open("a", encoding="ascii") as file:
                    file.write("".join(json.dumps(answer) + "\n" for answer in answers))
        return [self.known[phrase] for phrase in chain.from_iterable(passages)]


def with_cache(speller: Speller, folder: Path) -> Speller:
    """Makes a neural Speller use the cache."""
    name = speller._settings[0].language_model
    assert name and isinstance(speller.engine.decoders, Rescorer), "the prior is not a neural one"
    speller.engine.decoders.model = CachedModel(name, folder)
    return speller
