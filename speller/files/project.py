"""A project's settings: [tool.speller] in its pyproject.toml, and its word lists."""

from __future__ import annotations

import os
import re
from functools import cache
from typing import Any, NamedTuple

from speller.errors import InputError
from speller.store import built_in

WORD_LIST = ".speller-words"
KEYS = ("prior", "channel", "caution", "words", "exclude")


class Project(NamedTuple):
    """`words` are words, or the paths of word lists. `folder` is "" outside any project."""

    folder: str = ""
    prior: str | None = None
    channel: str | None = None
    caution: float | None = None
    words: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()


@cache
def project_in(folder: str) -> Project:
    """The nearest settings at or above an absolute folder, within its repository.

    Raises InputError if they are malformed.
    """
    parent = os.path.dirname(folder)
    if os.path.exists(os.path.join(folder, ".git")):
        project = Project(folder)
    else:
        project = Project() if parent == folder else project_in(parent)
    path = os.path.join(folder, "pyproject.toml")
    if (settings := _settings_in(path)) is not None:
        lists = tuple(entry for entry in project.words if os.path.basename(entry) == WORD_LIST)
        project = _project(path, settings)
        project = project._replace(words=project.words + lists)
    if os.path.isfile(words := os.path.join(folder, WORD_LIST)):
        project = project._replace(folder=project.folder or folder, words=(words, *project.words))
    return project


def names_a_file(entry: str) -> bool:
    """Whether what stands for words was surely meant as the name of a word list."""
    return re.search(r"[/\\]|\.(txt|dic|csv|tsv)$", entry) is not None


def _settings_in(path: str) -> Any:
    if not (os.path.isfile(path) and os.access(path, os.R_OK)):
        return None
    from speller.files.text import read_whole

    text = read_whole(path).text.removeprefix("\ufeff")
    if not re.search(r"""(tool\W+|^\s*["']?)speller["']?\s*[].=]""", text, re.MULTILINE):
        return None  # so most projects need no parser, and their faults are not our business
    import tomllib

    try:
        tool = tomllib.loads(text).get("tool")
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: {error}") from error
    return tool.get("speller") if isinstance(tool, dict) else None


def _project(path: str, settings: Any) -> Project:
    folder = os.path.dirname(path)

    def require(sound: object, fault: str) -> None:
        if not sound:
            raise InputError(f"{path}, [tool.speller]: {fault}")

    def strings(key: str) -> list[str]:
        values = settings.get(key, [])
        values = values if isinstance(values, list) else [values]
        require(all(isinstance(value, str) for value in values), f"{key} must be a list of strings")
        return values

    def model(key: str) -> str | None:
        name = settings.get(key)
        require(name is None or (name and isinstance(name, str)), f"{key} must be a name or a path")
        if name is None:
            return None
        if os.path.exists(os.path.join(folder, name)):
            return located(name, key)
        return "+".join(located(part, key) for part in name.split("+"))  # as in neural+shop.prior

    def located(name: str, key: str) -> str:
        beside = os.path.join(folder, name)
        is_named = name in (*built_in(key), "neural", "distance")
        return beside if os.path.exists(beside) and not is_named else name

    def word_or_list(entry: str) -> str:
        beside = os.path.join(folder, entry)
        if entry.isalnum():  # a word, even if a file has that name
            return entry
        require(os.path.isfile(beside) or not names_a_file(entry), f"there is no file {entry}")
        return beside if os.path.isfile(beside) else entry

    require(isinstance(settings, dict), "it must be a table")
    for key in settings:
        require(key in KEYS, f"there is no setting {key!r}; there are {', '.join(KEYS)}")
    caution = settings.get("caution")
    is_sound = caution is None or (type(caution) in (int, float) and caution > 0)
    require(is_sound, "caution must be a number above zero")
    words = tuple(map(word_or_list, strings("words")))
    return Project(
        folder, model("prior"), model("channel"), caution, words, tuple(strings("exclude"))
    )
