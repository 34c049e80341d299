"""A wrong article or a doubled word in text that is otherwise clean, where typists make few."""

from __future__ import annotations

import random
import re
from collections.abc import Iterator

from english.messy_text import Sample

EACH = 1200
SLIPS = [  # what is found, and what is typed for it
    (r"(?<= )an(?= [a-z]{3})", "a"),
    (r"(?<= )an(?= h[oe])", "a"),
    (r"(?<= )a(?= [a-z]{3})", "an"),
    (r"(?<= )(?!had|so|no|do)[a-z]{2,3}(?= [a-z])", "{0} {0}"),
]


def plain_slips(samples: list[Sample]) -> Iterator[Sample]:
    rng = random.Random(0)
    clean = [s.text for s in samples if not (s.mistakes or s.unedited) and len(s.text) < 150]
    for pattern, typed in SLIPS:
        places = [found for text in clean for found in re.finditer(pattern, text)]
        for found in rng.sample(places, min(len(places), EACH)):
            text = (
                found.string[: found.start()] + typed.format(found[0]) + found.string[found.end() :]
            )
            yield Sample(text, {found.start(): found[0]}, False)
