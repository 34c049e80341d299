"""Reads AsciiDoc, block by block, as Asciidoctor divides it."""

import re

from speller.markup.inline import keep_block
from speller.markup.metadata import declared_in, is_foreign
from speller.markup.patterns import match, with_line_feeds
from speller.markup.prose import Prose

# A block with any other style, such as `source` or `plantuml`, holds no prose.
PROSE_STYLES = set(
    """note tip important warning caution quote verse sidebar example abstract partintro normal
    preface appendix glossary bibliography colophon dedication discrete float horizontal qanda
    loweralpha upperalpha lowerroman upperroman arabic square circle disc none""".split()
)
_DELIMITER = r"(?:-{4,}+|\.{4,}+|\+{4,}+|/{4,}+|={4,}+|\*{4,}+|_{4,}+|--|[|,:!]={3,}+)(?=[ \t]*+$)"
_ITEM = r"[ \t]*+(?:\*++|-|\.++|\d++\.|<(?:\d++|\.)>)[ \t]++"
_MACRO = r"[\w-]++::(?!\s)[^\[\n]*+\["
_MORE = rf"(?:\n(?!{_DELIMITER}|{_ITEM}|{_MACRO}|```|//|\[.*\][ ]*+$|\+[ ]*+$)[ \t]*+\S.*+)*+"
BLOCK = re.compile(
    rf"""\ufeff?(?:[ \t]*+\n)*+(?:
        (?P<delimiter> {_DELIMITER} | ``` ) .*+
      | (?P<comment> //.*+ )
      | (?P<attributes> \[.*\] ) [ \t]*+$
      | :!?[\w-]++!?:(?=\s|\Z) (?:.*[ ][\\+][ ]?\n)*+ .*+ | \+[ ]*+$
      | image::[^\[\n]*+\["?(?P<alt>[^]",=\n]*+)(?!=) .*+ | {_MACRO}.*+
      | (?:=(?P<header>)|={{2,6}}+|\#{{1,6}}+)[ ]++ (?P<heading>.*+)
      | \.(?P<title>[^\s.].*+)
      | {_ITEM} (?:\[[ x*]\])? (?P<item> .*+{_MORE} )
      | (?P<literal> [ \t]++.*+{_MORE} )
      | (?P<underlined> \w.*+ ) (?=\n(?P<rule>[-=~^+])(?P=rule)++[ ]*+$)
      | (?:(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION):[ ])? (?P<paragraph> .*+{_MORE} )
    )\n?""",
    re.X | re.M,
)
LINE = re.compile(r".*+")
UP_TO_BLANK = re.compile(rf"(?:(?!{_DELIMITER})[ \t]*+\S.*+\n?)*+", re.M)
AUTHORS = re.compile(r"(?:\w.*+\n?){0,2}")
STYLE = re.compile(r"\[(?:([\w-]++)(?!=)|,)")  # [,ruby] is source too
CODE_COLUMN = re.compile(r"""cols=(?:"[^"]*|'[^']*|[^\s,]*)(?<![a-z])[ml]\b|format=""")
MARKUP = re.compile(
    r"""(?![a-eg-z](?<=\w.) | [ ]) (?:  # only a footnote starts inside a word
        \+\+\+(?s:.*?)(?:\+\+\+|\Z) | \$\$[^$]*+\$\$ | (?<!\w)\+\+(?s:.{1,400}?)\+\+
      | (?<![\w+])\+(?!\s)[^+]++\+ | ``[^`']*+'' | ``[^`]*+`` | `[^`]*+`
      | (?P<mark_term> \(\(\((?:[^()]++|\([^()]*+\))*+\)\)\) | \[\[[^][]*+\]\]
          | \[[.\#]?[\w.-]++\](?=[\#*_]) )
      | <<[^<>,]*+(?:,(?P<text_reference>[^<>]*+))?>> | \{[^{}\s]*+\} | &\#?\w++;
      | (?<![\w/])(?:https?|link|xref|mailto|image):[^\s\[]{0,500}+\[(?P<text>[^][=]*+)\]
      | (?P<gap_note> footnote:[\w-]*+\[ )
      | \b[a-z]{2,20}+:[^\s\[]{0,200}+\[(?:[^][\\]++|\\.|\[[^][]*+\])*+\]
      | (?<!\S)[\d.+*<>^]{0,8}+[ml]\|[^|]*+
      | (?P<gap> (?:(?<!\S)[\d.+*<>^]{0,8}+[adehs]?)?\| | (?:::++|;;)(?=\s) )
      | (?P<mark> (?<![\w*\#/.])(?:\*\*?|__?|\#\#?)(?=[A-Za-z])
          | (?<=[^\s_])(?:\*\*?|__?|\#\#?)(?!\w) ) )""",
    re.X,
)
REFERENCE = re.compile(r"<<(?:[^<>,#]*+#)?([^<>,]++)|xref:(?:[^\s\[#]{0,200}+#)?([\w-]++)")
METADATA = 2000  # characters at the top


def read(prose: Prose, language: str) -> None:
    text = with_line_feeds(prose.source)
    if is_foreign(prose, declared_in(text[:METADATA]), language):
        return
    prose.references = REFERENCE
    at, is_code = 0, False  # by the attributes of the block that comes next
    while at < len(text):
        block = match(BLOCK, text, at)
        kind, at = block.lastgroup, block.end()
        if kind == "attributes":
            is_code = is_code or _marks_code(block[kind], prose)
        elif kind == "comment":
            prose.comments.append(block.span(kind))
        elif kind == "title":
            keep_block(prose, MARKUP, *block.span(kind))
        elif kind:
            if kind == "delimiter":
                at = _past_delimited(prose, text, block, is_code)
            elif is_code and kind != "heading":
                at = match(UP_TO_BLANK, text, at).end()
            elif kind in ("heading", "rule"):
                at = _heading(prose, text, block)
            elif kind != "literal":
                keep_block(prose, MARKUP, *block.span(kind))
            is_code = False


def _marks_code(attributes: str, prose: Prose) -> bool:
    if (style := STYLE.match(attributes)) and style[1] not in prose.extras.environments:
        return (style[1] or "").lower() not in PROSE_STYLES
    return bool(CODE_COLUMN.search(attributes))


def _past_delimited(prose: Prose, text: str, block: re.Match[str], is_code: bool) -> int:
    """Goes into a block that holds other blocks, and past one that does not."""
    delimiter = block["delimiter"]
    if not is_code and (delimiter == "--" or delimiter[0] in "=*_|!"):
        return block.end()
    prose.listings += 1
    closer = re.compile(rf"^{re.escape(delimiter)}[ \t]*+$", re.M).search(text, block.end())
    return closer.end() if closer else len(text)


def _heading(prose: Prose, text: str, block: re.Match[str]) -> int:
    kind, at = "underlined" if block["rule"] else "heading", block.end()
    start, end = block.span(kind)
    keep_block(prose, MARKUP, start, end)
    if block["rule"]:
        underline = match(LINE, text, at)
        room = len(underline[0].rstrip()) - len(block[kind].rstrip())
        if abs(room) > 1:  # a paragraph, and then a delimiter
            return at
        prose.fitted.append((start, end, room - 1, room + 1))
        at = underline.end()
    prose.titles.append((start, end))
    # The lines under the document's title name its authors and its revision.
    return match(AUTHORS, text, at).end() if block["header"] is not None else at
