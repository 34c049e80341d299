"""What a project knows about a document that the document does not say."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from speller.markup.reparsing import LastParse


class Extras(NamedTuple):
    commands: frozenset[str] = frozenset()  # LaTeX's, whose last argument is prose
    environments: frozenset[str] = frozenset()  # LaTeX's, and reST's and MyST's directives
    # The names, as `anchors.links_in` gives them, by which other files link to its headings.
    # It is called only when a fix falls in a heading.
    linked: Callable[[], frozenset[str]] = frozenset
    last_parse: LastParse | None = None  # in an editor


NO_EXTRAS = Extras()
