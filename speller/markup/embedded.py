"""Other languages inside Markdown and HTML: front matter, templates and TeX.

Each pattern starts with one literal character, which `re` finds quickly. None runs on past
another opener of its own kind, so time stays linear when they are left unclosed.
"""

from __future__ import annotations

import re

from speller.markup.patterns import match

FRONT_MATTER = re.compile(
    r"\ufeff?(?:\s*+(?:---[ \t]*[\r\n]+(?=[\"']?[\w .$-]+[\"']?:|[#{]).*?[\r\n](?:---|\.\.\.)"
    r"|\+\+\+[ \t]*[\r\n].*?[\r\n]\+\+\+)[ \t]*(?=[\r\n]|\Z))?",
    re.S,
)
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
      | \[(?:[^\\<]++|\\[^][])*+\\\]
      | begin\{(\w+\*?)\}(?:[^\\]++|\\(?!(?:begin|end)\{\1\})){0,400}+\\end
    )""",
    re.X,
)
DISPLAY_MATHS = re.compile(r"\$\$(?![`\d])[^$`<]*+\$\$")


def end_of_front_matter(text: str) -> int:
    return match(FRONT_MATTER, text, 0).end()
