"""Comments that switch correction off: speller's own, codespell's and cspell's.

`speller: ignore` covers its own line or, alone on a line, the next line with text, as
`speller: ignore-next-line` always does. `speller: off` covers all up to `speller: on`.
"""

import re
from collections import defaultdict
from collections.abc import Iterable

from speller.markup.patterns import covering, match
from speller.results import Finding

Span = tuple[int, int]

OWN = re.compile(
    r"speller:[ \t]*(?P<verb>off|disable|on|enable|ignore(?:-next-line|-line)?)"
    r"(?![ \t]*\w|-\w)"  # not a sentence, as in "speller: off we go"
)
CODESPELL = re.compile(
    r"codespell:(?P<verb>ignore(?:-next-line)?)(?!-?\w)(?:[ \t]+(?P<words>\w[\w,']*))?"
)
# typos has no comments of its own, but its manual suggests those that start with "spellchecker".
CSPELL_NAME = r"\b(?:c[sS]pell|[sS]pell-?[cC]hecker):[ \t]*"
CSPELL = re.compile(
    CSPELL_NAME + r"(?P<verb>off|on|enable|ignore-next-line|disable(?:-line|-next(?:-line)?)?)"
    r"(?![ \t]*\w|-\w)"
)
CSPELL_WORDS = re.compile(CSPELL_NAME + r"(?:ignore|words?)[ \t](?P<words>[\w \t,;'’-]*\w)")
REST_OF_LINE = re.compile(r"[^\r\n]*")
NEXT_LINE = re.compile(r"\s*([^\r\n]*)")
WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")


def without_ignored(
    text: str, findings: list[Finding], comments: Iterable[Span] | None = None, carried: str = ""
) -> list[Finding]:
    """The findings that no comment covers. With no `comments`, one may stand anywhere."""
    ignored = Ignored(carried + text, comments)
    return [each for each in findings if not ignored.covers(each.moved(len(carried)))]


def carry_ignore(piece: str, carried: str) -> str:
    """For plain text that comes in pieces: the comments that are still in force after this one.

    `carried` is "" for the first piece, and after that the string last returned.
    """
    return Ignored(carried + piece, None).in_force()


def words_of(text: str) -> list[str]:
    """In the form in which lists of allowed words are compared."""
    return WORD.findall(text.lower().replace("’", "'"))


class Ignored:
    def __init__(self, text: str, comments: Iterable[Span] | None) -> None:
        self._text = text
        self._spans: list[Span] = []  # apart and in order
        self._spans_of: dict[str, list[Span]] = defaultdict(list)  # where only a word is covered
        self._allowed_from: dict[str, int] = {}
        self._off = False
        self._waiting: list[str] = []  # comments whose next line has not come
        self._line = (0, 0)
        found = [
            comment
            for span in ([(0, len(text))] if comments is None else comments)
            for pattern in (OWN, CODESPELL, CSPELL, CSPELL_WORDS)
            for comment in pattern.finditer(text, *span)
        ]
        for comment in sorted(found, key=re.Match.start):
            if comment.re is not CSPELL_WORDS:
                self._follow(comment)
                continue
            _cover(self._spans, *comment.span())
            for word in words_of(comment["words"]):  # plain text streams, and cannot look ahead
                self._allowed_from.setdefault(word, comment.start() if comments is None else 0)
        if self._off:
            _cover(self._spans, self._spans[-1][0], len(text))

    def covers(self, finding: Finding) -> bool:
        at = finding.start
        return bool(covering(self._spans, at)) or any(
            self._allowed_from.get(word, at + 1) <= at or covering(self._spans_of.get(word, ()), at)
            for word in words_of(finding.original)
        )

    def in_force(self) -> str:
        """Comments that do for the text that follows what these would."""
        allowed = f"cspell:ignore {' '.join(self._allowed_from)}" * bool(self._allowed_from)
        lines = allowed, "speller: off" if self._off else " # ".join(self._waiting)
        return "".join(f"{line}\n" for line in lines if line)

    def _follow(self, comment: re.Match[str]) -> None:
        text, at, verb = self._text, comment.start(), comment["verb"]
        (start, end), alone = self._line, False
        if at >= end:  # each line is measured once, however many comments it has
            start = max(text.rfind("\n", end, at), text.rfind("\r", end, at)) + 1
            end = match(REST_OF_LINE, text, at).end()
            alone = not re.search(r"\w", text[start:at] + text[comment.end() : end])
            self._line = start, end
        if self._off:
            _cover(self._spans, self._spans[-1][0], comment.end())
            self._off = verb not in ("on", "enable")
            return
        _cover(self._spans, *comment.span())
        if verb in ("off", "disable", "on", "enable"):
            self._off = verb in ("off", "disable")
            return
        words = words_of(comment.groupdict().get("words") or "")
        if "next" in verb or (alone and comment.re is OWN):
            line = match(NEXT_LINE, text, end)
            start, end = at, line.end()
            if not line[1]:
                self._waiting.append(f"codespell:ignore-next-line {','.join(words)}")
        for spans in [self._spans_of[word] for word in words] or [self._spans]:
            _cover(spans, start, end)


def _cover(spans: list[Span], start: int, end: int) -> None:
    """Adds a span that ends after the others start."""
    while spans and start <= spans[-1][1]:
        first, last = spans.pop()
        start, end = min(start, first), max(end, last)
    spans.append((start, end))
