"""Samples under other priors and channels, so that the decision carries over to them."""

import lzma
import random
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from english.dictionary import dictionary
from english.jargon import Coiner
from english.messy_text import WORD, Sample, Typist
from english.sources import frequencies
from english.titles import catalogue, collocations
from speller import Prior
from speller.channel.base import Channel
from speller.channel.custom import custom_channel
from speller.channel.load import load_channel
from speller.core.store import ModelFile
from speller.prior.model import Model
from speller.text.patch import fold
from speller.text.queries import glued

DOMAINS = ["games", "cooking", "software", "medicine"]
SIZES = [30, 60, 200, 1000, 6000]  # paragraphs in a corpus
FAMILIAR = 0.35  # of a term's uses in a query, where a commoner word looks like it: "mario cart"
MISREAD = (
    "m:rn h:li l:1 o:0 e:c i:l u:ii n:ii d:cl w:vv s:5 b:h g:9 t:f c:e h:b y:j' i:1 a:n r:i".split()
)
MISREAD_WORDS = 0.08


class Trial(NamedTuple):
    model: Model
    channel: Channel
    samples: list[Sample]


def trials(
    corpora: Path, typist: Typist, channel: Channel, ordinary: list[Sample]
) -> Iterator[Trial]:
    """`channel` has not met all of the typist's misspellings."""
    rng, english = random.Random(0), Prior.load("english")
    some = partial(rng.sample, ordinary)
    yield Trial(english.compiled()[0], load_channel("distance"), some(25_000))
    yield Trial(english.compiled(context=False)[0], channel, some(10_000))
    yield Trial(Prior.load("flat").compiled()[0], channel, some(6_000))
    yield _with_word_list(english, typist, channel, some(6_000), rng)
    general = _paragraphs(corpora / "general/wikipedia.txt.xz")
    scanned = _with_ocr(english, rng.sample(general, 6_000), rng)
    yield scanned
    pairs = collocations(general)
    for domain in DOMAINS:
        paragraphs = _paragraphs(corpora / f"domains/{domain}.txt.xz")
        for size in SIZES * 2:
            start = rng.randrange(max(len(paragraphs) - 2 * size, 1))
            part = paragraphs[start : start + size + size // 2]
            corpus = rng.sample(part, len(part) * 2 // 3)
            alone = rng.random() < 0.25
            lines, titles = catalogue(corpus, pairs, rng) if rng.random() < 0.7 else ([], [])
            names, unaccented = _accented_names(part, rng)
            model = Prior.from_texts(corpus + lines + names, None if alone else english).compiled()[
                0
            ]
            queries = [_query(rng.choice(part), model, english, typist, rng) for _ in range(900)]
            prose = [
                typist.write(text[:400], 0.02, False, False)
                for text in rng.choices(part, k=min(size, 300))
            ]
            yield Trial(
                model, channel, titles + unaccented + queries + prose + some(150 if alone else 700)
            )
            for other in scanned.channel, load_channel("distance"):
                yield Trial(model, other, rng.sample(titles, len(titles) // 4))


def _paragraphs(path: Path) -> list[str]:
    with lzma.open(path, "rt", encoding="utf-8") as file:
        return [line.strip() for line in file.readlines(8_000_000) if len(line) > 30]


def _accented_names(paragraphs: list[str], rng: random.Random) -> tuple[list[str], list[Sample]]:
    """Lines for a corpus that writes names with their accents, and samples that leave those out."""
    lines, samples = [], []
    common = list(frequencies(rng.choice(["de", "es", "fr"])))[:20_000]
    for name in rng.sample([word for word in common if len(word) > 4 and not word.isascii()], 25):
        if glued(name) != name and glued(name) not in dictionary().words and name.isalpha():
            for uses in range(rng.randint(6, 24)):
                words = rng.choice(paragraphs).split()[: rng.randint(4, 12)]
                at = rng.randrange(len(words))
                before, after = "".join(f"{w} " for w in words[:at]), " ".join(words[at + 1 :])
                lines.append(f"{before}{name.title()} {after}")
                typed = f"{before}{glued(name).title()} {after}"
                samples += [Sample(typed, {len(before): name}, False)] * (uses < 3)
    return lines, samples


def _query(
    paragraph: str, model: Model, english: Prior, typist: Typist, rng: random.Random
) -> Sample:
    words = WORD.findall(paragraph.lower()) or ["a"]
    start = rng.randrange(len(words))
    words = words[start : start + rng.randint(1, 5)]
    for at, word in enumerate(words):
        is_term = len(word) > 3 and model.probability(word) > 20 * english.probability(word)
        alike = (
            [
                w
                for w in _one_letter_away(word)
                if english.probability(w) > english.probability(word)
            ]
            if is_term
            else []
        )
        if alike and len(words) > 1 and rng.random() < FAMILIAR:
            before = "".join(f"{each} " for each in words[:at])
            return Sample(
                " ".join([*words[:at], rng.choice(alike), *words[at + 1 :]]),
                {len(before): fold(word)},
                False,
            )
    return typist.write(" ".join(words), rng.choice([0.01, 0.1, 0.3]), False, False)


def _one_letter_away(word: str) -> list[str]:
    """Everyday words that sound much the same."""
    swaps = [
        ("k", "c"),
        ("c", "k"),
        ("i", "y"),
        ("y", "i"),
        ("z", "s"),
        ("ea", "a"),
        ("ee", "ea"),
        ("e", "a"),
        ("o", "a"),
    ]
    forms = {word.replace(old, new, 1) for old, new in swaps}
    forms |= {word + "e", word.removesuffix("e"), re.sub(r"(.)\1", r"\1", word), word + word[-1]}
    return sorted(form for form in forms - {word} if dictionary().words.get(form, 99) <= 35)


def _with_word_list(
    english: Prior, typist: Typist, channel: Channel, samples: list[Sample], rng: random.Random
) -> Trial:
    coiner = Coiner(rng)
    listed = [term.title() if n % 2 else term for n in range(300) if len(term := coiner.term()) > 4]
    made = []
    for sample in samples:
        places = list(re.finditer(r"\b[A-Za-z]{5,}\b", sample.text))
        if sample.mistakes or sample.unedited or not places:
            made.append(sample)
            continue
        (start, end), word = rng.choice(places).span(), rng.choice(listed)
        typed = typist.misspell(word.lower(), 0)
        typed = typed.title() if word.istitle() and rng.random() < 0.7 else typed
        made.append(
            Sample(sample.text[:start] + typed + sample.text[end:], {start: word.lower()}, False)
        )
    return Trial(english.compiled(listed)[0], channel, made)


def _with_ocr(english: Prior, paragraphs: list[str], rng: random.Random) -> Trial:
    def misread(word: str) -> str:
        for _ in range(rng.choice([1, 1, 2])):
            fitting = [pair.split(":") for pair in MISREAD if pair[0] in word]
            old, new = rng.choice(fitting or [["", ""]])
            word = word.replace(old, new, 1)
        return word

    words = [
        word for text in paragraphs[:300] for word in WORD.findall(text.lower()) if len(word) > 1
    ]
    data, _ = custom_channel([(misread(word), word, 1) for word in rng.sample(words, 500)], True)
    samples = [
        Sample(typed, {0: word}, False)
        for word in rng.sample(words, 4000)
        if (typed := misread(word)) not in dictionary().words
    ]
    for paragraph in paragraphs[300:]:
        text, mistakes = "", {}
        for word in paragraph[:200].split():
            if (
                word.isalpha()
                and len(word) > 1
                and rng.random() < MISREAD_WORDS
                and (typed := misread(word)) != word
            ):
                mistakes[len(text)], word = fold(word), typed
            text += word + " "
        samples.append(Sample(text, mistakes, False))
    return Trial(
        english.compiled()[0], load_channel(ModelFile(data, "channel", "the OCR channel")), samples
    )
