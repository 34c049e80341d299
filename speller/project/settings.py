"""A project's settings: [tool.speller] in its pyproject.toml, and its word lists."""

from __future__ import annotations

import os
import re
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from speller.core.store import built_in
from speller.errors import InputError
from speller.project.bounds import own_file, own_tree

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

WORD_LIST = ".speller-words"
HUB_NAME = re.compile(r"hf:\w[\w.-]*(/\w[\w.-]*)?")
KEYS = ("prior", "channel", "caution", "words", "exclude")


class Project(NamedTuple):
    """`words` are words, or the paths of word lists. `folder` is "" outside any project.

    Settings reach no file outside `root`: the top of the repository, or else their own folder.
    """

    folder: str = ""
    root: str = ""
    prior: str | None = None
    channel: str | None = None
    caution: float | None = None
    words: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()

    def excludes(self, path: str, is_folder: bool) -> bool:
        path, top = os.path.abspath(path), os.path.join(self.folder, "")
        if not (self.exclude and path.startswith(top)):
            return False
        return _patterns(self.exclude).match_file(path[len(top) :] + os.sep * is_folder)


@cache
def _patterns(lines: tuple[str, ...]) -> GitIgnoreSpec:
    from pathspec import GitIgnoreSpec

    return GitIgnoreSpec.from_lines(lines)


@cache
def project_in(folder: str) -> Project:
    """The nearest settings at or above an absolute folder, within its repository.

    Raises InputError if they are malformed.
    """
    parent = os.path.dirname(folder)
    if os.path.exists(os.path.join(folder, ".git")):
        project = Project(folder, folder)
    else:
        project = Project() if parent == folder else project_in(parent)
    path, root = os.path.join(folder, "pyproject.toml"), project.root or folder
    if (settings := _settings_in(path, root)) is not None:
        lists = tuple(entry for entry in project.words if os.path.basename(entry) == WORD_LIST)
        project = _project(path, settings, root)
        project = project._replace(words=project.words + lists)
    if os.path.lexists(words := os.path.join(folder, WORD_LIST)):
        found = (words,) if os.path.exists(own_file(words, root)) else ()
        project = project._replace(
            folder=project.folder or folder, root=root, words=found + project.words
        )
    return project


def names_a_file(entry: str) -> bool:
    """Whether what stands for words was surely meant as the name of a word list."""
    return re.search(r"[/\\]|\.(txt|dic|csv|tsv)$", entry) is not None


def _settings_in(path: str, root: str) -> Any:
    if not (os.path.isfile(path) and os.access(path, os.R_OK)):
        return None
    from speller.files.text import Chunk, decoded

    with open(own_file(path, root), "rb") as file:
        text = next(decoded([Chunk(file.read(), False, True)])).text.removeprefix("\ufeff")
    if not re.search(r"""(tool\W+|^\s*["']?)speller["']?\s*[].=]""", text, re.MULTILINE):
        return None  # so most projects need no parser, and their faults are not our business
    import tomllib

    try:
        tool = tomllib.loads(text).get("tool")
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: {error}") from error
    return tool.get("speller") if isinstance(tool, dict) else None


def _project(path: str, settings: Any, root: str) -> Project:
    folder = os.path.dirname(path)

    def require(sound: object, fault: str) -> None:
        if not sound:
            raise InputError(f"{path}, [tool.speller]: {fault}")

    def strings(key: str) -> list[str]:
        values = settings.get(key, [])
        values = values if isinstance(values, list) else [values]
        require(all(isinstance(value, str) for value in values), f"{key} must be a list of strings")
        require("\0" not in "".join(values), f"{key} holds a null character")
        return values

    def model(key: str) -> str | None:
        name = settings.get(key)
        is_sound = name is None or (name and isinstance(name, str) and "\0" not in name)
        require(is_sound, f"{key} must be a name or a path")
        if name is None:
            return None
        if key == "channel" or os.path.exists(os.path.join(folder, name)):
            return located(name, key)
        return "+".join(located(part, key) for part in name.split("+"))  # as in neural+shop.prior

    def located(name: str, key: str) -> str:
        if name in (*built_in(key), "neural" if key == "prior" else "distance"):
            return name
        if key == "prior" and HUB_NAME.fullmatch(name):
            return name
        beside = own_tree(os.path.join(folder, name.removeprefix("hf:")), root)
        require(os.path.exists(beside), f"there is no {key} {name}")
        return beside

    def word_or_list(entry: str) -> str:
        beside = os.path.join(folder, entry)
        if entry.isalnum() or not (names_a_file(entry) or os.path.exists(beside)):
            return entry  # a word, even if a file has that name
        require(os.path.exists(own_file(beside, root)), f"there is no file {entry}")
        return beside

    require(isinstance(settings, dict), "it must be a table")
    for key in settings:
        require(key in KEYS, f"there is no setting {key!r}; there are {', '.join(KEYS)}")
    caution = settings.get("caution")
    is_sound = caution is None or (type(caution) in (int, float) and caution > 0)
    require(is_sound, "caution must be a number above zero")
    words, exclude = tuple(map(word_or_list, strings("words"))), tuple(strings("exclude"))
    try:
        if exclude:
            _patterns(exclude)
    except (ValueError, re.error) as error:
        require(False, f"exclude: {error}")
    return Project(folder, root, model("prior"), model("channel"), caution, words, exclude)
