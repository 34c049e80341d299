"""Writers who misspell a word every time. In real files, what is repeated is mostly jargon."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator

from english.dictionary import dictionary
from english.messy_text import WORD, Sample, Typist
from english.real_examples import well_known

WRITERS = 4000
WEIGHT = 8.0  # or the novels, whose dialect is repeated too, would speak for all long documents
LENGTHS = {0: 2, 10: 2, 60: 2, 600: 1}  # sentences of clean text, and how often
LONG_WORD = re.compile(r"(?<= )[a-z]{6,}(?=[ .,])")


def habits(samples: list[Sample], typist: Typist) -> Iterator[Sample]:
    """The other uses are in the same document, or in the other files of its project."""
    rng = random.Random(0)
    clean = [s.text for s in samples if not (s.mistakes or s.unedited) and 30 < len(s.text) < 200]
    words = dictionary().words
    plain = [text for text in clean if all(word in words for word in WORD.findall(text.lower()))]
    uses = defaultdict(list)
    for found in (found for text in clean for found in LONG_WORD.finditer(text)):
        uses[found[0]].append(found)
    usual = {
        word: typed
        for word, known in typist.misspellings.items()
        if len(uses[word]) >= 30
        and (typed := max(known, key=known.__getitem__, default="")) in well_known()
    }
    for word in rng.choices(list(usual), k=WRITERS):
        places = rng.sample(uses[word], rng.choice([3, 6, 12, 30]))
        lines = [f"{at.string[: at.start()]}{usual[word]}{at.string[at.end() :]}" for at in places]
        # In plain text, no other odd word shows that the writer is careless.
        [length] = rng.choices(list(LENGTHS), list(LENGTHS.values()))
        rest = "\n\n".join(rng.sample(rng.choice([clean, plain]), length))
        here = rng.choice([1, len(lines)])
        text, mistakes = "", {}
        for at, line in zip(places[:here], lines, strict=False):
            mistakes[len(text) + at.start()] = word
            text += f"{line}\n\n"
        others = tuple(f"{line}\n\n{rest}" for line in lines[here:])
        yield Sample(text + rest, mistakes, False, False, others, WEIGHT / here**0.5)
