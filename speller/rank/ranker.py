"""Sets the terms of score.py for one token's candidates, and finds the likeliest rival.

The cheap terms come first. The rest are worked out only if some rival then has a chance.
"""

from typing import Final

import cython

if not cython.compiled:
    from math import exp, log

    from cython.cimports.libc.string import memset

    from speller.channel.base import Channel
    from speller.core.records import (
        ARTICLE,
        AS_TYPED,
        CORPUS,
        FREQUENCY,
        JOINED,
        LOST_ACCENTS,
        LOWER,
        MISSPACED,
        MISSPELLED,
        NAME,
        OFFENSIVE,
        PINNED,
        POSSESSIVE,
        RESPELLED,
        STANDARD,
        TERMS,
        TRIGRAMS,
        UNLISTED,
        WRONG_ARTICLE,
        Array,
        Candidate,
        Score,
    )
    from speller.prior.lexicon import is_topical, is_unusual
    from speller.prior.model import Model
    from speller.rank.articles import clash, has_articles
    from speller.rank.evidence import Witness
    from speller.rank.passage import Passage, tokens_replaced
    from speller.rank.proposals import Proposals
    from speller.rank.score import add_up, total
    from speller.rank.surroundings import add_cloze_terms
    from speller.rank.topics import add_topic_terms
    from speller.search.cache import Cache
    from speller.search.candidates import Search, has_two_words, log_frequency
    from speller.search.shortlist import PRIOR_WEIGHT
    from speller.text.characters import is_ascii, is_possessive

HOPELESS: Final = 3.3  # nats behind a dictionary word
PARTED: Final = 2.0  # and more for a join, since the n-grams have "no where" as people typed it


def is_offensive(candidate: Candidate) -> bool:
    return candidate.first.offensive or (has_two_words(candidate) and candidate.second.offensive)


