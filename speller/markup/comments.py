"""Reads the text of a comment or docstring, line by line. `conventions` has the patterns."""

import re
from itertools import groupby

import cython

from speller.markup import conventions
from speller.markup.conventions import INLINE, PRAGMA, SENTENCE, START, STATEMENT
from speller.markup.directives import holds_prose
from speller.markup.patterns import match

if not cython.compiled:
    from speller.markup.prose import Prose

Line = tuple[int, int, str]  # where its text starts in the source, its indent, and the text

OPENER = re.compile(
    r"(?P<block>/\*[*!]*+<?|\{-[|^]?|--\[=*+\[|\#=(?=[\s\S]*=\#\Z)|=begin[^\r\n]*+)"
    r"|//[/!]*+<?|\#![^\r\n]*+|\#++[:']?|--++(?:[ ][|^])?|"
)
CLOSER = re.compile(r"(?:\*/|-\}|\]=*\]|=\#|=end.*)\s*\Z")
LINE = re.compile(r"(?<![^\r\n])(?!(?<=\r)\n)([ \t]*+)([^\r\n]*+)")
STARRED_LINE = re.compile(r"(?<![^\r\n])(?!(?<=\r)\n)(?:[ \t]*+\*++(?!\w))?([ \t]*+)([^\r\n]*+)")
FIRST_LINE = re.compile(r"([ \t]*+)([^\r\n]*+)")
STARRED = re.compile(r"[^\r\n]*+\s++\*")
LONGEST_LINE = 2000  # anything longer is data
HEADER = 3000  # characters, in which a licence starts
NOWHERE = 1 << 30


def lines_of_comment(source: str, start: int, end: int) -> tuple[str, list[Line]]:
    """The leader by which the next line may go on with it, and its lines without their leaders."""
    opener = OPENER.match(source, start, end)
    assert opener
    start = opener.end()
    if opener["block"]:
        closer = CLOSER.search(source, max(start, end - 12), end)
        end = start + len(source[start : closer.start() if closer else end].rstrip("*"))
        pattern = STARRED_LINE if STARRED.match(source, start, end) else LINE
        lines = _hanging(source, start, end, pattern)
        return opener[0] if len(lines) == 1 else "", lines
    text = source[start:end].rstrip()
    if "\n" not in text and "\r" not in text:
        return opener[0][:3].rstrip(), [_line(match(FIRST_LINE, source, start), end)]
    # Some grammars give a run of line comments as one node.
    leader = re.escape(opener[0].split(" ")[0])
    pattern = re.compile(rf"(?<=[\r\n])[ \t]*+{leader}([ \t]*+)([^\r\n]*+)")
    return opener[0][:3].rstrip(), _hanging(source, start, end, pattern)


def lines_of_docstring(source: str, start: int, end: int) -> list[Line]:
    return _hanging(source, start, max(start, end), LINE)


def _hanging(source: str, start: int, end: int, pattern: re.Pattern[str]) -> list[Line]:
    """The first line follows the opener, so it takes the least indent of the others."""
    first = FIRST_LINE.match(source, start, end)
    assert first
    rest = [_line(found, end) for found in pattern.finditer(source, first.end() + 1, end)]
    margin = min((indent for _, indent, text in rest if text), default=0)
    return [(first.start(2), margin, first[2].rstrip()), *rest]


def _line(found: re.Match[str], end: int) -> Line:
    start, indent = found.start(2), found[1]
    return start, len(indent) + 4 * indent.count("\t"), found[2][: max(end - start, 0)].rstrip()


