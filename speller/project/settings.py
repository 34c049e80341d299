"""speller's own settings: a speller.toml, or [tool.speller] in pyproject.toml."""

import os
import re
from typing import NamedTuple

from speller.core.store import built_in
from speller.markup import FORMATS
from speller.project.excluding import Exclusion
from speller.project.ignoring import Ignore, ignores
lazy from speller.prior.installed import OFFERED, is_installed
lazy from speller.project.bounds import own_file, own_tree
lazy from speller.project.config_files import Table

HUB_NAME = re.compile(r"hf:\w[\w.-]*(/\w[\w.-]*)?")


class Settings(NamedTuple):
    """Each field is a key of the file. `words` are words, or the absolute paths of word lists."""

    prior: str | None = None
    channel: str | None = None
    caution: float | None = None
    dialect: str | None = None
    words: tuple[str, ...] = ()
    exclude: Exclusion = Exclusion("", ())
    ignore: tuple[Ignore, ...] = ()
    extensions: tuple[tuple[str, str], ...] = ()  # each with its format, the longest first
    commands: frozenset[str] = frozenset()
    environments: frozenset[str] = frozenset()
    codespell: bool = True
    typos: bool = True


def names_a_file(entry: str) -> bool:
    """Whether what stands for words was surely meant as the name of a word list."""
    return re.search(r"[/\\]|\.(txt|dic|csv|tsv)$", entry) is not None


def settings_from(table: Table, folder: str, root: str) -> Settings:
    """Paths are from `folder`. Raises InputError for a wrong value, or a file outside `root`."""
    require = table.require

    def model(key: str) -> str | None:
        name = table.values.get(key)
        is_sound = name is None or (name and isinstance(name, str) and "\0" not in name)
        require(is_sound, f"{key} must be a name or a path")
        if name is None:
            return None
        if key == "channel" or os.path.exists(os.path.join(folder, name)):
            return located(name, key)
        return "+".join(located(part, key) for part in name.split("+"))  # as in neural+shop.prior

    def located(name: str, key: str) -> str:
        is_language = key == "prior" and (is_installed(name) or name in OFFERED)
        if is_language or name in (*built_in(key), "neural" if key == "prior" else "distance"):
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

    def switch(key: str) -> bool:
        require(isinstance(value := table.values.get(key, True), bool), f"{key} is true or false")
        return value

    keys = Settings._fields
    for key in table.values:
        require(key in keys, f"there is no setting {key!r}; there are {', '.join(keys)}")
    caution = table.values.get("caution")
    is_sound = caution is None or (type(caution) in (int, float) and caution > 0)
    require(is_sound, "caution must be a number above zero")
    dialect = table.values.get("dialect")
    require(dialect in (None, "us", "gb"), 'dialect must be "us" or "gb"')
    return Settings(
        prior=model("prior"),
        channel=model("channel"),
        caution=caution,
        dialect=dialect,
        words=tuple(map(word_or_list, table.strings("words"))),
        exclude=Exclusion(folder, table.strings("exclude")).checked(f"{table.where}: exclude"),
        ignore=ignores(table.strings("ignore"), f"{table.where}: ignore"),
        extensions=_extensions(table.table("extensions")),
        commands=frozenset(name.removeprefix("\\") for name in table.strings("commands")),
        environments=frozenset(table.strings("environments")),
        codespell=switch("codespell"),
        typos=switch("typos"),
    )


def _extensions(table: Table) -> tuple[tuple[str, str], ...]:
    for extension, format in table.values.items():
        table.require(format in FORMATS, f"{extension} must be one of {', '.join(FORMATS)}")
    pairs = [("." + key.lstrip("*.").lower(), format) for key, format in table.values.items()]
    return tuple(sorted(pairs, key=lambda pair: -len(pair[0])))
