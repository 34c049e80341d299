"""Reads the parts of identifiers, where a typo is reported and never rewritten."""

from typing import Final

import cython

if not cython.compiled:
    from speller.markup.prose import Prose

SHORTEST_PART: Final = 5
LONGEST_IDENTIFIER: Final = 80


def read_identifiers(prose: Prose, code: str) -> None:
    """Each distinct one is read at its first place, with each long part as a block."""
    start = 0
    for end in range(len(code) + 1):
        if end < len(code) and _is_in_word(code[end]):
            continue
        if SHORTEST_PART <= end - start <= LONGEST_IDENTIFIER and not "0" <= code[start] <= "9":
            name = code[start:end]
            if name not in prose.names and name.isascii():
                prose.names.add(name)
                _read_parts(prose, name + " ", start)
        start = end + 1


def _is_in_word(character: str) -> bool:
    if character < "\x80":
        return (
            _is_lower(character)
            or _is_upper(character)
            or "0" <= character <= "9"
            or character == "_"
        )
    return character.isalnum()


def _read_parts(prose: Prose, name: str, origin: int) -> None:
    """Those like "Title", "lower" and "UPPER". The name ends with a space."""
    start = 0
    while start + SHORTEST_PART < len(name):
        end = start + 1
        if _is_upper(name[start]) and _is_upper(name[end]):
            while _is_upper(name[end]):
                end += 1
            if _is_lower(name[end]):  # its last capital opens the next part
                start = end - 1
                continue
        elif _is_upper(name[start]) or _is_lower(name[start]):
            while _is_lower(name[end]):
                end += 1
        if end - start >= SHORTEST_PART:
            prose.keep(origin + start, origin + end)
            prose.end_block()
        start = end


def _is_lower(character: str) -> bool:
    return "a" <= character <= "z"


def _is_upper(character: str) -> bool:
    return "A" <= character <= "Z"
