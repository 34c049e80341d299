"""Turns paths into documents: what to read, as what, and by which Speller."""

import os
import stat
import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TextIO

from speller.api.corrector import Speller
from speller.errors import InputError
from speller.files.kinds import CODE, TABLES
from speller.files.opening import STANDARD_INPUT, name_of, version_of
from speller.files.text import codec_named
from speller.markup.reparsing import LastParse
from speller.project.excluding import Exclusion, is_below
from speller.project.links import Links
from speller.project.neighbourhood import Neighbourhoods
from speller.project.projects import Project
from speller.project.spellers import Spellers
from speller.project.summary import Summary
from speller.project.walk import NOT_DOCUMENTS, is_passed_by, kind_in, reached, walk_project


class ReadOptions(NamedTuple):
    format: str | None = None
    columns: tuple[str, ...] = ()
    fields: tuple[str, ...] = ()
    encoding: str | None = None
    exclude: tuple[str, ...] = ()
    force_exclude: bool = False
    stdin_filename: str | None = None
    jobs: int | None = None
    keep_original: bool = False


class Document(NamedTuple):
    """`table` is "csv", "jsonl" or None. In a table, `format` is that of each chosen cell."""

    path: str
    format: str
    speller: Speller
    project: Project
    links: Links
    neighbourhoods: Neighbourhoods
    version: tuple[int, int] | None
    table: str | None = None
    encoding: str | None = None
    named: bool = True  # and not found in a folder
    piped: bool = False  # its text is on standard input, whatever its path
    last_parse: LastParse | None = None

    @property
    def name(self) -> str:
        return name_of(self.path)


def document_at(path: str, spellers: Spellers, format: str | None = None) -> Document:
    """With the path's settings and, unless one is given, its format. The file need not exist."""
    project = spellers.projects.of(path)
    kind = format or _kind_in(project, path)
    kind = "text" if kind is None or kind in NOT_DOCUMENTS else kind
    speller = spellers.for_project(project)
    return Document(
        path, kind, speller, project, spellers.links, spellers.neighbourhoods, version_of(path)
    )


class Chooser:
    def __init__(self, spellers: Spellers, reading: ReadOptions, summary: Summary) -> None:
        self._spellers, self._reading, self._summary = spellers, reading, summary
        self._projects = spellers.projects
        self._encoding = codec_named(reading.encoding) if reading.encoding else None
        self._exclusion = Exclusion(os.getcwd(), reading.exclude).checked("--exclude")
        self._output = _identity(sys.stdout)
        self._tables = {"csv", "tsv"} if reading.columns else set()
        self._tables |= {"jsonl"} if reading.fields else set()

    def as_named(self, paths: Iterable[str]) -> list[Document]:
        """Each path, whatever it holds."""
        return [self._document(path, True) for path in paths]

    def with_prose(self, paths: Sequence[str]) -> list[Document]:
        """Each file once, and those in each folder, without data or what is excluded."""
        documents: dict[str, Document] = {}
        walked = None
        if self._reading.force_exclude:
            files = filter(os.path.isfile, map(self._known_as, paths))
            walked = reached(files, partial(self._leaves_out, None))
        for path in paths:
            is_folder = path != STANDARD_INPUT and os.path.isdir(path)
            for document in self._in_folder(path) if is_folder else self._if_prose(path, walked):
                documents.setdefault(os.path.realpath(document.path), document)
        return list(documents.values())

    def _if_prose(self, given: str, walked: set[str] | None) -> Iterator[Document]:
        path = self._known_as(given)
        project = self._projects.of(path)
        insisted = self._reading.format or self._reading.columns or self._reading.fields
        if path == STANDARD_INPUT or (path == given and not os.path.isfile(path)):
            yield self._document(given, True)
        elif walked is not None:
            is_walked = os.path.abspath(path) in walked
            if is_walked or not (os.path.exists(path) or self._leaves_out(None, path, False)):
                yield self._document(given, False)
            else:
                self._summary.skip()
            return
        elif self._is_excluded(None, path, False):
            return self._summary.skip(f"{path} is skipped: --exclude matches it")
        elif project.excludes(path, False):
            return self._summary.skip(f"{path} is skipped: the project's settings exclude it")
        elif kind_in(project, path) == CODE and not insisted:
            self._summary.skip(f"{path} is skipped: it is not prose, unless --format says so")
        else:
            yield self._document(given, True)
        self._summary.all_excluded = False

    def _in_folder(self, top: str) -> Iterator[Document]:
        def leaves_out(path: str, is_folder: bool) -> bool:
            left = self._leaves_out(top, path, is_folder)
            self._summary.skipped_folders += left and is_folder
            self._summary.skipped += left and not is_folder
            return left

        self._summary.all_excluded = False
        for path in walk_project(top, leaves_out, self._summary.fail):
            yield self._document(path.removeprefix(os.curdir + os.sep), False)

    def _leaves_out(self, top: str | None, path: str, is_folder: bool) -> bool:
        return (
            self._is_excluded(top, path, is_folder)
            or is_passed_by(path, is_folder, self._projects, self._tables)
            or (self._output is not None and _identity(path) == self._output)
        )

    def _is_excluded(self, top: str | None, path: str, is_folder: bool) -> bool:
        """By --exclude. Outside the current folder, its patterns are from the named path."""
        exclusion = self._exclusion
        if exclusion.patterns and not is_below(os.path.abspath(path), exclusion.folder):
            exclusion = exclusion._replace(folder=os.path.abspath(top or os.path.dirname(path)))
        return exclusion.matches(path, is_folder)

    def _known_as(self, path: str) -> str:
        return (path == STANDARD_INPUT and self._reading.stdin_filename) or path

    def _document(self, given: str, named: bool) -> Document:
        path, piped = self._known_as(given), given == STANDARD_INPUT
        if self._output and _identity(sys.stdin if piped else path) == self._output:
            emptied = "" if os.fstat(sys.stdout.fileno()).st_size else ", which > has emptied"
            remedy = "to correct a file in place, use --write"
            raise InputError(f"{name_of(given)} is also the output{emptied}: {remedy}")
        format, columns, fields, *_ = self._reading
        kind, table = format or _kind_in(self._projects.of(path), path), None
        if columns or fields or kind in TABLES.values():
            is_json = kind == "jsonl" or bool(fields and not columns and kind not in ("csv", "tsv"))
            kind, table = format, "jsonl" if is_json else "csv"
        document = document_at(path, self._spellers, kind or "text")
        return document._replace(table=table, encoding=self._encoding, named=named, piped=piped)


def _identity(file: str | TextIO) -> tuple[int, int] | None:
    """The same for every name of an ordinary file, and None for anything else."""
    try:
        facts = os.stat(file if isinstance(file, str) else file.fileno())
    except OSError, ValueError:
        return None
    return (facts.st_dev, facts.st_ino) if stat.S_ISREG(facts.st_mode) else None


def _kind_in(project: Project, path: str) -> str | None:
    return None if path == STANDARD_INPUT else kind_in(project, path)
