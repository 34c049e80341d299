"""Guesses whether a LaTeX environment or command that is not listed holds prose."""

import re

from speller.markup.inline import PLAIN_WORDS

CODE, PERHAPS, PROSE = range(3)
HEAD = 1000  # characters, by which the rest is judged

VERBATIM_NAME = re.compile(
    r"verb|code|lst|minted|alltt|comment|console|shell|session|terminal|put$|filecontents|script"
    r"|program|snippet|source|^(?:py|sage|asy|lua|java|bash|sql|xml|spec)",
    re.I,
)
FORMAL_NAME = re.compile(
    r"listing|alg|tikz|pgf|picture|axis|diagram|graph|tree|bib|matrix|array|cases|math|align|gather"
    r"|multline|split|^eq|equation|language|^CJK",
    re.I,
)
KEYED_COMMAND = re.compile(
    r"tt|code|verb|command|cmd|environment|def|set|cite|ref|lst|input|url|expr|index|new|file|out$"
    r"|lang|author|affil|address|institut|bib|Package|Class|math|^if",
    re.I,
)
DECLARED_VERBATIM = re.compile(
    r"\\(?:lstnewenvironment|(?:Define|Custom)VerbatimEnvironment|newtcblisting|excludecomment"
    r"|newminted)[{\[](\w++)|\\newenvironment\{(\w++)\}[^\n]{0,200}?(?:[vV]erbatim|alltt|ttfamily)"
)
MATHS_OR_KEY = re.compile(r"(?<!\w)\$[^$]++\$(?!\w)|\\[A-Za-z]++\{[^{}\s]*+\}|\\\[[^]]*+\]|%.*+")
PROGRAM = re.compile(r"^[ \t]*+(?:#|//|>|\$ |/\*|-- )|<-|==|\w\(\)|\);| = |[a-z]_[a-z]{2}", re.M)
STRUCTURE = re.compile(r"\\(?:(?:sub)*section|chapter|paragraph|item|maketitle)\b")
TYPESETTING = re.compile(
    r"\\(?:emph|text(?:bf|it)|cite|[cC]?ref|eqref|label|footnote|begin)|(?<!\w)\$\S[^$]*+\$(?!\w)|``"
)


def in_environment(name: str, text: str, at: int) -> int:
    """Sentences alone may be a program's output. Among LaTeX's own markup they are prose."""
    if VERBATIM_NAME.search(name) or FORMAL_NAME.search(name):
        return CODE
    head = text[at : at + HEAD].partition(f"\\end{{{name}}}")[0]
    own = MATHS_OR_KEY.sub("x", head.partition("\\begin")[0])
    if PROGRAM.search(own):
        return CODE
    if STRUCTURE.search(head):
        return PROSE
    if not PLAIN_WORDS.search(own):
        return CODE
    return PROSE if TYPESETTING.search(head) else PERHAPS


def is_sentence(command: str, text: str, start: int, end: int) -> bool:
    """Whether an argument of the command reads as one."""
    found = PLAIN_WORDS.search(text, start, min(end, start + HEAD))
    return bool(found) and not KEYED_COMMAND.search(command)