class Comments:
    paragraph: list[tuple[int, str]]

    def __init__(self, prose: Prose, example_indent: int) -> None:
        self.prose = prose
        self.example_indent = example_indent
        self.paragraph = []

    def read(self, lines: list[Line]) -> None:
        if lines and lines[0][0] < HEADER:
            lines = _without_licence(lines)
        at = 0
        margin = NOWHERE  # of the last text; an example is indented from it
        names_at = -1  # the indent of names and types, in one of numpydoc's lists
        while at < len(lines):
            start, indent, text = lines[at]
            follows_blank = at > 0 and not lines[at - 1][2]
            at += 1
            if not text:
                self._end_paragraph()
                continue
            if follows_blank and indent >= margin + self.example_indent and not _is_item(text):
                at = _past_indented(lines, at, indent - 1)
                continue
            if at < len(lines) and lines[at][2].startswith("---") and len(text) < 30:
                names_at = (
                    indent if text.split().pop().lower() in conventions.LISTS_OF_NAMES else -1
                )
            elif indent == names_at and (" : " in text or not SENTENCE.match(text)):
                self._end_paragraph()
                margin = indent + 4
                continue
            found = START.match(text)
            kind = found.lastgroup if found else None
            if kind == "output" and self.prose.format != "go":  # where a test compares it
                found = kind = None
            if PRAGMA.match(text) or len(text) > LONGEST_LINE:
                self._end_paragraph()
            elif found and not self._has_prose(found):
                self._end_paragraph()
                at = _past_block(lines, at, found)
            elif self._is_code(text, kind):
                self._end_paragraph()
                at = _past_statement(lines, at)
            else:
                if found and not (kind == "field" and self._goes_on(lines, at - 1)):
                    self._end_paragraph()
                    self.paragraph.append((start + found.end(), text[found.end() :]))
                    margin = indent + (0 if kind == "heading" else min(found.end(), 4))
                else:
                    self.paragraph.append((start, text))
                    margin = indent
                if kind == "heading" or text.endswith(":"):
                    self._end_paragraph()
                if text.endswith("::") and kind != "note" or text in ("Example:", "Examples:"):
                    at = _past_indented(lines, at, indent)
        self._end_paragraph()

    def _has_prose(self, found: re.Match[str]) -> bool:
        if found["directive"]:
            return holds_prose(found["directive"], self.prose.extras)
        return found.lastgroup in ("note", "tag", "field", "item", "heading")

    def _is_code(self, text: str, kind: str | None) -> bool:
        if kind in ("tag", "note") or text.startswith(":"):
            return False
        if not STATEMENT.match(text) or SENTENCE.match(text):
            return False
        return bool(STATEMENT.match(INLINE.sub("x", text))) or "`" not in text and "{@" not in text

    def _goes_on(self, lines: list[Line], at: int) -> bool:
        """Whether "word: ..." is the middle of a sentence, and not a parameter's name."""
        _, indent, text = lines[at - 1]
        return (
            bool(self.paragraph)
            and indent == lines[at][1]
            and lines[at][2][0] != ":"
            and text[len(text) - 1 :].isalpha()
            and not START.match(text)
        )

    def _end_paragraph(self) -> None:
        """Keeps the lines so far, without their inline markup, which may run across them."""
        if not self.paragraph:
            return
        prose, (first, text) = self.prose, self.paragraph[0]
        if len(self.paragraph) > 1:  # the leaders are blanked, so that offsets stay the source's
            pieces, at = [], first
            for start, line in self.paragraph:
                pieces += ["\n".ljust(start - at) if start > at else "", line]
                at = start + len(line)
            text = "".join(pieces)
        self.paragraph = []
        at = 0
        for found in INLINE.finditer(text):
            prose.keep_from(text, first, at, found.start())
            kind, at = found.lastgroup, found.end()
            if kind in ("link", "stressed"):
                prose.keep_from(text, first, found.start(kind), found.end(kind))
            elif kind in ("opening", "closing"):
                prose.put(" " if found[0].strip("</>") in ("b", "i", "em", "a") else "\t")
            else:
                prose.hole()
        prose.keep_from(text, first, at, len(text))
        prose.end_block()


def _is_item(text: str) -> bool:
    found = START.match(text)
    return bool(found and found.lastgroup in ("item", "tag"))


def _past_block(lines: list[Line], at: int, found: re.Match[str]) -> int:
    """Passes what the line before `at` opens, and which holds no prose."""
    kind, indent = found.lastgroup, lines[at - 1][1]
    title = lines[at - 2][2] if at > 1 else ""
    if kind == "rule" or (found[0][0] in "`~" and 3 < len(title) <= len(found[0])):  # an underline
        return at
    if kind == "output":
        return len(lines)
    if kind == "note" or kind == "skipped":
        return _past_indented(lines, at, indent)
    depth = 1
    for line in range(at, len(lines)):
        text = lines[line][2]
        if kind == "session":
            if not text:
                return line
        elif kind == "example":
            if text.startswith("@") and "(" not in text.split()[0]:
                return line
        elif found[0].startswith("{@"):
            depth += text.count("{") - text.count("}")
            if depth <= 0:
                return line + 1
        elif found[0][0] in "`~":
            if text.startswith(found[0]) and not text.strip(found[0][0]):
                return line + 1
        elif conventions.FENCE_END.search(text):
            return line + 1
    return len(lines)


def _past_statement(lines: list[Line], at: int) -> int:
    """The lines indented under a line of code that leaves a block or a bracket open are code."""
    _, indent, text = lines[at - 1]
    return _past_indented(lines, at, indent) if text.endswith(tuple(":{([,\\")) else at


def _past_indented(lines: list[Line], at: int, indent: int) -> int:
    """Stops before the blank lines that follow."""
    for line in range(at, len(lines)):
        if lines[line][2]:
            if lines[line][1] <= indent:
                break
            at = line + 1
    return at


def _without_licence(lines: list[Line]) -> list[Line]:
    """A header may also say what the file is for, so only its legal paragraphs are dropped."""
    if not any(conventions.LICENCE.search(text) for _, _, text in lines):
        return lines
    kept = []
    for _, group in groupby(lines, lambda line: bool(line[2])):
        paragraph = list(group)
        if not any(conventions.LEGAL.search(text) for _, _, text in paragraph):
            kept += paragraph
    return kept
