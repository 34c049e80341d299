"""The options that make a Speller. Each overrules the project's setting, but words add up."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from speller.corrector import CAUTION, Speller
from speller.files.project import Project, names_a_file, project_in
from speller.markup import FORMATS
from speller.priors import as_prior

Command = Callable[..., Any]


class Spellers:
    """One for each project, made when it is first needed."""

    def __init__(
        self, prior: str | None, channel: str | None, caution: float | None, words: tuple[str, ...]
    ) -> None:
        self._prior, self._channel, self._caution = prior, channel, caution
        self._made: dict[tuple[Any, ...], Speller] = {}
        self._words = list(map(words_in, words))
        self._lists = list(filter(os.path.isfile, words))

    def for_project(self, project: Project) -> Speller:
        settings = (
            self._prior or project.prior or "english",
            self._channel or project.channel or "learned",
            project.caution or CAUTION if self._caution is None else self._caution,
            project.words,
        )
        if settings not in self._made:
            prior, channel, caution, _ = settings
            words = self._words + [words_in(e) if os.path.isabs(e) else e for e in project.words]
            try:
                speller = Speller(as_prior(prior, progress=True), channel, caution, words)
            except ValueError as error:
                raise click.UsageError(str(error)) from error
            self._made[settings] = speller
        return self._made[settings]

    def here(self) -> Speller:
        return self.for_project(project_in(os.getcwd()))

    def word_lists(self, project: Project) -> list[str]:
        return [*self._lists, *filter(os.path.isabs, project.words)]


def with_spellers(command: Command) -> Command:
    """Adds the options, and passes the command their Spellers first."""

    @click.option(
        "--prior",
        metavar="NAME|PATH",
        help="Which words are likely: P(c). A built-in name (see `speller info`), a saved prior,"
        " or a text file or folder to build one from. 'neural', hf:NAME or a model folder adds a"
        " language model.  [default: english]",
    )
    @click.option(
        "--channel",
        metavar="NAME|FILE",
        help="Which typos are likely: P(w|c). 'learned' from misspellings, or edit 'distance'."
        "  [default: learned]",
    )
    @click.option(
        "--caution",
        type=float,
        metavar="NUMBER",
        help="The price of breaking a right word, where leaving a typo costs 1."
        f"  [default: {CAUTION}]",
    )
    @click.option(
        "--words",
        multiple=True,
        metavar="WORD,...|FILE",
        help="Words that are always right, and can be proposed. May be repeated.",
    )
    @wraps(command)
    def run(prior: Any, channel: Any, caution: Any, words: Any, **rest: Any) -> Any:
        return command(Spellers(prior, channel, caution, words), **rest)

    return run


def with_speller(command: Command) -> Command:
    """Adds the options, and passes the command the Speller for the current folder first."""

    @with_spellers
    @wraps(command)
    def run(spellers: Spellers, **rest: Any) -> Any:
        return command(spellers.here(), **rest)

    return run


def with_reading(command: Command) -> Command:
    """Adds the options that say how to read files. `documents.Reading` has a field for each."""
    options = [
        click.option(
            "--format",
            type=click.Choice([*FORMATS, "csv", "tsv", "jsonl"], case_sensitive=False),
            help="How to read the input, or with --column or --field each cell. 'lines' is a"
            " record on each line.  [default: by the file's extension]",
        ),
        click.option(
            "--column",
            "columns",
            multiple=True,
            metavar="NAME",
            help="The column of a CSV or TSV table to read; with no header, its number from 1."
            " May be repeated.",
        ),
        click.option(
            "--field",
            "fields",
            multiple=True,
            metavar="NAME",
            help="The field of JSON Lines to read, such as text or review.body. May be repeated.",
        ),
        click.option(
            "--encoding",
            metavar="NAME",
            help="Such as cp1251.  [default: UTF-8, UTF-16 or Windows-1252, as the file shows]",
        ),
        click.option(
            "-j",
            "--jobs",
            type=click.IntRange(1, 1024),
            metavar="N",
            help="How many cores to use. The result is the same.  [default: all]",
        ),
    ]
    for option in reversed(options):
        command = option(command)
    return command


def words_in(entry: str) -> str:
    """A value of --words, or the text of the file that it names."""
    if os.path.isdir(entry) or not os.path.exists(entry):
        if names_a_file(entry):
            raise click.UsageError(f"--words: there is no file {entry}")
        return entry
    from speller.files.words import read_word_list

    return read_word_list(entry)
