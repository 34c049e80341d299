"""When a corpus's term may replace an everyday word: "mario cart", but not "my cart is empty".

A corpus can make a term a thousand times likelier than it is in English, and that alone would
swallow every right word that looks like it. So the term must be in a phrase that the corpus uses.
There the slip is likelier than the channel knows, since people type the spelling they are used to.
"""

from __future__ import annotations

from typing import Final

import cython

if not cython.compiled:
    from math import log

    from speller.core.records import RESPELLED, Candidate, Spelling
    from speller.prior.lexicon import is_topical
    from speller.rank.passage import Passage
    from speller.search.shortlist import PRIOR_WEIGHT
    from speller.text.characters import append
    from speller.text.sound import sound_alike

FAMILIAR_SOUND: Final = -1.5  # ln P(w|c) for a commoner word that sounds the same
FAMILIAR_LOOK: Final = -4.0  # and for one that is only near
STEADY: Final = 8.0  # uses
MOST_PULL: Final = 6.0  # so that a far-fetched slip stays so


def weigh_topic(passage: Passage, i: int, typed: Candidate, rival: Candidate) -> None:
    """Adjusts a rival of the dictionary word at token i."""
    here, term = passage.context + passage.places[i], cython.address(rival.first)
    if passage.model.unknown.alone or rival.origin != RESPELLED:
        return
    uses = passage.model.pairs(here - 1, term) if is_topical(here - 1) else 0
    uses = max(uses, passage.model.pairs(term, here + 1) if is_topical(here + 1) else 0)
    rival.in_phrase = uses > 0 and is_topical(term) and typed.first.background > term.background
    if not rival.in_phrase:  # it gets no more of a lead than English gives it
        commoner = term.background - typed.first.background
        term.log_probability = min(term.log_probability, typed.first.log_probability + commoner)
        lead = PRIOR_WEIGHT * commoner + rival.english_lift - typed.english_lift
        rival.log_prior = min(rival.log_prior, typed.log_prior + lead)
    else:
        # A phrase in steady use is a title, whatever new words come after it.
        rival.log_prior += log(min(uses, STEADY))
        meant = cython.declare(Spelling)
        meant.length = 0
        append(cython.address(meant), rival.letters, rival.length)
        alike = sound_alike(cython.address(passage.tokens[i].spelling), cython.address(meant))
        pull = min(FAMILIAR_SOUND if alike else FAMILIAR_LOOK, rival.log_likelihood + MOST_PULL)
        rival.log_likelihood = max(rival.log_likelihood, pull)
