"""Turns the paths on a command line into documents: what to read, as what, and by which Speller."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

import click

from speller.cli.options import Spellers
from speller.cli.terminal import report
from speller.corrector import Speller
from speller.files.kinds import CODE, TABLES, kind_of
from speller.files.project import Project, project_in
from speller.files.text import codec_named

if TYPE_CHECKING:
    from speller.files.walking import Patterns

STANDARD_INPUT = "-"


class Reading(NamedTuple):
    format: str | None
    columns: tuple[str, ...]
    fields: tuple[str, ...]
    encoding: str | None
    jobs: int | None


class Document(NamedTuple):
    """`table` is "csv", "jsonl" or None. In a table, `format` is that of each chosen cell."""

    path: str
    format: str
    table: str | None
    encoding: str | None
    speller: Speller
    project: Project
    version: tuple[int, int] | None

    @property
    def name(self) -> str:
        return "standard input" if self.path == STANDARD_INPUT else self.path


class Chooser:
    """`status` tells whether a folder could not be read."""

    def __init__(self, spellers: Spellers, reading: Reading) -> None:
        self._spellers, self._reading, self.status = spellers, reading, 0
        try:
            self._encoding = codec_named(reading.encoding) if reading.encoding else None
        except (LookupError, ValueError):
            raise click.UsageError(f"there is no encoding {reading.encoding!r}") from None

    def as_named(self, paths: Iterable[str]) -> list[Document]:
        """Each path, whatever it holds."""
        return [self._document(path, _kind_of(path)) for path in paths]

    def with_prose(self, paths: Iterable[str]) -> list[Document]:
        """Each file once, and those in each folder, without source code or what is excluded."""
        documents: dict[str, Document] = {}
        for path in paths:
            is_folder = path != STANDARD_INPUT and os.path.isdir(path)
            for document in self._in_folder(path) if is_folder else self._if_prose(path):
                documents.setdefault(os.path.realpath(document.path), document)
        return list(documents.values())

    def _if_prose(self, path: str) -> Iterator[Document]:
        kind = _kind_of(path)
        insisted = self._reading.format or self._reading.columns or self._reading.fields
        if path == STANDARD_INPUT or not os.path.isfile(path):
            yield self._document(path, kind)
        elif _is_excluded(path, False):
            report(f"{path} is skipped: [tool.speller] excludes it")
        elif kind == CODE and not insisted:
            report(f"{path} is skipped: it is not prose, unless --format says so")
        else:
            yield self._document(path, kind)

    def _in_folder(self, top: str) -> Iterator[Document]:
        from speller.files.walking import GitIgnores, walk

        def note(error: OSError) -> None:
            self.status = report(f"{error.filename}: {error.strerror}")

        def is_wanted(kind: str | None) -> bool:
            return kind in tables if tables else kind not in (None, CODE, *TABLES.values())

        def leaves_out(path: str, is_folder: bool) -> bool:
            if _is_installed(path) if is_folder else not is_wanted(kind_of(path)) or _is_link(path):
                return True
            return git.ignores(path, is_folder) or _is_excluded(path, is_folder)

        git = GitIgnores(top)
        tables = {"csv", "tsv"} if self._reading.columns else set()
        tables |= {"jsonl"} if self._reading.fields else set()
        for path in walk(top, note, leaves_out):
            yield self._document(path.removeprefix(os.curdir + os.sep), kind_of(path))

    def _document(self, path: str, kind: str | None) -> Document:
        format, columns, fields, *_ = self._reading
        kind, table = format or kind, None
        if columns or fields or kind in TABLES.values():
            is_json = kind == "jsonl" or bool(fields and not columns and kind not in ("csv", "tsv"))
            kind, table = format, "jsonl" if is_json else "csv"
        if kind is None or kind in (CODE, *TABLES.values()):
            kind = "text"
        project = _project_of(path)
        speller = self._spellers.for_project(project)
        return Document(path, kind, table, self._encoding, speller, project, version_of(path))


def version_of(path: str) -> tuple[int, int] | None:
    """Differs once the file has been changed."""
    try:
        facts = os.stat(path)
    except OSError:
        return None
    return facts.st_mtime_ns, facts.st_size


def _kind_of(path: str) -> str | None:
    return None if path == STANDARD_INPUT else kind_of(path)


def _project_of(path: str) -> Project:
    """A file outside any project is read with the settings of the current folder."""
    project = project_in(os.path.dirname(os.path.abspath(path)))
    return project if project.folder else project_in(os.getcwd())


def _is_excluded(path: str, is_folder: bool) -> bool:
    project = _project_of(path)
    return bool(project.exclude and _excluded_in(project).covers(path, is_folder))


@cache
def _excluded_in(project: Project) -> Patterns:
    from speller.files.walking import Patterns

    return Patterns(project.folder, project.exclude)


def _is_link(path: str) -> bool:
    """What it leads to is either reached anyway, or outside the folder."""
    return os.path.islink(path) and os.path.exists(path)


def _is_installed(folder: str) -> bool:
    """Other people's packages, which a folder without a .gitignore may hold too."""
    is_environment = os.path.exists(os.path.join(folder, "pyvenv.cfg"))
    return is_environment or os.path.basename(folder) == "node_modules"
