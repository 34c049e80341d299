"""What Markdown's dialects add to CommonMark: directives, admonitions, modules."""

import re
from collections.abc import Iterator

from speller.markup.directives import NOTES, holds_prose
from speller.markup.embedded import end_of_brackets
from speller.markup.excerpts import Excerpt
from speller.markup.extras import Extras
from speller.markup.inline import PLAIN_WORDS, keep_value
from speller.markup.patterns import covering
from speller.markup.prose import Prose

Span = tuple[int, int]

COLON_FENCE = re.compile(
    r"^[ \t>]*+(?P<colons>:{3,}+)[ \t]*+(?:\{(?P<directive>[\w:-]++)\})?(?P<rest>[^\r\n]*+)"
    r"(?:\r?\n[ \t]*+:[\w-]++:[^\r\n]*+)*+",  # its options
    re.M,
)
DIRECTIVE = re.compile(r"(?:`{3,}+|~{3,}+)[ ]?\{(?P<name>[\w:-]++)\}(?P<argument>[^\r\n]*+)")
OPTIONS = re.compile(r"---[ \t]*+\r?\n(?s:.*?)(?:\n[ \t]*+---|\Z)|(?:[ \t]*+:[\w-]++:.*+\n?)*+")
ADMONITION = re.compile(  # MkDocs', and its tabs
    r'^([ \t]*+)(?:(?:!!!|\?\?\?\+?) ?\w[\w -]*+(?:"(?P<title>.*)")?|===\+? ".*")(?=[ \r]*+$)',
    re.M,
)
QUOTED = re.compile(r"""[ =](?:'((?:[^']++|'(?=\w))*+)'|"([^"]*+)")""")
OPENER = re.compile(r"[\[({`]")
REST_OF_BLOCK = re.compile(r"[^\r\n]*+(?:\r?\n[ \t]*+\S[^\r\n]*+)*+")


def colon_fences(text: str, extras: Extras) -> Iterator[Span]:
    """Each fence's own lines, and the whole of one that holds code or names."""
    if ":::" not in text:
        return
    opening = None
    for fence in COLON_FENCE.finditer(text):
        name = fence["directive"]
        if not opening:
            yield fence.span()
            if name and not holds_prose(name, extras):  # Pandoc's and Docusaurus's divs all do
                opening = fence
        elif not (name or fence["rest"].strip()) and fence["colons"] >= opening["colons"]:
            yield opening.end(), fence.end()
            opening = None
    if opening:
        yield opening.end(), len(text)


class Directive:
    """A MyST directive in a code fence, whose body is Markdown."""

    def __init__(self, prose: Prose) -> None:
        self._prose = prose
        self._lines: list[Span] = []

    @classmethod
    def opened_at(cls, prose: Prose, start: int) -> Directive | None:
        found = DIRECTIVE.match(prose.source, start)
        if not (found and holds_prose(found["name"], prose.extras)):
            return None
        if found["name"] in NOTES:
            keep_value(prose, *found.span("argument"))
        return cls(prose)

    def add(self, start: int, end: int) -> None:
        self._lines.append((start, end))

    def read(self, language: str) -> None:
        if not self._lines:
            return
        source, excerpt = self._prose.source, Excerpt()
        options = OPTIONS.match(source, self._lines[0][0], self._lines[-1][1])
        for start, end in self._lines:
            start = max(start, options.end() if options else 0)
            excerpt.add(source[start:end], start)
        excerpt.read(self._prose, "markdown", language)


def admonitions_as_items(text: str) -> str:
    """The same length, with each admonition a list's item, so that its indented body is text."""

    def as_item(found: re.Match[str]) -> str:
        marker, title = f"{found[1]}-   #", found["title"] or ""
        before = found.start("title") - found.start() if title else 0
        if len(marker) >= (before or len(found[0])):
            return found[0]
        return (marker.ljust(before) + title).ljust(len(found[0]))

    has_any = "!!!" in text or "???" in text or '=== "' in text
    return ADMONITION.sub(as_item, text) if has_any else text


def read_quoted_in_tags(prose: Prose, code: list[Span]) -> None:
    """Reads sentences that are passed to Liquid's and Jinja's tags, as captions and notes are."""
    source, passed = prose.source, 0
    for start, end in prose.veils:
        if start >= passed and source.startswith("{%", start) and not covering(code, start):
            passed = end
            for found in QUOTED.finditer(source, start, max(source.find("%}", start, end), start)):
                span = found.span(found.lastindex or 0)
                if PLAIN_WORDS.search(source, *span):
                    prose.end_block()
                    prose.keep_from(source, 0, *span)
                    prose.frozen.append((*span, "it is in a template's tag"))


def end_of_module(text: str, start: int, end: int) -> int:
    """Where the import or export that starts in this paragraph ends: it may have blank lines."""
    at = start
    while opener := OPENER.search(text, at, end):
        if opener[0] == "`":
            at = text.find("`", opener.end()) + 1 or len(text)
        else:
            at = end_of_brackets(text, opener.start(), len(text))
        if at > end and (rest := REST_OF_BLOCK.match(text, at)):
            end = rest.end()
    return end
