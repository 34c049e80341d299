"""Reads the words in strings and identifiers, where a typo is reported and never rewritten."""

from __future__ import annotations

import re
from itertools import accumulate

from speller.markup.inline import IN_STRINGS, TWO_WORDS, keep_block
from speller.markup.patterns import match
from speller.markup.prose import Prose

NAME_IN_QUOTES = re.compile(r"""(["'])[A-Za-z_]{5,40}+\1""")
OPENING = re.compile(r"""(?:[A-Za-z@$~\#]{0,3}+["'`]++)?""")
IDENTIFIER = re.compile(r"(\w{5,})")
LONGEST_IDENTIFIER = 80
PART = re.compile(r"[A-Z][a-z]{4,}+|(?<![A-Za-z])[a-z]{5,}+|(?<![A-Z])[A-Z]{5,}+(?![a-z])")


def read_string(prose: Prose, start: int, end: int) -> None:
    """Takes the string with its quotes."""
    source = prose.source
    if TWO_WORDS.search(source, start, end):
        start = min(match(OPENING, source, start).end(), end)
        keep_block(prose, IN_STRINGS, start, start + len(source[start:end].rstrip("\"'`#")))


def read_identifiers(prose: Prose, code: str) -> None:
    """Each distinct one is read at its first place, with each long part as a block."""
    pieces = IDENTIFIER.split(code)
    names, starts = pieces[1::2], list(accumulate(map(len, pieces)))[:-1:2]
    first = dict(zip(reversed(names), reversed(starts), strict=True))
    new = sorted((first[name], name) for name in first.keys() - prose.names)
    prose.names.update(first)
    for start, name in new:
        if name.isascii() and len(name) <= LONGEST_IDENTIFIER and not name[0].isdigit():
            for part in PART.finditer(name):
                prose.keep(start + part.start(), start + part.end())
                prose.end_block()
