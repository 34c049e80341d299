"""The learning curve: accuracy against the size of the corpus, and what more of it may buy."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from itertools import accumulate
from random import Random

from speller.api.corrector import CAUTION
from speller.api.priors import Prior, as_prior
from speller.errors import InputError
from speller.experiments.comparison import scored
from speller.experiments.pairs import TYPO_RATE, Pairs, PairSource, load_pairs, synthesize
from speller.experiments.progress import tracked
from speller.experiments.samples import Sample, name_of_sample, texts_in
from speller.experiments.setups import Path, PriorSource, Record, named, setups, shortened
lazy from speller.experiments.forecast import Forecast

POINTS, FEWEST_POINTS = 10, 4
SMALLEST = 1 / 256  # of the corpus
BLOCKS, SHORTEST_BLOCK = 4000, 60  # the corpus is shuffled in blocks of at least this many letters
HELD_OUT, MOST_HELD_OUT = 0.1, 600_000  # a share, and characters
FORECASTS = (2, 4, 10)  # times the corpus


def curve(
    corpus: Sample,
    pairs: PairSource | None = None,
    base: PriorSource | None = "english",
    channel: Path = "learned",
    caution: float = CAUTION,
    words: Iterable[str] = (),
    points: int = POINTS,
    rate: float = TYPO_RATE,
    seed: int = 0,
    progress: bool = False,
) -> list[Record]:
    """A record for the base alone, for each size measured, and for three sizes beyond the corpus.

    `accuracy` is top-1 for words, and for text the share of errors removed, net of words broken.
    `predicted` is the regression's. With no `pairs`, part of the corpus is held out and mistyped.
    """
    if points < FEWEST_POINTS:
        raise ValueError(f"a curve needs at least {FEWEST_POINTS} points, not {points}")
    name, start = name_of_sample(corpus), None if base is None else as_prior(base, progress)
    words = words if isinstance(words, str) else list(words)
    test = None if pairs is None else load_pairs(pairs, None, channel, rate, seed, progress)
    blocks = _shuffled_blocks(list(texts_in(corpus)), seed)
    if test is None:
        held = _blocks_within(blocks, min(HELD_OUT * sum(map(len, blocks)), MOST_HELD_OUT))
        test = synthesize(blocks[:held], channel, rate, seed, f"text held out of {name}", progress)
        blocks = blocks[held:]
    if test.kind == "text" and not any(row.errors for row in test.rows):
        raise InputError(f"there are no errors in {test.source} to measure accuracy by")
    sizes = _sizes(blocks, points)
    if len(sizes) < FEWEST_POINTS:
        raise InputError(f"{name} is too short for a curve")

    def measured(prior: Prior, size: int) -> Record:
        [setup] = setups({f"{size:,} words": prior}, [channel], caution, words, progress)
        return {"corpus_words": size} | _accuracy(test, scored(setup, test, progress)[0])

    records = [measured(start, 0)] if start else []
    for size in tracked(sizes, "building", progress):
        prior = Prior.from_texts(blocks[:size], start)
        records.append(measured(prior, prior.info().sources[-1].words))
    unmeasured = dict.fromkeys(records[-1])
    fit, largest = Forecast(records), records[-1]["corpus_words"]
    records += [unmeasured | {"corpus_words": times * largest} for times in FORECASTS]
    facts = {"degree": fit.degree, "corpus": name, "base": base and shortened(min(named(base)))}
    return [record | fit.at(record["corpus_words"]) | facts | test.facts() for record in records]


def _accuracy(test: Pairs, scores: Record) -> Record:
    if test.kind == "words":
        trials, values = scores["rows"], [scores[key] for key in ("top1", "top1_low", "top1_high")]
    else:
        trials = scores["errors"]
        values = [1 - scores[key] / 100 for key in ("left", "left_high", "left_low")]
    keys = ["accuracy", "accuracy_low", "accuracy_high"]
    return dict(zip(keys, values, strict=True)) | {"trials": trials}


def _shuffled_blocks(texts: list[str], seed: int) -> list[str]:
    """So that each size is a fair sample of the whole. Blocks end with a line or a sentence."""
    size = max(sum(map(len, texts)) // BLOCKS, SHORTEST_BLOCK)
    block = re.compile(rf".{{1,{size}}}(?:.{{0,2000}}?(?:\n|[.!?]\s|\Z)|\S*)", re.DOTALL)
    blocks = [found for text in texts for found in block.findall(text)]
    blocks = [found for found in blocks if any(map(str.isalpha, found))]
    Random(seed).shuffle(blocks)
    return blocks


def _sizes(blocks: list[str], points: int) -> list[int]:
    """Numbers of blocks, in equal ratios."""
    total = sum(map(len, blocks))
    least = max(SMALLEST, 1 / max(len(blocks), 1))
    shares = (least ** (step / (points - 1)) for step in range(points))
    return sorted({_blocks_within(blocks, share * total) for share in shares})


def _blocks_within(blocks: list[str], characters: float) -> int:
    return bisect_left(list(accumulate(map(len, blocks))), characters) + 1
