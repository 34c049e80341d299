"""Puts corrections back in the writer's own style. Nothing else changes text."""

import unicodedata
from collections.abc import Iterable

from speller.results import Correction, Finding


def fold(word: str) -> str:
    """The form in which models spell a word."""
    word = word.lower()
    if word.isascii():
        return word
    word = word.replace("’", "'").replace("‘", "'").replace("ʼ", "'").replace("i\u0307", "i")
    return unicodedata.normalize("NFC", word)


def restyle(replacement: str, original: str, curly: bool) -> str:
    """A word in the original's case, apostrophe and Unicode form.

    Capitals of its own, as in "PlayStation", are kept only if the original starts with one.
    `curly` chooses the apostrophe where the original has none.
    """
    if (
        original.islower()
        and replacement.islower()
        and replacement.isalpha()
        and replacement.isascii()
    ):
        return replacement
    if len(original) > 1 and original.isupper():
        replacement = replacement.upper()
    elif not original[0].isupper():
        replacement = fold(replacement)
    elif replacement.islower() or replacement.isupper() or not replacement.isalpha():
        replacement = fold(replacement)
        replacement = replacement[0].title() + replacement[1:]
    if " " in replacement or "'" in replacement:
        words = replacement.split(" ")
        replacement = " ".join(["I" + w[1:] if w[:2] in ("i", "i'") else w for w in words])
        ticks = [tick for tick in "'’‘ʼ" if tick in original]
        replacement = replacement.replace("'", ticks[0] if ticks else "’" if curly else "'")
    if not replacement.isascii() and not unicodedata.is_normalized("NFC", original):
        return unicodedata.normalize("NFD", replacement)
    return replacement


def undoubled(finding: Finding, text: str) -> Finding:
    """A doubled word with more than a space between its halves loses one, and keeps its lines."""
    start, end, word = finding.start, finding.end, finding.replacement
    if word is None or end - start == 2 * len(word) + 1 and text[start + len(word)] == " ":
        return finding
    if (
        start > 1
        and text[start - 2].isalnum()
        and text[start - 1] == " "
        and text[start + len(word)].isspace()
    ):
        start, end = start - 1, start + len(word)
    elif (
        text[end : end + 1] == " "
        and text[end + 1 : end + 2].isalpha()
        and text[end - len(word) - 1].isspace()
    ):
        start, end = end - len(word), end + 1
    else:
        return finding._replace(replacement=None).withheld("it is doubled across markup or lines")
    return finding._replace(
        start=start, end=end, original=text[start:end], replacement="", suggestions=("",)
    )


def patch(text: str, changes: Iterable[Correction | Finding]) -> str:
    """The text with each change made. They come in order, and none is a doubt."""
    pieces, done = [], 0
    for change in changes:
        pieces.append(text[done : change.start])
        pieces.append(change.replacement or "")
        done = change.end
    pieces.append(text[done:])
    return "".join(pieces)
