"""Findings as a SARIF 2.1.0 log, which code scanning services read."""

import os
from typing import Any
from urllib.parse import quote

from speller import __version__
from speller.project.places import Located
from speller.project.wording import message_for
from speller.results import DOUBT, TYPO

SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
RULES = {
    TYPO: ("error", "A misspelling that `speller correct --write` fixes."),
    DOUBT: ("warning", "A word that is probably wrong, which speller does not change."),
}
# In a message, braces mark a placeholder and brackets a link.
AS_TEXT = str.maketrans({"{": "{{", "}": "}}", "[": "\\[", "]": "\\]"})


def log_of(found: list[Located]) -> dict[str, Any]:
    """The paths must be relative, with "/" between their parts."""
    rules = [
        {"id": name, "shortDescription": {"text": text}, "defaultConfiguration": {"level": level}}
        for name, (level, text) in RULES.items()
    ]
    run = {
        "tool": {"driver": {"name": "speller", "version": __version__, "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": list(map(_result, found)),
    }
    return {"$schema": SCHEMA, "version": "2.1.0", "runs": [run]}


def _result(found: Located) -> dict[str, Any]:
    finding, (line, column) = found.finding, found.end
    file = {"uri": quote(os.fsencode(found.path))}
    region = {"startLine": found.line, "startColumn": found.column}
    region |= {"endLine": line, "endColumn": column}
    result: dict[str, Any] = {
        "ruleId": finding.level,
        "level": RULES[finding.level][0],
        "message": {"text": message_for(finding).translate(AS_TEXT)},
        "locations": [{"physicalLocation": {"artifactLocation": file, "region": region}}],
    }
    if finding.level == TYPO:
        change = {"deletedRegion": region, "insertedContent": {"text": finding.replacement}}
        result["fixes"] = [
            {"artifactChanges": [{"artifactLocation": file, "replacements": [change]}]}
        ]
    return result
