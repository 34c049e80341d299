"""Counts the words of the files around a document, as evidence about its own words.

They are the whole project or, in a large one, the largest folder around the file that is quick to
read. That depends only on where the file is, so its findings are the same however it was named.
"""

from __future__ import annotations

import os
import tempfile
from contextlib import suppress
from functools import lru_cache
from threading import Lock

from speller.api.engine import Background
from speller.files.walking import folders_up_from
from speller.prior.census import MOST_COUNTED, Census
from speller.project.excluding import is_below
from speller.project.projects import Projects
from speller.project.walk import is_passed_by, walk_project

# About a tenth of a second's work.
MOST_ENTRIES = 2500
MOST_BYTES = 8_000_000

Files = tuple[str, ...]


class Neighbourhoods:
    def __init__(self, projects: Projects) -> None:
        self._projects, self._lock = projects, Lock()
        self._listed = lru_cache(None)(self._list)
        self._counted = lru_cache(4)(_count)  # a walk comes back to a folder after those in it

    def around(self, path: str) -> Background:
        path = os.path.abspath(path)
        with self._lock:
            files = self._files_around(path)
            if not files or files == (path,):
                return Background()
            census, counted = self._counted(files)
        return Background(census, is_in_project=path in counted)

    def forget(self) -> None:
        """For when files have changed."""
        self._listed.cache_clear()
        self._counted.cache_clear()

    def _files_around(self, path: str) -> Files:
        root = self._projects.of(path).root or os.getcwd()
        if not is_below(path, root) or _is_no_project(root):
            return ()
        files, is_whole = self._listed(root, True)
        if is_whole:
            return files
        files = self._listed(os.path.dirname(path), False)[0]
        for folder in folders_up_from(os.path.dirname(path)):
            wider, is_whole = self._listed(folder, True)
            if not is_whole:
                break
            files = wider
        return files

    def _list(self, folder: str, is_deep: bool) -> tuple[Files, bool]:
        """The files that `check` reads there, and whether they are few enough to be counted."""
        entries = 0

        def leaves_out(path: str, is_folder: bool) -> bool:
            nonlocal entries
            entries += 1
            is_cut = entries > MOST_ENTRIES or (is_folder and not is_deep)
            return is_cut or is_passed_by(path, is_folder, self._projects)

        files = tuple(filter(os.path.isfile, walk_project(folder, leaves_out)))
        if entries > MOST_ENTRIES or sum(map(_size, files)) > MOST_BYTES:
            return (), False
        return files, True


def _is_no_project(folder: str) -> bool:
    """These hold whatever has been left there."""
    places = os.path.expanduser("~"), tempfile.gettempdir(), os.path.dirname(folder)
    return folder in places


def _size(path: str) -> int:
    return min(os.path.getsize(path), MOST_COUNTED)


def _count(files: Files) -> tuple[Census, frozenset[str]]:
    census = Census(None, sum(map(_size, files)))
    for path in files:
        with suppress(OSError), open(path, "rb") as file:
            census.add(file.read(MOST_COUNTED).decode("utf-8", "replace"))
    census.finish()
    return census, frozenset(files)
