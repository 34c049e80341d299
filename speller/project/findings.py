"""The one way from a document's text to its findings, so that no two commands can disagree."""

from __future__ import annotations

from functools import partial

from speller.files.opening import STANDARD_INPUT
from speller.markup import STREAMED, Extras
from speller.project.documents import Document
from speller.project.ignoring import without_allowed, without_matches
from speller.results import Finding


def findings_of(document: Document, texts: list[str], doubts: bool = True) -> list[list[Finding]]:
    """The findings in each text, under the document's settings. The file itself is not read.

    `texts` are the whole document, a piece of it, or a table's cells.
    """
    project = document.project
    extras = Extras(project.settings.commands, project.settings.environments)
    if document.path != STANDARD_INPUT and not document.table:
        extras = extras._replace(linked=partial(document.links.to, document.path, project))
    found = document.speller.findings_in(texts, document.format, doubts, extras)
    if not (project.settings.ignore or project.peers):
        return found
    return [
        each and _unignored(document, text, each) for text, each in zip(texts, found, strict=True)
    ]


def _unignored(document: Document, text: str, findings: list[Finding]) -> list[Finding]:
    ignores = document.project.settings.ignore
    for peer in document.project.peers:
        findings = without_allowed(text, findings, peer.allowed)
        ignores += peer.ignore
    by_line = document.format in STREAMED  # or the result would depend on where a piece ends
    for ignore in ignores:
        findings = findings and without_matches(text, findings, ignore, by_line)
    return findings
