"""Finds a source file's comments, docstrings and strings with tree-sitter."""

import re
from functools import partial
from time import monotonic, thread_time
from typing import NamedTuple

from tree_sitter import Language, Node, Parser, QueryCursor, Tree

from speller.errors import InputError
from speller.markup.grammars import load
from speller.markup.reparsing import LastParse, Span

# In UTF-16 a character's offset is half its byte's, once these are replaced.
NOT_ONE_UNIT = re.compile("[\ud800-\udfff\U00010000-\U0010ffff\0]")
LONE_RETURN = re.compile(r"\r(?!\n)")
AFTER_MACRO = re.compile(r"""(?:[^"/]++|"(?:[^"\\]|\\.)*+"|/(?!/))*+(?<!:)(//[^\r\n]*+)""")
CHUNK = 16_384  # bytes
# Recovery from errors can take quadratic time. Real code takes about 0.1 s a million characters.
SECONDS, SECONDS_A_CHARACTER = 1.0, 3e-6
QUOTES = {'"', "'", "`", '"""', "'''", "string_start", "heredoc_start", "heredoc_beginning"}
KINDS = ("comment", "doc", "bare", "string")  # a node that is captured twice is the earlier kind
OPEN_QUOTE = len(KINDS)


class Syntax(NamedTuple):
    tokens: list[tuple[int, int, str]]  # apart and in order, each with one of KINDS
    has_open_quote: bool  # so that strings may have been taken for code, and code for strings


def parse(source: str, name: str, last: LastParse | None) -> Syntax:
    language, query = load(name)
    text = LONE_RETURN.sub("\n", source) if "\r" in source else source
    if not text.isascii() or "\0" in text:
        text = NOT_ONE_UNIT.sub("_", text)
    old = last.edited(text) if last else None
    tree, cursor = _tree(text, name, language, old), QueryCursor(query)
    spans: list[Span] = []
    if last and old:
        spans, start, end = last.outside_changes(old, tree)
        cursor.set_byte_range(2 * start, 2 * end)
    spans += _spans(source, cursor.captures(tree.root_node))
    spans = sorted(set(spans) if old else spans)
    if last:
        last.keep(text, tree, spans)
    tokens, passed, has_open_quote = [], 0, False
    for start, kind, end in spans:
        if kind == OPEN_QUOTE:
            has_open_quote = True
        elif start >= passed:
            tokens.append((start, end, KINDS[kind]))
            passed = end
    return Syntax(tokens, has_open_quote)


def _tree(text: str, name: str, language: Language, old: Tree | None) -> Tree:
    data = text.encode("utf-16-le")
    allowed = SECONDS + SECONDS_A_CHARACTER * len(text)
    soonest, deadline = monotonic() + allowed, thread_time() + allowed  # the first is quick to read
    parser = Parser(language)
    try:  # a parse can be stopped only if its text comes from a function
        return (partial(parser.parse, old_tree=old) if old else parser.parse)(
            lambda at, _: data[at : at + CHUNK],
            encoding="utf16le",
            progress_callback=lambda *_: monotonic() > soonest and thread_time() > deadline,
        )
    except ValueError:
        raise InputError(f"it is too malformed to be read as {name}") from None


def _spans(source: str, captures: dict[str, list[Node]]) -> list[Span]:
    groups = [captures.get(kind, []) for kind in KINDS]
    groups.append(list(filter(_leaves_quote_open, captures.get("error", ()))))
    spans = [
        (node.start_byte >> 1, kind, node.end_byte >> 1)
        for kind, nodes in enumerate(groups)
        for node in nodes
    ]
    for node in captures.get("macro", ()):
        if comment := AFTER_MACRO.match(source, node.start_byte >> 1, node.end_byte >> 1):
            spans.append((comment.start(1), 0, comment.end()))
    return spans


def _leaves_quote_open(error: Node) -> bool:
    return (
        sum(child.type in QUOTES or child.type == "string_end" for child in error.children) % 2 == 1
    )
