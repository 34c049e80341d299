"""Spells words by ear, as children and weak spellers do: "enough" as "enuff".

CMUdict's words are cut into letter groups that each make a sound, by hard EM. A respelling
swaps some groups for others that make the same sound.
"""

import random
from collections import Counter, defaultdict
from functools import cache
from math import log

from english.dictionary import dictionary
from english.sources import frequencies, pronunciations

Sound = tuple[str, ...]
Piece = tuple[str, Sound]

VOWELS = "AEIOU"  # the first letters of CMUdict's vowel sounds
SHAPES = [(1, 1), (2, 1), (3, 1), (4, 1), (1, 2), (2, 2), (1, 0)]  # (letters, phones) in a piece
PLAINLY = {"DH": "th", "ER": "or", "HH": "h", "JH": "j", "ZH": "sh"}
COMMON = 5e-7
RESPELL = 0.7  # the share of a word's sounds that the speller has to guess
# How other accents, and children, hear a sound: "thort", "carnt", "fink", "kitchin".
HEARD_AS: dict[Sound, list[str]] = {
    ("AO",): ["or"],
    ("AA",): ["ar"],
    ("AE",): ["ar", "e"],
    ("AH",): ["er", "i", "u", ""],
    ("ER",): ["a", "u", "r"],
    ("R",): [""],
    ("TH",): ["f"],
    ("DH",): ["v"],
    ("NG",): ["n"],
    ("N",): ["ng"],
    ("HH",): [""],
    ("L",): ["ul", "w"],
}
MISHEARD = 0.12


def as_said(sound: Sound) -> str:
    """Spelled so that the sound key reads it rightly: the vowels are "o", which softens nothing."""
    return "".join(PLAINLY.get(p) or ("o" if p[0] in VOWELS else p.lower()) for p in sound)


class Respeller:
    def __init__(self) -> None:
        self._pieces = _cut_words()
        counts: dict[Sound, Counter[str]] = defaultdict(Counter)
        for pieces in self._pieces.values():
            for letters, sound in pieces:
                counts[sound][letters] += 1
        self._spellings = {sound: (list(c), list(c.values())) for sound, c in counts.items()}

    def __call__(self, word: str, rng: random.Random) -> str:
        """The word itself if its sound is not known, or by luck."""
        spelled = [
            letters if rng.random() > RESPELL else self._guess(sound, rng)
            for letters, sound in self._pieces.get(word, [])
        ]
        return "".join(spelled) or word

    def _guess(self, sound: Sound, rng: random.Random) -> str:
        if sound in HEARD_AS and rng.random() < MISHEARD:
            return rng.choice(HEARD_AS[sound])
        return "".join(rng.choices(*self._spellings[sound])[0] for _ in sound[:1])


@cache
def _cut_words() -> dict[str, list[Piece]]:
    sounds = {
        word: pronunciations()[word][0]
        for word in dictionary().words
        if word in pronunciations() and frequencies().get(word, 0) > COMMON and "'" not in word
    }
    costs: dict[Piece, float] = {}
    for _ in range(3):
        cut = {word: _cut(word, sound, costs) for word, sound in sounds.items()}
        counts = Counter(piece for pieces in cut.values() for piece in pieces)
        total = counts.total()
        # A piece pays by its size, or EM would drift to ever longer ones.
        costs = {p: -log(n / total) * max(len(p[0]), len(p[1])) ** 0.7 for p, n in counts.items()}
    return cut


def _first_guess(letters: str, sound: Sound) -> float:
    """Vowels spell vowels, and a consonant usually starts with its sound's letter."""
    if not sound:
        return 14 if letters in "eh" else 18
    vowel = sound[0][0] in VOWELS
    misfits = sum((letter in "aeiouy") != vowel for letter in letters)
    fits = vowel or sound[0][0].lower() in letters
    doubled = len(letters) == 2 and letters[0] == letters[1]
    return 4 + 6 * len(letters) - 4 * doubled + 5 * misfits + 3 * (not fits) + 9 * (len(sound) - 1)


def _cut(word: str, sound: Sound, costs: dict[Piece, float]) -> list[Piece]:
    best: dict[tuple[int, int], tuple[float, list[Piece]]] = {(0, 0): (0.0, [])}
    for i in range(len(word)):
        for j in range(len(sound) + 1):
            if (i, j) not in best:
                continue
            so_far, pieces = best[i, j]
            for letters, phones in SHAPES:
                end = (i + letters, j + phones)
                if end[0] <= len(word) and end[1] <= len(sound):
                    piece = (word[i : end[0]], sound[j : end[1]])
                    cost = so_far + (costs.get(piece) or _first_guess(*piece))
                    if end not in best or cost < best[end][0]:
                        best[end] = (cost, [*pieces, piece])
    return best.get((len(word), len(sound)), (0.0, []))[1]
