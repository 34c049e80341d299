"""Rules for text that is made of letters but is not prose, and so is never corrected.

Most of them judge a chunk: a run of characters between white space.
"""

from typing import Final

import cython

if not cython.compiled:
    from speller.core.records import (
        ACCENT,
        CAPITAL,
        DIGIT,
        FOLDED,
        GLUE,
        LETTER,
        NEWLINE,
        PUNCTUATION,
        TICK,
        WHITE,
    )
    from speller.text.source import TextView

LONGEST_CODE_SPAN: Final = 400  # so that a stray backtick costs a bounded look ahead
LONGEST_INDENT: Final = 80


def is_code(text: TextView, start: int, end: int) -> bool:
    """Whether the chunk is an address, a path, an identifier, a formula or the like."""
    for at in range(start, end):
        found = text.traits_at(at)
        if found & (PUNCTUATION | TICK) and escapes_an_apostrophe(text, at):
            return True
        if found & DIGIT and mixes_digits_and_letters(text, at):
            return True
        if found & PUNCTUATION and (
            marks_an_address(text.at(at))
            or opens_a_numeric_entity(text, at)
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


def lists_alternatives(text: TextView, start: int, end: int) -> bool:
    """Two or three plain words with slashes between them: input/output, but not /usr or a/b.c."""
    while text.at(start) in "([\"'“‘*" and start < end:
        start += 1
    while text.at(end - 1) in ")]\"'”’*.,;:!?" and start < end:
        end -= 1
    slashes = 0
    for at in range(start, end):
        if text.at(at) == "/" and start < at < end - 1 and text.at(at - 1) != "/":
            slashes += 1
        elif not text.traits_at(at) & LETTER:
            return False
    return 1 <= slashes <= 2


def opens_a_numeric_entity(text: TextView, at: int) -> bool:
    """isn&#039;t."""
    return text.at(at) == "&" and text.at(at + 1) == "#"


def escapes_an_apostrophe(text: TextView, at: int) -> bool:
    """doesn''t in SQL, and what a bad conversion leaves of one: doesn"t, doesn?t."""
    end = at
    while end < at + 3 and text.at(end) in "'’\"”?,":
        end += 1
    is_one_tick = end == at + 1 and text.traits_at(at) & TICK
    return bool(end > at and not is_one_tick and is_clitic(text, at, end))


def is_slipped_apostrophe(text: TextView, at: int) -> bool:
    """shouldn;t: the semicolon is the next key."""
    return text.at(at) == ";" and is_clitic(text, at, at + 1)


def is_clitic(text: TextView, mark: int, at: int) -> bool:
    """Whether a word ends at `mark`, and the end of a contraction stands at `at`."""
    if not (text.traits_at(mark - 1) & text.traits_at(at) & LETTER):
        return False
    first, second = text.traits_at(at) & FOLDED, text.traits_at(at + 1) & FOLDED
    if not text.traits_at(at + 1) & (LETTER | DIGIT):
        return cython.cast(cython.Py_UCS4, first) in "tsdm"
    if text.traits_at(at + 2) & (LETTER | DIGIT):
        return False
    return first == second == ord("l") or (second == ord("e") and first in (ord("r"), ord("v")))


def mixes_digits_and_letters(text: TextView, at: int) -> bool:
    """Units, ordinals, product codes and hashes: 250ml, 3rd, ZT204."""
    return bool((text.traits_at(at - 1) | text.traits_at(at + 1)) & LETTER)


def joins_names(text: TextView, at: int) -> bool:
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


def opens_a_call(text: TextView, at: int) -> bool:
    """print(x) and rows[i], but not a footnote[1]."""
    return bool(
        text.at(at) in "([{"
        and text.traits_at(at - 1) & LETTER
        and not text.traits_at(at + 1) & DIGIT
    )


def is_sigil(text: TextView, at: int) -> bool:
    """#hashtag, $variable, &entity;, .dotfile, :emoji:, <tag>, {placeholder} and --flag."""
    character = text.at(at)
    if character not in "#$%&.:<{~+-" or not text.traits_at(at + 1) & LETTER:
        return False
    if character == "-" and text.at(at - 1) == "-":
        at -= 1
    return bool(text.traits_at(at - 1) & WHITE) or text.at(at - 1) in "([\"'“‘"


def is_mojibake(text: TextView, at: int) -> bool:
    """UTF-8 that was once read as Windows-1252, as in "donâ€™t"."""
    return text.at(at - 1) in "âÂÃ" and cython.cast(cython.uint, text.at(at)) > 127


def is_fragment(text: TextView, start: int, end: int) -> bool:
    """Whether the word is knowingly incomplete, or the head of a code."""
    if is_hyphen(text.at(end)) and text.traits_at(end + 1) & (WHITE | DIGIT):
        return True  # "pre- and post-war", a word broken at the margin, "abc-1234"
    if text.traits_at(end) & TICK and text.at(end - 1) == "n" and text.at(end - 2) == "i":
        return True  # goin'
    if text.traits_at(start - 2) & LETTER:  # most words; what follows is for one after a hyphen
        return False
    at, line_ends = start - 1, 0
    while max(start - LONGEST_INDENT, 0) < at and (
        text.traits_at(at) & WHITE or text.at(at) in ">*#/%;|!"
    ):
        if text.traits_at(at) & NEWLINE and not (text.at(at) == "\r" and text.at(at + 1) == "\n"):
            line_ends += 1
        at -= 1  # back over a line end, an indent, and the mark of a quotation or a comment
    return bool(
        line_ends <= 1
        and is_hyphen(text.at(at))
        and text.traits_at(at - 1) & (LETTER | ACCENT)
        and text.traits_at(at + 1) & WHITE
    )


def has_accent(text: TextView, space: int, step: int) -> bool:
    """Whether the word across this space has a letter outside ASCII, and no capital first."""
    at, accented = space + step, False
    while text.at(space) == " " and text.traits_at(at) & (LETTER | TICK | GLUE):
        accented |= cython.cast(cython.uint, text.at(at)) > 127 and not text.traits_at(at) & TICK
        at += step
    return accented and not text.traits_at(min(at - step, space + step)) & CAPITAL


def breaks_off(text: TextView, at: int) -> bool:
    """Whether a dash or an ellipsis starts here, as where speech or a preview is cut short."""
    character, following = text.at(at), text.at(at + 1)
    if character == "-":
        return following in "-\"'”’)?!"
    return character in "—–―⸺…\u2060" or (character == "." and following == ".")


def resumes(text: TextView, at: int) -> bool:
    """Whether a dash or an ellipsis with no word before it ends here, as in "…ssible"."""
    start = at - 3 if text.at(at - 1) == "." else at - 1
    return breaks_off(text, start) and not text.traits_at(start - 1) & LETTER


def says_sic(text: TextView, at: int) -> bool:
    """Whether the bracket here opens [sic], (sic!) or [*sic*]."""
    at += 1
    while text.at(at) in "*_" and text.at(at - 2) != text.at(at):
        at += 1
    return (
        text.at(at) in "sS"
        and text.at(at + 1) in "iI"
        and text.at(at + 2) in "cC"
        and not text.traits_at(at + 3) & LETTER
    )


def is_hyphen(character: str) -> bool:
    return character in "-\u2010\u2011\xad"


def end_of_code_span(text: TextView, start: int) -> int:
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
