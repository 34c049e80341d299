"""Corrects a document's prose, and carries the changes back to where the markup allows them."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module

from speller.markup.ignores import MARK, without_ignored
from speller.markup.limits import check_size
from speller.markup.patterns import covering
from speller.markup.prose import Prose
from speller.markup.terms import Lexicon, is_english, without_terms
from speller.results import Change


def read(source: str, format: str, language: str) -> Prose:
    check_size(source)
    prose = Prose(source)
    import_module(f"speller.markup.{format}").read(prose, language)
    return prose


def changes_in_document(
    source: str,
    format: str,
    find: Callable[[str], list[Change]],
    lexicon: Lexicon | None,
    caution: float,
) -> list[Change]:
    prose = read(source, format, "en" if lexicon and is_english(lexicon) else "")
    text = prose.text()
    found = find(text)
    if found and lexicon:
        found = without_terms(found, text, prose, lexicon, caution)
    changes = [placed for change in found if (placed := _placed(prose, text, change))]
    if changes and MARK in source:
        changes = without_ignored(source, changes, sorted(prose.comments))
    if format in ("html", "latex") and source.isascii():
        changes = _in_ascii(changes)
    if changes and prose.titles:
        from speller.markup.anchors import keeping_anchors

        changes = keeping_anchors(prose, changes)
    return _fitting(prose, changes)


def _placed(prose: Prose, text: str, change: Change) -> Change | None:
    """The change as offsets into the source, if all that it alters stands together there."""
    start, end, replacement, probability = change
    for first, last, origin in prose.runs(start, end):
        before, old, after = text[start:first], text[first:last], text[last:end]
        new = replacement[len(before) : len(replacement) - len(after)]
        if (
            before + new + after == replacement
            and prose.source.startswith(old, origin)  # and so is not across a line end
            and all(end.isalpha() for end in (old[0], old[-1], new[:1], new[-1:]))
        ):
            return origin, origin + len(old), new, probability
    return None


def _in_ascii(changes: list[Change]) -> list[Change]:
    """These formats declare their own encoding, and a file in ASCII may declare any."""
    plain = [(start, end, new.replace("’", "'"), p) for start, end, new, p in changes]
    return [change for change in plain if change[2].isascii()]


def _fitting(prose: Prose, changes: list[Change]) -> list[Change]:
    """Keeps a title within its underline, and a table's columns in line."""
    grown: dict[tuple[int, ...], int] = {}
    kept = []
    for change in changes:
        start, end, replacement, _ = change
        if place := covering(prose.fitted, start):
            growth = grown.get(place, 0) + len(replacement) - (end - start)
            if not place[2] <= growth <= place[3]:
                continue
            grown[place] = growth
        kept.append(change)
    return kept
