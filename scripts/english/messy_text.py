"""Puts realistic mistakes into clean text, and remembers where they are."""

import lzma
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from english.confusions import confusions
from english.dictionary import dictionary
from english.fixes import regularised
from english.jargon import Coiner
from english.misspellings import keyboard_slip
from english.respelling import Respeller
from english.sources import frequencies
from speller.channel.train import Example
from speller.text.patch import fold, restyle

# Passages to draw from each corpus. The informal ones are most like what users bring.
CORPORA = {
    "general/questions-and-answers": 130_000,
    "general/wikipedia": 90_000,
    "general/speeches": 50_000,
    "general/textbooks": 25_000,
    "general/fiction-20th": 35_000,
    "general/short-sentences": 30_000,
    "general/news": 5_000,
    "general/childrens-stories": 12_000,
    "domains/cooking": 12_000,
    "domains/games": 8_000,
    "domains/medicine": 6_000,
    "domains/law": 3_000,
    "domains/software": 45_000,
}
UNEDITED = ("general/questions-and-answers", "domains/cooking")  # these have typos of their own
TYPO_RATES = {0.004: 57, 0.02: 23, 0.06: 11, 0.16: 6, 0.3: 3}  # and the share of passages with each
SHARE_OF_AN_ESSAY = 5000  # a misspelling weighs as one from an essay at 1 in this many uses
WILD = 12  # times the square of a writer's typo rate: the share of those typos that are wild
FAMOUS = 5e-6  # a slip in a rarer name cannot be told from another name, so few are made
SWAPPING_RATE = 0.01  # writers with this typo rate confuse words at the channel's rates
TECHNICAL = 0.015  # the share of passages that are given made-up jargon
TECHNICAL_IN_MANUALS = 0.2
PROOFREAD = 0.5  # the share of its typos that a manual keeps
CONSISTENT = 1.6  # times the root of the typo rate: how often a word is spelled as it was before
WEAK = 0.16  # the typo rate from which writers use no jargon and few commas
LOST_POSSESSIVE = 0.02  # even among careful writers
CASUAL = 0.12  # the share of writers who drop capitals and apostrophes
DOUBLED, THREE_TOGETHER = 0.02, 0.006  # for each typo
ARTICLES = {("an", "a"): 0.015, ("a", "an"): 0.001}
REGULARISED = 0.001
DOCUMENTS = 0.012  # for each passage
DOCUMENT_RATES = {0.0005: 35, 0.004: 35, 0.02: 18, 0.06: 8, 0.16: 4}
LONE_WORDS = 0.25  # for each passage
WORD = re.compile(r"(?<![\w'’])[^\W\d_]+(?:['’][^\W\d_]+)*(?!\w)")
PHRASE = re.compile(r"[a-z]{1,5} [a-z]{1,5} [a-z]{1,5}(?= )")
SENTENCE_END = re.compile(r"(?<=[a-z][.!?]) +(?=[A-Z])")


@dataclass
class Sample:
    text: str
    mistakes: dict[int, str]  # what was meant, folded, by where each mistake starts
    unedited: bool
    meant_as_typed: bool = False  # even what looks like a plain typo
    others: tuple[str, ...] = ()  # the other files of its project
    weight: float = 1.0  # of each mistake


