"""Findings as the protocol's diagnostics, and the code actions that answer them."""

from collections.abc import Iterator
from typing import NamedTuple

from lsprotocol import types

from speller.project.answers import fixes_for, is_one_word
from speller.project.wording import message_for
from speller.results import TYPO, Finding

SOURCE = "speller"
ADD_WORD = "speller.addWord"
QUICK_FIX, FIX_ALL = "quickfix", "source.fixAll.speller"


class Marked(NamedTuple):
    finding: Finding
    range: types.Range

    def diagnostic(self) -> types.Diagnostic:
        severities, level = types.DiagnosticSeverity, self.finding.level
        severity = severities.Warning if level == TYPO else severities.Information
        return types.Diagnostic(
            self.range, message_for(self.finding), severity, code=level, source=SOURCE
        )


def fault(message: str) -> types.Diagnostic:
    """So that a document that could not be checked does not look clean."""
    top = types.Range(types.Position(0, 0), types.Position(0, 0))
    severity = types.DiagnosticSeverity.Error
    return types.Diagnostic(top, f"Not checked: {message}", severity, source=SOURCE)


def actions_for(params: types.CodeActionParams, marks: list[Marked]) -> list[types.CodeAction]:
    uri, asked, only = params.text_document.uri, params.range, params.context.only
    touched = [m for m in marks if m.range.start <= asked.end and asked.start <= m.range.end]
    actions = [action for mark in touched for action in _quick_fixes(uri, mark)]
    if typos := [mark for mark in marks if mark.finding.level == TYPO]:
        edits = [types.TextEdit(mark.range, mark.finding.replacement or "") for mark in typos]
        edit = types.WorkspaceEdit(changes={uri: edits})
        actions.append(types.CodeAction("Fix all typos", FIX_ALL, edit=edit))
    kinds = tuple(f"{getattr(kind, 'value', kind)}." for kind in only or ())
    return [action for action in actions if not kinds or f"{action.kind}.".startswith(kinds)]


def _quick_fixes(uri: str, mark: Marked) -> Iterator[types.CodeAction]:
    word, diagnostics = mark.finding.original, [mark.diagnostic()]
    for fix in fixes_for(mark.finding):
        yield types.CodeAction(
            f'Change "{word}" to "{fix}"',
            QUICK_FIX,
            diagnostics,
            is_preferred=mark.finding.level == TYPO and fix == mark.finding.replacement,
            edit=types.WorkspaceEdit(changes={uri: [types.TextEdit(mark.range, fix)]}),
        )
    if is_one_word(word):
        title = f'Add "{word}" to the word list'
        command = types.Command(title=title, command=ADD_WORD, arguments=[uri, word])
        yield types.CodeAction(title, QUICK_FIX, diagnostics, command=command)
