"""Finds the headings that a project's other files link to, since a fix would break the link."""

import os
from collections import defaultdict
from threading import Lock
from typing import NamedTuple
lazy from urllib.parse import unquote

from speller.errors import InputError
from speller.files.opening import opened, read_blocks, version_of
from speller.project.excluding import is_below
from speller.project.projects import Project
lazy from speller.files.pieces import whole
lazy from speller.markup.anchors import links_in
lazy from speller.project.others import is_others_folder
lazy from speller.project.walk import NOT_DOCUMENTS, kind_in, walk_project

MOST_ENTRIES = 20_000  # outside a project, where the current folder may be a whole disk
FRONT_PAGES = ("index", "_index", "readme")  # which a site serves under their folder's name


class Link(NamedTuple):
    source: str
    target: str | None  # the file, if the link gives its path and not its address on a site
    anchor: str


class Links:
    """Reads nothing until it is asked. Threads can share it."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._by_page: dict[str, dict[str, list[Link]] | None] = {}  # for each top folder
        self._read: dict[tuple[str, tuple[int, int] | None], set[tuple[str, str]]] = {}

    def to(self, path: str, project: Project) -> frozenset[str]:
        """The anchors by which other files link to this one."""
        path = os.path.abspath(path)
        tops = (project.root, os.getcwd(), os.path.dirname(path))
        top = next(top for top in tops if is_below(path, top))
        with self._lock:
            for folder in top, os.path.dirname(path):
                if folder not in self._by_page:
                    files = _documents_below(folder, project)
                    self._by_page[folder] = None if files is None else self._index(files)
                if (by_page := self._by_page[folder]) is not None:
                    break
        links = by_page.get(_page_of(path), []) if by_page else []
        real = os.path.realpath(path)
        return frozenset(k.anchor for k in links if k.source != path and k.target in (None, real))

    def forget(self) -> None:
        """For when files may have changed. Only those that have are read again."""
        self._by_page.clear()

    def _index(self, files: list[str]) -> dict[str, list[Link]]:
        by_page = defaultdict(list)
        for source in files:
            if (key := (source, version_of(source))) not in self._read:
                self._read[key] = _links_in_file(source)
            for written, anchor in self._read[key]:
                if name := unquote(written).partition("?")[0]:
                    path = os.path.normpath(os.path.join(os.path.dirname(source), name))
                    target = os.path.realpath(path) if os.path.isfile(path) else None
                    by_page[_page_of(target or path)].append(Link(source, target, anchor))
        return by_page


def _documents_below(top: str, project: Project) -> list[str] | None:
    """Excluded ones too: their links break like any other. None if there are too many."""
    entries = 0

    def is_too_many() -> bool:
        return entries > MOST_ENTRIES and top != project.root

    def leaves_out(path: str, is_folder: bool) -> bool:
        nonlocal entries
        entries += 1
        if is_too_many() or os.path.islink(path):
            return True
        return is_others_folder(path) if is_folder else kind_in(project, path) in NOT_DOCUMENTS

    files = walk_project(top, leaves_out)
    return None if is_too_many() else files


def _links_in_file(path: str) -> set[tuple[str, str]]:
    try:
        with opened(path) as file:
            return links_in(whole(read_blocks(file)).text)
    except OSError, InputError:
        return set()  # checking that file reports it


def _page_of(path: str) -> str:
    """The same for guide.md, guide.html, guide/ and guide/index.md."""
    folder, name = os.path.split(path.lower())
    stem = name.partition(".")[0]
    return (os.path.basename(folder).partition(".")[0] if stem in FRONT_PAGES else stem).replace(
        " ", "-"
    )
