"""Fits the weights of a query's terms, on made-up shops.

A shop's entries and its queries are both noun phrases drawn from one domain's text.
"""

import lzma
import random
import re
from collections.abc import Iterator
from functools import cache, partial
from itertools import islice
from math import prod
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch

from english.dictionary import dictionary
from english.fitting import conditional_logit
from english.jargon import Coiner
from english.messy_text import WORD, Sample, Typist
from english.misspellings import keyboard_slip
from english.sources import frequencies
from english.titles import catalogue, collocations
from speller import Prior
from speller.channel.base import Channel
from speller.core.records import BEAM_WIDTH
from speller.core.store import pack
from speller.query.decoder import QueryDecoder
from speller.query.readings import Reading
from speller.query.terms import QUERY_TERM_NAMES

DOMAINS = ("games", "medicine", "software", "law")  # the edited ones
SIZES = (0, 1500, 6000, 20_000)  # entries
QUERIES, PUNS = 5000, 300  # for each shop; a pun is a title such as "Mortal Kombat"
GLUED = 100  # entries that are asked for with no spaces
MISTYPED, RUN_TOGETHER, PARTED = 0.2, 0.025, 0.005  # shares of queries
BY_EAR = 0.2  # as a weak speller's typo rate, since shoppers have heard names more than read them
NEW, STRANGE = 0.6, 0.12  # of the queries with a word that the shop lacks, and the dictionary too
BRANDED, CUT_SHORT = 0.02, 0.005  # and of those with a made-up name, and an unfinished word
BRANDS, STOCKED = 0.2, 0.06  # listed for each entry, and the share of queries that name one
FUNCTION_WORD = 4e-4  # a commoner word ends a noun phrase, unless it is one of LINKS
LINKS = ("for", "with", "and", "of", "in")
FIRST_GUESS = {"frequency": 1.0, "whole entry": 6.0, "good context": 0.7, "poor context": 0.7}
PULL = 3.0  # the precision of a normal prior around the first guess

Shop = tuple[Prior, list[tuple[str, str]]]  # with its queries, as typed and as meant


def build_query_decision(corpora: Path, typist: Typist, channel: Channel) -> bytes:
    """`channel` has not met all of the typist's misspellings."""
    shops = list(_shops(corpora, typist))
    weights = [FIRST_GUESS.get(name, 0.0) for name in QUERY_TERM_NAMES]
    for _ in range(2):  # the weights decide which readings are found
        weights = _fitted([each for shop in shops for each in _rankings(shop, channel, weights)])
    terms = np.array(weights, "<f4").tobytes()
    return pack("decision", {"terms": QUERY_TERM_NAMES}, {"terms": terms})


def _shops(corpora: Path, typist: Typist) -> Iterator[Shop]:
    rng = random.Random(0)
    coiner = Coiner(rng)
    for domain in DOMAINS:
        with lzma.open(corpora / f"domains/{domain}.txt.xz", "rt", encoding="utf-8") as file:
            text = file.read(4_000_000)
        phrases, pairs = list(_noun_phrases(text)), collocations(text.splitlines())
        for size in SIZES:
            rng.shuffle(phrases)
            titles, puns = catalogue(phrases[:size], pairs, rng) if size else ([], [])
            brands = [_brand(coiner, rng) for _ in range(int(BRANDS * size))]
            entries = phrases[:size] + titles + brands
            stocked = set(" ".join(entries).lower().split())
            asked = list(islice(filter(partial(_is_asked, stocked, rng), phrases[size:]), QUERIES))
            prior = Prior.load("english")
            with TemporaryDirectory() as folder:
                (path := Path(folder, "shop.txt")).write_text("\n".join(entries), "utf-8")
                prior = Prior.from_files(path, kind="catalogue") if size else prior
            for at, query in enumerate(asked):
                if (draw := rng.random()) < BRANDED:
                    asked[at] = f"{coiner.brand()} {query}"
                elif brands and draw < BRANDED + STOCKED:
                    asked[at] = f"{rng.choice(brands)} {query}"
            queries = [(_typed(query.lower(), typist, rng), query.lower()) for query in asked]
            whole = rng.sample(entries, min(len(entries), GLUED))
            queries += [(each.lower().replace(" ", ""), each.lower()) for each in whole]
            yield prior, queries + list(map(_as_pair, rng.sample(puns, min(len(puns), PUNS))))


