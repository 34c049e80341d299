"""Coins words as programmers and other specialists do. The corpora have too few to learn from."""

import random
import re
from functools import cache

from english.dictionary import dictionary
from english.sources import codespell, frequencies, technical_terms

COMMON = 1e-5
PREFIXES = "un re de pre sub non over".split()
TAGS = "py lib js sys net x z g k e i re un de multi auto".split()


class Coiner:
    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        words = (word for word in dictionary().words if len(word) > 3 and word.isalpha())
        self.words = [word for word in words if frequencies().get(word, 0) > COMMON]
        self.identifiers = sorted(technical_terms(vetted=False) - technical_terms())
        self.verbs = sorted(term for term in technical_terms() if 3 < len(term) < 7)
        self.typos = dict(codespell())

    def sprinkle(self, text: str) -> str:
        """Puts new terms and bits of code in place of some words. Terms tend to come back."""
        words, terms = text.split(" "), [self.term() for _ in range(3)]
        for at, word in enumerate(words):
            draw = self.rng.random()
            if len(word) > 3 and word.isalpha() and draw < 0.22:
                term = self.rng.choice(terms) if draw < 0.14 else f"{self.term()}_{word}"
                words[at] = term.title() if word.istitle() and draw < 0.07 else term
        return " ".join(words)

    def with_code(self, text: str) -> str:
        """Puts identifiers in place of a few long words, as a manual's markup leaves them."""
        share = self.rng.choice([0, 0.1, 0.3])
        return re.sub(r"\b[a-z]{6,}\b", lambda m: "x_" if self.rng.random() < share else m[0], text)

    def term(self) -> str:
        """Such as "strchr", "docstring", "pytest" or "groupby"."""
        first, second = self.rng.sample(self.words, 2)
        kind, draw = self.rng.random(), self.rng.random()
        if kind < 0.35:
            term = self.rng.choice(self.identifiers)
        elif kind < 0.5:
            term = self._derived(self.rng.choice(self.verbs) if draw < 0.3 else first)
        elif kind < 0.55:
            term = first + second
        elif draw < 0.15:
            term = self.rng.choice(TAGS) + second
        elif draw < 0.25:
            term = self._clipped(first)
        else:
            term = self._clipped(first) + (second if draw < 0.55 else self._clipped(second))
        return self.term() if term in dictionary().words or term in self.typos else term

    def brand(self) -> str:
        """Two words run together, a foreign word, initials or a term."""
        draw = self.rng.random()
        if draw > 0.8:
            return "".join(self.rng.choices("bcdfghklmnprstvwxz", k=self.rng.randint(2, 4)))
        if draw < 0.3:
            return "".join(
                self.rng.sample([w for w in self.rng.sample(self.words, 40) if len(w) < 7], 2)
            )
        return self.rng.choice(_foreign()) if draw < 0.6 else self.term()

    def _derived(self, word: str) -> str:
        """Such as "unseekable", "reparsed" or "mmapping"."""
        if word.endswith(("ed", "ing", "s", "ly", "y")):
            return self.rng.choice(PREFIXES) + word
        suffix = self.rng.choice(["able", "er", "ers", "ed", "ing", "s", "ish"])
        stem = word if suffix == "s" else word.removesuffix("e")
        if suffix != "s" and re.fullmatch("[^aeiou]+[aeiou][bdgmnpt]", word):
            stem += word[-1]
        elif stem.endswith("at"):
            suffix = suffix.replace("er", "or")
        return self.rng.choice(["", "", *PREFIXES[:2]]) + stem + suffix

    def _clipped(self, word: str) -> str:
        if self.rng.random() < 0.3:
            word = word[0] + re.sub("[aeiou]", "", word[1:])
        return word[: self.rng.choice([2, 3, 3, 3, 4, 4])]


@cache
def _foreign() -> list[str]:
    words = (
        word for language in ("it", "es", "sv") for word in list(frequencies(language))[2000:20_000]
    )
    return [word for word in words if 3 < len(word) < 9 and word.isascii() and word.isalpha()]
