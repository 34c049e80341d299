"""Reads Typst: its markup, and the content blocks in its code."""

import re

from speller.markup.limits import DEEPEST_NESTING, too_deep
from speller.markup.metadata import is_foreign
from speller.markup.patterns import match, with_line_feeds
from speller.markup.prose import Prose

_ANYWHERE = r"""(?P<comment> //.*+ ) | (?P<nested> /\* )
    | (?P<raw> (?P<ticks>`{3,}+)(?s:.*?)(?:(?P=ticks)|\Z) | `[^`]*+`?
        | \$(?:[^$\\"]++|\\(?s:.)|"[^"]*+"?)*+\$? )
    | (?P<open> \[ ) | (?P<close> \] )"""
MARKUP = re.compile(
    rf"""(?=[<@\\/`$\[\]\#\n~*_] | http | ^) (?:  # this rules out most places quickly
        (?P<name> https?://[^\s\]]*+ | <[\w:.-]++> | @[\w-]++(?:[:.][\w-]++)*+ | \\\S\w*+ )
      | {_ANYWHERE}
      | (?P<statement> \#(?:let|set|show|import|include|if|for|while|context|return)(?![\w-]) )
      | (?P<expression> \#(?:[\w-]++|"(?:[^"\\]++|\\.)*+"?)? )
      | ^[ \t]*+=++[ ] (?=(?P<heading>[^\n<]*+))
      | (?P<block> \n[ \t]*+(?=\n) | ^[ \t]*+(?:[-+/]|\d++\.)[ ] )
      | (?P<space> ~ | \\ ) | (?P<emphasis> (?<![^\W_])[*_] | [*_](?![^\W_]) ) )""",
    re.X | re.M,
)
CODE = re.compile(
    rf"""{_ANYWHERE} | (?P<string> "(?:[^"\\]++|\\(?s:.))*+"? )
      | (?P<enter> [({{] ) | (?P<leave> [)}}] ) | (?P<end> [\n;] )""",
    re.X,
)
CALL = re.compile(r"(?:\.[^\W\d][\w-]*+)*+([(\[{]?)")
COMMENT_MARK = re.compile(r"/\*|\*/")
LANGUAGE = re.compile(r'#set text\([^()]*?\blang: *+"(\w++)')
# What is open: content in square brackets, code in other brackets, a statement, or an expression.
CONTENT, BRACKETS, STATEMENT, EXPRESSION = range(4)


def read(prose: Prose, language: str) -> None:
    text = with_line_feeds(prose.source)
    declared = LANGUAGE.search(text)
    if is_foreign(prose, declared and declared[1], language):
        return
    modes, at, heading_end = [CONTENT], 0, len(text)
    while at < len(text):
        if len(modes) > DEEPEST_NESTING:
            raise too_deep()
        if modes[-1] == EXPRESSION:  # it goes on for as long as fields and arguments touch it
            call = match(CALL, text, at)
            at = call.end()
            if call[1]:
                modes.append(CONTENT if call[1] == "[" else BRACKETS)
                prose.put("\t" * (call[1] == "["))
            else:
                modes.pop()
            continue
        token = (MARKUP if modes[-1] == CONTENT else CODE).search(text, at)
        start = token.start() if token else len(text)
        if modes[-1] == CONTENT:
            if at <= heading_end < start:
                prose.keep(at, heading_end)
                prose.end_block()
                at = heading_end
            prose.keep(at, start)
        if not token:
            break
        at = _token(prose, text, token, modes)
        if token.lastgroup == "heading":
            heading_end = token.end("heading")


def _token(prose: Prose, text: str, token: re.Match[str], modes: list[int]) -> int:
    """Returns where reading goes on."""
    kind, mode = token.lastgroup, modes[-1]
    if kind in ("comment", "nested"):
        end = token.end() if kind == "comment" else _past_comment(text, token.start())
        prose.comments.append((token.start(), end))
        return end
    if kind in ("open", "close") and not (kind == "close" and mode == STATEMENT):
        prose.put("\t")
        if kind == "open":
            modes.append(CONTENT)
        elif mode == CONTENT and len(modes) > 1:
            modes.pop()
    elif kind == "enter":
        modes.append(BRACKETS)
    elif (kind == "leave" and mode == BRACKETS) or (kind in ("end", "close") and mode == STATEMENT):
        modes.pop()
        return token.start() if kind == "close" else token.end()
    elif kind in ("block", "heading"):
        prose.end_block()
    elif kind == "space":
        prose.put(" ")
    elif mode == CONTENT and kind != "emphasis":
        prose.hole()
        if kind in ("statement", "expression"):
            modes.append(STATEMENT if kind == "statement" else EXPRESSION)
    return token.end()


def _past_comment(text: str, at: int) -> int:
    depth = 0
    for mark in COMMENT_MARK.finditer(text, at):
        depth += 1 if mark[0] == "/*" else -1
        if not depth:
            return mark.end()
    return len(text)
