"""Finds the settings that apply to each file."""

import os
from typing import NamedTuple

from speller.errors import InputError
from speller.files.walking import folders_up_from, is_repository, repository_of
from speller.project.peers import FILES as PEERS_FILES
from speller.project.peers import Peer, codespell_in, typos_in
from speller.project.settings import Settings, settings_from
lazy from speller.project.bounds import own_file
lazy from speller.project.config_files import Table, toml_in

WORD_LIST = ".speller-words"
BASELINE = ".speller-baseline.json"
OWN_FILES = (".speller.toml", "speller.toml", "pyproject.toml")  # the first one counts
FILES = tuple(dict.fromkeys([*OWN_FILES, WORD_LIST, BASELINE, *PEERS_FILES]))


class Project(NamedTuple):
    """All that applies in one folder. `folder` is that of the settings, or "" outside any project.

    Settings reach no file outside `root`: the top of the repository, or else their own folder.
    """

    folder: str = ""
    root: str = ""
    settings: Settings = Settings()
    lists: tuple[str, ...] = ()  # each WORD_LIST at or above the folder, the nearest first
    baseline: str | None = None
    codespell: Peer | None = None
    typos: Peer | None = None

    @property
    def words(self) -> tuple[str, ...]:
        """Words, or the absolute paths of word lists."""
        own = tuple(path for path in self.lists if path.startswith(os.path.join(self.folder, "")))
        return own + self.settings.words + self.lists[len(own) :]

    @property
    def peers(self) -> list[Peer]:
        return [peer for peer in (self.codespell, self.typos) if peer]

    @property
    def files_named(self) -> list[str]:
        named = [self.settings.prior or "", self.settings.channel or "", *self.words]
        return [
            *filter(os.path.isabs, named),
            *(path for peer in self.peers for path in peer.lists),
        ]

    def excludes(self, path: str, is_folder: bool) -> bool:
        exclusions = (self.settings.exclude, *(peer.exclusion for peer in self.peers))
        return any(exclusion.matches(path, is_folder) for exclusion in exclusions)


class Projects:
    """Reads each folder's settings once. Raises InputError for those that are malformed.

    `config` is a file that takes the place of every speller.toml and [tool.speller].
    """

    def __init__(self, config: str | None = None) -> None:
        self._given = _given_settings(config) if config else None
        self._found: dict[str, Project] = {}

    def of(self, path: str) -> Project:
        """A file outside any project is read with the settings of the current folder."""
        project = self.in_folder(os.path.dirname(os.path.abspath(path)))
        return project if project.folder else self.in_folder(os.getcwd())

    def in_folder(self, folder: str) -> Project:
        """The nearest settings at or above an absolute folder, within its repository."""
        if folder not in self._found:
            parent, above = os.path.dirname(folder), Project(settings=self._given or Settings())
            if is_repository(folder):
                above = above._replace(folder=folder, root=folder)
            elif parent != folder:
                above = self.in_folder(parent)
            self._found[folder] = self._with_files_in(folder, above)
        return self._found[folder]

    def files_above(self, path: str) -> list[str]:
        """Each place at which settings for the path are looked for."""
        starts = os.path.dirname(os.path.abspath(path)), os.getcwd()
        folders = dict.fromkeys(folder for start in starts for folder in folders_up_from(start))
        return [os.path.join(folder, name) for folder in folders for name in FILES]

    def _with_files_in(self, folder: str, above: Project) -> Project:
        if not any(os.path.lexists(os.path.join(folder, name)) for name in FILES):
            return above
        project, root = above, above.root or folder
        tables = (_own_table(os.path.join(folder, name), root) for name in OWN_FILES)
        if not self._given and (table := next(filter(None, tables), None)):
            project = project._replace(folder=folder, settings=settings_from(table, folder, root))
        words, baseline = (os.path.join(folder, name) for name in (WORD_LIST, BASELINE))
        if os.path.lexists(words) and os.path.exists(own_file(words, root)):
            project = project._replace(lists=(words, *project.lists))
        if os.path.lexists(baseline):
            project = project._replace(baseline=own_file(baseline, root))
        settings = project.settings
        project = project._replace(
            codespell=settings.codespell
            and (codespell_in(folder, root) or above.codespell)
            or None,
            typos=settings.typos and (typos_in(folder, root) or above.typos) or None,
        )
        if project == above:
            return above
        return project._replace(folder=project.folder or folder, root=root)


def _own_table(path: str, root: str) -> Table | None:
    if os.path.basename(path) == "pyproject.toml":
        return toml_in(path, root, "tool.speller")
    table = toml_in(path, root)
    if table and list(table.values) == ["tool"]:  # as copied from a pyproject.toml
        return table.table("tool").table("speller")
    return table


def _given_settings(config: str) -> Settings:
    """Its patterns are from the current folder, since the file may be kept anywhere."""
    path = os.path.realpath(config)
    folder = os.path.dirname(path)
    root = repository_of(folder) or (
        os.getcwd() if path.startswith(os.getcwd() + os.sep) else folder
    )
    if not (table := _own_table(path, root)):
        fault = "has no [tool.speller]" if os.path.isfile(path) else "is not a file"
        raise InputError(f"--config: {config} {fault}")
    settings = settings_from(table, folder, root)
    return settings._replace(exclude=settings.exclude._replace(folder=os.getcwd()))
