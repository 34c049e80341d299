"""The one way from a document's text to its findings, so that no two commands can disagree."""

from __future__ import annotations

from speller.project.documents import Document
from speller.results import Finding


def findings_of(document: Document, texts: list[str], doubts: bool = True) -> list[list[Finding]]:
    """The findings in each text, under the document's settings. The file itself is not read.

    `texts` are the whole document, a piece of it, or a table's cells.
    """
    return document.speller.findings_in(texts, document.format, doubts)
