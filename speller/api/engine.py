"""The one road that every text takes. Start reading here.

    read     markup/ finds the prose, and prior/census.py counts the document's words
    weigh    rank/ scores each doubtful word's candidates by the equation in rank/score.py
    decide   rank/judge.py turns those scores and the evidence into a typo, a doubt or nothing
    place    markup/placing.py maps each finding back; a fix that cannot go there becomes a doubt

A search query takes a shorter road, through query/, with the same prior, channel and loss.
`correct`, `check`, `explain` and the editor all read what comes out, so they cannot disagree.
"""

from collections.abc import Callable
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from speller import markup
from speller.core.records import STANDARD
from speller.markup.marks import may_ignore
from speller.prior.census import Census
from speller.prior.model import Model
from speller.rank.evidence import Evidence
from speller.rank.pool import Pool
from speller.rank.verdict import Verdict
from speller.results import TYPO, Finding
lazy from speller.markup.ignores import without_ignored
lazy from speller.markup.placing import place
lazy from speller.markup.prose import Prose
lazy from speller.neural.rescorer import Rescorer
lazy from speller.query.corrector import QueryCorrector
lazy from speller.rank.layouts import WithLayout


class Background(NamedTuple):
    """What is known from beyond a text. `whole` is for a piece of plain text at `offset`."""

    project: Census | None = None
    is_in_project: bool = True  # whether its own file was counted there
    whole: Census | None = None
    offset: int = 0


class Account(NamedTuple):
    """All that was made of a text. The verdicts' offsets are into `text`, its prose."""

    source: str
    text: str
    prose: Prose | None
    verdicts: list[Verdict]
    findings: list[Finding]
    weights: dict[str, float] | None = (
        None  # of the verdicts' terms, if they are not those of prose
    )

    def origin(self, start: int, end: int) -> tuple[int, int]:
        """Where a span of the prose is in the source."""
        runs = self.prose.runs(start, end) if self.prose else [(start, end, start)]
        return (runs[0][2], runs[-1][2] + runs[-1][1] - runs[-1][0]) if runs else (0, 0)


class Engine:
    decoders: Pool | Rescorer | WithLayout

    def __init__(
        self,
        decoders: Pool | Rescorer,
        model: Model,
        queries: Callable[[], QueryCorrector] | None = None,
        others: Callable[[str], Engine | None] = lambda code: None,
        caution: float = 1.0,
    ) -> None:
        """`others` gives the engine for a document that declares another language."""
        self.decoders, self._new_queries, self._others = decoders, queries, others
        is_english = all(model.describe(word).status >= STANDARD for word in ("which", "their"))
        self._language = model.rules.code or ("en" if is_english else "")
        if model.rules.layout:
            self.decoders = WithLayout(decoders, model, caution)

    @cached_property
    def queries(self) -> QueryCorrector:
        assert self._new_queries
        return self._new_queries()

    def findings(
        self,
        sources: list[str],
        format: str,
        doubts: bool,
        extras: markup.Extras = markup.NO_EXTRAS,
        background: Background | None = None,
    ) -> list[list[Finding]]:
        """Each text's typos and, with `doubts`, its doubts."""
        if format == "text":  # many texts go to the decoder in one call
            found = self.decoders.findings(sources, doubts, background and _of_plain(background))
            for n, each in enumerate(found) if any(found) else ():
                if each and may_ignore(sources[n]):
                    found[n] = _outside_ignores(sources[n], each)
            return found
        if markup.known(format) in markup.BY_LINE:
            return [self._by_line(source, doubts, format) for source in sources]
        found = []
        for source in sources:
            prose, text, evidence = self._read(source, format, extras, background)
            if other := self._for_all_of(prose, text):
                found += other.findings([source], format, doubts, extras, background)
                continue
            placed = place(self.decoders.findings([text], doubts, evidence)[0], prose, text, format)
            found.append([each for each in placed if doubts or each.level == TYPO])
        return found

    def account(
        self,
        source: str,
        format: str = "text",
        extras: markup.Extras = markup.NO_EXTRAS,
        background: Background | None = None,
    ) -> Account:
        """The same road for one text, with a verdict on each word that was in doubt."""
        if format == "text":
            verdicts, found = self.decoders.weighed(source, background and _of_plain(background))
            return Account(source, source, None, verdicts, _outside_ignores(source, found))
        if markup.known(format) in markup.BY_LINE:
            lines, is_query = source.splitlines(keepends=True), format == "query"
            verdicts = [
                verdict.moved(start)
                for line, start in zip(lines, accumulate(map(len, lines), initial=0), strict=False)
                for verdict in (
                    self.queries.verdicts(line) if is_query else self.decoders.weighed(line)[0]
                )
            ]
            weights = self.queries.named_weights() if is_query else None
            return Account(
                source, source, None, verdicts, self._by_line(source, True, format), weights
            )
        prose, text, evidence = self._read(source, format, extras, background)
        if other := self._for_all_of(prose, text):
            return other.account(source, format, extras, background)
        verdicts, found = self.decoders.weighed(text, evidence)
        return Account(source, text, prose, verdicts, place(found, prose, text, format))

    def _read(
        self, source: str, format: str, extras: markup.Extras, background: Background | None
    ) -> tuple[Prose, str, Evidence]:
        prose = markup.read(source, format, self._language, extras)
        project, is_in_project, *_ = background or Background()
        evidence = Evidence(
            None, Census(source), project, is_in_project, 0, format in markup.SOURCE_CODE
        )
        return prose, prose.text(), evidence

    def _for_all_of(self, prose: Prose, text: str) -> Engine | None:
        """The engine of the language that a document declares for the whole of itself."""
        is_whole = prose.foreign and not text.replace("x_", "").strip()
        other = self._others(prose.foreign) if is_whole else None
        return other if other and other._language == prose.foreign else None

    def _by_line(self, source: str, doubts: bool, format: str) -> list[Finding]:
        lines = source.splitlines(keepends=True)
        if format == "query":  # a shopper's words are never an ignore comment
            return _joined(lines, [self.queries.findings(line, doubts) for line in lines])
        return _outside_ignores(source, _joined(lines, self.decoders.findings(lines, doubts, None)))


def _joined(lines: list[str], found: list[list[Finding]]) -> list[Finding]:
    if len(lines) == 1:
        return found[0]
    placed = zip(found, accumulate(map(len, lines), initial=0), strict=False)
    return [each.moved(at) for line, at in placed for each in line]


def _of_plain(background: Background) -> Evidence:
    project, is_in_project, whole, offset = background
    return Evidence(whole, None, project, is_in_project, offset)


def _outside_ignores(source: str, findings: list[Finding]) -> list[Finding]:
    if not (findings and may_ignore(source)):
        return findings
    return without_ignored(source, findings)
