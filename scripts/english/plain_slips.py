"""A wrong article or a doubled word in text that is otherwise clean, where typists make few."""

import random
import re
from collections.abc import Iterator

from english.messy_text import Sample
from speller.text.edits import distance

EACH = 1200
SLIPS = [  # what is found, and what is typed for it
    (r"(?<= )an(?= [a-z]{3})", "a"),
    (r"(?<= )an(?= h[oe])", "a"),
    (r"(?<= )a(?= [a-z]{3})", "an"),
    (r"(?<= )(?!had|so|no|do)[a-z]{2,3}(?= [a-z])", "{0} {0}"),
]
SHORT_PAIR = re.compile(r"(?<= )([a-z]{1,4})(?= ([a-z]{1,4}) )")
NO_ARTICLE = re.compile(r"(?<= )(?:all|any|an|a|the|either|each|every|our|its|this|some|in|of) ")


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
    yield from _lookalikes(clean, rng)


def _lookalikes(clean: list[str], rng: random.Random) -> Iterator[Sample]:
    """Slips that look like those, and that the usual fix does not mend: "is is" for "it is"."""
    pairs = [found for text in clean for found in SHORT_PAIR.finditer(text)]
    near = [found for found in pairs if distance(found[1], found[2]) == 1]
    for found in rng.sample(near, min(len(near), EACH // 3)):
        text, start, typed = found.string, found.start(), found[rng.choice([1, 2])]
        mistakes = {start: found[1]}
        if typed == found[1]:  # no respelling of the first half mends it
            mistakes = {start: "", found.start(2): found[2]}
        yield Sample(f"{text[:start]}{typed} {typed}{text[found.end(2) :]}", mistakes, False)
    places = [found for text in clean for found in NO_ARTICLE.finditer(text)]
    for found in rng.sample(places, min(len(places), EACH // 3)):
        text, start = found.string, found.start()
        article = "an" if found[0][0] not in "aeiou" else "a"
        yield Sample(f"{text[:start]}{article} {text[start:]}", {start: ""}, False)
