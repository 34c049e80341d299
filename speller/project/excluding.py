"""Patterns that leave files and folders out."""

import os
import re
from functools import cache
from itertools import accumulate
from typing import NamedTuple
lazy from fnmatch import fnmatch

lazy from pathspec import GitIgnoreSpec

from speller.errors import InputError


class Exclusion(NamedTuple):
    """Patterns for what is below an absolute folder, as in .gitignore or as in codespell's skip."""

    folder: str
    patterns: tuple[str, ...]
    as_git: bool = True

    def checked(self, where: str) -> Exclusion:
        """Raises InputError if a pattern is malformed."""
        try:
            if self.patterns:
                _spec(self.patterns)
        except (ValueError, re.error) as error:
            raise InputError(f"{where}: {error}") from error
        return self

    def matches(self, path: str, is_folder: bool) -> bool:
        if not (self.patterns and is_below(path := os.path.abspath(path), self.folder)):
            return False
        inner = path[len(os.path.join(self.folder, "")) :]
        if self.as_git:
            return _spec(self.patterns).match_file(inner + os.sep * is_folder)
        return any(
            fnmatch(form, pattern.rstrip("/"))
            for part in accumulate(inner.split(os.sep), "{}/{}".format)
            for pattern in self.patterns
            for form in (
                [f"./{part}"] if pattern[:2] == "./" else [part, f"/{part}", part.split("/")[-1]]
            )
        )


def is_below(path: str, folder: str) -> bool:
    """Both are absolute."""
    return bool(folder) and path.startswith(os.path.join(folder, ""))


@cache
def _spec(patterns: tuple[str, ...]) -> GitIgnoreSpec:
    return GitIgnoreSpec.from_lines(patterns)
