"""When a corpus's term may replace an everyday word: "mario cart", but not "my cart is empty".

A corpus can make a term a thousand times likelier than it is in English, and that alone would
swallow every right word that looks like it. So the term must be in a phrase that the corpus uses.
"""

from typing import Final

import cython

if not cython.compiled:
    from math import log

    from speller.core.records import (
        CORPUS,
        FREQUENCY,
        OFF_TOPIC,
        PHRASE,
        PHRASE_USES,
        RESPELLED,
        Candidate,
        Score,
    )
    from speller.prior.lexicon import is_topical
    from speller.rank.passage import Passage
    from speller.search.shortlist import PRIOR_WEIGHT

STEADY: Final = 8.0  # uses; a phrase in steady use is a title, whatever new words come after it


def add_topic_terms(passage: Passage, i: int, rival: Candidate, score: Score, typed: Score) -> None:
    """For a rival of the dictionary word at token i."""
    here, term = passage.context + passage.places[i], cython.address(rival.first)
    if passage.model.unknown.alone or rival.origin != RESPELLED:
        return
    uses = passage.model.pairs(here - 1, term) if is_topical(here - 1) else 0
    uses = max(uses, passage.model.pairs(term, here + 1) if is_topical(here + 1) else 0)
    in_english = term.background - passage.typed[i].background
    if uses > 0 and is_topical(term) and in_english < 0:
        score.terms[PHRASE], score.terms[PHRASE_USES] = 1, log(min(uses, STEADY))
    else:
        raised = PRIOR_WEIGHT * (score.terms[FREQUENCY] - typed.terms[FREQUENCY] - in_english)
        score.terms[OFF_TOPIC] = -max(raised + score.terms[CORPUS] - typed.terms[CORPUS], 0)
