"""Small projects in which a passage was copied, typos and all. The real ones are all large."""

import random
import re
from collections.abc import Iterator
from dataclasses import replace

from english.messy_text import Sample

PROJECTS = 30_000
LINKED = 0.25  # the share in which the passage is a heading, which a link names


def copies(samples: list[Sample]) -> Iterator[Sample]:
    rng = random.Random(0)
    short = [each for each in samples if 10 < len(each.text) < 200 and " " in each.text]
    careful = [each for each in short if len(each.mistakes) < 2]
    for sample in rng.sample(careful, PROJECTS):
        others = tuple(
            "\n\n".join(
                [sample.text, *(s.text for s in rng.sample(careful, rng.choice([0, 1, 5])))]
            )
            for _ in range(rng.randint(1, 5))
        )
        anchor = re.sub(r"\W+", "-", sample.text.lower()).strip("-")
        link = f"\n\nSee [this](#{anchor})." * (rng.random() < LINKED)
        yield replace(sample, text=sample.text + link, others=others)
