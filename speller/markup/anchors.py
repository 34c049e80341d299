"""Keeps a fix from breaking a link that names a heading by its wording."""

import re
from collections import defaultdict
from urllib.parse import unquote

from speller.markup.patterns import covering, spans_of
from speller.markup.prose import Prose
from speller.results import TYPO, Finding
from speller.text.patch import patch

# What a heading's source has and its anchor lacks: a link's target, a tag, an entity, attributes.
UNSEEN = re.compile(r"(?<=\])(?:\([^()]*+\)|\[[^][]*+\])|<[^<>]*+>|&#?\w++;|\{[^{}]*+\}")
REPEAT = re.compile(r"[-_]\d+$")  # the second heading of a name gets -1, or _1
LINK = re.compile(
    r"""(?=[]hxl<[:]) (?:  # the first character alone rules out most places, and quickly
        (?:\]\(<?|\]:[ ]|href=["']?|xref:|link:|<<|<|(?=https?://)(?<![^\s]))
            (?P<file>[^\s\#()<>"'\[\]]{0,300}+)\#(?P<anchor>[\w%.-]++)
      | \[\[(?:file:)?(?P<page>[^][\#|:\n]*+)(?:\#|::\*)(?P<heading>[^][|\n]++)  # wikis and Org
      | :ref:`(?:[^`<]*+<)?(?:(?P<document>[^`<>:]++):)?(?P<label>[^`<>]++)  # autosectionlabel
    )""",
    re.X,
)
# Each kind of link has one. A pattern that starts with one fixed character is searched for quickly.
MARKS = [re.compile(mark) for mark in (r"#(?<=[^\n#]#)", r"::\*", r":ref:`[^`]*+")]


def links_in(source: str) -> set[tuple[str, str]]:
    """Each link to a heading: the file as it is written, or "", and the heading's bare name."""
    return {
        (link["file"] or link["page"] or link["document"] or "", name)
        for start, end in _near_marks(source)
        for link in LINK.finditer(source, start, end)
        for name in _names(link["anchor"] or link["heading"] or link["label"])
    }


def _near_marks(source: str) -> list[list[int]]:
    """The stretches of whole lines that may hold a link. Searching the rest is most of the time."""
    stretches = [[0, 0]]
    for at, end in spans_of(source, *MARKS):
        if end > (passed := stretches[-1][1]):
            start = source.rfind("\n", passed, at) + 1
            stretches += [[start, end]] if start else []
            stretches[-1][1] = source.find("\n", end) + 1 or len(source)
    return stretches


def keeping_anchors(prose: Prose, changes: list[Finding]) -> list[Finding]:
    """Withholds the changes to a heading that is linked to, or would take a linked name."""
    titles, by_title = sorted(prose.titles), defaultdict(list)
    for change in changes:
        if title := covering(titles, change.start):
            by_title[title].append(change)
    if not by_title:
        return changes
    links = prose.references.finditer(prose.source) if prose.references else ()
    linked = {name for link in links for name in _names(link[link.lastindex or 0])}
    linked |= prose.extras.linked()
    existing = {_heading(prose.source[start:end]) for start, end in prose.titles}
    vetoed = set()
    for (start, end), inside in by_title.items():
        old = prose.source[start:end]
        new = patch(old, [change.moved(-start) for change in inside if change.level == TYPO])
        if _heading(old) in linked or _heading(new) in linked & existing:
            vetoed.update(inside)
    return [c.withheld("a link names this heading") if c in vetoed else c for c in changes]


def _names(anchor: str) -> set[str]:
    anchor = unquote(anchor)
    return {_name(anchor), _name(REPEAT.sub("", anchor))}


def _heading(source: str) -> str:
    return _name(UNSEEN.sub("", source))


def _name(title: str) -> str:
    return re.sub(r"[\W_]+", "", title).lower()
