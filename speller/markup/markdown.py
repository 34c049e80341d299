"""Reads Markdown with pulldown-cmark: CommonMark, GitHub's extensions, maths and wiki links."""

import re
from typing import Any

import cython
import pyromark

from speller.markup.embedded import DISPLAY_MATHS, TEMPLATE, TEX
from speller.markup.extensions import (
    Directive,
    admonitions_as_items,
    colon_fences,
    end_of_module,
    read_quoted_in_tags,
)
from speller.markup.limits import DEEPEST_NESTING, too_deep
from speller.markup.marks import may_ignore
from speller.markup.metadata import declared_in, end_of_front_matter, is_foreign, read_front_matter
from speller.markup.patterns import covering, spans_of

if not cython.compiled:
    from speller.markup.html import Html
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
LABEL = re.compile(
    r"\[(?![*_]*(?:<\w+>)?(?i:sic)[]!?*_<\\])(?:(?<=\]\[)[^][\n]*+\]|[^][\s]++\](?![(\[]))"
)
MODULE = re.compile(r"import\s.*(?:['\"]|\{\s*$)|export\s(?:.*[={]|default\s)", re.M)  # MDX's
INCLUDE = re.compile(r":::\s*\w+\.|--8<--")  # MkDocs'
LINK_COMMENT = re.compile(r"^\[[^][]*+\]: *(?:#|<>) +[(\"'].*", re.M)  # [//]: # (a comment)
QUOTED_TAG = re.compile(r"<\w[^<>\n]*+\n *> +\w")  # the quote's mark would seem to end the tag
# An anchor, a wiki link to a heading, or Pandoc's link by a heading's text.
REFERENCE = re.compile(r"#([\w%-]+)|\[\[#([^][|\n]+)|\[([^][\n]+)\](?![(:])")


def read(prose: Prose, language: str) -> None:
    source = prose.source
    body = end_of_front_matter(source)
    if is_foreign(prose, declared_in(source[:body]), language):
        return
    prose.veils = sorted(
        [
            *spans_of(source, TEMPLATE, TEX, DISPLAY_MATHS, LABEL),
            *colon_fences(source, prose.extras),
        ]
    )
    prose.references = REFERENCE
    reader = Markdown(prose, language or "en")
    read_front_matter(prose, body)
    reader.read()
    read_quoted_in_tags(prose, reader.code)
    if may_ignore(source):
        prose.comments += [
            span for span in spans_of(source, LINK_COMMENT) if not covering(reader.code, span[0])
        ]


class Markdown:
    code: list[tuple[int, int]]
    directive: Directive | None  # the MyST fence that is open, if it holds prose

    def __init__(self, prose: Prose, language: str) -> None:
        self.prose = prose
        self.html = Html(prose, language)
        self.language = language
        self.code = []
        self.directive = None
        self.depth = 0
        self.passed = 0  # events up to here are inside something that has been dealt with
        self.html_depth = -1  # to go back to when this block ends, if it has tags of its own

    def read(self) -> None:
        events: Any = pyromark.events_with_range(_for_parser(self.prose.source), options=OPTIONS)
        for event, where in events:
            start, end = where["start"], where["end"]
            kind, content = _unwrapped(event)
            if kind == "End":
                self._end(_unwrapped(content)[0], end)
            elif kind == "Start":
                self.depth += 1
                if self.depth > DEEPEST_NESTING:
                    raise too_deep()
                if end > self.passed and self._start(content, start, end):
                    self.passed = max(self.passed, end)
            elif self.directive is not None:
                self.directive.add(start, end)
            elif start >= self.passed:
                self._leaf(kind, content, start, end)

    def _leaf(self, kind: str, content: Any, start: int, end: int) -> None:
        if kind == "Text":
            if self.prose.source[start] in "`~" and content.startswith(("```", "~~~")):
                self.passed = _end_of_fence(self.prose.source, start)
            elif len(content) == end - start:
                self.prose.keep(start, end)
            else:
                self.prose.put(content)
        elif kind in ("SoftBreak", "HardBreak"):
            self.prose.keep(end - 1, end)
        elif kind in ("Code", "InlineMath", "DisplayMath"):
            self.prose.hole()
        elif kind == "InlineHtml":
            if self.html_depth < 0:
                self.html_depth = self.html.depth()
            self.html.read(start, end)

    def _start(self, tag: Any, start: int, end: int) -> bool:
        """Enters an element. True if that has dealt with all of it."""
        prose = self.prose
        name, details = _unwrapped(tag)
        if name in STYLES:
            return False
        if name in ("Link", "Image"):
            if name == "Image":
                prose.put("\t")
            if details["link_type"] in ("Inline", "Reference"):
                return False
            prose.hole()  # its text is its target, or its label
            return True
        prose.end_block()
        if name == "Heading":
            prose.titles.append((start, end))
        elif name == "HtmlBlock":
            if not QUOTED_TAG.search(prose.source, start, end):
                self.html.read(start, end)
            return True
        elif name == "Paragraph" and prose.source[start] in "ie:-":
            if MODULE.match(prose.source, start, end):
                self.passed = end_of_module(prose.source, start, end)
                return True
            return bool(INCLUDE.match(prose.source, start, end))
        elif name == "CodeBlock":
            self.directive = Directive.opened_at(prose, start)
            if self.directive is not None:
                return False
            self.code.append((start, end))
            prose.listings += 1
        return name == "CodeBlock"

    def _end(self, name: str, end: int) -> None:
        self.depth -= 1
        if self.directive is not None:
            self.directive.read(self.language)
            self.directive = None
        if name == "Image" and self.prose.source[end : end + 1].islower():
            self.prose.put("\t")
            self.prose.hole()  # a picture of a word's first letter
        elif name == "Image":
            self.prose.put("\t")
        elif name != "Link" and name not in STYLES:
            if self.html_depth >= 0:
                self.html.close_to(self.html_depth)
                self.html_depth = -1
            self.prose.end_block()


def _unwrapped(event: Any) -> tuple[str, Any]:
    """An event or a tag is a name, or a name with its content as a dict's one item."""
    if type(event) is dict:
        for name, content in cython.cast(dict, event).items():
            return name, content
    return event, None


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
    return admonitions_as_items(re.sub(r"\r(?!\n)", "\n", text))
