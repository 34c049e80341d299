"""Labelled doubts to fit on: from text with injected mistakes, and from half of ewt."""

from __future__ import annotations

import json
import random
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from measure.sets import module, pairs

from neural.fitting import NONE, Example
from speller import Speller
from speller.neural.pool import RescoringPool
from speller.neural.pooling import Opinions
from speller.text.patch import fold

PASSAGES = 6000
# The share of mistakes that are not marked. Of ewt's, docs/neural.md has the count.
UNMARKED_IN_EDITED, UNMARKED_IN_UNEDITED, UNMARKED_IN_EWT = 0.003, 0.05, 0.2
Labelled = tuple[str, Callable[[Opinions], int], float]


def examples(speller: Speller, data: Path, cache: Path) -> list[Example]:
    """As the neural `speller` would meet them."""
    labelled = [*_injected(data, cache / "samples.jsonl"), *_ewt(data / "bench")]
    assert isinstance(speller._pool, RescoringPool)
    decoders, rescorer = speller._pool.decoders, speller._pool.rescorer
    texts = [text for text, _, _ in labelled]
    verdicts = [decoders.weighed(text, 0) for text in texts]
    list(rescorer.opinions(texts, verdicts))  # fills the cache in large batches
    return [
        Example(opinions, label(opinions), unmarked)
        for (text, label, unmarked), weighed in zip(labelled, verdicts, strict=True)
        for opinions in rescorer.opinions([text], [weighed])
    ]


def _injected(data: Path, saved: Path) -> Iterator[Labelled]:
    """The passages are saved, so that the scores in the cache stay of use."""
    if not saved.exists():
        from english.messy_text import samples
        from english.misspellings import real_misspellings
        from english.sources import check_versions

        check_versions()
        real = real_misspellings(data / "train" / "toefl-spell.tsv")
        phrases = [sample for sample in samples(data / "corpora", real) if " " in sample.text]
        drawn = random.Random(0).sample(phrases, PASSAGES)
        rows = ([s.text, list(s.mistakes.items()), s.unedited] for s in drawn)
        saved.write_text("".join(json.dumps(row) + "\n" for row in rows), "ascii")
    for line in saved.read_text("ascii").splitlines():
        text, mistakes, unedited = json.loads(line)
        unmarked = UNMARKED_IN_UNEDITED if unedited else UNMARKED_IN_EDITED
        yield text, partial(_by_place, dict(mistakes)), unmarked


def _by_place(mistakes: dict[int, str], opinions: Opinions) -> int:
    meant = mistakes.get(opinions.hypotheses[0].start)
    words = [fold(hypothesis.word) for hypothesis in opinions.hypotheses]
    return 0 if meant is None else words.index(meant) if meant in words else NONE


def _ewt(bench: Path) -> Iterator[Labelled]:
    """Every other row, from the first. The rest are for measuring."""
    for typed, meant in pairs(bench, "ewt")[::2]:
        yield typed, partial(_by_metric, bench, typed, meant), UNMARKED_IN_EWT


def _by_metric(bench: Path, typed: str, meant: str, opinions: Opinions) -> int:
    metric = module(bench, "score")

    def right_with(start: int, end: int, word: str) -> int:
        return len(metric.matched(metric.words(meant), typed[:start] + word + typed[end:]))

    counts = [right_with(*hypothesis[:3]) for hypothesis in opinions.hypotheses]
    if max(counts) > counts[0]:
        return counts.index(max(counts))
    return 0 if right_with(*opinions.hypotheses[0][:2], "_") < counts[0] else NONE
