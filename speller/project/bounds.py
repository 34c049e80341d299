"""Keeps a project's settings to its own files, since a cloned repository is a stranger's."""

import os

from speller.errors import InputError


def own_file(path: str, root: str) -> str:
    """Raises InputError unless the path leads to an ordinary file of the project, or to none."""
    _require_inside(path, root)
    if os.path.exists(path) and not os.path.isfile(path):
        raise InputError(f"{path} is not an ordinary file")
    return path


def own_tree(path: str, root: str) -> str:
    """Like `own_file`, for a file or for a folder and all in it."""
    if not os.path.isdir(path):
        return own_file(path, root)
    _require_inside(path, root)
    for parent, folders, names in os.walk(path):
        folders[:] = [name for name in folders if name != ".git"]
        for name in folders:
            _require_inside(os.path.join(parent, name), root)
        for name in set(names) - {".git"}:
            own_file(os.path.join(parent, name), root)
    return path


def _require_inside(path: str, root: str) -> None:
    real, root = (os.path.join(os.path.realpath(each), "") for each in (path, root))
    in_git = ".git" in real[len(root) :].lower().split(os.sep)  # which can hold credentials
    if in_git or not real.startswith(root):
        raise InputError(f"{path} is outside the project, and its settings may not reach it")
