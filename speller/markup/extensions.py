"""What Markdown's dialects add that CommonMark takes for text: colon fences and MDX's modules."""

from __future__ import annotations

import re
from collections.abc import Iterator

from speller.markup.directives import holds_prose
from speller.markup.embedded import end_of_brackets
from speller.markup.extras import Extras

Span = tuple[int, int]

COLON_FENCE = re.compile(
    r"^[ \t>]*+(?P<colons>:{3,}+)[ \t]*+(?:\{(?P<directive>[\w:-]++)\})?(?P<rest>[^\r\n]*+)"
    r"(?:\r?\n[ \t]*+:[\w-]++:[^\r\n]*+)*+",  # its options
    re.M,
)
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
