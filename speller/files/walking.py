"""Lists the files in a folder, leaving out what git would."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator

from speller.files.text import read_whole


class Patterns:
    """Lines as in a .gitignore file, which apply below one folder."""

    def __init__(self, folder: str, lines: Iterable[str]) -> None:
        from wcmatch import glob

        self._prefix = os.path.join(os.path.abspath(folder), "")
        self._rules = []  # the last line first, since it overrules the others
        for line in reversed(list(lines)):
            pattern = line.removeprefix("!").rstrip(" ") + " " * line.endswith("\\ ")
            for_folders, pattern = pattern.endswith("/"), pattern.removesuffix("/")
            if pattern and not line.startswith("#"):
                pattern = pattern.removeprefix("/") if "/" in pattern else f"**/{pattern}"
                pattern += "/*" * pattern.endswith("/**")  # what is inside, not the folder itself
                matcher = glob.compile(pattern, flags=glob.GLOBSTAR | glob.DOTGLOB)
                self._rules.append((matcher.match, for_folders, not line.startswith("!")))

    def verdict(self, path: str, is_folder: bool) -> bool | None:
        """Whether the path itself is left out, or None if no pattern speaks of it."""
        path = os.path.abspath(path)
        if path.startswith(self._prefix):
            for matches, for_folders, leaves_out in self._rules:
                if (is_folder or not for_folders) and matches(path[len(self._prefix) :]):
                    return leaves_out
        return None

    def covers(self, path: str, is_folder: bool) -> bool:
        """Whether the path is left out, or a folder above it is."""
        path = os.path.abspath(path)
        above = os.path.dirname(path)
        is_inside = above.startswith(self._prefix) and above != path
        return bool(self.verdict(path, is_folder)) or (is_inside and self.covers(above, True))


def walk(
    top: str,
    on_error: Callable[[OSError], object],
    leaves_out: Callable[[str, bool], bool] = lambda path, is_folder: False,
) -> Iterator[str]:
    """The files below `top` in a fixed order, without hidden ones, pipes or devices.

    `leaves_out(path, is_folder)` is asked about each of the rest.
    """
    for parent, folders, names in os.walk(top, onerror=on_error):
        for found, is_folder in (folders, True), (names, False):
            found[:] = [
                name
                for name in sorted(found)
                if name[0] != "." and not leaves_out(os.path.join(parent, name), is_folder)
            ]
        for path in (os.path.join(parent, name) for name in names):
            if os.path.isfile(path) or not os.path.exists(path):  # a broken link is worth a report
                yield path


class GitIgnores:
    """The .gitignore files in and above a folder, and its repository's info/exclude."""

    def __init__(self, top: str) -> None:
        self._top = os.path.abspath(top)
        self._rules: dict[str, list[Patterns]] = {}
        above = list(folders_up_from(self._top))
        if not is_repository(above[-1]):
            above = above[: above.index(os.getcwd()) + 1] if os.getcwd() in above else above[:1]
        self._root = above[-1]
        if any(self.ignores(folder, True) for folder in above[:-1]):  # yet the user asks for it
            self._root, self._rules = self._top, {}

    def ignores(self, path: str, is_folder: bool) -> bool:
        rules = self._rules_in(os.path.dirname(os.path.abspath(path)))
        verdicts = (patterns.verdict(path, is_folder) for patterns in rules)
        return next((verdict for verdict in verdicts if verdict is not None), False)

    def _rules_in(self, folder: str) -> list[Patterns]:
        """The strongest first."""
        if folder not in self._rules:
            files = (os.path.join(folder, name) for name in (".gitignore", ".git/info/exclude"))
            self._rules[folder] = [
                Patterns(folder, read_whole(file).text.removeprefix("\ufeff").splitlines())
                for file in files
                if os.path.isfile(file)
            ] + ([] if folder == self._root else self._rules_in(os.path.dirname(folder)))
        return self._rules[folder]


def folders_up_from(folder: str) -> Iterator[str]:
    """The folder and those above it, as far as the top of its repository."""
    yield folder
    while not is_repository(folder) and folder != (folder := os.path.dirname(folder)):
        yield folder


def is_repository(folder: str) -> bool:
    return os.path.exists(os.path.join(folder, ".git"))
