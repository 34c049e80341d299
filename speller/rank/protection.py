"""Marks the tokens that their neighbours show to be acronyms, foreign or a corpus's own."""

from typing import Final

import cython

if not cython.compiled:
    from speller.core.records import (
        AS_ACRONYM,
        AS_FOREIGN,
        AS_IN_CORPUS,
        LOWER,
        MISSPELLING,
        NON_WORD,
        PAUSE,
        SPACE,
        STANDARD,
        STOP,
        UPPER,
    )
    from speller.rank.fragments import protect_fragments
    from speller.rank.passage import Passage
    from speller.text.nonwords import has_accent

FOREIGN: Final = 5.0  # nats of evidence that a clause is in another language
MOST_PER_WORD: Final = 3.0  # so that one borrowed word is not enough
MOST_PER_MISSPELLING: Final = 1.0  # "teh" is tea in Indonesian
LONGEST_ACRONYM: Final = 5


def protect(passage: Passage) -> None:
    foreign_odds = most = 0.0  # for the most foreign run of words that ends here, and for any
    for i in range(passage.count):
        foreign_odds = max(foreign_odds + foreignness(passage, i), 0)
        most = max(most, foreign_odds)
    if most > FOREIGN:
        _protect_foreign(passage)
    if most > MOST_PER_MISSPELLING / 2:
        _protect_borrowed(passage)
    _protect_acronyms(passage)
    protect_fragments(passage)
    if passage.model.depth and _is_in_corpus(passage):
        for i in range(passage.count):
            passage.tokens[i].protected = passage.tokens[i].protected or AS_IN_CORPUS


def _is_in_corpus(passage: Passage) -> bool:
    """Whether the corpus has each word, and each run of two and three. A lone one may be a typo."""
    run, pairs = 0, 0
    for i in range(passage.count):
        word = passage.typed + i
        run = run + 1 if i and passage.tokens[i].before < STOP else 1
        if passage.tokens[i].before == NON_WORD or (
            run > 1
            and passage.tokens[i].before == PAUSE
            and not passage.model.pairs(word - 1, word)
        ):
            run = 1
        if not word.counted or (run > 1 and not passage.model.pairs(word - 1, word)):
            return False
        if run > 2 and not passage.model.has_trigram((word - 2).key, (word - 1).key, word.key):
            return False
        pairs += run > 1
    return pairs > 0 or (passage.count == 1 and passage.typed[0].status >= STANDARD)


def foreignness(passage: Passage, i: int) -> float:
    """Evidence from one word that the text around it is in another language."""
    # Names are at home in any language. This counts, since a branch here is often guessed wrong.
    counts = (passage.tokens[i].shape == LOWER) | (passage.tokens[i].before == STOP)
    most = MOST_PER_MISSPELLING if passage.typed[i].status == MISSPELLING else MOST_PER_WORD
    return counts * max(min(passage.typed[i].foreign_odds, most), -MOST_PER_WORD)


def _protect_borrowed(passage: Passage) -> None:
    """A word of another language beside one with an accent, as in "raison d’être"."""
    for i in range(passage.count):
        token = passage.tokens + i
        if passage.typed[i].foreign_odds > MOST_PER_WORD and passage.typed[i].status < STANDARD:
            known_before = (
                i > 0 and token.before == SPACE and passage.typed[i - 1].status >= STANDARD
            )
            known_after = token.after == SPACE and passage.typed[i + 1].status >= STANDARD
            if not known_before and has_accent(passage.scanner.text, token.start - 1, -1):
                token.protected = AS_FOREIGN
            if not known_after and has_accent(passage.scanner.text, token.end, 1):
                token.protected = AS_FOREIGN


def _protect_acronyms(passage: Passage) -> None:
    """A short word in capitals is an acronym, unless a word beside it is shouted too."""
    for i in range(passage.count if passage.count > 1 else 0):
        if (
            passage.tokens[i].shape == UPPER
            and passage.tokens[i].spelling.length <= LONGEST_ACRONYM
            and (passage.tokens[i].spelling.length > 1 or passage.tokens[i].before != STOP)
            and not (_is_shouted(passage, i - 1) or _is_shouted(passage, i + 1))
        ):
            passage.tokens[i].protected = AS_ACRONYM


def _is_shouted(passage: Passage, i: int) -> bool:
    return (
        0 <= i < passage.count
        and passage.tokens[i].shape == UPPER
        and passage.typed[i].status >= STANDARD
    )


def _protect_foreign(passage: Passage) -> None:
    """Leaves alone a clause that is foreign itself, or unclear and in a foreign sentence."""
    start = 0
    while start < passage.count:
        end = _end_of(passage, start, STOP)
        in_foreign_sentence = _evidence(passage, start, end) > FOREIGN
        while start < end:
            clause_end = _end_of(passage, start, PAUSE)
            enough = -FOREIGN if in_foreign_sentence else FOREIGN
            if _evidence(passage, start, clause_end) > enough:
                for i in range(start, clause_end):
                    passage.tokens[i].protected = AS_FOREIGN
            start = clause_end


def _end_of(passage: Passage, i: int, gap: int) -> int:
    while i < passage.count - 1 and passage.tokens[i].after < gap:
        i += 1
    return i + 1


def _evidence(passage: Passage, start: int, end: int) -> float:
    total = 0.0
    for i in range(start, end):
        total += foreignness(passage, i)
    return total
