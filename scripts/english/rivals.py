"""Finds the rivals of each everyday word, so that correcting need not."""

from __future__ import annotations

from math import log
from pathlib import Path

from speller.channel.load import load_channel
from speller.core.records import STANDARD, WORD_MARGIN
from speller.core.store import ModelFile, pack
from speller.prior.index import Index
from speller.prior.model import Model
from speller.search.candidates import Search
from speller.search.stored import pack_rivals

RAREST = -15.0  # ln P; rarer words are many, and a text has few of them


def build_rivals(prior: Path, channel_path: Path) -> bytes:
    file = ModelFile.open(str(prior), "prior")
    model, channel = Model(file, None), load_channel(channel_path)
    search, words = Search(model, channel), Index(file).words()
    rivals = {
        word: search.rivals_of(word, WORD_MARGIN)
        for word, facts in zip(words, map(model.describe, words), strict=True)
        if facts.status == STANDARD and log(facts.probability) > RAREST - 0.01
    }
    about = {"made_from": [model.checksum, channel.checksum], "rarest": RAREST}
    return pack("rivals", about, pack_rivals(rivals, {word: n for n, word in enumerate(words)}))
