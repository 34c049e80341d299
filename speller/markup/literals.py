"""Reads the words in strings, where a typo is reported and never rewritten."""

import re

from speller.markup.inline import IN_STRINGS, TWO_WORDS, keep_block
from speller.markup.patterns import match
from speller.markup.prose import Prose

NAME_IN_QUOTES = re.compile(r"""(["'])[A-Za-z_]{5,40}+\1""")
OPENING = re.compile(r"""(?:[A-Za-z@$~\#]{0,3}+["'`]++)?""")


def read_string(prose: Prose, start: int, end: int) -> None:
    """Takes the string with its quotes."""
    source = prose.source
    if TWO_WORDS.search(source, start, end):
        start = min(match(OPENING, source, start).end(), end)
        keep_block(prose, IN_STRINGS, start, start + len(source[start:end].rstrip("\"'`#")))
