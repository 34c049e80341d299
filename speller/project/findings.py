"""The one way from a document's text to its findings, so that no two commands can disagree."""

from functools import partial

from speller.api.engine import Account, Background
from speller.files.opening import STANDARD_INPUT
from speller.markup import STREAMED, Extras
from speller.prior.census import Census
from speller.project.documents import Document
from speller.project.ignoring import without_allowed, without_matches
from speller.results import Finding


def findings_of(
    document: Document,
    texts: list[str],
    doubts: bool = True,
    whole: Census | None = None,
    offset: int = 0,
) -> list[list[Finding]]:
    """The findings in each text, under the document's settings. The file itself is not read.

    `texts` are the whole document, a table's cells, or a piece at `offset` of what `whole` counts.
    """
    extras, background = _surroundings(document)
    background = background._replace(whole=whole, offset=offset)
    found = document.speller.engine.findings(texts, document.format, doubts, extras, background)
    if not (document.project.settings.ignore or document.project.peers):
        return found
    return [
        each and _unignored(document, text, each) for text, each in zip(texts, found, strict=True)
    ]


def account_of(document: Document, text: str) -> Account:
    """The same for a whole document, with a verdict on each word that was in doubt."""
    account = document.speller.engine.account(text, document.format, *_surroundings(document))
    return account._replace(findings=_unignored(document, text, account.findings))


def _surroundings(document: Document) -> tuple[Extras, Background]:
    project = document.project
    extras = Extras(project.settings.commands, project.settings.environments)
    if document.path == STANDARD_INPUT or document.table:
        return extras, Background()
    linked = partial(document.links.to, document.path, project)
    return extras._replace(
        linked=linked, last_parse=document.last_parse
    ), document.neighbourhoods.around(document.path)


def _unignored(document: Document, text: str, findings: list[Finding]) -> list[Finding]:
    ignores = document.project.settings.ignore
    for peer in document.project.peers:
        findings = without_allowed(text, findings, peer.allowed)
        ignores += peer.ignore
    by_line = document.format in STREAMED  # or the result would depend on where a piece ends
    for ignore in ignores:
        findings = findings and without_matches(text, findings, ignore, by_line)
    return findings
