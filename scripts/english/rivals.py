"""Finds the rivals of each everyday word, so that correcting need not."""

from __future__ import annotations

from itertools import starmap
from math import log
from pathlib import Path

from english.fitting import FIXED
from speller.channel.load import load_channel
from speller.core.records import STANDARD, WORD_MARGIN
from speller.core.store import ModelFile, pack
from speller.prior.index import Index
from speller.prior.model import Model
from speller.search.candidates import Search
from speller.search.stored import pack_rivals

RAREST = -15.0  # ln P; rarer words are many, and a text has few of them


def find_rivals(prior: Path, channel: Path) -> dict[str, list[tuple[str, float]]]:
    """For each typed word: what may have been meant, with ln P(w|c)."""
    file = ModelFile.open(str(prior), "prior")
    model, words = Model(file, None), Index(file).words()
    search = Search(model, load_channel(channel))
    return {
        word: search.rivals_of(word, WORD_MARGIN)
        for word, facts in zip(words, map(model.describe, words), strict=True)
        if facts.status == STANDARD and log(facts.probability) > RAREST - 0.01
    }


def build_rivals(prior: Path, channel: Path) -> bytes:
    file = ModelFile.open(str(prior), "prior")
    numbers = {word: n for n, word in enumerate(Index(file).words())}
    about = {"made_from": [file.checksum, load_channel(channel).checksum], "rarest": RAREST}
    model, rivals = Model(file, None), find_rivals(prior, channel)

    def score(rival: str, log_likelihood: float) -> float:
        return log_likelihood + FIXED["frequency"] * sum(
            map(log, map(model.probability, rival.split()))
        )

    scores = {word: max(starmap(score, found)) for word, found in rivals.items() if found}
    return pack("rivals", about, pack_rivals(rivals, numbers, scores))
