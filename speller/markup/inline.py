"""Reads running text whose markup one pattern can find."""

import re

from speller.markup.prose import Prose

# Six plain words in a row, which code and keys seldom have.
PLAIN_WORDS = re.compile(r"(?<![^\s{'\"])(?:[A-Za-z][a-z]*+[,.]?\s++){5}[a-z]{2}")
TWO_WORDS = re.compile(r"[A-Za-z] [A-Za-z]{2}")
# Escapes, placeholders, tags and entities.
IN_STRINGS = re.compile(
    r"""[\\%{$\#<&] (?:
        (?<=\\) (?: (?P<gap>[nrt]|\r?\n) | \([^()]*+\) | (?s:.)\w*+ )
      | (?<=%) (?:\(\w*+\))? [-+\#\d.*$]*+ [A-Za-z]++
      | (?<=[$\#]) (?: \{[^{}]*+\} | \w++ )
      | (?<=\{) [^{}]*+\}
      | (?<=<) /?\w[^<>]*+>
      | (?<=&) \#?\w++;
    )""",
    re.X,
)


def keep_text(prose: Prose, markup: re.Pattern[str], start: int, end: int) -> None:
    """Keeps source[start:end], with a hole for each match of `markup`.

    But a group named `text...` is kept, as a link's text is. One named `mark...` is passed over in
    silence, as emphasis is, and one named `gap...` ends the context.
    """
    for found in markup.finditer(prose.source, start, end):
        prose.keep(start, found.start())
        kind, start = found.lastgroup or "", found.end()
        if kind.startswith("text"):  # which must not hold another
            keep_text(prose, markup, *found.span(kind))
        elif kind.startswith("gap"):
            prose.put("\t")
        elif not kind.startswith("mark"):
            prose.hole()
    prose.keep(start, end)


def keep_block(prose: Prose, markup: re.Pattern[str], start: int, end: int) -> None:
    prose.end_block()
    keep_text(prose, markup, start, end)
    prose.end_block()


def keep_value(prose: Prose, start: int, end: int) -> None:
    """Keeps a string, or the value of a key or an attribute, if it has two words in a row."""
    if TWO_WORDS.search(prose.source, start, end):
        if prose.source[start - 1 : start] == "'":
            prose.quoted.append((start, end))
        keep_block(prose, IN_STRINGS, start, end)
