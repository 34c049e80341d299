"""Marks the tokens that are pieces of words, or are misspelled on purpose.

The scanner's hints say where to look, and the lexicon settles it: "impossib—" is the start of a
word, and "beleive—" is not.
"""

from typing import Final

import cython

from speller.text.characters import word_set

if not cython.compiled:
    from speller.core.records import (
        APOSTROPHE,
        AS_FRAGMENT,
        AS_PATH,
        AS_SIC,
        LISTED,
        MAX_LETTERS,
        MAY_LACK_END,
        MAY_LACK_START,
        MISSPELLING,
        OPENS_QUOTATION,
        SIC,
        SIC_QUOTATION,
        SLASHED,
        STANDARD,
        STOP,
        STRAY_TICK,
        Array,
        Spelling,
        Word,
    )
    from speller.core.table import key_of
    from speller.rank.passage import Passage

ELIDED: Final = 2  # letters at most, for an apostrophe
ANY_WORD: Final = -30.0
COMMON_WORD: Final = -12.0  # ln P; a known misspelling is likelier than a piece of a rarer word
SIC_REACH: Final = 4  # words
SHORTEST_ALTERNATIVE: Final = 4  # letters; "km/hr" is right
# Everyday words that start a path, a branch's name or a media type.
FOLDERS: Final = word_set(
    """app application apps assets audio branch bug build cache common components content core data
    doc docs example examples feature features files fix font home hotfix image images include lib
    main master media message model models modules origin package packages pages plugins public
    release resources scripts share source spec static support system template templates test tests
    text tools upstream user users vendor video views web"""
)


def protect_fragments(passage: Passage) -> None:
    for i in range(passage.count):
        token = passage.tokens + i
        if token.spelling.length == 1 and token.spelling.letters[0] == ord("t") and i:
            _protect_stem_of_negation(passage, i - 1)
        if token.hints & (SIC | SIC_QUOTATION):
            _protect_sic(passage, i)
        if token.hints & SLASHED and i:
            _protect_path(passage, i - 1, i)
            _protect_path(passage, i, i - 1)
        if token.hints & STRAY_TICK and _is_bare_negation(passage, i):
            token.end += 1  # doesnt': the tick is the word's own
        elif token.hints & (MAY_LACK_START | MAY_LACK_END | STRAY_TICK) and _is_piece(passage, i):
            token.protected = AS_FRAGMENT


def _is_piece(passage: Passage, i: int) -> bool:
    token, status = passage.tokens + i, passage.typed[i].status
    part = cython.address(token.spelling)
    if token.hints & (MAY_LACK_START | STRAY_TICK) and status >= LISTED:
        return token.hints & STRAY_TICK != 0 or status < STANDARD
    if status >= STANDARD:
        return False
    floor = COMMON_WORD if status == MISSPELLING else ANY_WORD
    if token.hints & MAY_LACK_START:
        elided = token.hints & OPENS_QUOTATION
        if passage.model.has_longer(part, True, ELIDED if elided else MAX_LETTERS, floor):
            return True
        if elided and part.length > 3 and part.letters[0] == ord("t"):  # 'twould
            return _is_word(passage, part.letters + 1, part.length - 1)
    most = MAX_LETTERS if token.hints & MAY_LACK_END else ELIDED if token.hints & STRAY_TICK else 0
    return most > 0 and passage.model.has_longer(part, False, most, floor)


def _is_bare_negation(passage: Passage, i: int) -> bool:
    meant = cython.declare(Spelling, passage.tokens[i].spelling)
    if not (2 < meant.length < MAX_LETTERS and meant.letters[meant.length - 1] == ord("t")):
        return False
    meant.letters[meant.length - 1], meant.letters[meant.length] = APOSTROPHE, ord("t")
    return _is_word(passage, meant.letters, meant.length + 1)


def _protect_stem_of_negation(passage: Passage, i: int) -> None:
    """The first half of "doesn t", as a tokenizer leaves it."""
    spelling = cython.address(passage.tokens[i].spelling)
    if spelling.letters[spelling.length - 1] == ord("n"):
        passage.tokens[i].protected = AS_FRAGMENT


def _protect_sic(passage: Passage, last: int) -> None:
    """The quotation that the mark follows, or else the nearest word that is not an everyday one."""
    whole = passage.tokens[last].hints & SIC_QUOTATION
    for i in range(last, -1 if whole else max(last - SIC_REACH, -1), -1):
        token = passage.tokens + i
        token.protected = AS_SIC
        if token.hints & OPENS_QUOTATION:
            break
        if not whole and (passage.typed[i].status < STANDARD or token.before == STOP):
            break


def _protect_path(passage: Passage, i: int, other: int) -> None:
    """Across a slash, only a non-word beside a plain English word is in question."""
    token = passage.tokens + i
    is_path = (
        passage.typed[i].status >= LISTED
        or token.spelling.length < SHORTEST_ALTERNATIVE
        or passage.typed[other].status != STANDARD
        or passage.typed[other].name != 0
        or FOLDERS.get(passage.typed[other].key) != 0
    )
    if is_path:
        token.protected = AS_PATH


def _is_word(passage: Passage, letters: Array[int], length: int) -> bool:
    word = cython.declare(Word)
    passage.model.find(key_of(letters, length), cython.address(word))
    return word.status >= STANDARD
