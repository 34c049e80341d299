"""The forms in which `check` prints its findings."""

import json
import os
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from speller.cli.terminal import printable, shown
from speller.files.opening import relative
from speller.files.walking import repository_of
from speller.project import shapes
from speller.project.answers import is_one_word
from speller.project.entries import Entry
from speller.project.places import Located
from speller.project.wording import message_for, suggested
from speller.results import TYPO, Finding
from speller.text.patch import fold
lazy from speller.project.sarif import log_of

PLACES_SHOWN = 3
# What GitHub's runner unescapes, in a message and in a property.
IN_MESSAGE = {ord(c): f"%{ord(c):02X}" for c in "%\r\n"}
IN_PROPERTY = IN_MESSAGE | {ord(c): f"%{ord(c):02X}" for c in ":,"}


class Report(NamedTuple):
    """Has a line for each finding as it comes, or else lines for all of them at the end."""

    line: Callable[[Located], str] | None = None
    lines: Callable[[list[Located]], Iterable[str]] | None = None


class Printer:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._held: list[Located] = []
        self.levels: set[str] = set()

    def add(self, found: list[Located]) -> None:
        self.levels.update(each.finding.level for each in found)
        if not self._report.line:
            self._held += found
        elif found:
            print("\n".join(map(self._report.line, found)), flush=True)

    def answer(self, line: Entry) -> None:
        """With one line of JSON however many findings it has, since a co-process waits for that."""
        self.levels.update(finding.level for finding in line.findings)
        print(json.dumps(line.place | shapes.of_findings(line.findings)), flush=True)

    def finish(self) -> None:
        for line in self._report.lines(self._held) if self._report.lines else ():
            print(line)
        sys.stdout.flush()


def as_text(found: Located) -> str:
    return f"{_place(found)}: {_verdict(found.finding)}"


def as_json(found: Located) -> str:
    place = {"file": found.path, "line": found.line, "column": found.column}
    return json.dumps(place | shapes.of_cell(found.cell) | shapes.of_finding(found.finding))


def as_annotation(found: Located) -> str:
    """A workflow command of GitHub Actions."""
    finding, (end_line, end_column) = found.finding, found.end
    where = f"file={_from_top(found.path).translate(IN_PROPERTY)},line={found.line}"
    if end_line == found.line:  # or the columns are refused
        where += f",col={found.column},endColumn={end_column - 1}"
    command = "error" if finding.level == TYPO else "warning"
    message = message_for(finding).translate(IN_MESSAGE)
    return printable(f"::{command} {where},endLine={end_line},title=speller::{message}")


def as_sarif(found: list[Located]) -> list[str]:
    return [json.dumps(log_of([f._replace(path=_from_top(f.path)) for f in found]), indent=2)]


def by_word(found: list[Located]) -> Iterable[str]:
    for uses in _grouped(found):
        finding = next((each for each in uses if each.finding.level == TYPO), uses[0]).finding
        more = f" and {len(uses) - PLACES_SHOWN:,} more" * (len(uses) > PLACES_SHOWN)
        yield f"{len(uses):>5}  {_verdict(finding)}"
        yield f"       {', '.join(map(_place, uses[:PLACES_SHOWN]))}{more}"


def as_word_list(found: list[Located]) -> Iterable[str]:
    """A slip is seldom made twice, but a name or a term is used again."""
    for uses in _grouped(found):
        finding = uses[0].finding
        if len(uses) > 1 and is_one_word(finding.original):
            rival = "".join(f", or a typo for {fix}" for fix in suggested(finding)[:1])
            yield printable(f"{finding.original:<24}  # {len(uses):,} times{rival}")


OUTPUTS = {
    "text": Report(as_text),
    "json": Report(as_json),
    "github": Report(as_annotation),
    "sarif": Report(lines=as_sarif),
}


def _grouped(found: list[Located]) -> list[list[Located]]:
    """The uses of each word, the commonest first."""
    uses = defaultdict(list)
    for each in found:
        uses[fold(each.finding.original)].append(each)
    return sorted(uses.values(), key=len, reverse=True)


def _place(found: Located) -> str:
    return f"{shown(found.path, 'cyan')}:{found.line}:{found.column}"


def _verdict(finding: Finding) -> str:
    fixes = ", ".join(suggested(finding))
    if finding.level == TYPO:
        return f"{shown(finding.original, 'red')} → {shown(fixes, 'green')}"
    guess = f" → {printable(fixes)}?" * bool(fixes)
    reason = f": {finding.reason}" * bool(finding.reason)
    return f"{shown(finding.original, 'yellow')}{guess} (doubt{reason})"


@cache
def _from_top(path: str) -> str:
    """As a code host names a file: from the top of the repository, wherever the job runs."""
    here = os.getcwd()
    return relative(path, repository_of(here) or here)
