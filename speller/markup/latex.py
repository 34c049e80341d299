"""Reads LaTeX, and the R code of Sweave and knitr.

Macros are not expanded. Text is prose outside any command, and inside those known to hold it.
`guesses` judges the others by what they hold.
"""

import re
from functools import lru_cache

import cython

from speller.markup import commands, guesses
from speller.markup.limits import DEEPEST_NESTING, too_deep
from speller.markup.metadata import CODES, is_foreign
from speller.markup.patterns import match, with_line_feeds

if not cython.compiled:
    from speller.markup.prose import Prose

TOKEN = re.compile(
    r"""[\\{}$%~&`'|<\n\#] (?:
        (?<=\\) (?: (?P<command>[A-Za-z@]++)\*? | (?P<symbol>(?s:.)) )
      | (?<=\n) (?P<blank> [ \t]*+\n )
      | (?<=[{}$~&\#]) | (?<=`)`? | (?<=%) (?P<comment> .*+ ) | (?<=')' | (?<=\|) [^|\n]*+\|
      | (?<=<) (?<![^\n]<) (?P<chunk> <.*>>= )
    )""",
    re.X,
)
GAP = r"[ \t]*+(?:%.*+)?(?:\n[ \t]*+)?"
OPTIONS = r"(?:\[(?:[^][{}]++|\{[^{}]*+\}|\[[^][]*+\])*+\]|<[\d,+.|-]++>)"
SPACES = re.compile(r"[ \t]*+(?:\n(?![ \t]*+\n)[ \t]*+)?")
OPTIONAL = re.compile(rf"(?:[ \t]*+{OPTIONS})*+")
ARGUMENT = re.compile(rf"(?:{GAP}{OPTIONS})*+(?:{GAP}\{{(?:([^{{}}\\%]*+)\}})?)?")
BRACES = re.compile(r"\\(?:verb\*?(\W).*?\1|(?:url|href)\{[^{}]*+\}|(?s:.))|%.*+|[{}]")
MATHS = re.compile(r"\\[^A-Za-z]|%.*+|[{}$]|\n[ \t]*+\n")
SIMPLE_MATHS = re.compile(r"(?:[^$\\%{}\n]++|\\[A-Za-z]|\{[^$%{}\n]*+\})*+\$")  # most of it
VERBATIM = re.compile(rf"{OPTIONS}?(?:\{{\w+\}}(?=\S))?(?:([^\w\s{{]).*?\1|\{{[^{{}}\n]*+\}})")
ADDRESS = re.compile(
    rf"{OPTIONS}?(?:\s*+\{{(?:[^{{}}]++|\{{[^{{}}]*+\}})*+\}}|[^{{}}]*+(?:\{{[^}}]*+\}})?)"
)
DEFINED = re.compile(r"[^{]*+")
FILE_NAME = re.compile(r"[ \t]++[^\s{}\\]++")
ACCENTED = re.compile(r"[ \t]*+(?:\{[^{}]*+\}|\\?[A-Za-z])?")
# A theorem's title, and not a float's [Htb] or a list of keys.
TITLE = re.compile(rf"{GAP}\[(?![htbpH!]++\])([A-Z](?:[^][{{}}=]++|\{{[^{{}}]*+\}})*+)\]")
CAPTION = re.compile(rf"(?<![^\n])[ \t]*+\\caption\*?{OPTIONS}?\{{")
CAPTION_OPTION = re.compile(r"\[(?:[^][]{0,200}?[ ,])?caption=\{?([^][{},]++)")
DOCUMENT = re.compile(r"^[^%\n]*?\\begin\{document\}", re.M)
THEOREM = re.compile(r"\\(?:newtheorem\*?|declaretheorem(?:\[[^][]*+\])?)\{(\w+)\}")
MAIN_LANGUAGE = re.compile(
    r"(?:\\(?:set(?:main|default)|select)language(?:\[[^][]*+\])?\{|[\[,]\s*+main=)(\w++)"
)
LANGUAGE_OPTIONS = re.compile(r"\\(?:documentclass|usepackage(?=\[[^][]*+\]\{babel))\[([^][]*+)")
LONGEST_PREAMBLE = 50_000  # characters
SHORTHAND = re.compile(  # \newcommand{\be}{\begin{equation}}
    r"\\(?:(?:re)?newcommand|def)\s*+\{?\\([A-Za-z]++)\}?\s*+\{\s*+\\(begin|end)\{(\w++\*?)\}"
)


def read(prose: Prose, language: str) -> None:
    if not is_foreign(prose, _main_language(prose.source), language):
        Latex(prose).read(0, len(prose.source))


def _main_language(source: str) -> str | None:
    """Babel's is the one named `main`, or else the last of its options and the class's."""
    if "babel" not in source and "language" not in source:
        return None
    preamble = re.sub(r"(?<!\\)%.*", "", source.partition("\\section")[0][:LONGEST_PREAMBLE])
    if chosen := MAIN_LANGUAGE.findall(preamble):
        return chosen[len(chosen) - 1]
    options = (
        re.findall(r"\w+", " ".join(LANGUAGE_OPTIONS.findall(preamble)))
        if "babel" in preamble
        else []
    )
    return next(
        (name for name in reversed(options) if len(name) > 3 and name.lower() in CODES), None
    )


