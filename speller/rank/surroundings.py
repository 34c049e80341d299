"""Mixes what the cloze network makes of a token's surroundings into its candidates' priors.

Its lift takes the place of a share of the English trigrams' lift. What a corpus adds is left whole.
"""

from __future__ import annotations

from typing import Final

import cython

if not cython.compiled:
    from speller.core.records import (
        AS_TYPED,
        CLOZE_WIDTH,
        CLOZE_WINDOW,
        RESPELLED,
        SETTINGS,
        STOP,
        Array,
        Candidate,
    )
    from speller.prior.cloze import Cloze, setting_of
    from speller.prior.lexicon import is_topical
    from speller.rank.passage import Passage

CLOZE_SHARE: Final = 0.6
TRIGRAMS_GIVE_UP: Final = 0.4  # less than that, since the two know partly different things


def weigh_surroundings(
    cloze: Cloze, passage: Passage, i: int, candidates: Array[Candidate], count: int
) -> None:
    """The typed word comes first. Rivals that the network cannot judge keep their place by it."""
    vector = cython.declare(cython.float[CLOZE_WIDTH])
    _read_window(cloze, passage, i, vector)
    typed, shift = cython.address(passage.tokens[i].spelling), 0.0
    for c in range(count):
        candidate = candidates + c
        word = cython.address(candidate.first)
        if candidate.origin == AS_TYPED or (candidate.origin == RESPELLED and not is_topical(word)):
            letters = candidate.letters if c else cython.cast("const Letter*", typed.letters)
            row = cloze.row_of(word.key, letters, candidate.length if c else typed.length)
            candidate.fit = cloze.lift(row, vector)
            own = CLOZE_SHARE * candidate.fit - TRIGRAMS_GIVE_UP * candidate.english_lift
            shift = shift if c else own
            candidate.log_prior += own
        else:
            candidate.fit = candidates[0].fit
            candidate.log_prior += shift


def _read_window(cloze: Cloze, passage: Passage, i: int, vector: Array[float]) -> None:
    rows = cython.declare(cython.int[CLOZE_WINDOW])
    settings = cython.declare(cython.int[CLOZE_WINDOW])
    reach = CLOZE_WINDOW // 2
    first = last = i
    while first > max(i - reach, 0) and passage.tokens[first].before != STOP:
        first -= 1
    while last < min(i + reach, passage.count - 1) and passage.tokens[last + 1].before != STOP:
        last += 1
    for place in range(CLOZE_WINDOW):
        near = i - reach + place
        rows[place], settings[place] = 0, SETTINGS
        if first <= near <= last:
            token, key = passage.tokens + near, passage.context[passage.places[near]].key
            settings[place] = setting_of(token.shape, token.before, token.after)
            if near != i:
                spelling = cython.address(token.spelling)
                rows[place] = cloze.row_of(key, spelling.letters, spelling.length)
    cloze.read(rows, settings, vector)
