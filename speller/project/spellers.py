"""Makes each project's Speller. An option overrules the project's setting, but words add up."""

import os
from typing import Any

from speller.api.corrector import CAUTION, Speller
from speller.api.priors import Prior, as_prior
from speller.errors import InputError
from speller.project.bounds import own_tree
from speller.project.links import Links
from speller.project.neighbourhood import Neighbourhoods
from speller.project.projects import Project, Projects
from speller.project.settings import names_a_file
lazy from speller.datasets.words import read_word_list
lazy from speller.neural.hub import downloaded


class Spellers:
    """One for each project, made when it is first needed."""

    def __init__(
        self,
        prior: str | None = None,
        channel: str | None = None,
        caution: float | None = None,
        words: tuple[str, ...] = (),
        config: str | None = None,
        dialect: str | None = None,
    ) -> None:
        self._options = prior, channel, caution, words, config, dialect
        self.projects, self.links = Projects(config), Links()
        self.neighbourhoods = Neighbourhoods(self.projects)
        self._prior, self._channel, self._caution, self._dialect = prior, channel, caution, dialect
        self._made: dict[tuple[Any, ...], Speller] = {}
        self._words = list(map(words_in, words))
        self._lists = list(filter(os.path.isfile, words))
        self.files_named = [e for e in (prior, channel, config, *words) if e and os.path.isfile(e)]

    def afresh(self) -> Spellers:
        """With the same options, and every file read again."""
        return Spellers(*self._options)

    def for_project(self, project: Project) -> Speller:
        settings = (
            self._prior or project.settings.prior or "english",
            self._channel or project.settings.channel or "learned",
            project.settings.caution or CAUTION if self._caution is None else self._caution,
            self._dialect or project.settings.dialect,
            project.words,
        )
        if settings not in self._made:
            name, channel, caution, dialect, _ = settings
            words = self._words + [words_in(e) if os.path.isabs(e) else e for e in project.words]
            prior = as_prior(name, progress=True)
            if not self._prior:
                _require_at_hand(prior, project)
            try:
                self._made[settings] = Speller(prior, channel, caution, words, dialect=dialect)
            except ValueError as error:
                raise InputError(str(error)) from error
        return self._made[settings]

    def here(self) -> Speller:
        return self.for_project(self.projects.in_folder(os.getcwd()))

    def word_lists(self, project: Project) -> list[str]:
        return [*self._lists, *filter(os.path.isabs, project.words)]


def words_in(entry: str) -> str:
    """A value of --words, or the text of the file that it names."""
    if os.path.isdir(entry) or not os.path.exists(entry):
        if names_a_file(entry):
            raise InputError(f"--words: there is no file {entry}")
        return entry
    return read_word_list(entry)


def _require_at_hand(prior: Prior, project: Project) -> None:
    """A language model that settings name, or a prior that they name, is never downloaded."""
    if not (name := prior.language_model):
        return
    if os.path.exists(name):
        own_tree(name, project.root)
        return
    if not downloaded(name):
        raise InputError(
            f"the project's settings ask for the language model {name}, and settings never start"
            f" a download: if you trust it, run once with --prior hf:{name}"
        )
