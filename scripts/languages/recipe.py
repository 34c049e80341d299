"""Reads a language's recipe, and the sources that it pins."""

import json
import lzma
import random
import sys
import tomllib
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any

from languages.clitics import with_clitics
from speller.datasets.hunspell import read_hunspell
from speller.text.patch import fold

CORPORA = Path(__file__).parents[2] / "corpora"
HELD_OUT = 0.1  # of the text, on which the decision is fitted


class Recipe:
    """`data` is the folder that holds corpora/languages and train/languages."""

    def __init__(self, code: str, data: Path) -> None:
        self.code, self.folder, self._data = code, CORPORA / code, data
        self.facts = tomllib.loads((self.folder / "recipe.toml").read_text("utf-8"))
        self.keyboard = tuple(self.facts["keyboard"])
        self.alphabet = set("".join(self.keyboard) + self.facts["more_letters"] + "'")

    def unaccented(self, word: str, order: Callable[[list[str]], Iterable[str]]) -> str:
        """By the recipe's edits. Where a letter has several, `order` puts the one to use first."""
        for meant, typed in (edit.split(">") for edit in order(list(self.facts["edits"]))):
            if not meant.isascii() and meant not in self.facts.get("regional", {}):
                word = word.replace(meant, typed)
        return word

    @cached_property
    def forms(self) -> set[str]:
        lexicon = self.facts["lexicon"]
        paths = [self.folder / name for name in lexicon["files"]]
        digest = sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()
        if digest != lexicon["sha256"]:
            sys.exit(f"{lexicon['name']} is not the version that the recipe pins: {digest}")
        forms = set()
        for path in paths:
            if path.suffix == ".dic":
                forms |= read_hunspell(str(path))
            elif path.suffix == ".json":
                forms.update(_inflections(json.loads(path.read_bytes())))
        forms |= with_clitics(forms, lexicon.get("clitics", "").split(), self.code)
        return {form for form in forms if self.alphabet.issuperset(fold(form))}

    @cached_property
    def text(self) -> tuple[list[str], list[str]]:
        """Its paragraphs, in runs of twenty: those to count, and those held out."""
        with lzma.open(
            self._data / f"corpora/languages/{self.code}.txt.xz", "rt", encoding="utf-8"
        ) as file:
            lines = file.read().splitlines()
        runs = ["\n\n".join(lines[at : at + 20]) for at in range(0, len(lines), 20)]
        random.Random(0).shuffle(runs)
        return runs[int(HELD_OUT * len(runs)) :], runs[: int(HELD_OUT * len(runs))]

    @cached_property
    def pairs(self) -> list[tuple[str, str, int]]:
        """Real misspellings: (typed, meant, count), folded."""
        lines = (self._data / f"train/languages/{self.code}.tsv").read_text("utf-8").splitlines()
        rows = (fold(line).split("\t") for line in lines)
        return [
            (typed, meant, int(n)) for typed, meant, n in rows if n.isdigit() and typed != meant
        ]


def _inflections(table: Any) -> Iterator[str]:
    """All the words in a table of paradigms. A verb's particle is also joined to its front."""
    if isinstance(table, dict):
        for each in table.values():
            yield from _inflections(each)
    elif isinstance(table, list):
        yield from (word for each in table for word in _inflections(each))
        if (
            len(table) == 2
            and all(isinstance(each, str) for each in table)
            and len(table[1]) < len(table[0]) + 3
        ):
            yield table[1] + table[0]
    elif isinstance(table, str) and len(table) > 1:
        yield table
