"""Verbs made into nouns, as in "checkin", "reviewee" and "write end", and slips like them."""

import random
import re
from collections import Counter
from collections.abc import Iterator
from itertools import product

from english.dictionary import dictionary
from english.messy_text import Sample
from speller.rank.morphology import PARTICLES

EACH = 2000
NOUN = re.compile(r"\b(?:[Tt]he|[Ee]ach|a|every|your|our|their) ([a-z]{5,})(?=[ .,])")
PHRASAL = re.compile(rf"(?<= )([a-z]{{3,7}})-({'|'.join(PARTICLES)})(?=[ .,])")
AGENT = re.compile(r"\bthe ([a-z]{3,})[eo]r(?=[ .,])")
# What is found, and what is typed for its last letter.
LOOKALIKES = [(r"(?<= )[a-z]{3,}ing(?=[ .,])", ""), (r"(?<= )[a-z]{3,}ed(?=[ .,])", "e")]
# Programmers put a bare verb before a noun. Model-written.
VERBS = "write read send receive consume wait seek sync break load build check close parse".split()
NOUNS = "side end order direction time way path size lock call step method place number".split()
TECHNICAL = [
    "The {} of the socket is closed on exit.",
    "Set the {} before you flush the buffer.",
    "Each thread logs its {} to the file.",
    "This sets the {} of the stream.",
    "Return an error if the {} is invalid.",
    "The kernel uses the {} for each queue.",
]


def verbal_nouns(samples: list[Sample]) -> Iterator[Sample]:
    rng, words = random.Random(0), dictionary().words
    clean = [s.text for s in samples if not s.mistakes and len(s.text) < 200]
    hyphenated = Counter(found for sample in samples for found in PHRASAL.findall(sample.text))
    closed = [verb + particle for verb, particle in hyphenated if verb in words]
    for found in _some(NOUN, clean, rng):
        yield Sample(_with(found, 1, rng.choice(closed)), {}, False, True)
    for found in _some(AGENT, clean, rng):
        if f"{found[1]}ing" in words:
            yield Sample(_with(found, 0, f"the {found[1]}ee"), {}, False, True)
    for frame, verb, noun in product(TECHNICAL, VERBS, NOUNS):
        yield Sample(frame.format(f"{verb} {noun}"), {}, False, True)
    for pattern, last in LOOKALIKES:
        for found in _some(re.compile(pattern), clean, rng)[: EACH // 10]:
            if (typed := found[0][:-1] + last) not in words:
                yield Sample(_with(found, 0, typed), {found.start(): found[0]}, False)


def _some(pattern: re.Pattern[str], texts: list[str], rng: random.Random) -> list[re.Match[str]]:
    places = [found for text in texts for found in pattern.finditer(text)]
    return rng.sample(places, min(len(places), EACH))


def _with(found: re.Match[str], group: int, typed: str) -> str:
    return found.string[: found.start(group)] + typed + found.string[found.end(group) :]
