"""Reads XML that is a document, such as DocBook, DITA, JATS or TEI.

Only the text of elements that are known to hold prose is read, and only in a file that has
paragraphs. So settings and data are left alone. XML parsers give no offsets, and most refuse the
entities that a book declares in another file.
"""

import re
from html import unescape

from speller.markup.limits import DEEPEST_NESTING, too_deep
from speller.markup.metadata import is_foreign
from speller.markup.prose import Prose

BLOCKS = set(
    """para simpara p title subtitle titleabbrev refpurpose entry caption attribution bridgehead
    glossdef member shortdesc abstract cmd info note li dd td th h1 h2 h3 h4 h5 h6 head item
    article-title""".split()
)
STYLES = set(
    """emphasis phrase quote link ulink olink citetitle firstterm glossterm a b i u em strong span
    q ph xref bold italic underline hi""".split()
)
CODE = set(
    """programlisting screen literallayout synopsis cmdsynopsis funcsynopsis classsynopsis pre code
    codeblock msgblock preformat egXML script style math equation informalequation""".split()
)
PARAGRAPH = re.compile(r"<(?:\w++:)?(?:para|simpara|p)[\s>]")
TOKEN = re.compile(
    r"""<(?:(?P<comment> !--(?s:.*?)(?:-->|\Z) )
      | !\[CDATA\[(?s:.*?)(?:\]\]>|\Z) | \?(?s:.*?)(?:\?>|\Z)
      | (?P<end>/)? (?:[\w.-]++:)? (?P<name>!?[\w.-]*+)
        (?P<attributes> (?:[^<>"']++|"[^"]*+"?|'[^']*+'?)*+ ) >?
    ) | (?P<entity> &\#?[\w.-]{1,64}+; )""",
    re.X,
)
LANGUAGE = re.compile(r"""\s(?:xml:)?lang\s*+=\s*+["']([A-Za-z]++)""")
NOT_PROSE = re.compile(r"""\s(?:translate=["']no|xml:space=["']preserve)""")
SHOWN, UNKNOWN, HIDDEN = range(3)  # a paragraph in an UNKNOWN element is read; in HIDDEN, not


def read(prose: Prose, language: str) -> None:
    source = prose.source
    if not PARAGRAPH.search(source):
        return
    opened = [("", UNKNOWN)]
    at, prose.muted = 0, True
    for token in TOKEN.finditer(source):
        prose.keep(at, token.start())
        at, name = token.end(), token["name"]
        if token["comment"]:
            prose.comments.append(token.span())
        elif token["entity"]:
            meaning = unescape(token[0])
            prose.put(meaning) if len(meaning) == 1 else prose.hole()
        elif not name or name[0] == "!" or token["attributes"].endswith("/"):
            prose.put(" ")
            prose.hole()
        elif token["end"]:
            if opened[-1][0] != name:  # what is open is no longer known
                break
            opened.pop()
            _switch(prose, name, opened[-1][1])
        else:
            state = _state(prose, name, token["attributes"], opened[-1][1], language)
            if state != SHOWN:
                prose.hole()
            opened.append((name, state))
            _switch(prose, name, state)
            if len(opened) > DEEPEST_NESTING:
                raise too_deep()
    prose.muted = False


def _state(prose: Prose, name: str, attributes: str, around: int, language: str) -> int:
    declared = LANGUAGE.search(attributes)
    if around == HIDDEN or name in CODE or NOT_PROSE.search(attributes):
        return HIDDEN
    if is_foreign(prose, declared and declared[1], language):
        return HIDDEN
    return SHOWN if name in BLOCKS else around if name in STYLES else UNKNOWN


def _switch(prose: Prose, name: str, state: int) -> None:
    if name in BLOCKS:
        prose.muted = False
        prose.end_block()
    prose.muted = state != SHOWN
