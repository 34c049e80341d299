"""Reads the words in strings and identifiers, where a typo is reported and never rewritten."""

from __future__ import annotations

import re
from itertools import accumulate

from speller.markup.prose import Prose

NAME_IN_QUOTES = re.compile(r"""(["'])[A-Za-z_]{5,40}+\1""")
OPENING = re.compile(r"""(?:[A-Za-z@$~\#]{0,3}+["'`]++)?""")
TWO_WORDS = re.compile(r"[A-Za-z] [A-Za-z]{2}")
NOT_TEXT = re.compile(
    r"""[\\%{$\#<] (?:
        (?<=\\) (?: (?P<space>[nrt]|\r?\n) | \([^()]*+\) | (?s:.)\w*+ )
      | (?<=%) (?:\(\w*+\))? [-+\#\d.*$]*+ [A-Za-z]++
      | (?<=[$\#]) (?: \{[^{}]*+\} | \w++ )
      | (?<=\{) [^{}]*+\}
      | (?<=<) /?\w[^<>]*+>
    )""",
    re.X,
)
IDENTIFIER = re.compile(r"(\w{5,})")
LONGEST_IDENTIFIER = 80
PART = re.compile(r"[A-Z][a-z]{4,}+|(?<![A-Za-z])[a-z]{5,}+|(?<![A-Z])[A-Z]{5,}+(?![a-z])")


def read_string(prose: Prose, start: int, end: int) -> None:
    """Escapes and placeholders are holes. A string without two words in a row is left out."""
    source = prose.source
    if not TWO_WORDS.search(source, start, end):
        return
    opening = OPENING.match(source, start, end)
    start = opening.end() if opening else start
    end = start + len(source[start:end].rstrip("\"'`#"))
    for found in NOT_TEXT.finditer(source, start, end):
        prose.keep(start, found.start())
        if found["space"]:
            prose.put("\t")
        else:
            prose.hole()
        start = found.end()
    prose.keep(start, end)
    prose.end_block()


def read_identifiers(prose: Prose, code: str) -> None:
    """Each distinct one is read at its first place, with each long part as a block."""
    pieces = IDENTIFIER.split(code)
    names, starts = pieces[1::2], list(accumulate(map(len, pieces)))[:-1:2]
    first = dict(zip(reversed(names), reversed(starts), strict=True))
    for start, name in sorted(zip(first.values(), first, strict=True)):
        if name.isascii() and len(name) <= LONGEST_IDENTIFIER and not name[0].isdigit():
            for part in PART.finditer(name):
                prose.keep(start + part.start(), start + part.end())
                prose.end_block()
