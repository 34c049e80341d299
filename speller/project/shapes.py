"""The JSON that the commands print and the server sends. Offsets count code points."""

from collections.abc import Iterable
from math import isfinite
from typing import Any

from speller.results import Doubt, Finding, Suggestion

Shape = dict[str, Any]


def of_findings(findings: Iterable[Finding]) -> Shape:
    return {"findings": [_span(each) | of_finding(each) for each in findings]}


def of_doubts(doubts: Iterable[Doubt]) -> Shape:
    return {"words": [_span(each) | of_doubt(each) for each in doubts]}


def of_suggestions(suggestions: Iterable[Suggestion]) -> Shape:
    rows = [
        {
            "word": each.word,
            "probability": each.probability,
            "log_prior": _logarithm(each.log_prior),
            "log_likelihood": _logarithm(each.log_likelihood),
        }
        for each in suggestions
    ]
    return {"suggestions": rows}


def of_cell(cell: tuple[int, str] | None) -> Shape:
    """Not "column", which is a finding's place in its line."""
    return {"row": cell[0], "column_name": cell[1]} if cell else {}


def of_finding(finding: Finding) -> Shape:
    return {
        "original": finding.original,
        "replacement": finding.replacement,
        "probability": round(finding.probability, 6),
        "level": finding.level,
        "suggestions": finding.suggestions,
        "reason": finding.reason,
    }


def of_doubt(doubt: Doubt) -> Shape:
    candidates = [
        {
            "word": working.word,
            "frequency": working.frequency,
            "terms": {name: _logarithm(term) for name, term in working.terms.items()},
            "log_prior": _logarithm(sum(working.terms.values())),
            "edits": [edit._asdict() for edit in working.edits],
            "log_likelihood": _logarithm(candidate.log_likelihood),
            "probability": candidate.probability,
        }
        for candidate, working in zip(doubt.candidates, doubt.workings, strict=True)
    ]
    what = {"original": doubt.original, "chosen": doubt.chosen, "level": doubt.level}
    evidence = _logarithm(doubt.adjustment)
    return what | {"reason": doubt.reason, "evidence": evidence, "candidates": candidates}


def _span(found: Finding | Doubt) -> Shape:
    return {"start": found.start, "end": found.end}


def _logarithm(value: float) -> float | None:
    """JSON has no infinity."""
    return value if isfinite(value) else None
