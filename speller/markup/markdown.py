"""Reads Markdown with pulldown-cmark: CommonMark, GitHub's extensions, maths and wiki links."""

from __future__ import annotations

import re
from typing import Any

import pyromark

from speller.markup.embedded import DISPLAY_MATHS, TEMPLATE, TEX, end_of_front_matter
from speller.markup.html import Html
from speller.markup.limits import DEEPEST_NESTING, too_deep
from speller.markup.patterns import spans_of
from speller.markup.prose import Prose

OPTIONS = (
    pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_FOOTNOTES
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_TASKLISTS
    | pyromark.Options.ENABLE_MATH
    | pyromark.Options.ENABLE_WIKILINKS
)
STYLES = {"Emphasis", "Strong", "Strikethrough"}
# [label] and [text][label], which another file may define.
LABEL = re.compile(r"\[(?:(?<=\]\[)[^][\n]*+\]|[^][\s]++\](?![(\[]))")
# MDX's modules, and MkDocs' includes.
NOT_A_PARAGRAPH = re.compile(r"import\s.*(?:['\"]|\{$)|export\s.*[={]|:::\s*\w+\.|--8<--", re.M)
LINK_COMMENT = re.compile(r"\]: *(?:#|<>) +[(\"'].*")  # [//]: # (a comment)
QUOTED_TAG = re.compile(r"<\w[^<>\n]*+\n *> +\w")  # the quote's mark would seem to end the tag
FRAGMENT = re.compile(r"#([\w%-]+)")


def read(prose: Prose, language: str) -> None:
    source = prose.source
    prose.veils = spans_of(source, TEMPLATE, TEX, DISPLAY_MATHS, LABEL)
    prose.references = FRAGMENT
    html = Html(prose, language or "en")
    depth = 0
    passed = 0  # events that start before here are inside something that is not prose
    html_depth = -1  # to go back to when this block ends, if it has tags of its own
    events: Any = pyromark.events_with_range(_for_parser(source), options=OPTIONS)
    for event, where in events:
        start, end = where["start"], where["end"]
        if type(event) is str:
            if start >= passed:
                prose.keep(end - 1, end) if event != "Rule" else prose.end_block()
            continue
        ((kind, content),) = event.items()
        if kind == "End":
            depth -= 1
            if type(content) is not str or not (content in STYLES or content in ("Link", "Image")):
                if html_depth >= 0:
                    html.close_to(html_depth)
                    html_depth = -1
                prose.end_block()
            elif content == "Image":
                prose.put("\t")
            continue
        if kind == "Start":
            depth += 1
            if depth > DEEPEST_NESTING:
                raise too_deep()
        if start < passed and (end <= passed or kind != "Start"):
            continue
        if kind == "Text":
            if content.startswith(("```", "~~~")):
                passed = _end_of_fence(source, start)
            elif len(content) == end - start:
                prose.keep(start, end)
            else:
                prose.put(content)
        elif kind == "Start":
            if _start(prose, html, content, start, end):
                passed = end
        elif kind == "InlineHtml":
            if html_depth < 0:
                html_depth = html.depth()
            html.read(start, end)
        elif kind in ("Code", "InlineMath", "DisplayMath"):
            prose.hole()
    if "speller:" in source:
        prose.comments += spans_of(source, LINK_COMMENT)


def _start(prose: Prose, html: Html, tag: Any, start: int, end: int) -> bool:
    """Enters an element. True if that has dealt with all of it."""
    name, details = (tag, None) if type(tag) is str else next(iter(tag.items()))
    if name in STYLES:
        return False
    if name in ("Link", "Image"):
        if name == "Image":
            prose.put("\t")
        if details and details["link_type"] in ("Inline", "Reference"):
            return False
        prose.hole()  # its text is its target, or its label
        return True
    prose.end_block()
    if name == "Heading":
        prose.titles.append((start, end))
    elif name == "HtmlBlock":
        if not QUOTED_TAG.search(prose.source, start, end):
            html.read(start, end)
        return True
    return name == "CodeBlock" or (
        name == "Paragraph" and bool(NOT_A_PARAGRAPH.match(prose.source, start, end))
    )


def _end_of_fence(source: str, start: int) -> int:
    """A fence that is indented under an admonition or a tab is only text to CommonMark."""
    if source[max(start - 2, 0) : start].strip(" \t"):
        return start
    end = source.find(source[start : start + 3], start + 3)
    return start if end < 0 else end + 3


def _for_parser(source: str) -> str:
    """The same length in ASCII, so that the parser's byte offsets are offsets into the source."""
    body = end_of_front_matter(source)
    text = "\n" * body + source[body:].encode("ascii", "replace").decode()
    return re.sub(r"\r(?!\n)", "\n", text)
