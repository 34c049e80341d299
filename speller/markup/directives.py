"""Which directives of reStructuredText, Sphinx and MyST hold prose. Any other holds none."""

from speller.markup.extras import Extras

# Directives whose arguments are prose, as well as their bodies.
NOTES = set(
    """admonition attention caution danger deprecated error hint important note rubric seealso
    sidebar tip todo topic versionadded versionchanged versionremoved warning dropdown card
    grid-item-card aside margin exercise solution""".split()
)
# Those that have a name or a signature, and then prose. So have all of Sphinx's domains.
DESCRIPTIONS = set(
    """attribute class classmethod cmdoption compound confval container data decorator describe
    envvar epigraph exception figure function glossary grid grid-item highlights hlist list-table
    method module object only option property pull-quote staticmethod tab tab-item tab-set table
    tabs div change changelog""".split()
)
DOMAINS = ("auto", "py:", "c:", "cpp:", "js:", "rst:", "std:", "http:", "prf:")


def holds_prose(name: str, extras: Extras) -> bool:
    return (
        name in NOTES
        or name in DESCRIPTIONS
        or name.startswith(DOMAINS)
        or name in extras.environments
    )
