"""What a project knows about a document that the document does not say."""

from collections.abc import Callable
from typing import NamedTuple

lazy from speller.markup.reparsing import LastParse


class Extras(NamedTuple):
    commands: frozenset[str] = frozenset()  # LaTeX's, whose last argument is prose
    environments: frozenset[str] = frozenset()  # LaTeX's, and reST's and MyST's directives
    # The names, as `anchors.links_in` gives them, by which other files link to its headings.
    # It is called only when a fix falls in a heading.
    linked: Callable[[], frozenset[str]] = frozenset
    last_parse: LastParse | None = None  # in an editor


NO_EXTRAS = Extras()
