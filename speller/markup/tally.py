"""Counts a few words in a long text, in one pass."""

from __future__ import annotations


def tally(text: str, words: set[str]) -> dict[str, int]:
    """How often each lower-case word is a whole run of letters, in any case."""
    counts = dict.fromkeys(words, 0)
    wanted = bytearray(1 << 16)  # so that nearly every other word is passed without a copy
    for word in words:
        wanted[_signature(word, 0, len(word))] = 1
    start, length = 0, len(text)
    for at in range(length + 1):
        if at == length or not _is_letter(text[at]):
            if at > start and wanted[_signature(text, start, at)]:
                word = text[start:at].lower()
                if word in counts:
                    counts[word] += 1
            start = at + 1
    return counts


def _is_letter(character: str) -> bool:
    return 97 <= ord(character) | 32 <= 122 or (ord(character) > 127 and character.isalpha())


def _signature(text: str, start: int, end: int) -> int:
    first, middle, last = ord(text[start]), ord(text[(start + end) // 2]), ord(text[end - 1])
    return (first & 31) << 11 | (middle & 7) << 8 | (last & 31) << 3 | (end - start) & 7