class Typist:
    def __init__(self, real: list[Example], rng: random.Random) -> None:
        self.rng, self.respell = rng, Respeller()
        self.misspellings: dict[str, dict[str, float]] = defaultdict(dict)
        self.confusions: dict[str, dict[str, float]] = defaultdict(dict)
        for typed, meant, weight in real:
            share = frequencies().get(typed, 0) / frequencies().get(meant, 1)
            self.misspellings[meant][typed] = weight**2 + SHARE_OF_AN_ESSAY * min(share, 0.05)
        for (meant, typed), rate in (confusions() | ARTICLES).items():
            self.confusions[meant][typed] = rate
        for typed, meant in regularised():
            self.confusions[meant][typed] = REGULARISED

    def write(self, clean: str, rate: float, casual: bool, unedited: bool) -> Sample:
        text, mistakes, done = "", {}, 0
        words = list(WORD.finditer(clean))
        spelled: dict[str, str] = {}
        for match, following in zip_longest(words, words[1:]):
            if match.start() < done:
                continue
            end, meant = match.end(), fold(match[0])
            rare_name = match[0][0].isupper() and frequencies().get(meant, 0) < FAMOUS
            typed = self._type(meant, rate / 4 if rare_name else rate, casual)
            if meant in spelled and len(meant) > 3 and self.rng.random() < CONSISTENT * rate**0.5:
                typed = spelled[meant]
            spelled[meant] = typed
            if following and clean[end : following.start()] == " " and following[0].islower():
                both = f"{meant} {fold(following[0])}"
                if (respaced := self._respace(both, rate)) != both:
                    end, meant, typed = following.end(), both, respaced
            if following and typed == meant and clean[end : end + 1] == " ":
                phrase = PHRASE.match(clean, match.start())
                if self.rng.random() < (rate + 0.004) * DOUBLED * (2 if len(meant) < 4 else 0.5):
                    typed = f"{meant} {meant}"
                elif phrase and self.rng.random() < (rate + 0.004) * THREE_TOGETHER * 4:
                    end, meant, typed = phrase.end(), phrase[0], phrase[0].replace(" ", "")
            if typed and typed != meant:
                text += clean[done : match.start()]
                mistakes[len(text)] = meant
                text += restyle(typed, match[0], curly=False)
                done = end
        return Sample(text + clean[done:], mistakes, unedited)

    def misspell(self, word: str, rate: float) -> str:
        """Weak spellers make more typos, and wilder ones."""
        typed = self._slip(word)
        if len(word) > 3 and self.rng.random() < WILD * min(rate, 0.2) ** 2:
            typed = self.respell(word, self.rng)
            for _ in range(self.rng.randint(0, len(word) // 4)):
                typed = keyboard_slip(typed, self.rng)
        return typed

    def _slip(self, word: str) -> str:
        draw = self.rng.random()
        if word in self.misspellings and draw < self._habit(word):
            return self._choose(self.misspellings[word])
        if draw > 0.8 and (typed := self.respell(word, self.rng)) != word:
            return typed
        return keyboard_slip(word, self.rng)

    def _habit(self, word: str) -> float:
        """The share of a word's typos that are its known misspellings."""
        known = sum(self.misspellings[word].values())
        return 0.3 + 0.65 * known / (known + 10)

    def _type(self, word: str, rate: float, casual: bool) -> str:
        chance = self.rng.random
        if casual and "'" in word and chance() < 0.35:
            return word.replace("'", "")
        if "'" in word and chance() < 0.003:
            return word.replace("'", ";")
        known = sum(self.misspellings.get(word, {}).values())
        if known > 5 and chance() < known / SHARE_OF_AN_ESSAY * 100 * rate:
            return self._choose(self.misspellings[word])
        swaps = self.confusions.get(word, {})
        if chance() < min(sum(swaps.values()) * min(rate, WEAK) / SWAPPING_RATE, 0.4):
            return self._choose(swaps)
        if word.endswith("'s") and chance() < 2 * rate + LOST_POSSESSIVE:
            return word[:-2] + "s"
        if len(word) > 1 and chance() < rate * min(len(word) - 1, 8) / 5:
            return self.misspell(word, rate)
        if len(word) > 4 and word[-1] == "s" and "'" not in word and chance() < rate / 50:
            return word[:-1] + "'s"
        if len(word) > 4 and chance() < rate / 5:
            return self.break_up(word)
        return word

    def break_up(self, word: str) -> str:
        """Mostly between two words, as in "with out"."""
        sizes = dictionary().words
        for cut in range(2, len(word) - 1):
            if max(sizes.get(word[:cut], 99), sizes.get(word[cut:], 99)) <= 35:
                return f"{word[:cut]} {word[cut:]}"
        cut = self.rng.randrange(1, len(word))
        return f"{word[:cut]} {word[cut:]}" if self.rng.random() < 0.1 else word

    def _respace(self, both: str, rate: float) -> str:
        draw = self.rng.random() / rate
        if draw < 0.015 or (draw < 1 and both in self.misspellings):
            return both.replace(" ", "")
        if draw < 0.02:
            cut, letters = both.index(" ") + self.rng.choice([-1, 1]), both.replace(" ", "")
            return f"{letters[:cut]} {letters[cut:]}" if 0 < cut < len(letters) else both
        return both

    def _choose(self, weights: dict[str, float]) -> str:
        return self.rng.choices(list(weights), list(weights.values()))[0]


def samples(corpora: Path, real: list[Example]) -> Iterator[Sample]:
    rng = random.Random(0)
    typist, coiner = Typist(real, rng), Coiner(rng)
    for name, count in CORPORA.items():
        with lzma.open(corpora / f"{name}.txt.xz", "rt", encoding="utf-8") as file:
            paragraphs = [line.strip() for line in file if len(line) > 15]
        for _ in range(int(DOCUMENTS * count)):
            start, size = rng.randrange(len(paragraphs)), rng.choice([2, 4, 8, 16, 40])
            rate = rng.choices(list(DOCUMENT_RATES), list(DOCUMENT_RATES.values()))[0]
            text = "\n\n".join(paragraphs[start : start + size])[:20_000]
            yield typist.write(text, rate, rng.random() < 2 * rate, name in UNEDITED)
        vocabulary: Counter[str] = Counter()
        for paragraph in rng.sample(paragraphs, min(count, len(paragraphs))):
            rate = rng.choices(list(TYPO_RATES), list(TYPO_RATES.values()))[0]
            clean = _excerpt(paragraph, rng)
            vocabulary.update(WORD.findall(clean))
            casual = rng.random() < CASUAL + 2 * rate
            manual = name == "domains/software"
            if rng.random() < (TECHNICAL_IN_MANUALS if manual else TECHNICAL) and rate < WEAK:
                clean = coiner.sprinkle(clean)
            if manual:
                clean = coiner.with_code(clean)
                rate, casual = rate * PROOFREAD, casual and rng.random() < PROOFREAD
            if rate >= WEAK and rng.random() < 0.5:
                clean = re.sub("[,;:.]", "", clean)
            yield typist.write(_recased(clean, casual, rng), rate, casual, name in UNEDITED)
        # Whoever asks about one word has doubts of it, unless it is a name on a line of its own.
        weights = [n**0.5 for n in vocabulary.values()]
        for word in rng.choices(list(vocabulary), weights, k=int(LONE_WORDS * count)):
            word = coiner.term() if rng.random() < 4 * TECHNICAL else word
            meant = fold(word)
            wrong = (
                meant in frequencies()
                and len(word) > 2
                and rng.random() < (0.8 if word.islower() else 0.1)
            )
            typed = typist.misspell(meant, WEAK) if wrong else meant
            typed = meant if typed in dictionary().words else typed  # nobody could tell
            mistakes = {0: meant} if typed != meant else {}
            yield Sample(restyle(typed, word, curly=False), mistakes, name in UNEDITED)


def _excerpt(paragraph: str, rng: random.Random) -> str:
    sentences = SENTENCE_END.split(paragraph)
    start = rng.randrange(len(sentences))
    text = " ".join(sentences[start : start + rng.choice([1, 1, 1, 2, 6])])
    if rng.random() < 0.06:  # a search query, or a heading
        words = text.split()
        start = rng.randrange(len(words))
        return " ".join(words[start : start + rng.randint(2, 5)])
    return text


def _recased(text: str, casual: bool, rng: random.Random) -> str:
    """Careless writers drop their capitals, which is what gives most names away."""
    draw = rng.random()
    if draw < 0.01:
        return text.upper()
    if draw < 0.025:
        return " ".join(word[:1].upper() + word[1:] for word in text.split(" "))
    if casual and draw < 0.7:
        return text.lower() if draw < 0.45 else text[:1].lower() + text[1:]
    return text.lower() if draw > 0.98 else text
