"""Finds a query's likeliest readings: the lattice's, and a catalogue's entry with its letters."""

from itertools import accumulate
from operator import itemgetter

import cython

from speller.query.readings import Change, Reading
from speller.text.queries import glued

if not cython.compiled:
    from math import exp

    from speller.channel.base import Channel
    from speller.channel.queries import log_spacing
    from speller.core.records import EACH_WORD, QUERY_TERMS, WHOLE_ENTRY, WORD_FREQUENCY
    from speller.prior.entries import Entries
    from speller.prior.model import Model
    from speller.query.beam import Beam
    from speller.query.lattice import Lattice
    from speller.search.cache import Cache
    from speller.search.candidates import Search
    from speller.search.stored import stored_rivals

NO_ACCIDENT = 12  # letters; so many spell an entry only if it was meant, so no search is needed

Weighed = list[tuple[float, Reading]]  # with each one's probability, the likeliest first


class QueryDecoder:
    """Only one thread may use it at a time."""

    def __init__(
        self, model: Model, channel: Channel, weights: list[float], catalogues: list[Entries]
    ) -> None:
        cache = Cache(model, Search(model, channel, stored_rivals(model, channel)))
        self.lattice, self.catalogues = Lattice(model, cache, weights), catalogues
        self.beam, self.query = Beam(self.lattice), self.lattice.query

    def parts(self, line: str, wider: int = 0) -> list[Weighed]:
        """For each part of the line that is in doubt or, if the search is `wider`, for all.

        A query of a usual length is one part.
        """
        found, at = [], 0
        while at < len(line):
            at = self.query.read(line, at)
            if self.query.count and (readings := self._readings(wider)):
                found.append(_weighed(readings))
        return found

    def _readings(self, wider: int) -> list[Reading]:
        is_known = self.lattice.start()
        entry = None if is_known else self._as_entry()
        if is_known or (entry is not None and not entry.changes):
            return [self.beam.as_typed()] if wider else []
        if entry is not None and not wider and self.query.length >= NO_ACCIDENT:
            return [self.beam.as_typed(), entry]
        readings = self.beam.readings(wider, entry is None and not wider)
        return readings if entry is None else [*readings, entry]

    def _as_entry(self) -> Reading | None:
        if not self.catalogues:
            return None
        letters, best = glued(self.query.cut(0, self.query.length)), None
        for catalogue in self.catalogues:
            for number in catalogue.spelled(letters):
                reading = self._respaced(catalogue.words(number), catalogue.log_share(number))
                if reading is not None and not reading.changes:
                    return reading
                if reading is not None and (best is None or _score(reading) > _score(best)):
                    best = reading
        return best

    def _respaced(self, words: list[str], log_share: float) -> Reading | None:
        """The query with the entry's spaces and accents, if that takes away no punctuation."""
        meant = {end: n + 1 for n, end in enumerate(accumulate(map(len, map(glued, words))))}
        typed: list[str] = []
        changes, missing, strays, letters, done = [], 0, 0, 0, 0
        for i in range(self.query.count):
            piece = self.query.pieces + i
            if typed and not piece.spaced:
                return None
            typed.append(self.query.cut(piece.first, piece.last))
            letters += len(glued(typed[len(typed) - 1]))
            if letters not in meant:
                continue
            own = words[done : meant[letters]]
            if " ".join(own).replace("'", "") != " ".join(typed).replace("'", ""):
                start = self.query.starts[(piece + 1 - cython.cast(cython.int, len(typed))).first]
                changes.append(Change(start, self.query.ends[piece.last - 1], " ".join(own)))
            missing, strays = missing + len(own) - 1, strays + len(typed) - 1
            typed, done = [], meant[letters]
        terms = [0.0] * QUERY_TERMS
        terms[WORD_FREQUENCY], terms[WHOLE_ENTRY], terms[EACH_WORD] = log_share, 1.0, len(words)
        log_prior = 0.0
        for term in range(QUERY_TERMS):
            log_prior += self.lattice.weights[term] * terms[term]
        return Reading(tuple(changes), log_prior, log_spacing(missing, strays), terms)


def _score(reading: Reading) -> float:
    return reading[1] + reading[2]


def _weighed(readings: list[Reading]) -> Weighed:
    """Several ways may lead to one reading, and the likeliest stands for it."""
    best: dict[tuple[Change, ...], tuple[float, Reading]] = {}
    top, total = -1e30, 0.0
    for reading in readings:
        score, known = _score(reading), best.get(reading[0])
        if known is None or score > known[0]:
            best[reading[0]], top = (score, reading), max(top, score)
    for score, _ in best.values():
        total += exp(score - top)
    weighed = [(exp(score - top) / total, reading) for score, reading in best.values()]
    weighed.sort(key=itemgetter(0), reverse=True)
    return weighed
