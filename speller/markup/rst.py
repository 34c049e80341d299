"""Reads reStructuredText, with Sphinx's directives and roles.

docutils gives no offsets. This goes block by block, and leaves out whatever it does not know.
"""

import re
from functools import lru_cache

import cython

from speller.markup.directives import NOTES, holds_prose
from speller.markup.embedded import TEMPLATE
from speller.markup.limits import DEEPEST_NESTING, too_deep
from speller.markup.metadata import is_foreign
from speller.markup.patterns import match, spans_of, with_line_feeds

if not cython.compiled:
    from speller.markup.prose import Prose

BLOCK = re.compile(
    r"""(?:[ \t\f]*+\n)*+ (?P<indent>[ \t]*+) (?:
        (?P<item> (?:[-*+•‣⁃|] | \(?(?:\d+|\#|[A-Za-z]|[ivx]+)[.)]) (?:[ \t]+|$) )
      | (?P<footnote> \.\.[ ]+\[(?:\d+|\#[\w-]*|\*)\][ \t]* )
      | \.\.[ ]+ (?P<directive> [\w:.+-]+? ) [ ]?::(?=\s|$)
      | (?P<comment> \.\.|__ ) (?=\s|$)
      | (?P<field> :[^:`\s][^:`\n]*+(?::[^:`\s][^:`\n]*+)*+: (?:[ \t]+|$) )
      | (?P<option> --?\w\S*+(?:[ ]\S++){0,5} (?:[ ][ ]+|$) )
      | (?P<doctest> >>>(?=\s|$) )
      | (?P<grid> \+[-=][-=+]++[ ]*$ )
      | (?P<table> =++(?:[ ]+=++)++[ ]*$ )
      | (?P<rule> (?P<mark>[!-/:-@[-`{-~])(?P=mark){2,}+[ \t]*$ )
      | (?P<text>)
    )""",
    re.X | re.M,
)
LINE = re.compile(r"(?P<first>.*+)(?:\n(?P<indent>[ \t]*+)\S)?", re.A)  # and the next one's indent
SAME_INDENT = re.compile(r"\n([ \t]*+).*+(?:\n\1\S.*+)*+", re.A)
UNDERLINE = re.compile(r"\n(([!-/:-@[-`{-~])\2++)[ \t]*$", re.M)
NEXT_INDENT = re.compile(r"(?:[ \t]*+\n)*+([ \t]*+)(?:([!#$%>])|.|\Z)")
UP_TO_BLANK = re.compile(r".*+(?:\n[ \t]*+\S.*+)*+", re.A)
OPTION = re.compile(r"\n[ \t]*+:[\w-]++:(?=\s|\Z)")
CAPTION = re.compile(r"\n[ \t]*+:(?:alt|caption):[ ]++(\S++[ ].*+)")
TABLE_END = re.compile(r"\n[ \t]*+=++(?:[ ]+=++)++[ ]*+(?=\n[ \t]*+\n|\s*+\Z)")
CELL = re.compile(r"[^\s|](?:[^\s|]++|[ ](?=[^\s|]))*+")
CODE_IN_TABLE = re.compile(r"::|>>>|\.\. ")
CODE_FIELD = re.compile(r":(?:r?type|vartype|meta|authors?|contact|keywords|tocdepth)\b", re.I)
INLINE = re.compile(
    r"""[`*|\\\[:] (?:
        (?<=`) ` (?s:.+?) (?:``(?![\w`])|\Z)
      | (?: (?<=`)(?<![^\W_]`) | (?<=:)(?P<role>[\w.+-]++(?::[\w.+-]++){0,3}):`(?!`) )
            (?P<text> (?:[^`<\\]++|\\(?s:.)?)*+ ) (?P<target> <[^`]*+ )? (?P<tail> `_{0,2}|\Z )
      | (?<=\|) [^\s|][^|\n]*+\|_{0,2}
      | (?<=\[) (?P<note> [\w\#*.-]++\]_ )
      | (?<=\\) (?P<escaped> (?s:.) )
      | (?<=\*) (?: \*? (?P<stressed> [^\s*`][^*`|\\]*+ ) (?<!\s) \*\*? | (?=\w) )
    )""",
    re.X,
)
LANGUAGE_FIELD = re.compile(r"^\ufeff?:lang(?:uage)?: *([a-z]+)", re.I | re.M)
METADATA = 1000  # characters at the top
LINK_ROLES = ("ref", "doc", "term", "download", "any", "numref")
REFERENCE = re.compile(r"`([^`<]++)`_|<([^`<>]+)_>`|\b([\w.-]{1,80})_\b|:ref:`([^`<]++)`")


def read(prose: Prose, language: str) -> None:
    declared = LANGUAGE_FIELD.search(prose.source, 0, METADATA)
    if is_foreign(prose, declared and declared[1], language):
        return
    prose.veils = spans_of(prose.source, TEMPLATE)
    prose.references = REFERENCE
    Rst(prose).read()


