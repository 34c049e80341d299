"""Reads Org, line by line."""

import re

from speller.markup.inline import keep_block
from speller.markup.metadata import is_foreign
from speller.markup.patterns import match, with_line_feeds
from speller.markup.prose import Prose

PROSE_BLOCKS = set("quote verse center abstract note notes tip warning important".split())
_ITEM = r"(?:[-+]|[ ]\*|\d++[.)])[ ]"
ELEMENT = re.compile(
    rf"""\ufeff?(?:
        \*++[ ] (?:[A-Z]{{4,}}+[ ])? (?:\[\#\w\][ ])? (?P<heading>.*+)
      | [ \t]*+ (?:
            (?i:\#\+begin_(?P<block>\S++)).*+ | (?i:\#\+begin:(?P<dynamic>)).*+
          | \\begin\{{(?P<environment>[^{{}}\n]++)\}} (?!.*\\end)
          | :(?P<drawer>PROPERTIES|LOGBOOK|RESULTS|properties|results):.*+
          | (?i:\#\+results\b).*+ (?:\n[ \t]*+(?!\#\+|:\w|\*+[ ])\S.*+)*+
          | (?i:\#\+(?:title|subtitle|caption|description):) (?P<value>.*+)
          | (?P<comment> \#(?=\s|\Z).*+ )
          | (?:\#\+ | :(?=\s) | :[\w-]++: | (?:SCHEDULED|DEADLINE|CLOSED|CLOCK): | \|- | %%\( ).*+
          | (?P<row> \|.*+ )
          | (?:{_ITEM}|\*[ ])? (?:\[[ Xx-]\])?
            (?P<paragraph> .++ (?:\n(?!\*++[ ])[ \t]*+(?!{_ITEM}|\*[ ]|\\begin)[^\s\#:|].*+)*+ )
          |
        )
    )\n?""",
    re.X,
)
TAGS = re.compile(r"[ \t]:[\w@#%:]++(?<=:)\s*+$")
MARKUP = re.compile(
    r"""(?=[=~\[|{@<$\\*/_+] | [ ]: | src_ | call_) (?:  # this rules out most places quickly
        (?<![^\s('"{\[*/_-]) (?P<code>[=~]) (?!\s) (?s:.{1,400}?) (?<!\s)(?P=code) (?![^\W_])
      | \[\[ [^][]*+ \] (?: \[ (?P<text>[^][]*+) \] )? \]
      | \[ (?:fn:[\w-]*+\]|cite[:/][^][]*+\]|\d[^][]*+\]) | (?P<gap> \[fn:[\w-]*+: | \| | [ ]::[ ] )
      | \b(?:src|call)_[^\s\[{(]{1,80}+ (?:\[[^][]*+\])? (?:\{[^{}]*+\}|\([^()]*+\))
      | \{\{\{[^{}]*+\}\}\} | @@[^@]*+@@ | <<[^<>]*+>> | <\w[^<>\n]*+>
      | \$\$[^$]*+\$\$ | \$(?!\s)[^$]*+(?<!\s)\$
      | \\\((?:[^\\]++|\\[^()])*+\\\) | \\\[(?:[^\\]++|\\[^][])*+\\\]
      | \\[A-Za-z]++ (?:\[[^][]*+\]|\{[^{}]*+\})*+
      | (?P<mark> (?<![^\s("])[*/_+](?=[A-Za-z][^\s/_]*+(?:\s|[/_](?!\w)|\Z))
        | (?<=[\w.,!?])[*/_+](?![^\s.,;:!?)"]) ) )""",
    re.X,
)
LANGUAGE = re.compile(r"^#\+language: *+([a-z]++)", re.I | re.M)
REFERENCE = re.compile(r"\[\[\*?([^][]++)\]")


def read(prose: Prose, language: str) -> None:
    text = with_line_feeds(prose.source)
    declared = LANGUAGE.search(text)
    if is_foreign(prose, declared and declared[1], language):
        return
    prose.references = REFERENCE
    at = 0
    while at < len(text):
        element = match(ELEMENT, text, at)
        kind, at = element.lastgroup, element.end()
        if kind == "heading":
            start, end = element.span(kind)
            end = tags.start() if (tags := TAGS.search(text, start, end)) else end
            prose.titles.append((start, end))
            keep_block(prose, MARKUP, start, end)
        elif kind in ("paragraph", "row", "value"):
            keep_block(prose, MARKUP, *element.span(kind))
        elif kind == "comment":
            prose.comments.append(element.span(kind))
        elif kind and (closer := _closer(kind, element[kind], prose)):
            prose.listings += 1
            found = re.compile(rf"^[ \t]*+{re.escape(closer)}.*+", re.I | re.M).search(text, at)
            at = found.end() if found else len(text)


def _closer(kind: str, name: str, prose: Prose) -> str | None:
    """The line that ends an element which holds no prose."""
    if kind == "block":
        is_prose = name.lower() in PROSE_BLOCKS or name in prose.extras.environments
        return None if is_prose else f"#+end_{name}"
    return {"dynamic": "#+end:", "drawer": ":end:", "environment": f"\\end{{{name}}}"}[kind]