def _brand(coiner: Coiner, rng: random.Random) -> str:
    """Makers are named after people as often as their names are made up."""
    return coiner.brand() if rng.random() < 0.6 else rng.choice(_names())


@cache
def _names() -> list[str]:
    return sorted(name for name in dictionary().names if name.isalpha() and len(name) > 3)


def _as_pair(sample: Sample) -> tuple[str, str]:
    typed = meant = sample.text.lower()
    for start, word in sample.mistakes.items():
        meant = typed[:start] + WORD.sub(word, typed[start:], 1)
    return typed, meant


def _is_asked(stocked: set[str], rng: random.Random, phrase: str) -> bool:
    """Customers ask for what a shop has, more than a text keeps to the words that it has used."""
    new = [word for word in phrase.lower().split() if word not in stocked]
    chances = (STRANGE if word not in dictionary().words else NEW if stocked else 1 for word in new)
    return rng.random() < prod(chances)


def _noun_phrases(text: str) -> Iterator[str]:
    for clause in re.findall(r"[A-Za-z][A-Za-z ]+(?=[,.;:] )", text):
        run: list[str] = []
        for word in [*WORD.findall(clause)[1:], "the"]:
            if frequencies().get(word.lower(), 0) < FUNCTION_WORD or (run and word in LINKS):
                run.append(word)
                continue
            while run and run[-1] in LINKS:
                run.pop()
            if 1 < len(run) < 8:
                yield " ".join(run)
            run = []


def _typed(query: str, typist: Typist, rng: random.Random) -> str:
    words, draw = query.split(), rng.random()
    at = rng.choices(range(len(words)), [min(len(word) - 1, 7) + 0.1 for word in words])[0]
    if draw < MISTYPED:
        slip = keyboard_slip(words[at], rng)
        words[at] = slip if rng.random() < 0.4 else typist.misspell(words[at], BY_EAR)
    elif draw < MISTYPED + RUN_TOGETHER:
        words[max(at - 1, 0) : at + 1] = ["".join(words[max(at - 1, 0) : at + 1])]
    elif draw < MISTYPED + RUN_TOGETHER + CUT_SHORT and len(words[at]) > 5:
        words[at] = words[at][: -rng.randint(1, 2)]
    elif draw > 1 - PARTED and len(words[at]) > 5:
        words[at] = typist.break_up(words[at])
    return " ".join(words)


def _rankings(shop: Shop, channel: Channel, weights: list[float]) -> Iterator[list[Reading]]:
    """Each query's readings, with the meant one first."""
    prior, queries = shop
    decoder = QueryDecoder(prior.compiled()[0], channel, weights, prior.catalogues())
    for typed, meant in queries:
        for weighed in decoder.parts(typed, 1):
            readings = sorted((each for _, each in weighed), key=lambda r: _text(typed, r) != meant)
            if len(readings) > 1 and _text(typed, readings[0]) == meant:
                yield readings[:BEAM_WIDTH]


def _text(typed: str, reading: Reading) -> str:
    for start, end, words in reversed(reading.changes):
        typed = typed[:start] + words + typed[end:]
    return typed


def _fitted(rankings: list[list[Reading]]) -> list[float]:
    """A conditional logit, with the weights of the channel and of frequency held at one."""
    rows = np.zeros((len(rankings), BEAM_WIDTH, 1 + len(QUERY_TERM_NAMES)), "f4")
    rows[:, :, 0] = -1000
    for at, readings in enumerate(rankings):
        rows[at, : len(readings)] = [[each.log_likelihood, *each.terms] for each in readings]
    start = torch.tensor([FIRST_GUESS.get(name, 0.0) for name in QUERY_TERM_NAMES])
    is_free = torch.tensor([name != "frequency" for name in QUERY_TERM_NAMES])
    return conditional_logit(rows, torch.ones(len(rows)), start, is_free, PULL).tolist()