class Latex:
    groups: list[tuple[bool, bool]]  # muted before it; whether it is a block

    def __init__(self, prose: Prose) -> None:
        self.prose = prose
        self.text = text = with_line_feeds(prose.source)
        self.groups = []
        self.doubted = 0  # up to here, the text is only guessed to be prose
        self.in_aside = False
        self.verbatim = {a or b for a, b in guesses.DECLARED_VERBATIM.findall(text)}
        self.environments = commands.ENVIRONMENTS | {
            *THEOREM.findall(text),
            *prose.extras.environments,
        }
        shorthands = SHORTHAND.findall(text)
        enders = {name: command for command, side, name in shorthands if side == "end"}
        self.enders = {
            command: enders[name]
            for command, side, name in shorthands
            if side == "begin" and name in enders and name.rstrip("*") not in self.environments
        }
        self.in_preamble = prose.muted = "\\begin{document}" in text and bool(DOCUMENT.search(text))

    def read(self, at: int, end: int) -> None:
        text, prose = self.text, self.prose
        while at < end and (token := TOKEN.search(text, at, end)):
            start = token.start()
            prose.keep(at, start)
            kind, at = token.lastgroup, token.end()
            if kind == "command":
                at = self._command(token[1], at)
            elif kind is None:
                at = self._character(token[0][0], at)
            elif kind == "blank":
                prose.end_block()
            elif kind == "symbol":
                at = self._symbol(token[kind], at)
            elif kind == "comment":  # it takes its line end with it
                prose.comments.append((start, at))
                at = self._past(SPACES, at)
            else:
                chunk_end = text.find("\n@", at)
                at = chunk_end + 2 if chunk_end >= 0 else len(text)
                prose.end_block()
        prose.keep(at, end)

    def _character(self, character: str, at: int) -> int:
        prose = self.prose
        if character == "{":
            self._open(False)
        elif character == "}":
            self._close()
        elif character == "$":
            prose.hole()
            display = self.text.startswith("$", at)
            return self._past_maths(at + display, "$") + display
        elif character == "&":
            prose.end_block()
        elif character in "|#":
            prose.hole()
        else:
            prose.put(" " if character == "~" else '"')
        return at

    def _symbol(self, symbol: str, at: int) -> int:
        prose = self.prose
        if symbol in "([":
            prose.hole()
            return self._past_maths(at, "\\)" if symbol == "(" else "\\]")
        if symbol in "'`^\"~=.":
            prose.hole()  # a word with an accent is left as it is
            return self._past(ACCENTED, at)
        if symbol == "\\":
            prose.put("\t")
            return self._past(OPTIONAL, at)
        if symbol not in "-/":
            prose.put(symbol if symbol in "%&_#${}" else " ")
        return at

    def _command(self, name: str, at: int) -> int:
        prose = self.prose
        if name == "href":  # a % in its address is no comment
            return self._enter(self._past(ADDRESS, at), 0, False)
        if name in commands.STYLES:
            return self._enter(at, commands.STYLES[name], False)
        if name in commands.BLOCKS:
            return self._enter(at, commands.BLOCKS[name], True)
        if name in prose.extras.commands:
            return self._enter(at, 0, False)
        if name == "begin":
            return self._begin(at)
        if name == "end":
            prose.end_block()
            ended = match(ARGUMENT, self.text, at)
            if ended[1] and self.groups:
                self._close()
            return len(self.text) if ended[1] == "document" else ended.end() if ended[1] else at
        if name in commands.BREAKS:
            prose.end_block()
            return self._past(OPTIONAL, at)
        if name in commands.SWITCHES:
            return self._past(SPACES, at)
        if name in commands.INVISIBLE:
            return self._past_arguments(at, 1)
        if name in commands.SYMBOLS:
            prose.put(commands.SYMBOLS[name])
            return at
        if name.startswith("cite") or name.endswith("cite"):
            prose.put(" ")
        prose.hole()
        if name in commands.TYPEWRITER:
            prose.muted = prose.muted or bool(self.groups)
            return at
        if name in commands.VERBATIM and (found := VERBATIM.match(self.text, at)):
            return found.end()
        if name in commands.DEFINITIONS:
            at = self._past(DEFINED, at)
        elif name == "input" and (found := FILE_NAME.match(self.text, at)):
            return found.end()
        elif name == "iffalse" or name in self.enders:
            return self._past_pair(at, rf"\\{name}\b", rf"\\{self.enders.get(name, 'fi')}\b")
        elif name in commands.LETTERS and self.text.startswith(" ", at):
            at += 1  # the word goes on, as in Fran\c cois
        elif self.text.startswith("{", at) and not (prose.muted or at < self.doubted):
            end = self._past_group(at + 1)
            if guesses.is_sentence(name, self.text, at, end):
                self._doubt(at, end, f"\\{name}")
                self._aside(at + 1, end - 1)
            at = end
        return self._past_arguments(at, -1)

    def _enter(self, at: int, skipped: int, is_block: bool) -> int:
        """Goes into the argument that holds prose."""
        at = self._past_arguments(at, skipped)
        argument = match(ARGUMENT, self.text, at)
        if argument[1] is None and not argument[0].endswith("{"):
            return argument.end()
        self._open(is_block)
        if is_block and self.in_preamble and len(self.groups) == 1:
            self.prose.muted = False
        return argument.end() if argument[1] is None else argument.start(1)

    def _begin(self, at: int) -> int:
        argument = match(ARGUMENT, self.text, at)
        name = argument[1]
        if not name:
            return at
        at = argument.end()
        if name.rstrip("*") not in self.environments:
            guess = guesses.in_environment(name, self.text, at)
            if guess == guesses.CODE or name in self.verbatim:
                return self._pass_environment(name, at)
            if guess == guesses.PERHAPS and at >= self.doubted:
                self._doubt(at, self._past_environment(name, at), name)
        if name == "document":
            self.groups.clear()
            self.in_preamble = self.prose.muted = False
        self._open(True)
        if name in ("frame", "block", "alertblock", "exampleblock"):
            return self._enter(at, 0, True)
        if title := TITLE.match(self.text, at):
            self._aside(title.start(1), title.end(1))
            at = title.end()
        if self.text.startswith("{", self._past(OPTIONAL, at)):
            return self._past_arguments(at, -1)
        return self._past(OPTIONAL, at)

    def _pass_environment(self, name: str, at: int) -> int:
        """Of one that holds no prose, only the captions are read."""
        self.prose.put(" ")
        self.prose.hole()
        end = self._past_environment(name, at)
        if name in self.verbatim or guesses.VERBATIM_NAME.search(name):
            if caption := CAPTION_OPTION.match(self.text, at, end):
                self._aside(caption.start(1), caption.end(1))
            return end
        while caption := CAPTION.search(self.text, at, end):
            at = self._past_group(caption.end())
            self._aside(caption.end(), min(at, end) - 1)
        return max(at, end)

    def _past_environment(self, name: str, at: int) -> int:
        name = re.escape(name)
        return self._past_pair(at, rf"\\begin\s*\{{{name}\}}", rf"\\end\s*\{{{name}\}}")

    def _aside(self, start: int, end: int) -> None:
        """Reads a part that stands alone. Whatever it leaves open ends with it."""
        if self.in_aside:
            return
        groups, muted = self.groups, self.prose.muted
        self.groups, self.in_aside = [], True
        self.prose.end_block()
        self.read(start, end)
        self.groups, self.in_aside, self.prose.muted = groups, False, muted
        self.prose.end_block()

    def _doubt(self, start: int, end: int, name: str) -> None:
        self.doubted = end
        self.prose.frozen.append((start, end, f"{name} is not known to hold prose"))

    def _open(self, is_block: bool) -> None:
        self.groups.append((self.prose.muted, is_block))
        if len(self.groups) > DEEPEST_NESTING:
            raise too_deep()
        if is_block:
            self.prose.end_block()

    def _close(self) -> None:
        if self.groups:
            muted, is_block = self.groups.pop()
            if is_block:
                self.prose.end_block()
            self.prose.muted = muted

    def _past_arguments(self, at: int, count: int) -> int:
        """Passes that many in braces, or with -1 all that there are, and the optional ones."""
        while count:
            argument = match(ARGUMENT, self.text, at)
            at, count = argument.end(), count - 1
            if argument[1] is None:
                if not argument[0].endswith("{"):
                    break
                at = self._past_group(at)
        return at

    def _past_group(self, at: int) -> int:
        depth = 1
        for token in BRACES.finditer(self.text, at):
            depth += (token[0] == "{") - (token[0] == "}")
            if not depth:
                return token.end()
            if depth > DEEPEST_NESTING:
                raise too_deep()
        return len(self.text)

    def _past_maths(self, at: int, closer: str) -> int:
        """Maths that is left open ends with its paragraph, as in TeX."""
        if closer == "$" and (simple := SIMPLE_MATHS.match(self.text, at)):
            return simple.end()
        depth = 0
        for token in MATHS.finditer(self.text, at):
            mark = token[0]
            if (mark == closer and depth <= 0) or mark[0] == "\n":
                return token.end() if mark == closer else token.start()
            depth += (mark == "{") - (mark == "}")
        return len(self.text)

    def _past_pair(self, at: int, opener: str, closer: str) -> int:
        depth = 1
        for token in _either(opener, closer).finditer(self.text, at):
            depth += -1 if token.lastindex else 1
            if not depth or (token.lastindex and "erbatim" in closer):  # which does not nest
                return token.end()
        return len(self.text)

    def _past(self, pattern: re.Pattern[str], at: int) -> int:
        return match(pattern, self.text, at).end()


@lru_cache(maxsize=256)
def _either(opener: str, closer: str) -> re.Pattern[str]:
    return re.compile(f"{opener}|{closer}()")
