"""What each HTML element, and each of a few attributes, means for the text inside it."""

import re
from functools import lru_cache
from typing import Final

INLINE: Final = 1  # a sentence runs through it
BLOCK: Final = 2
HIDDEN: Final = 4  # holds no prose
RAW: Final = 8  # holds no tags
EMPTY: Final = 16
OFTEN_UNCLOSED: Final = 32

_ELEMENTS = {
    INLINE | OFTEN_UNCLOSED: "a b big em font i nobr s small strike strong u",
    INLINE: "span bdi bdo cite data del dfn ins mark q time ruby",
    INLINE | EMPTY: "wbr",
    INLINE | HIDDEN: "abbr acronym code kbd math rt samp sub sup svg tt var",
    BLOCK: """address article aside blockquote body button caption center colgroup datalist dd
        details dialog dir div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 head
        header hgroup html label legend li main menu nav noscript ol optgroup option p section
        select summary table tbody td template tfoot th thead title tr ul""",
    BLOCK | HIDDEN: "pre listing plaintext",
    BLOCK | HIDDEN | RAW: "script style textarea xmp iframe noembed noframes",
    BLOCK | EMPTY: "area base col frame hr link meta param source track",
    EMPTY: "br embed img input",
}
KINDS: Final = {name: kind for kind, names in _ELEMENTS.items() for name in names.split()}
# The elements whose end tags may be left out, and the start tags that then end them.
ENDED_BY: Final = {
    "p": {name for name, kind in KINDS.items() if kind & BLOCK and not kind & RAW}
    - {"button", "label", "select", "option"},
    "li": {"li"},
    "dt": {"dt", "dd"},
    "dd": {"dt", "dd"},
    "td": {"td", "th", "tr"},
    "th": {"td", "th", "tr"},
    "tr": {"tr"},
    "option": {"option", "optgroup"},
}

# Classes that highlighters and documentation generators give to code, and to its parts.
_CODE_CLASS = re.compile(
    r"""(?:^|\s)(?:
        notranslate | (?:source-?)?code(?:-?block|hilite)? | hljs | prettyprint | language-\w+
      | highlight-\w+ | math | katex | MathJax | arithmatex | mermaid | pre | mono(?:space)?
      | literal(?:block|layout)? | (?:program)?listing(?:block)? | screen | (?:cmd|func)?synopsis
      | verbatim | sig | command | filename | function | parameter | replaceable | varname
      | refentrytitle | fragment | memproto | productionlist | foreignphrase
    )(?:\s|$)""",
    re.X | re.I,
)


@lru_cache(maxsize=4096)
def marks_code(classes: str) -> bool:
    return bool(_CODE_CLASS.search(classes))
