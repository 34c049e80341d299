"""Checks an editor's text as `check` would the file, and notices when the settings change."""

from speller.files.opening import version_of
from speller.markup import FORMATS
from speller.markup.reparsing import LastParse
from speller.project.baseline import Baselines
from speller.project.documents import document_at
from speller.project.findings import findings_of
from speller.project.places import Places
from speller.project.spellers import Spellers
from speller.project.walk import kind_in
from speller.results import Finding

# Editors' names for languages, where they are not ours. They count only if a file's name is mute.
LANGUAGES = {
    **dict.fromkeys(["plaintext", "plain", "gitcommit", "git-commit", "mail"], "text"),
    **{"tex": "latex", "restructuredtext": "rst", "shellscript": "shell", "sh": "shell"},
}


class Checker:
    def __init__(self, spellers: Spellers) -> None:
        self.spellers, self._baselines = spellers, Baselines()
        self._versions = {path: version_of(path) for path in spellers.files_named}

    def findings(
        self, path: str, text: str, language: str | None, last: LastParse
    ) -> list[Finding]:
        """Raises InputError or ModelError if the text or the settings cannot be read."""
        projects = self.spellers.projects
        self._watch(projects.files_above(path))  # first, so that mending a bad one is noticed
        project = projects.of(path)
        self._watch(project.files_named)
        kind = kind_in(project, path) or LANGUAGES.get(language or "", language)
        if kind not in FORMATS or project.excludes(path, False):
            return []
        document = document_at(path, self.spellers, kind)._replace(last_parse=last)
        findings = findings_of(document, [text])[0]
        if (baseline := self._baselines.of(document)) and baseline.covers(path):
            return [each.finding for each in baseline.new_among(Places(path).of(text, findings))]
        return findings

    def refresh(self) -> bool:
        """Starts afresh if a file of settings has changed, and says whether one has."""
        if all(version_of(path) == version for path, version in self._versions.items()):
            return False
        versions = {path: version_of(path) for path in self._versions}
        self.spellers, self._baselines = self.spellers.afresh(), Baselines()
        self._versions = versions
        return True

    def _watch(self, paths: list[str]) -> None:
        for path in paths:
            if path not in self._versions:
                self._versions[path] = version_of(path)
