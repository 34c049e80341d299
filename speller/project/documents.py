"""Turns paths into documents: what to read, as what, and by which Speller."""

from __future__ import annotations

import os
import stat
import sys
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TextIO

from speller.api.corrector import Speller
from speller.errors import InputError
from speller.files.kinds import BINARY, CODE, TABLES, kind_of
from speller.files.opening import COMPRESSED, STANDARD_INPUT, name_of
from speller.files.text import codec_named
from speller.files.walking import folders_up_from, walk
from speller.project.others import is_others_file, is_others_folder
from speller.project.settings import Project, project_in
from speller.project.spellers import Spellers
from speller.project.summary import Summary


class ReadOptions(NamedTuple):
    format: str | None = None
    columns: tuple[str, ...] = ()
    fields: tuple[str, ...] = ()
    encoding: str | None = None
    force_exclude: bool = False
    jobs: int | None = None


class Document(NamedTuple):
    """`table` is "csv", "jsonl" or None. In a table, `format` is that of each chosen cell."""

    path: str
    format: str
    table: str | None
    encoding: str | None
    speller: Speller
    project: Project
    version: tuple[int, int] | None
    named: bool  # and not found in a folder

    @property
    def name(self) -> str:
        return name_of(self.path)


class Chooser:
    def __init__(self, spellers: Spellers, reading: ReadOptions, summary: Summary) -> None:
        self._spellers, self._reading, self._summary = spellers, reading, summary
        self._encoding = codec_named(reading.encoding) if reading.encoding else None
        self._output = _identity(sys.stdout)
        self._tables = {"csv", "tsv"} if reading.columns else set()
        self._tables |= {"jsonl"} if reading.fields else set()

    def as_named(self, paths: Iterable[str]) -> list[Document]:
        """Each path, whatever it holds."""
        return [self._document(path, _kind_of(path), True) for path in paths]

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
            yield self._document(path, kind, True)
        elif self._reading.force_exclude:
            if self._is_out_of_the_way(path) or self._leaves_out(path, False):
                return
            yield self._document(path, kind, False)
            return
        elif _project_of(path).excludes(path, False):
            return self._summary.skip(f"{path} is skipped: the project's settings exclude it")
        elif kind == CODE and not insisted:
            self._summary.skip(f"{path} is skipped: it is not prose, unless --format says so")
        else:
            yield self._document(path, kind, True)
        self._summary.all_excluded = False

    def _in_folder(self, top: str) -> Iterator[Document]:
        self._summary.all_excluded = False
        for path in walk(top, self._summary.fail, self._leaves_out):
            yield self._document(path.removeprefix(os.curdir + os.sep), kind_of(path), False)

    def _leaves_out(self, path: str, is_folder: bool) -> bool:
        """Whether a walk passes the file or folder by. It is counted if so."""
        if is_folder:
            left = is_others_folder(path) or _project_of(path).excludes(path, True)
            self._summary.skipped_folders += left
            return left
        kind = kind_of(path)
        if self._tables:
            wanted = kind in self._tables
        else:
            wanted = kind not in (None, CODE, BINARY, *TABLES.values()) and not COMPRESSED.search(
                path
            )
        # What a link leads to is either reached anyway, or outside the folder.
        left = not wanted or (os.path.islink(path) and os.path.exists(path))
        left = left or is_others_file(path) or _project_of(path).excludes(path, False)
        left = left or (self._output is not None and _identity(path) == self._output)
        self._summary.skipped += left
        return left

    def _is_out_of_the_way(self, path: str) -> bool:
        """Whether a walk from the current folder would never come to the file."""
        here = os.getcwd()
        folders = list(folders_up_from(os.path.dirname(os.path.abspath(path))))
        folders = [folder for folder in folders if folder.startswith(os.path.join(here, ""))]
        hidden = any(os.path.basename(each).startswith(".") for each in [path, *folders])
        left = hidden or any(map(is_others_folder, folders))
        self._summary.skipped += left
        return left

    def _document(self, path: str, kind: str | None, named: bool) -> Document:
        if (
            self._output
            and _identity(sys.stdin if path == STANDARD_INPUT else path) == self._output
        ):
            emptied = "" if os.fstat(sys.stdout.fileno()).st_size else ", which > has emptied"
            remedy = "to correct a file in place, use --write"
            raise InputError(f"{name_of(path)} is also the output{emptied}: {remedy}")
        format, columns, fields, *_ = self._reading
        kind, table = format or kind, None
        if columns or fields or kind in TABLES.values():
            is_json = kind == "jsonl" or bool(fields and not columns and kind not in ("csv", "tsv"))
            kind, table = format, "jsonl" if is_json else "csv"
        if kind is None or kind in (CODE, BINARY, *TABLES.values()):
            kind = "text"
        project = _project_of(path)
        speller = self._spellers.for_project(project)
        return Document(
            path, kind, table, self._encoding, speller, project, version_of(path), named
        )


def version_of(path: str) -> tuple[int, int] | None:
    """Differs once the file has been changed."""
    try:
        facts = os.stat(path)
    except OSError:
        return None
    return facts.st_mtime_ns, facts.st_size


def _identity(file: str | TextIO) -> tuple[int, int] | None:
    """The same for every name of an ordinary file, and None for anything else."""
    try:
        facts = os.stat(file if isinstance(file, str) else file.fileno())
    except (OSError, ValueError):
        return None
    return (facts.st_dev, facts.st_ino) if stat.S_ISREG(facts.st_mode) else None


def _kind_of(path: str) -> str | None:
    return None if path == STANDARD_INPUT else kind_of(path)


def _project_of(path: str) -> Project:
    """A file outside any project is read with the settings of the current folder."""
    project = project_in(os.path.dirname(os.path.abspath(path)))
    return project if project.folder else project_in(os.getcwd())