class Rst:
    def __init__(self, prose: Prose) -> None:
        self.prose = prose
        self.text = with_line_feeds(prose.source)
        self.glossary_end = self.glossary_indent = 0

    def read(self) -> None:
        text = self.text
        at, column = int(text.startswith("\ufeff")), 0
        indents = [-1]
        while at < len(text):
            block = match(BLOCK, text, at)
            kind, (line_start, start) = block.lastgroup, block.span("indent")
            hangs = column > 0 and line_start == at  # on a bullet or the like
            indent = (column if hangs else 0) + _width(block["indent"])
            while indents[len(indents) - 1] >= indent:
                indents.pop()
            margin = indents[len(indents) - 1] + 1 if hangs else indent
            indents.append(indent)
            if len(indents) > DEEPEST_NESTING:
                raise too_deep()
            at, column = block.end(), 0
            if kind == "text":
                at = self._paragraph(start, indent, margin)
            elif kind == "comment" or (kind == "field" and CODE_FIELD.match(text, start)):
                at = match(_indented(indent, True), text, at).end()
                self.prose.comments.append((start, match(LINE, text, start).end("first")))
            elif kind == "doctest":
                at = match(UP_TO_BLANK, text, at).end()
            elif kind == "grid":
                at = self._table(start, match(UP_TO_BLANK, text, at).end())
            elif kind == "table":
                border = TABLE_END.search(text, at)
                at = self._table(start, border.end()) if border else len(text)
            elif kind != "rule":
                if kind == "directive":
                    at = self._directive(block["directive"].lower(), at, indent)
                column = indent + at - start

    def _paragraph(self, start: int, indent: int, margin: int) -> int:
        """Its later lines may be indented as little as `margin`. Returns where it ends."""
        text, lines = self.text, match(LINE, self.text, start)
        end, first = lines.end("first"), lines["first"].rstrip()
        if lines["indent"] is not None:
            if underline := UNDERLINE.match(text, end):
                self.prose.titles.append((start, end))
                room = len(underline[1]) - indent - len(first)
                self.prose.fitted.append((start, end, -len(first), max(room, 0)))
                self._read_inline(start, end)
                return underline.end()
            later = _width(lines["indent"])
            if later == indent or (
                margin < indent and later >= margin and not first.endswith("::")
            ):
                end, indent, margin = match(SAME_INDENT, text, end).end(), later, later
        if start >= self.glossary_end or indent > self.glossary_indent:  # its terms are labels
            self._read_inline(start, end)
        if not text[max(start, end - 40) : end].rstrip().endswith("::"):
            return end
        self.prose.listings += 1
        following = match(NEXT_INDENT, text, end)
        later = _width(following[1])
        if later > indent or (margin < indent and later >= margin):
            return match(_indented(min(indent, later - 1), True), text, end).end()
        return match(UP_TO_BLANK, text, following.end()).end() if following[2] else end

    def _directive(self, name: str, at: int, indent: int) -> int:
        """Returns where its prose starts or, if it has none, where it ends."""
        text = self.text
        head = match(_indented(indent, False), text, at).end()
        if name not in NOTES:
            for caption in CAPTION.finditer(text, at, head):
                self._read_inline(caption.start(1), caption.end(1))
        if not holds_prose(name, self.prose.extras):
            self.prose.listings += 1
            return match(_indented(indent, True), text, at).end()
        if name == "glossary":
            self.glossary_end = match(_indented(indent, True), text, at).end()
            self.glossary_indent = _width(match(NEXT_INDENT, text, head)[1])
        if name not in NOTES:
            return head
        option = OPTION.search(text, at, head)
        if option:
            self._read_inline(at, option.start())
        return head if option else at

    def _table(self, start: int, end: int) -> int:
        """Each line of each cell is read alone, unless code might run from one to the next."""
        cells = list(CELL.finditer(self.text, start, end))
        if not (CODE_IN_TABLE.search(self.text, start, end) or any(map(_leaves_code_open, cells))):
            for cell in cells:
                is_substitution = self.text.startswith(f"|{cell[0]}|", max(cell.start() - 1, 0))
                if cell[0][0] not in "+=" and not is_substitution:
                    self.prose.fitted.append((*cell.span(), 0, 0))
                    self._read_inline(cell.start(), cell.end())
        return end

    def _read_inline(self, start: int, end: int) -> None:
        prose = self.prose
        for found in INLINE.finditer(self.text, start, end):
            prose.keep(start, found.start())
            kind, start = found.lastgroup, found.end()
            if kind == "stressed":
                prose.keep(found.start(kind), found.end(kind))
            elif kind == "escaped":
                prose.put(found[kind].strip())
            elif kind == "tail" and _is_prose(found):
                first = found.start("text")
                prose.keep(first, first + len(found["text"].rstrip()))
                if found["tail"] == "`_":  # that makes its text a name
                    prose.titles.append(found.span("text"))
            elif kind != "note":
                prose.hole()
        prose.keep(start, end)
        prose.end_block()


def _leaves_code_open(cell: re.Match[str]) -> bool:
    return bool(cell[0].count("``") % 2 or cell[0].count("`") % 2)


def _is_prose(quoted: re.Match[str]) -> bool:
    """Whether what is in single backticks is the text of a link that has a target of its own."""
    if quoted["role"]:
        text, target = quoted["text"].strip(), quoted["target"]
        return bool(target) and quoted["role"] in LINK_ROLES and text not in target  # its name
    return quoted["tail"] == "`__" or (quoted["tail"] == "`_" and bool(quoted["target"]))


@lru_cache(maxsize=256)
def _indented(indent: int, past_blank_lines: bool) -> re.Pattern[str]:
    """The rest of a line, and the lines after it that are indented further."""
    blanks = r"(?:[ \t]*+\n)*+" if past_blank_lines else ""
    return re.compile(rf".*+(?:\n{blanks}(?:[ ]{{{indent + 1}}}|[ ]*+\t)[ \t]*+\S.*+)*+", re.A)


def _width(indent: str) -> int:
    return len(indent.expandtabs() if "\t" in indent else indent)
