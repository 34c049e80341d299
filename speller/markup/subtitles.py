"""Reads the cues of SubRip and WebVTT. A sentence runs on from one cue to the next."""

import re

from speller.markup.inline import keep_text
from speller.markup.metadata import declared_in, is_foreign
from speller.markup.patterns import with_line_feeds
from speller.markup.prose import Prose

# Where the blank line after a cue is missing, it ends at the next one's number or times.
CUE = re.compile(
    r"^[ \t]*+[\d:.,]++[ \t]*+-->.*+(?P<text>(?:\n(?!.*-->|.*+\n.*-->)[ \t]*+\S.*+)*+)", re.M
)
NOTE = re.compile(r"^NOTE\b.*+", re.M)
MARKUP = re.compile(r"(?P<mark><[^<>]*+>|\{\\[^{}]*+\})|(?P<gap>\\[Nnh])|\{[^{}]*+\}|&#?\w++;")
ENDS_SENTENCE = (".", "?", "!", "]", ")", "♪")


def read(prose: Prose, language: str) -> None:
    text = with_line_feeds(prose.source)
    if is_foreign(prose, declared_in(text.partition("-->")[0]), language):
        return
    prose.comments += [note.span() for note in NOTE.finditer(text)]
    for cue in CUE.finditer(text):
        keep_text(prose, MARKUP, *cue.span("text"))
        if cue["text"].rstrip().endswith(ENDS_SENTENCE):
            prose.end_block()
