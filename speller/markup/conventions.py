"""How people mark up comments: reST, numpydoc, Markdown, Javadoc, JSDoc, Doxygen, RDoc and more.

One file often mixes them, and their marks seldom clash, so all are recognised in every language.
"""

import re

_TYPE = r"(?:\{(?:[^{}]++|\{(?:[^{}]++|\{[^{}]*+\})*+\})*+\}|\[[^][]*+\])"
_NAMED = """kwparam keyword ivar cvar param tparam arg argument
    property prop throws throw exception raise retval template typeparam attr option yieldparam
    typedef callback field var defgroup addtogroup page section subsection"""
_DESCRIPTIVE = """brief short details return returns result yield yields note remark remarks
    warning attention deprecated description desc summary todo bug pre post invariant li par
    apiNote implNote implSpec fileoverview overview classdesc"""

# What a line starts with. The text after `tag`, `field`, `item`, `heading` or `note` is prose.
START = re.compile(
    rf"""(?P<fence> (?:```++|~~~++)(?=[^`]*+$) | \{{\{{\{{(?!.*\}}) | \\f\[ | \$\$$ | @$
        | [@\\](?:code|verbatim|dot|msc|startuml)\b(?!.*[@\\]end)
        | (?:<\w++>\s*+){{0,2}}(?i:<(?:pre|code|programlisting)\b(?!.*</(?:pre|code|prog)))
        | \{{@(?:code|snippet)\b(?!.*\}}) | /// \w++$ )
      | (?P<example> [@\\]examples?\b )
      | (?P<session> >>> | (?:iex|irb|julia|ghci)\S{{0,20}}> | In[ ]\[\d | \$[ ] )
      | (?P<output> (?:Unordered[ ]o|O)utput: )
      | (?P<rule> [-=~^*\#/_+]{{3,}}+$ )
      | (?P<note> \.\.[ ]++(?P<directive>[\w:-]+?)[ ]?:: | \.\.[ ]\[[^][]++\] )
      | (?P<tag> [@\\](?:{"|".join(_NAMED.split())})\b (?:\s*+{_TYPE})?
            (?:\s++[^\s$]++(?=\s++[&.]*+\$))? (?:\s++\S++)? (?:\s++{_TYPE})?
        | [@\\](?:{"|".join(_DESCRIPTIVE.split())})\b:? (?:\s*+{_TYPE})? )
      | (?P<skipped> [@\\]\w | \.\.[ ]_ | \[[^][]++\]:\s*+\S++$ | >[ ].*[=(] | \+[-=]{{3}}
        | :(?:r?type|vartype|meta|authors?|copyright|licen[sc]e|call-seq|nodoc)\b
        | (?i:authors?|copyright|usage|call-seq)\b[ ]?[:(©\d] | (?:Written|Created)[ ]by\b )
      | (?P<field> :\w[^:`]*+:(?!`)
        | \*{{0,2}}[\w.]++[ ]?\([^()]*+\):(?=\s|$)
        | \*{{0,2}}[a-z_][\w.]*+(?::(?=[ ]\S)|[ ]++--?[ ]) )
      | (?P<item> (?:[-*+•]|\(?\d{{1,2}}[.)])[ ] )
      | (?P<heading> (?:\#{{1,6}}+|={{1,4}}+)[ ] )
    """,
    re.X,
)
FENCE_END = re.compile(
    r"```|~~~|\}\}\}|\\f\]|\$\$|^@$|^///$|[@\\]end\w|(?i:</(?:pre|code|programlisting)>)"
)
PRAGMA = re.compile(
    r"""(?:(?:type|pylint|pyright|mypy|ruff|flake8|fmt|isort|yapf|pragma|cython|distutils|rubocop
        |go|lint|nolint|vim?|ex|coding|encoding|frozen_string_literal|typed|swiftlint|phpcs|credo
        |luacheck|yaml-language-server|renovate|speller|codespell|c[sS]pell|spell-?checker|typos
        |checkstyle|doctest)[ ]?:
      | (?:noqa|nosec|NOLINT\w*|NOSONAR|eslint|[jt]slint|jshint|stylelint|(?:prettier|biome)-ignore
        |istanbul|c8|clang-format|shellcheck|yamllint|noinspection|ReSharper|IWYU|SPDX|SBATCH|PBS
        |sourceMappingURL|swagger)\b | globals?[ ][\w$]++(?:[,:]|$) | export[ ]\w++$
      | -\*- | \+\w | \$\w++[:$]
    )""",
    re.X,
)
# A line of code, whether commented out or given as an example. It is tried on the line with its
# inline markup removed.
STATEMENT = re.compile(
    r"""(?:(?:let|var|const|val|local|final|static|mut|export|auto|int|char|bool)[ ]){0,3}
            [*&$@]?[\w.\[\]'"]++(?:(?:,[ ]?|->)[\w.\[\]]++){0,8}[ ]*+(?:[-+*/|&:]?=|<-)(?![=>])
      | (?:(?:return|await|raise|throw|new|yield|defer|go|assert)[ ]){0,2}[\w.:$>!-]++
            \((?!s\))(?:.*[,({;]$|[^()]*+$|.*\)[ ]*+(?:$|\#|//))
      | (?:if|elif|else|for|while|with|try|except|switch|case)\b
            (?:.*[=(<>\[_.].*|[ ]\w++(?:[ ]in[ ]\w++)?|):$
      | (?:if|for|while|switch|catch)[ ]?\(.*\)$ | (?:def|fn|func|function|class)[ ][\w.]++[(<:]
      | (?:import|use|using|package|require|return|del)[ ]\S++(?:[ ]as[ ]\w++)?$
      | from[ ]\S++[ ]import[ ] | (?:print|puts|echo|raise|assert|require)[ ](?:["'$]|.*[=(%])
      | \#?[ ]?(?:include[ ]?[<"]|(?:define|ifn?def|undef)[ ][A-Z_]{2}|endif\b)
      | [})\]][ ]*+(?:$|[,;)]|else)
      | (?:-[ ])?["']?[\w.-]++["']?:(?:[ ]\S++$|[ ]["'\[{])
      | (?:sudo|pip3?|npm|apt-get|cd)[ ]\S++(?:$|[ ]install|[ ]-)
      | .*\{$ | .*[)\]"'+];(?:$|[ ]*+/[/*]) | (?:[\w*&:<>,]++[ ]++){0,2}[^\s]*;$
    """,
    re.X,
)
# Seven plain words in a row make a sentence of a line that starts or ends as code does.
SENTENCE = re.compile(r"""[^"'\#/]*?(?:(?<!\S)[A-Za-z]++[,.]?[ ]++){6}[a-z]""")
INLINE = re.compile(
    r"""[`:{<\[\\@$*+|&%\#_] (?:
        (?<=`) (?: `[^`]*+(?:`(?!`)[^`]*+)*+`` | [^`'\n]*+'(?!\w)(?![^`\n]*+`(?!\w))
          | [^`]{1,200}+`_{0,2} )
      | (?<=:) (?<!\w:) [\w:+-]{1,30}+(?<=:)`[^`]*+`
      | (?<=\{) (?: [^{}]++ | \{[^{}]*+\} ){0,20}+\}
      | (?<=<) (?P<element>(?i:code|tt|c|var|kbd|samp|pre))\b[^<>]*+>
            (?:[^<]++|<(?!/?(?P=element)\b))*+</(?P=element)>
      | (?<=<) (?<!\w<) (?P<opening> (?i:a|b|i|em|strong|p|li|ul|ol|br|d[dlt]|t[dhr]|h\d|para
            |summary|remarks|returns|param|typeparam|exception|value)(?:\s[^<>]*+)?/?> )
      | (?<=<) (?: (?P<closing> /\w++> ) | [A-Za-z][^<>\n]*+> )
      | (?<=\[) (?: (?P<link>[^][`]++)\](?:\([^()\s]*+\)|\[[^][]*+\])
          | [^][\s]++\](?:\([^()\s]*+\))? )
      | (?<=[\\@]) (?: (?:[acp]|ref|link|see)[ ]++\S++ | f\$[^$]*+\$ | \w++ )
      | (?<=\$) (?: [^\s$][^$\n]*+(?<!\s)\$ | \w++ )
      | (?<=\*) (?<![\w*]\*) \*?(?P<stressed>[A-Za-z]++(?:[ ][A-Za-z]++)++)\*\*?
      | (?<=[*+|%\#]) (?<!\w.) \*?[A-Za-z_][\w.]*+[*+|]{0,2}
      | (?<=&) \#?\w++;
    )""",
    re.X,
)
# numpydoc's sections in which a line at the margin gives names and types.
LISTS_OF_NAMES = set(
    """parameters returns yields receives raises warns attributes methods arguments args also
    references""".split()
)
LICENCE = re.compile(r"Copyright\b|SPDX-|Licensed (?:under|to)|Permission is hereby|free software")
LEGAL = re.compile(r"licen[sc]e|copyright|warrant|redistribut|permission|liab|©", re.I)
