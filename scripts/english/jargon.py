"""Coins words as programmers and other specialists do. The corpora have too few to learn from."""

from __future__ import annotations

import random
import re

from english.dictionary import dictionary
from english.sources import frequencies

COMMON = 1e-5
TAGS = "py lib js sys net x z g k e i re un de multi auto".split()


class Coiner:
    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        words = (word for word in dictionary().words if len(word) > 3 and word.isalpha())
        self.words = [word for word in words if frequencies().get(word, 0) > COMMON]

    def sprinkle(self, text: str) -> str:
        """Puts new terms and bits of code in place of some words. Terms tend to come back."""
        words, terms = text.split(" "), [self.term() for _ in range(3)]
        for at, word in enumerate(words):
            draw = self.rng.random()
            if len(word) > 3 and word.isalpha() and draw < 0.22:
                term = self.rng.choice(terms) if draw < 0.14 else f"{self.term()}_{word}"
                words[at] = term.title() if word.istitle() and draw < 0.07 else term
        return " ".join(words)

    def term(self) -> str:
        """Such as "strchr", "docstring", "pytest" or "groupby"."""
        first, second = self.rng.sample(self.words, 2)
        draw = self.rng.random()
        if draw < 0.15:
            term = self.rng.choice(TAGS) + second
        elif draw < 0.25:
            term = self._clipped(first)
        else:
            term = self._clipped(first) + (second if draw < 0.55 else self._clipped(second))
        return self.term() if term in dictionary().words else term

    def _clipped(self, word: str) -> str:
        if self.rng.random() < 0.3:
            word = word[0] + re.sub("[aeiou]", "", word[1:])
        return word[: self.rng.choice([2, 3, 3, 3, 4, 4])]
