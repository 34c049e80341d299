"""A catalogue whose titles spell an everyday word their own way, and queries that do not."""

import random
import re
from collections import Counter
from itertools import pairwise
from string import ascii_lowercase

from english.dictionary import dictionary
from english.messy_text import WORD, Sample
from english.sources import frequencies

TITLES = 40
BARE = 0.35  # of queries are the title alone
USED_AGAIN = 0.25  # of queries have the everyday word as well, where it is right
BEFORE_A_NOUN = ["in my", "for the", "with a", "and the other", "not the"]
BOUND = 3000  # times as often as chance would put a pair together
RESPELLINGS = [
    pair.split(":")
    for pair in (
        "^c:k ^c:k ^qu:kw ^ex:x c:k ck:k i:y y:i s$:z ight:ite er$:r er$:a ph:f f:ph ew:u oo:u"
        " ea:ee x:xx"
    ).split()
]


def collocations(paragraphs: list[str]) -> list[tuple[str, str]]:
    """Pairs of words that English puts together. Titles are often puns on them."""
    pairs = Counter(pairwise(WORD.findall(" ".join(paragraphs).lower())))
    total = pairs.total()
    shares = {pair: [frequencies().get(w, 0) for w in pair] for pair, n in pairs.items() if n > 1}
    return [
        pair
        for pair, (first, second) in shares.items()
        if min(map(len, pair)) > 3
        and 5e-7 < min(first, second) <= max(first, second) < 2e-4
        and pairs[pair] > BOUND * total * first * second
    ]


def catalogue(
    paragraphs: list[str], pairs: list[tuple[str, str]], rng: random.Random
) -> tuple[list[str], list[Sample]]:
    """Lines to add to the corpus, and samples in which the everyday word is wrong or right."""
    words = WORD.findall(" ".join(paragraphs).lower())

    def some_words(most: int) -> str:
        start = rng.randrange(len(words))
        return " ".join(words[start : start + rng.randint(0, most)])

    lines: list[str] = []
    samples: list[Sample] = []
    for partner, word in rng.sample(pairs, 3 * TITLES):
        forms = [re.sub(old, new, word, count=1) for old, new in RESPELLINGS]
        forms = [form for form in forms if form not in dictionary().words]
        if word not in dictionary().words or not forms or len(samples) >= 30 * TITLES:
            continue
        own, other = rng.choice(forms), rng.choice(pairs)[0]
        before, after = rng.choice(
            [(f"{partner} ", "")] * 2 + [(f"{other} ", ""), ("", f" {other}")]
        )
        title = f"{before}{own}{after}".title()
        lines += [f"{some_words(4)} {title} {some_words(6)}" for _ in range(rng.randint(3, 20))]
        lines += [
            f"{some_words(4)} {word} {some_words(4)}" for _ in range(rng.choice([0, 1, 3, 6, 15]))
        ]
        for _ in range(20):
            case = rng.choice([str.lower, str.lower, str.title])
            more = 0 if rng.random() < BARE else 2
            start = f"{some_words(more)} {case(before)}".lstrip()
            query = f"{start}{case(word + after)} {some_words(2 * more)}".rstrip()
            query += f" {rng.choice(BEFORE_A_NOUN)} {word}" * (rng.random() < USED_AGAIN)
            samples.append(Sample(query, {len(start): own}, False))
        samples += [Sample(f"{some_words(2)} {word}".lstrip(), {}, False, True) for _ in range(10)]
    for partner, word in rng.sample(pairs, 3 * TITLES):  # titles that English itself knows well
        if alike := _everyday_lookalikes(word):
            title, typed = f"{partner} {word}".title(), rng.choice(alike)
            lines += [f"{some_words(4)} {title} {some_words(6)}" for _ in range(rng.randint(3, 20))]
            lines += [f"{some_words(4)} {typed}" for _ in range(rng.choice([0, 1, 3, 6, 15]))]
            for more in 0, 0, 1, 2:
                start = f"{some_words(more)} {partner} ".lstrip()
                query = f"{start}{typed} {some_words(more)}".rstrip()
                samples.append(Sample(query, {len(start): word}, False))
    return lines, samples


def _everyday_lookalikes(word: str) -> list[str]:
    """Commoner words that differ in one letter, and not in the last, which may be an inflection."""
    forms = {
        word[:at] + new + word[at + 1 :] for at in range(len(word) - 1) for new in ascii_lowercase
    }
    return sorted(
        form
        for form in forms
        if form in dictionary().words and frequencies().get(form, 0) > frequencies()[word]
    )
