"""Finds the rivals of each everyday word, so that correcting need not."""

from __future__ import annotations

from math import log
from pathlib import Path

from speller.channel.load import load_channel
from speller.prior.index import Index
from speller.prior.model import Model
from speller.rank.search import Search
from speller.rank.stored import pack_rivals
from speller.records import BEHIND_WORD, STANDARD
from speller.store import ModelFile, pack

RAREST = -15.0  # ln P; rarer words are many, and a text has few of them


def build_rivals(prior: Path, channel_path: Path) -> bytes:
    file = ModelFile.open(str(prior), "prior")
    model, channel = Model(file, None), load_channel(channel_path)
    search, words = Search(model, channel), Index(file).words()
    rivals = {
        word: search.rivals_of(word, BEHIND_WORD)
        for word, facts in zip(words, map(model.describe, words), strict=True)
        if facts.standing == STANDARD and log(facts.probability) > RAREST - 0.01
    }
    about = {"made_from": [model.checksum, channel.checksum], "rarest": RAREST}
    return pack("rivals", about, pack_rivals(rivals, {word: n for n, word in enumerate(words)}))
