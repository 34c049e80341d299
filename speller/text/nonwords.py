"""Rules for text that is made of letters but is not prose, and so is never corrected.

Most of them judge a chunk: a run of characters between white space.
"""

from __future__ import annotations

from typing import Final

import cython

if not cython.compiled:
    from speller.records import ACCENT, DIGIT, LETTER, NEWLINE, PUNCTUATION, TICK, WHITE
    from speller.text.source import Source

LONGEST_CODE_SPAN: Final = 400  # so that a stray backtick costs a bounded look ahead


def is_code(text: Source, start: int, end: int) -> bool:
    """Whether the chunk is an address, a path, an identifier, a formula or the like."""
    for at in range(start, end):
        found = text.traits_at(at)
        if found & DIGIT and mixes_digits_and_letters(text, at):
            return True
        if found & PUNCTUATION and (
            marks_an_address(text.at(at))
            or joins_names(text, at)
            or opens_a_call(text, at)
            or is_sigil(text, at)
            or is_mojibake(text, at)
        ):
            return True
    return False


def marks_an_address(character: str) -> bool:
    """URLs, e-mail addresses, handles, paths, snake_case and assignments."""
    return character in "/\\@_=`"


def mixes_digits_and_letters(text: Source, at: int) -> bool:
    """Units, ordinals, product codes and hashes: 250ml, 3rd, ZT204."""
    return bool((text.traits_at(at - 1) | text.traits_at(at + 1)) & LETTER)


def joins_names(text: Source, at: int) -> bool:
    """notes.txt, std::move, a->b, R&D, d*mn and [T]he, but not a hyphen or a missing space."""
    character = text.at(at)
    if character not in ".:&*+|^~<>#$%]){}´°" or not text.traits_at(at + 1) & LETTER:
        return False
    if character == "." and text.at(at - 1) == ".":  # an ellipsis
        return False
    if character == "*":  # emphasis, unless it is inside a word
        while text.at(at) == "*":
            at -= 1
        return bool(text.traits_at(at) & LETTER)
    return not text.traits_at(at - 1) & WHITE


def opens_a_call(text: Source, at: int) -> bool:
    """print(x) and rows[i], but not a footnote[1]."""
    return bool(
        text.at(at) in "([{"
        and text.traits_at(at - 1) & LETTER
        and not text.traits_at(at + 1) & DIGIT
    )


def is_sigil(text: Source, at: int) -> bool:
    """#hashtag, $variable, &entity;, .dotfile, :emoji:, <tag>, {placeholder} and --flag."""
    character = text.at(at)
    if character not in "#$%&.:<{~+-" or not text.traits_at(at + 1) & LETTER:
        return False
    if character == "-" and text.at(at - 1) == "-":
        at -= 1
    return bool(text.traits_at(at - 1) & WHITE) or text.at(at - 1) in "([\"'“‘"


def is_mojibake(text: Source, at: int) -> bool:
    """UTF-8 that was once read as Windows-1252, as in "donâ€™t"."""
    return text.at(at - 1) in "âÂÃ" and cython.cast(cython.uint, text.at(at)) > 127


def is_fragment(text: Source, start: int, end: int) -> bool:
    """Whether the word is knowingly incomplete, or the head of a code."""
    if is_hyphen(text.at(end)) and text.traits_at(end + 1) & (WHITE | DIGIT):
        return True  # "pre- and post-war", a word broken at the margin, "abc-1234"
    if text.traits_at(end) & TICK and text.at(end - 1) == "n" and text.at(end - 2) == "i":
        return True  # goin'
    at, line_ends = start - 1, 0
    while text.traits_at(at) & WHITE and start - at < 12:  # back over a line end and an indent
        if text.traits_at(at) & NEWLINE and not (text.at(at) == "\r" and text.at(at + 1) == "\n"):
            line_ends += 1
        at -= 1
    return bool(
        line_ends == 1
        and is_hyphen(text.at(at))
        and text.traits_at(at - 1) & (LETTER | ACCENT)
        and (text.traits_at(at + 1) | text.traits_at(at + 2)) & NEWLINE
    )


def is_hyphen(character: str) -> bool:
    return character in "-\u2010\u2011\xad"


def end_of_code_span(text: Source, start: int) -> int:
    """Where the `code` that opens at `start` closes, or `start` if it is not closed on its line."""
    at = start
    while text.at(at) == "`":
        at += 1
    while at - start < LONGEST_CODE_SPAN and not text.traits_at(at) & NEWLINE:
        if text.at(at) == "`":
            while text.at(at) == "`":
                at += 1
            return at
        at += 1
    return start
