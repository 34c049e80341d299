"""Counts the words of the files around a document, as evidence about its own words.

They are the whole project or, in a large one, the largest folder around the file that is quick to
read. That depends only on where the file is, so its findings are the same however it was named.
"""

import os
from contextlib import suppress
from functools import lru_cache
from itertools import takewhile
from threading import Lock
lazy from tempfile import gettempdir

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
        self._chosen = lru_cache(None)(self._files_around)
        self._size_of = lru_cache(None)(self._counted_size)
        self._counted = lru_cache(4)(_count)  # a walk comes back to a folder after those in it

    def around(self, path: str) -> Background:
        path = os.path.abspath(path)
        with self._lock:
            files = self._chosen(os.path.dirname(path), self._projects.of(path).root)
            if not files or files == (path,):
                return Background()
            census, counted = self._counted(files)
        return Background(census, is_in_project=path in counted)

    def forget(self) -> None:
        """For when files have changed."""
        for cached in self._listed, self._chosen, self._size_of, self._counted:
            cached.cache_clear()

    def _files_around(self, folder: str, root: str) -> Files:
        root = root or os.getcwd()
        if not is_below(os.path.join(folder, ""), root) or _is_no_project(root):
            return ()
        inner = takewhile(root.__ne__, folders_up_from(folder))
        for wider in root, *reversed(list(inner)):
            if (files := self._listed(wider, True)) is not None:
                return files
        return self._listed(folder, False) or ()

    def _list(self, folder: str, is_deep: bool) -> Files | None:
        """The files that `check` reads there, or None if they are too many to be counted."""
        entries = size = 0

        def leaves_out(path: str, is_folder: bool) -> bool:
            nonlocal entries, size
            entries += 1
            if entries > MOST_ENTRIES or size > MOST_BYTES:
                return True
            if is_folder:
                return not is_deep or is_passed_by(path, True, self._projects)
            size += self._size_of(path) or 0
            return self._size_of(path) is None

        files = tuple(walk_project(folder, leaves_out))
        return None if entries > MOST_ENTRIES or size > MOST_BYTES else files

    def _counted_size(self, path: str) -> int | None:
        """None for a file that is not counted."""
        with suppress(OSError):
            return None if is_passed_by(path, False, self._projects) else _size(path)
        return None


def _is_no_project(folder: str) -> bool:
    """These hold whatever has been left there."""
    return folder in (os.path.expanduser("~"), gettempdir(), os.path.dirname(folder))


def _size(path: str) -> int:
    return min(os.path.getsize(path), MOST_COUNTED)


def _count(files: Files) -> tuple[Census, frozenset[str]]:
    census = Census(None, sum(map(_size, files)))
    for path in files:
        with suppress(OSError), open(path, "rb") as file:
            census.add(file.read(MOST_COUNTED).decode("utf-8", "replace"))
    census.finish()
    return census, frozenset(files)
