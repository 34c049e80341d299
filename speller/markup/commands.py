"""What LaTeX's commands and environments hold. `guesses` judges those that are not listed."""

from typing import Final


def _counted(names: str) -> dict[str, int]:
    """name:n has n arguments before the one that is prose."""
    return {entry.split(":")[0]: int(entry.partition(":")[2] or 0) for entry in names.split()}


# The last argument carries the sentence on.
STYLES: Final = _counted(
    """emph textbf textit textsl textsc textup textrm textmd textnormal text underline uline
    mbox hbox fbox makebox framebox centerline enquote textquote hl alert structure only uncover
    visible onslide hyperref MakeUppercase MakeLowercase added hyperlink:1 hypertarget:1
    textcolor:1 colorbox:1 raisebox:1 scalebox:1 rotatebox:1 multicolumn:2 multirow:2 resizebox:2"""
)
# The last argument stands apart.
BLOCKS: Final = _counted(
    """part chapter section subsection subsubsection paragraph subparagraph title subtitle caption
    subcaption footnote footnotetext endnote marginpar sidenote thanks abstract Abstract frametitle
    framesubtitle note todo epigraph blockquote opening closing intertext question captionof:1
    parbox:1 keywords Keywords keyword"""
)
# They take no argument and print no word.
SWITCHES: Final = set(
    """bf it em sl sc rm sf bfseries itshape slshape scshape upshape mdseries rmfamily sffamily
    normalfont tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge centering
    raggedright raggedleft noindent indent protect relax xspace nobreak pause else fi""".split()
)
# Their arguments are not prose, and the sentence runs on past them.
INVISIBLE: Final = set(
    "label index glossary vspace hspace color nocite footnotemark phantom linebreak".split()
)
BREAKS: Final = set(
    """item par newpage clearpage maketitle bigskip medskip smallskip hline toprule midrule
    bottomrule tableofcontents appendix cr""".split()
)
TYPEWRITER: Final = {"tt", "ttfamily"}
VERBATIM: Final = set("verb Verb lstinline mintinline url path nolinkurl code".split())
DEFINITIONS: Final = {"def", "gdef", "edef", "xdef"}
SYMBOLS: Final = {
    **{"dots": "...", "ldots": "...", "textendash": "–", "textemdash": "—", "sic": " [sic] "},
    **dict.fromkeys(("quad", "qquad", "hfill", "newline", "and"), "\t"),
}
ENVIRONMENTS: Final = set(
    """document abstract itemize enumerate description list compactitem compactenum inparaenum
    quote quotation verse center flushleft flushright figure table subfigure subtable wrapfigure
    sidewaystable sidewaysfigure threeparttable tablenotes tabular tabularx tabulary longtable
    minipage multicols frame block alertblock exampleblock columns column titlepage letter
    frontmatter appendix appendices acknowledgments acknowledgements acks landscape sloppypar
    small footnotesize spacing singlespace doublespace onehalfspace tcolorbox framed mdframed
    theorem lemma corollary proposition definition remark proof claim conjecture assumption
    exercise problem solution note thm lem cor prop defn rem questions parts keyword keywords
    IEEEkeywords linenumbers runninglinenumbers pagewiselinenumbers refsection adjustwidth
    subequations samepage fullwidth""".split()
)
LETTERS: Final = set("c u v H k r d b t o O l L i j ss ae AE oe OE aa AA".split())  # and accents
