"""Carries findings from a document's prose back to its source.

A fix that the markup cannot hold becomes a doubt, with the reason.
"""

import re

from speller.markup import SOURCE_CODE
from speller.markup.ignores import without_ignored
from speller.markup.marks import may_ignore
from speller.markup.patterns import covering
from speller.markup.prose import Prose
from speller.markup.zones import IDENTIFIER, STRING, zone_at
from speller.results import TYPO, Finding
from speller.text.patch import undoubled
lazy from speller.markup.anchors import keeping_anchors

# Two words with only a line end between them. Across other markup, a repeat is seldom a mistake.
WRAPPED = re.compile(r"[\w'’]+(?:[ \t]+|[ \t]*[\r\n]+[ \t]*[>*#/%;!|-]*[ \t]*)[\w'’]+")
ANY_ENCODING = ("html", "latex", "xml", *SOURCE_CODE)
# The least probability at which a typo is reported there, and why it is not fixed. Identifiers
# are full of abbreviations: in real code, 8 of 10 findings above 0.9 were typos, and a third below.
IN_CODE = {STRING: (0.0, "it is in a string"), IDENTIFIER: (0.9, "it is in an identifier")}


def place(findings: list[Finding], prose: Prose, text: str, format: str) -> list[Finding]:
    """Takes offsets into `text`, which is `prose.text()`, and gives offsets into the source."""
    if prose.zones:
        findings = [kept for finding in findings if (kept := _in_zone(prose, finding))]
    placed = [placed for finding in findings if (placed := _placed(prose, text, finding))]
    findings = sorted(placed, key=lambda finding: finding.start)
    if findings and may_ignore(prose.source):
        findings = without_ignored(prose.source, findings, sorted(prose.comments))
    if format in ANY_ENCODING and prose.source.isascii():
        findings = list(map(_in_ascii, findings))
    if findings and prose.titles:
        findings = keeping_anchors(prose, findings)
    if prose.frozen or prose.quoted:
        findings = _unguarded(prose, findings)
    return _fitting(prose, findings)


def _in_zone(prose: Prose, finding: Finding) -> Finding | None:
    """A change to a string or a name changes what a program does, so it is only ever a doubt."""
    zone = zone_at(prose.zones, finding.start)
    if zone not in IN_CODE:
        return finding
    least, reason = IN_CODE[zone]
    if finding.level != TYPO or finding.probability < least:
        return None
    if zone == IDENTIFIER and not (finding.replacement or "").isalpha():  # words run together
        return None
    return finding.withheld(reason)


def _unguarded(prose: Prose, findings: list[Finding]) -> list[Finding]:
    frozen, quoted = sorted(prose.frozen), sorted(prose.quoted)
    reasons = {(start, end): reason for start, end, reason in frozen}
    spans: list[tuple[int, ...]] = list(reasons)
    kept = []
    for finding in findings:
        if span := covering(spans, finding.start):
            finding = finding.withheld(reasons[span[0], span[1]])
        elif "'" in (finding.replacement or "") and covering(quoted, finding.start):
            finding = finding.withheld("an apostrophe would end the quotes around it")
        kept.append(finding)
    return kept


def _placed(prose: Prose, text: str, finding: Finding) -> Finding | None:
    """A fix needs all that it alters to stand together in the source."""
    start, end, replacement = finding.start, finding.end, finding.replacement or ""
    runs = prose.runs(start, end)
    is_doubled = finding.original.lower().split() == [replacement.lower()] * 2
    if is_doubled and runs and runs[0][0] == start and runs[-1][1] == end:
        start, end = runs[0][2], runs[-1][2] + runs[-1][1] - runs[-1][0]
        whole = finding._replace(start=start, end=end, original=prose.source[start:end])
        return undoubled(whole, prose.source) if WRAPPED.fullmatch(whole.original) else None
    for first, last, origin in runs:
        before, old, after = text[start:first], text[first:last], text[last:end]
        new = replacement[len(before) : len(replacement) - len(after)]
        if not prose.source.startswith(old, origin):  # it is across a line end
            continue
        if not (before or after):
            return finding.moved(origin - start)
        if before + new + after == replacement and all(
            end.isalpha() for end in (old[0], old[-1], new[:1], new[-1:])
        ):
            return finding._replace(
                start=origin,
                end=origin + len(old),
                original=old,
                replacement=new,
                suggestions=(new,),
            )
    if not runs or finding.level != TYPO:
        return None
    start, end = runs[0][2], runs[-1][2] + runs[-1][1] - runs[-1][0]
    found = finding._replace(
        start=start, end=end, original=prose.source[start:end], replacement=None
    )
    return found.withheld("it is split across markup or a line end")


def _in_ascii(finding: Finding) -> Finding:
    """These formats declare their own encoding, and a file in ASCII may declare any."""
    if finding.replacement is None or finding.replacement.isascii():
        return finding
    plain = finding._replace(replacement=finding.replacement.replace("’", "'"))
    fits = finding.replacement.replace("’", "'").isascii()
    return plain if fits else finding.withheld("the fix needs an accent, and the file is all ASCII")


def _fitting(prose: Prose, findings: list[Finding]) -> list[Finding]:
    """Keeps a title within its underline, and a table's columns in line."""
    grown: dict[tuple[int, ...], int] = {}
    kept = []
    for finding in findings:
        if finding.level == TYPO and (room := covering(prose.fitted, finding.start)):
            growth = grown.get(room, 0) + len(finding.replacement or "") - len(finding.original)
            if room[2] <= growth <= room[3]:
                grown[room] = growth
            else:
                finding = finding.withheld("the fix would outgrow an underline or a table's cell")
        kept.append(finding)
    return kept
