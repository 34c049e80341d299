"""Other languages inside Markdown and HTML: templates and TeX.

Each pattern starts with one literal character, which `re` finds quickly. None runs on past
another opener of its own kind, so time stays linear when they are left unclosed.
"""

import re
from collections.abc import Iterator

LONGEST_CALL = 1000  # characters

TEMPLATE = re.compile(  # Jinja, Liquid, Hugo, Handlebars, MDX and attribute lists
    r"""\{(?:
        (?:%-?|\{[<%])\s*(highlight|code|codeblock|comment|math|katex|mermaid)\b
            (?:[^{]++|\{(?!(?:%-?|\{[<%])\s*(?:end|/)?\s*\1))*+ \{\{?[^{}]*+\}\}?
      | \{(?:[^{}]++|\{(?!\{)|\}(?!\}))*+\}\}
      | %(?:[^{%]++|\{(?!%)|%(?!\}))*+%\}
      | \#(?:[^{}\#]++|\#(?!\}))*+\#\}
      | /\*(?:[^{*]++|\*(?!/))*+\*/\s*\}
      | [^{}\r\n]*+\}
    )""",
    re.X,
)
TEX = re.compile(
    r"""\\(?:
        \((?:[^\\<]++|\\[^()])*+\\\)
      | \[(?!sic\\)(?:[^\\<]++|\\[^][])*+\\\]
      | begin\{(\w+\*?)\}(?:[^\\]++|\\(?!(?:begin|end)\{\1\})){0,400}+\\end
    )""",
    re.X,
)
DISPLAY_MATHS = re.compile(  # not prices, as in "$$5 or $$6"
    r"\$\$(?:(?!\d)|(?=[^$\n]*+\$\$(?!\d)))(?:[^$`<]++|<(?!/))*+\$\$"
)


# Angular's control flow, and Razor's. A block of Razor's own code is found by its braces.
DIRECTIVE = re.compile(
    r"""@(?<![\w@]@)(?:
        \*(?:[^*@]++|\*(?!@)|@(?!\*))*+\*@
      | (?P<block> (?:code|functions)?\s*+\{ )
      | (?:let|model|using|inject|page|inherits|implements|layout|namespace|attribute)[ ][^\r\n<]*+
      | (?P<call> (?:else[ ]if|await[ ][\w.]++|[\w.]*+)[ ]?\( )
    )""",
    re.X,
)
STATEMENT = re.compile(
    r"(?<=[\n{}])[ \t]*+(?:else[ ]if|if|case|while)\b[^\n<]*+|(?<=[\n{])[^\n<&]*;"
)
RAZOR = re.compile(r"@(?:\{|model |code |foreach|using |page )")
BRACKET = re.compile(r"""[][(){}]|"(?:[^"\\\n]|\\.){0,400}+"|'(?:[^'\\\n]|\\.){0,400}+'|`[^`]*+`""")


def end_of_brackets(text: str, at: int, limit: int) -> int:
    """Where the brackets that open first from `at` on close, or `limit` if they do not by then."""
    depth = 0
    for token in BRACKET.finditer(text, at, limit):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if depth <= 0 and len(token[0]) == 1:
            return token.end()
    return limit


def directives_in(text: str) -> Iterator[tuple[int, int]]:
    at = 0
    while found := DIRECTIVE.search(text, at):
        at = found.end()
        if found.lastgroup:
            limit = len(text) if found["block"] else min(len(text), at + LONGEST_CALL)
            at = end_of_brackets(text, at - 1, limit)
        yield found.start(), at
    if RAZOR.search(text):  # where the bodies of loops and conditions are code too
        yield from (found.span() for found in STATEMENT.finditer(text))
