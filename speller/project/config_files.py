"""Reads a file of settings, speller's or another checker's, and checks the types of its values."""

import os
import re
from typing import Any
lazy import tomllib

from speller.errors import InputError
from speller.project.bounds import own_file
lazy from speller.files.text import Chunk, decoded


class Table:
    """Some settings, and the place to name if they are wrong."""

    def __init__(self, values: Any, where: str) -> None:
        self.where = where
        self.require(isinstance(values, dict), "it must be a table")
        self.values: dict[str, Any] = values

    def require(self, sound: object, fault: str) -> None:
        if not sound:
            raise InputError(f"{self.where}: {fault}")

    def table(self, key: str) -> Table:
        return Table(self.values.get(key, {}), f"{self.where}, {key}")

    def strings(self, key: str) -> tuple[str, ...]:
        values = self.values.get(key, [])
        values = values if isinstance(values, list) else [values]
        self.require(all(isinstance(v, str) for v in values), f"{key} must be a list of strings")
        self.require("\0" not in "".join(values), f"{key} holds a null character")
        return tuple(values)


def text_in(path: str, root: str) -> str | None:
    """None if there is no such ordinary file. Raises InputError if it is outside the project."""
    if not os.path.isfile(path):
        return None
    try:
        with open(own_file(path, root), "rb") as file:
            return next(decoded([Chunk(file.read(), False, True)])).text.removeprefix("\ufeff")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error


def toml_in(path: str, root: str, section: str = "") -> Table | None:
    """A whole file or, from one that other programs share, a section such as "tool.speller"."""
    if (section and not os.access(path, os.R_OK)) or (text := text_in(path, root)) is None:
        return None
    keys = section.split(".") if section else []
    if keys and not re.search(
        rf"""(?m)({keys[-2]}\W+|^[ \t]*["']?){keys[-1]}["']?\s*[].=]""", text
    ):
        return None  # so most projects need no parser, and their faults are not our business
    try:
        values: Any = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: {error}") from error
    for key in keys:
        values = values.get(key) if isinstance(values, dict) else None
    return None if values is None else Table(values, f"{path}, [{section}]" if keys else path)
