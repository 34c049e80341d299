"""Builds the `learned` channel from real misspellings, keyboard slips and sound-alikes."""

import random
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from english.confusions import with_real_fixes
from english.dictionary import dictionary
from english.fixes import WIDELY_USED, Lessons, regularised
from english.respelling import Respeller
from english.sources import codespell, frequencies, is_word, recipe_words, technical_terms, toefl
from speller.channel.train import TYPO_RATE, Example, channel_tables, source_tables
from speller.core.store import pack
from speller.text.edits import distance

# Weights, against one for a misspelling in an essay.
SEEN_IN_PROSE = 1.0  # a pair of codespell's that wordfreq has met too
SEEN_IN_CODE = 0.15
FIXED_IN_A_REPOSITORY = 0.4
KEYBOARD = 0.03
BY_EAR = 0.25
MADE_UP = 80_000  # examples of each of those last two kinds

HABITS = [1.5, 0.15, 0.75]  # see speller/channel/learned.py

# P(w|c) for mistakes that lists of misspelled words leave out.
MOST_LIKELY = 0.05
EDIT_RATES = {("'", ""): 0.02, ("", "'"): 5e-4, (" ", ""): 1e-4, ("", " "): 0.002}
SHIFTED_SPACE = 2e-5
REGULARISED = 0.002  # "runned" for "ran"

LETTERS = "abcdefghijklmnopqrstuvwxyz"
QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


def real_misspellings(toefl_path: Path | None, lessons: Lessons) -> list[Example]:
    """Non-words, each with the word or words that were meant."""
    weights: dict[tuple[str, str], float] = defaultdict(float)
    for typed, meant in codespell():
        weights[typed, meant] += SEEN_IN_PROSE if typed in frequencies() else SEEN_IN_CODE
    for typed, meant, count in toefl(toefl_path) if toefl_path else []:
        weights[typed, meant] += count**0.5
    terms = lessons.terms()
    technical = technical_terms().union(terms)
    for (typed, meant), repositories in lessons.non_words.items():
        if typed not in technical and (repositories > 1 or typed not in dictionary().listed):
            weights[typed, meant] += FIXED_IN_A_REPOSITORY * repositories**0.5
    right = {*dictionary().words, *dictionary().variants, *recipe_words("jargon.txt")}
    right.update(word for word, users in terms.items() if users >= WIDELY_USED)  # over codespell
    return [
        Example(typed, meant, weight)
        for (typed, meant), weight in weights.items()
        if typed != meant
        and typed not in right
        and is_word(typed)
        and is_word(meant.replace(" ", ""))
    ]


@cache
def _neighbours(rows: tuple[str, ...]) -> dict[str, list[str]]:
    keys = {key: (r, c + r / 3) for r, row in enumerate(rows) for c, key in enumerate(row)}
    return {
        key: [k for k, (r, c) in keys.items() if k != key and abs(r - row) <= 1 >= abs(c - column)]
        for key, (row, column) in keys.items()
    }


def keyboard_slip(word: str, rng: random.Random, rows: tuple[str, ...] = QWERTY) -> str:
    if not word:
        return word
    at = rng.randrange(len(word))
    head, letter, tail = word[:at], word[at], word[at + 1 :]
    every = sorted(_neighbours(rows))
    near = rng.choice(_neighbours(rows).get(letter, every) if rng.random() < 0.85 else every)
    swapped = tail[:1] + letter + tail[1:]
    slips = [
        near + tail,
        near + letter + tail,
        letter + near + tail,
        2 * letter + tail,
        tail,
        swapped,
    ]
    return head + rng.choices(slips, [6, 2, 2, 2, 5, 4])[0]


def build_channel(real: list[Example], lessons: Lessons) -> bytes:
    counted = frequencies()
    pair_rates = {
        (meant, typed): min(counted[typed] / counted[meant], MOST_LIKELY)
        for typed, meant, _ in real
        if typed in counted and meant in counted
    }
    edit_rates = dict(EDIT_RATES)
    for letter in LETTERS:
        edit_rates[f"{letter} ", f" {letter}"] = SHIFTED_SPACE
        edit_rates[f" {letter}", f"{letter} "] = SHIFTED_SPACE
    examples = [example for example in [*real, *_made_up()] if " " not in example.meant]
    for typed, meant in regularised():
        pair_rates[meant, typed] = max(pair_rates.get((meant, typed), 0), REGULARISED)
    swaps = with_real_fixes(lessons)
    tables = channel_tables(examples, edit_rates, pair_rates | swaps)
    tables |= source_tables(_sources(real, swaps))
    parted = sorted({_joined(typed) for meant, typed in swaps if _is_respelled_apart(meant, typed)})
    return pack("channel", {"typo_rate": TYPO_RATE, "habits": HABITS, "parted": parted}, tables)


def _joined(words: str) -> str:
    return words.replace(" ", "")


def _is_respelled_apart(meant: str, typed: str) -> bool:
    return " " in typed and _joined(typed) != _joined(meant)


def _sources(real: list[Example], swaps: dict[tuple[str, str], float]) -> dict[str, list[str]]:
    """The words behind each spelling, where the search could not be sure of finding them."""
    far = {
        typed: meant
        for typed, meant, _ in sorted(real, key=lambda example: example.weight)
        if " " not in meant and distance(typed, meant) > 2
    }
    sources = defaultdict(list, {t: [meant] for t, meant in (far | dict(regularised())).items()})
    for meant, typed in sorted(
        swaps, key=lambda pair: -swaps[pair] * frequencies().get(pair[0], 0)
    ):
        if " " not in meant and distance(typed, meant) > 1:
            sources[_joined(typed)].append(meant)
    return sources


def _made_up() -> Iterator[Example]:
    """Smoothing: every key can slip, and every sound can be spelled another way."""
    rng, respeller = random.Random(0), Respeller()
    words = [word for word in dictionary().words if len(word) > 2 and word in frequencies()]
    for word in rng.choices(words, [frequencies()[word] ** 0.5 for word in words], k=MADE_UP):
        for typed, weight in (keyboard_slip(word, rng), KEYBOARD), (respeller(word, rng), BY_EAR):
            if typed != word:
                yield Example(typed, word, weight)
