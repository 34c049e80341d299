"""Finds the rivals of each everyday word, so that correcting need not."""

from itertools import starmap
from math import log

from english.fitting import FIXED
from speller.channel.base import Channel
from speller.core.records import STANDARD, WORD_MARGIN
from speller.core.store import ModelFile, pack
from speller.prior.index import Index
from speller.prior.model import Model
from speller.search.candidates import Search
from speller.search.stored import pack_rivals

RAREST = -15.0  # ln P; rarer words are many, and a text has few of them


Rivals = dict[str, list[tuple[str, float]]]


def find_rivals(prior: ModelFile, channel: Channel, rarest: float = RAREST) -> Rivals:
    """For each typed word: what may have been meant, with ln P(w|c)."""
    model, words = Model(prior, None), Index(prior).words()
    search = Search(model, channel)
    return {
        word: search.rivals_of(word, WORD_MARGIN)
        for word, facts in zip(words, map(model.describe, words), strict=True)
        if facts.status == STANDARD and log(facts.probability) > rarest - 0.01
    }


def build_rivals(
    prior: ModelFile, channel: Channel, rarest: float = RAREST, is_inside: bool = False
) -> bytes:
    """A file that `is_inside` the prior's cannot name its checksum."""
    numbers = {word: n for n, word in enumerate(Index(prior).words())}
    about = {"made_from": [prior.checksum, channel.checksum][is_inside:], "rarest": rarest}
    model, rivals = Model(prior, None), find_rivals(prior, channel, rarest)

    def score(rival: str, log_likelihood: float) -> float:
        return log_likelihood + FIXED["frequency"] * sum(
            map(log, map(model.probability, rival.split()))
        )

    scores = {word: max(starmap(score, found)) for word, found in rivals.items() if found}
    return pack("rivals", about, pack_rivals(rivals, numbers, scores))
