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

    from speller.prior.model import Model
    from speller.rank.shortlist import PRIOR_WEIGHT
    from speller.records import RESPELLED, Candidate, Spelling, Word
    from speller.text.characters import append
    from speller.text.sound import sound_alike

TOPICAL: Final = 3.0  # nats by which the corpus has raised a word
FAMILIAR_SOUND: Final = -1.5  # ln P(w|c) for a commoner word that sounds the same
FAMILIAR_LOOK: Final = -4.0  # and for one that is only near
STEADY: Final = 8.0  # uses
MOST_PULL: Final = 6.0  # so that a far-fetched slip stays so


def weigh_topic(
    model: Model, here: Word, typed: Word, spelling: Spelling, rival: Candidate
) -> None:
    """Adjusts the rival of a dictionary word, which stands at `here` in the passage's reading."""
    term = cython.address(rival.first)
    advantage = _boost(term) - _boost(typed)
    if rival.origin != RESPELLED or advantage <= 0:
        return
    uses = model.pairs(here - 1, term) if is_topical(here - 1) else 0
    uses = max(uses, model.pairs(term, here + 1) if is_topical(here + 1) else 0)
    if not uses:
        rival.log_prior -= PRIOR_WEIGHT * advantage
    elif typed.background > term.background and is_topical(term):
        # A phrase in steady use is a title, whatever new words come after it.
        rival.log_prior += log(min(uses, STEADY))
        meant = cython.declare(Spelling)
        meant.length = 0
        append(cython.address(meant), rival.letters, rival.length)
        pull = FAMILIAR_SOUND if sound_alike(spelling, cython.address(meant)) else FAMILIAR_LOOK
        rival.log_likelihood = max(
            rival.log_likelihood, min(pull, rival.log_likelihood + MOST_PULL)
        )


def is_topical(word: Word) -> bool:
    return _boost(word) > TOPICAL


def _boost(word: Word) -> float:
    return word.log_probability - word.background
