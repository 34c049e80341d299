"""A language's mistakes: its channel, and a typist who makes more like them."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from functools import cache
from itertools import permutations
from math import exp

from english.dictionary import dictionary
from english.injected_examples import ASKED
from english.jargon import Coiner
from english.messy_text import SENTENCE_END, Sample
from english.misspellings import keyboard_slip
from english.sources import frequencies

from languages.recipe import Recipe
from speller.channel.train import TYPO_RATE, Example, channel_tables
from speller.core.records import MISSPELLING, STANDARD
from speller.core.store import pack
from speller.prior.write import WordFacts
from speller.text.edits import distance
from speller.text.patch import fold, restyle
from speller.text.queries import glued

WORD = re.compile(r"[^\W\d_]+(?![\w'’])")
NAME = re.compile(r"(?<=[\w,] )[^\W\d_]{3,}(?![\w'’])")
LONG_WORD, COINED = re.compile(r"(?<= )[^\W\d_]{7,}"), 0.004
NEWS = 0.3  # the share of texts that are given foreign names, of which old novels have few
LEARNERS_RATE = 0.04  # of typos, in the texts that the real pairs come from
MOST_LIKELY = 0.06
MORE_TYPOS = 3.0  # than English's channel has, so that a lost accent can be that likely
GRAMMAR = 0.15  # the weight of a pair whose fix mends the inflection too
TECHNICAL = 0.04  # the share of texts that are given programmers' jargon, which is English
HABITUAL = 2.0  # for a pair that is joined so often that frequency lists have it
MADE_UP, KEYBOARD = 30_000, 0.04
WRITERS = {
    0.002: 28,
    0.02: 34,
    0.06: 26,
    0.14: 12,
}  # typo rates, and the share of writers with each
CARELESS = {0.0: 70, 0.05: 12, 0.3: 13, 0.95: 5}  # the same for leaving out accents


class Typist:
    def __init__(
        self, recipe: Recipe, words: Mapping[str, WordFacts], slips: Mapping[tuple[str, str], float]
    ) -> None:
        self._recipe, self._words, self.rng = recipe, words, random.Random(0)
        # Where accents would mend a word, another ending is the teacher's lesson in grammar.
        plain = {glued(word) for word, facts in words.items() if facts.status >= STANDARD}
        self._pairs = [
            (typed, meant, count)
            for typed, meant, count in recipe.pairs
            if distance(typed, meant) <= 3
            and self._is_right(meant)
            and not (glued(typed) in plain and _changes_ending(typed, meant))
        ]
        self._edits: dict[str, Counter[str]] = defaultdict(Counter)
        for typed, meant, _ in self._pairs:
            if self._is_right(typed) or _changes_ending(typed, meant):
                continue
            for kind, a, b, c, d in SequenceMatcher(None, f"^{meant}", f"^{typed}").get_opcodes():
                if kind != "equal":  # with the letter before
                    self._edits[f"^{meant}"[a - 1 : b]][f"^{typed}"[c - 1 : d]] += 1
        self.rates = self._pair_rates()
        for pair, rate in slips.items():
            self.rates[pair] = max(self.rates.get(pair, 0), min(rate, MOST_LIKELY))
        self._habits: dict[str, dict[str, float]] = defaultdict(dict)
        for (meant, typed), rate in self.rates.items():
            if glued(typed) != glued(meant):
                self._habits[meant][typed] = rate

    def channel(self) -> bytes:
        examples = [
            Example(typed, meant, count**0.5 * (GRAMMAR if _changes_ending(typed, meant) else 1))
            for typed, meant, count in self._pairs
            if " " not in typed + meant and not self._is_right(typed)
        ]
        weight = KEYBOARD * max(sum(example.weight for example in examples) / 3000, 1)
        for word in self.some_words(MADE_UP):
            if (typed := keyboard_slip(word, self.rng, self._recipe.keyboard)) != word and typed:
                examples.append(Example(typed, word, weight))
        rates = {
            tuple(edit.split(">")): rate / MORE_TYPOS
            for edit, rate in self._recipe.facts["edits"].items()
        }
        tables = channel_tables(examples, rates, self.rates)
        return pack(
            "channel", {"typo_rate": MORE_TYPOS * TYPO_RATE, "habits": [0.7, 0, 0.85]}, tables
        )

    def some_words(self, count: int) -> list[str]:
        words = [word for word, facts in self._words.items() if facts.proposable and len(word) > 2]
        weights = [exp(0.6 * self._words[word].log_probability) for word in words]
        return self.rng.choices(words, weights, k=count)

    def samples(self, documents: list[str]) -> Iterator[Sample]:
        """Mostly sentences, and some whole documents and lone words."""
        coiner = Coiner(self.rng)
        for document in documents:
            is_whole = self.rng.random() < 0.25
            for text in (
                [document] if is_whole else re.split(f"\n\n|{SENTENCE_END.pattern}", document)
            ):
                rate, careless = (
                    self.rng.choices(list(d), list(d.values()))[0] for d in (WRITERS, CARELESS)
                )
                for usual, variant in self._recipe.facts.get("regional", {}).items():
                    text = text.replace(usual, variant) if self.rng.random() < 0.3 else text
                text = coiner.sprinkle(text) if self.rng.random() < TECHNICAL else text
                text = NAME.sub(self._foreign_name, text) if self.rng.random() < NEWS else text
                text = LONG_WORD.sub(self._coined, text)
                yield self._write(
                    text, rate / (1 + 3 * is_whole), careless * (rate > 0.01 or careless > 0.9)
                )
        for word in self.some_words(12_000):
            typed = self._misspell(word) if self.rng.random() < 0.85 else word
            typed = self._unaccented(typed) if self.rng.random() < 0.2 else typed
            is_plain = typed != word and not self._is_right(typed)
            cased = self.rng.choice([str.lower, str.lower, str.title])
            yield Sample(
                cased(typed if is_plain else word), {0: word} if is_plain else {}, False, True
            )

    def regional_words(self) -> Iterator[Sample]:
        """Each is right, but whoever asks about one wants the usual spelling first."""
        for usual, variant in self._recipe.facts.get("regional", {}).items():
            words = [word for word in self.some_words(40_000) if usual in word]
            for number, word in enumerate(words):
                typed = self.rng.choice([str.lower, str.title])(word.replace(usual, variant))
                yield Sample(typed, {} if number % ASKED else {0: word}, False, True)

    def _coined(self, found: re.Match[str]) -> str:
        """Now and then with a prefix, as "autogenerados" has: it is no two words run together."""
        prefixes = self._recipe.facts["prefixes"].split()
        is_coined = found[0].islower() and self.rng.random() < COINED
        return self.rng.choice(prefixes) + found[0] if is_coined else found[0]

    def _foreign_name(self, found: re.Match[str]) -> str:
        """In place of a name, one as it is spelled abroad: "Martin" is no slip for "Martín"."""
        facts = self._words.get(fold(found[0]))
        if not (found[0].istitle() and facts and facts.name):
            return found[0]
        return " ".join(self.rng.choices(_foreign_names(), k=self.rng.choice([1, 2, 2]))).title()

    def _write(self, clean: str, rate: float, careless: float) -> Sample:
        text, mistakes, done, chance = "", {}, 0, self.rng.random
        for word in WORD.finditer(clean):
            meant, end = fold(word[0]), word.end()
            facts = self._words.get(meant)
            if word.start() < done or (facts is None and word[0].istitle() and len(meant) < 10):
                continue
            typed, habits = meant, self._habits.get(meant, {})
            own = rate / 5 if facts and facts.name else rate
            if chance() < min(sum(habits.values()), 0.15) * rate / LEARNERS_RATE * 2:
                typed = self.rng.choices(list(habits), list(habits.values()))[0]
            elif chance() < own * min(len(meant) - 1, 9) / 6:
                typed = self._misspell(meant)
                if self._is_right(typed) and _is_inflection(typed, meant):
                    typed = meant  # or the decision would learn to mend grammar
            if chance() < careless + rate / 4:
                typed = self._unaccented(typed)
            after = WORD.match(clean, end + 1) if clean[end : end + 1] in (" ", "-") else None
            if after and typed == meant and after[0].islower():
                if chance() < rate * self._joining(meant, after[0]):
                    typed, meant, end = meant + after[0], f"{meant} {after[0]}", after.end()
                elif chance() < (rate + 0.005) / 100:
                    typed = f"{meant} {meant}"
            if typed and typed != meant:
                text += clean[done : word.start()]
                mistakes[len(text)] = meant
                text, done = text + restyle(typed, word[0], False), end
        return Sample(text + clean[done:], mistakes, False, True)

    def _joining(self, first: str, second: str) -> float:
        """How often the two are run together, for each typo."""
        facts = self._words.get(first + second)
        if facts and facts.status == MISSPELLING:
            return HABITUAL
        share = 1 if min(len(first), len(second)) < 4 else 0.2
        return float(self._recipe.facts["run_together"] * share)

    def _misspell(self, word: str) -> str:
        for _ in range(1 + (self.rng.random() < 0.15)):
            marked = f"^{word}"
            spans = [
                (a, b)
                for a in range(len(marked))
                for b in range(a + 1, min(a + 4, len(marked)) + 1)
                if marked[a:b] in self._edits
            ]
            if not spans or self.rng.random() < 0.35:
                word = keyboard_slip(word, self.rng, self._recipe.keyboard)
                continue
            a, b = self.rng.choices(
                spans, [self._edits[marked[a:b]].total() * (b - a) ** 2 for a, b in spans]
            )[0]
            edits = self._edits[marked[a:b]]
            word = (
                marked[:a] + self.rng.choices(list(edits), list(edits.values()))[0] + marked[b:]
            ).lstrip("^")
        return word

    def _unaccented(self, word: str) -> str:
        return self._recipe.unaccented(word, lambda edits: self.rng.sample(edits, len(edits)))

    def _pair_rates(self) -> dict[tuple[str, str], float]:
        """Keyed (meant, typed): from the real pairs, and for words that differ only in accents."""
        size, rates = sum(n for _, _, n in self._pairs) / LEARNERS_RATE, {}
        for typed, meant, count in self._pairs:
            if facts := self._words.get(meant):
                uses = size * exp(facts.log_probability) + 200
                if count > 1 or not (self._is_right(typed) or _changes_ending(typed, meant)):
                    rates[meant, typed] = min((count - 0.7) / uses, MOST_LIKELY)
        alike = defaultdict(list)
        for word, facts in self._words.items():
            if facts.proposable and "'" not in word:
                alike[glued(word)].append(word)
        for words in alike.values():
            for meant, typed in permutations(words, 2):
                least = self._recipe.facts["lost_accent"] * (1 if typed.isascii() else 0.1)
                if least:
                    rates[meant, typed] = max(rates.get((meant, typed), 0), least)
        for pair, rate in self._recipe.facts.get("confusions", {}).items():
            meant, typed = pair.split(">")
            rates[meant, typed] = rate
        return rates

    def _is_right(self, words: str) -> bool:
        return all(w in self._words and self._words[w].status >= STANDARD for w in words.split())


@cache
def _foreign_names() -> list[str]:
    common = (name for name in dictionary().names if frequencies().get(name, 0) > 3e-7)
    return sorted(name for name in common if name.isalpha() and name.isascii())


def _changes_ending(typed: str, meant: str) -> bool:
    return distance(typed, meant) > 1 and glued(typed)[-1:] != glued(meant)[-1:]


def _is_inflection(typed: str, meant: str) -> bool:
    stem = max(min(len(typed), len(meant)) - 1, 2)
    return typed[:stem] == meant[:stem]