class Ranker:
    candidates: Array[Candidate]
    scores: Array[Score]
    weights: Array[float]

    def __init__(
        self, model: Model, channel: Channel, search: Search, weights: list[float]
    ) -> None:
        self.passage = Passage(model, channel.marks, Cache(model, search))
        self.proposals, self.witness = Proposals(self.passage, channel, search), Witness(model)
        self.candidates, self.wider = self.proposals.found, self.proposals.search.wider
        for term in range(TERMS):
            self.weights[term] = weights[term]

    def rank(self, i: int, doubts: int, wanted: int) -> bool:
        """Says whether any rival has a chance. `wanted` asks for that many, however unlikely."""
        self.proposals.start(i)
        if doubts & MISSPELLED:
            self.proposals.add_respellings(i, wanted)
        if doubts & WRONG_ARTICLE:
            self.proposals.add_other_article(i)
        if doubts & MISSPACED:
            self.proposals.add_respacings(i)
        self.count, self.best, self.lead = 0, 0, -1000.0
        if self.proposals.count > 1 or wanted:
            self._set_cheap_terms(i)
        leeway = self.passage.leeway if self.passage.typed[i].status >= STANDARD else 0
        return self.lead > -self._margin(i) - leeway

    def rank_in_full(self, i: int, doubts: int, wanted: int) -> int:
        """Answers as `rank` does, with all the terms set and the document's own words as rivals."""
        token = self.passage.tokens + i
        has_a_chance = self.rank(i, doubts, wanted) or wanted > 0
        if is_unusual(self.passage.typed + i):
            self.witness.prepare(token.start, token.end)
            self.proposals.add_neighbours(i, self.witness.prose)
            if self.witness.project is not None:
                self.proposals.add_neighbours(i, self.witness.project)
            if self.proposals.neighbours:
                self._set_cheap_terms(i)
        if not (has_a_chance or self.proposals.is_telling):
            return False
        if self.passage.model.cloze is not None and self.passage.count > 1:
            add_cloze_terms(
                self.passage.model.cloze, self.passage, i, self.candidates, self.scores, self.count
            )
        self.add_up()
        if self.lead <= -self._margin(i) and not (wanted or self.proposals.is_telling):
            return False
        self.lead_in_passage = self.lead
        self.witness.prepare(token.start, token.end)
        if self.witness.source.words > 1 or self.witness.project is not None:
            for c in range(self.count):
                self._add_document_terms(i, self.candidates + c, self.scores + c)
            self.add_up()
        return True

    def add_up(self) -> None:
        """Sets `best`, the likeliest rival, and its `lead` over the typed word."""
        self.best = min(self.count - 1, 1)
        for c in range(self.count):
            add_up(self.scores + c, self.weights)
            if c > 1 and total(self.scores + c) > total(self.scores + self.best):
                self.best = c
        self.lead = total(self.scores + self.best) - total(self.scores + 0)

    def log_rivals(self) -> float:
        """ln of the sum of P(w|c) · P(c|context) over the rivals."""
        top, found = total(self.scores + self.best), 0.0
        for c in range(1, self.count):
            found += exp(total(self.scores + c) - top)
        return top + log(found)

    def _margin(self, i: int) -> float:
        if self.passage.typed[i].status >= STANDARD:
            more = PARTED if self.count and self.candidates[self.best].origin == JOINED else 0
            return HOPELESS + self.wider + self.passage.slack / 2.0 + more
        return self.passage.margin(i)

    def _set_cheap_terms(self, i: int) -> None:
        """Until the cloze network is asked, the trigrams count in full for `best` and `lead`."""
        first, self.count = self.count, self.proposals.count
        for c in range(first, self.count):
            candidate, score = self.candidates + c, self.scores + c
            memset(score, 0, cython.sizeof(Score))
            score.log_likelihood = candidate.log_likelihood
            self._set_context_terms(i, candidate, score)
            if c:
                self._set_kind_terms(i, candidate, score)
            if c and self.passage.typed[i].status >= STANDARD and self.passage.model.depth:
                add_topic_terms(self.passage, i, candidate, score, self.scores + 0)
            add_up(score, self.weights)
            more = (1 - self.weights[TRIGRAMS]) * (
                score.terms[TRIGRAMS] - self.scores[0].terms[TRIGRAMS]
            )
            lead = total(score) + more - total(self.scores + 0)
            if c and lead > self.lead:
                self.best, self.lead = c, lead

    def _set_context_terms(self, i: int, candidate: Candidate, score: Score) -> None:
        score.terms[FREQUENCY] = log_frequency(candidate)
        lift = self.passage.lift(i, candidate)
        if tokens_replaced(candidate) == 2:
            # The other candidates leave the next word standing, and are not charged for it.
            score.terms[FREQUENCY] -= self.passage.scores[i + 1] / PRIOR_WEIGHT
            lift -= self.passage.lift_at(self.passage.places[i] + 3)
        general = lift if self.passage.model.has_ngrams else 0
        is_one_word = candidate.origin == AS_TYPED or candidate.origin == RESPELLED
        if is_one_word and has_articles(self.passage):
            score.terms[ARTICLE] = clash(self.passage, i, candidate.first.key)
        if is_one_word and self.passage.model.has_ngrams and self.passage.model.depth:
            general = self.passage.general_lift(i, cython.address(candidate.first))
        score.terms[TRIGRAMS], score.terms[CORPUS] = general, lift - general

    def _set_kind_terms(self, i: int, rival: Candidate, score: Score) -> None:
        """For what frequencies overrate, as a word that someone was trying to spell."""
        word, token = cython.address(rival.first), self.passage.tokens + i
        score.terms[OFFENSIVE] = is_offensive(rival)
        if rival.origin != RESPELLED:
            return
        score.terms[LOST_ACCENTS] = (
            not is_ascii(token.spelling.letters, token.spelling.length)
            and is_ascii(rival.letters, rival.length)
            and not (self.passage.model.rules.elides or self.passage.scanner.lenient)
        )
        if not is_topical(word) and word.status != PINNED:
            score.terms[NAME] = word.name != 0 and token.shape == LOWER
            score.terms[UNLISTED] = word.status < STANDARD and word.counted == 0
            score.terms[POSSESSIVE] = self.passage.count == 1 and is_possessive(
                rival.letters, rival.length
            )

    def _add_document_terms(self, i: int, candidate: Candidate, score: Score) -> None:
        typed = self.passage.typed + i
        self.witness.add_terms(
            cython.address(candidate.first), candidate.first.key == typed.key, 1, score
        )
        if has_two_words(candidate):
            self.witness.add_terms(cython.address(candidate.second), False, 1, score)
        if tokens_replaced(candidate) == 2:
            self.witness.add_terms(typed + 1, True, -1, score)
