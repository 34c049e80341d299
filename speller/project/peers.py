"""What codespell's and typos' settings leave alone: words, patterns of text, and paths."""

import os
import re
from typing import NamedTuple
lazy import configparser

from speller.errors import InputError
from speller.project.excluding import Exclusion
from speller.project.ignoring import LINE, WORD, Ignore, ignores
lazy from speller.project.bounds import own_file
lazy from speller.project.config_files import Table, text_in, toml_in

CODESPELL_INI = ("setup.cfg", ".codespellrc")  # a later one overrules
TYPOS_TOML = [  # the first one counts
    *((name, "") for name in ("typos.toml", "_typos.toml", ".typos.toml")),
    ("Cargo.toml", "workspace.metadata.typos"),
    ("Cargo.toml", "package.metadata.typos"),
    ("pyproject.toml", "tool.typos"),
]
FILES = (*CODESPELL_INI, *dict(TYPOS_TOML))


class Peer(NamedTuple):
    """`allowed` words are never reported, but nor are they proposed: many are misspellings."""

    allowed: frozenset[str]
    ignore: tuple[Ignore, ...]
    exclusion: Exclusion
    lists: tuple[str, ...] = ()  # the files that `allowed` came from


def codespell_in(folder: str, root: str) -> Peer | None:
    tables = [toml_in(os.path.join(folder, "pyproject.toml"), root, "tool.codespell")]
    tables += [_ini_in(os.path.join(folder, name), root) for name in CODESPELL_INI]
    if not any(tables):
        return None
    table_of = {key: table for table in tables if table for key in table.values}

    def values(key: str) -> tuple[str, ...]:
        return tuple(filter(None, table_of[key].strings(key))) if key in table_of else ()

    def listed(key: str) -> tuple[str, ...]:
        return tuple(filter(None, map(str.strip, re.split("[,\n]", ",".join(values(key))))))

    def patterns(key: str, flags: str, **scope: str) -> tuple[Ignore, ...]:
        written = [flags + pattern for pattern in values(key)]
        return ignores(written, table_of[key].where, **scope) if written else ()

    lists = tuple(own_file(os.path.join(folder, name), root) for name in listed("ignore-words"))
    words = [word for path in lists for word in (text_in(path, root) or "").splitlines()]
    return Peer(
        _allowed([*words, *listed("ignore-words-list")]),
        patterns("ignore-regex", "", scope=LINE) + patterns("ignore-multiline-regex", "(?s)"),
        Exclusion(folder, listed("skip"), as_git=False),
        lists,
    )


def typos_in(folder: str, root: str) -> Peer | None:
    tables = (toml_in(os.path.join(folder, name), root, section) for name, section in TYPOS_TOML)
    if not (settings := next(filter(None, tables), None)):
        return None
    default, types = settings.table("default"), settings.table("type")
    words = [
        word
        for table in (default, *map(types.table, types.values))
        for key in ("extend-words", "extend-identifiers")
        for word, fix in table.table(key).values.items()
        if word == fix
    ]
    ignore = ignores(default.strings("extend-ignore-re"), default.where)
    for key in "extend-ignore-words-re", "extend-ignore-identifiers-re":
        ignore += ignores(default.strings(key), default.where, WORD)
    exclusion = Exclusion(folder, settings.table("files").strings("extend-exclude"))
    return Peer(_allowed(words), ignore, exclusion.checked(settings.where))


def _allowed(words: list[str]) -> frozenset[str]:
    return frozenset(word.strip().lower().replace("’", "'") for word in words)


def _ini_in(path: str, root: str) -> Table | None:
    if "[codespell]" not in (text := text_in(path, root) or ""):
        return None
    parser = configparser.ConfigParser(interpolation=None, strict=False, allow_no_value=True)
    try:
        parser.read_string(text, os.path.basename(path))
    except (configparser.Error, AttributeError) as error:  # the latter, for a stray indented line
        raise InputError(f"{path}: {' '.join(str(error).split())}") from error
    if not parser.has_section("codespell"):
        return None
    values = {key: value or "" for key, value in parser["codespell"].items()}
    return Table(values, f"{path}, [codespell]")
