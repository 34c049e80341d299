"""Whether a new typo is fixed as often in a long document as in its paragraph alone."""

import random
import re
from collections import defaultdict
from pathlib import Path

from speller import Speller
from speller.markup import prose_of

LONG = 1000  # words
TRIES = 10  # in each document, one at a time


def planted(folder: Path, misspellings: list[tuple[str, str]]) -> tuple[int, int, int]:
    """How many were planted in the Markdown there, and fixed in the whole and alone."""
    speller, rng, typos = Speller(), random.Random(0), defaultdict(list)
    for typed, meant in misspellings:
        typos[meant].append(typed)
    total = in_whole = alone = 0
    for path in sorted(folder.rglob("*.md")):
        text = path.read_text("utf-8")
        if len(prose_of(text, "markdown").split()) < LONG:
            continue
        lines = re.finditer(r"(?<=\n\n)[A-Z][A-Za-z ,.'\n-]+?(?=\n\n)", text)
        words = [(line, w) for line in lines for w in re.finditer(r"(?<= )[a-z]+(?= )", line[0])]
        words = [(line, word) for line, word in words if word[0] in typos]
        for line, word in rng.sample(words, min(len(words), TRIES)):
            typed = rng.choice(typos[word[0]])
            spoiled = line[0][: word.start()] + typed + line[0][word.end() :]
            whole = text[: line.start()] + spoiled + text[line.end() :]
            total += 1
            in_whole += (typed, word[0]) in [c[2:4] for c in speller.check(whole, "markdown")]
            alone += (typed, word[0]) in [c[2:4] for c in speller.check(spoiled)]
    return total, in_whole, alone
