"""Asks the cloze network how well each of a token's candidates fits its surroundings."""

from typing import Final

import cython

if not cython.compiled:
    from speller.core.records import (
        AS_TYPED,
        CLOZE,
        CLOZE_WIDTH,
        CLOZE_WINDOW,
        RESPELLED,
        SETTINGS,
        STOP,
        TRIGRAMS,
        Array,
        Candidate,
        Score,
        Spelling,
    )
    from speller.core.table import key_of
    from speller.prior.cloze import Cloze, setting_of
    from speller.prior.lexicon import is_topical
    from speller.rank.passage import Passage

STAND_IN: Final = 0.67  # of the trigrams' lift, for a candidate that the network cannot judge


def add_cloze_terms(
    cloze: Cloze,
    passage: Passage,
    i: int,
    candidates: Array[Candidate],
    scores: Array[Score],
    count: int,
) -> None:
    """The typed word comes first."""
    vector = cython.declare(cython.float[CLOZE_WIDTH])
    _read_window(cloze, passage, i, 0, vector)
    typed = cython.address(passage.tokens[i].spelling)
    for c in range(count):
        candidate = candidates + c
        word = cython.address(candidate.first)
        if candidate.origin == AS_TYPED or (candidate.origin == RESPELLED and not is_topical(word)):
            letters = candidate.letters if c else cython.cast("const Letter*", typed.letters)
            row = cloze.row_of(word.key, letters, candidate.length if c else typed.length)
            scores[c].terms[CLOZE] = cloze.lift(row, vector)
        else:
            lead = scores[c].terms[TRIGRAMS] - scores[0].terms[TRIGRAMS]
            scores[c].terms[CLOZE] = scores[0].terms[CLOZE] + STAND_IN * lead


def fit_for_two(cloze: Cloze, passage: Passage, i: int, meant: Spelling) -> float:
    """The lift of one word in place of token i and the next."""
    vector = cython.declare(cython.float[CLOZE_WIDTH])
    _read_window(cloze, passage, i, 1, vector)
    key = key_of(meant.letters, meant.length)
    return cloze.lift(cloze.row_of(key, meant.letters, meant.length), vector)


def _read_window(cloze: Cloze, passage: Passage, i: int, more: int, vector: Array[float]) -> None:
    """Around a gap that is token i and `more` tokens after it."""
    rows = cython.declare(cython.int[CLOZE_WINDOW])
    settings = cython.declare(cython.int[CLOZE_WINDOW])
    reach = CLOZE_WINDOW // 2
    first, last = i, i + more
    while first > max(i - reach, 0) and passage.tokens[first].before != STOP:
        first -= 1
    while (
        last < min(i + more + reach, passage.count - 1) and passage.tokens[last + 1].before != STOP
    ):
        last += 1
    for place in range(CLOZE_WINDOW):
        near = i - reach + place + (more if place > reach else 0)
        rows[place], settings[place] = 0, SETTINGS
        if near == i:
            token = passage.tokens + i
            settings[place] = setting_of(token.shape, token.before, (token + more).after)
        elif first <= near <= last:
            token, key = passage.tokens + near, passage.context[passage.places[near]].key
            settings[place] = setting_of(token.shape, token.before, token.after)
            rows[place] = cloze.row_of(key, token.spelling.letters, token.spelling.length)
    cloze.read(rows, settings, vector)
