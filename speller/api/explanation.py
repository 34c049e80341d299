"""Turns the engine's account of a text into what `explain` shows."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from math import exp, log

from speller.api.engine import Account
from speller.channel.base import Channel
from speller.core.records import FREQUENCY, MISSPELLING
from speller.markup.patterns import covering
from speller.prior.model import Model
from speller.rank.score import TERM_NAMES
from speller.rank.verdict import Hypothesis, Verdict
from speller.results import TYPO, Doubt, Edit, Finding, Suggestion, Working
from speller.text.patch import fold
from speller.text.scanner import Scanner

SURE = 0.9  # a word that is this likely to be right is not in doubt
SERIOUS = 0.01
WORD = re.compile(r"[A-Za-z]{3,}")
UNREAD = "it is in code, markup or an address"
IGNORED = "it is covered by an ignore comment or setting, or is in code"


def ranked(
    hypotheses: list[Hypothesis], text: str, start: int, end: int
) -> list[tuple[Suggestion, Hypothesis]]:
    """The candidates, best first, each as it would replace text[start:end]."""
    fitting = [each for each in hypotheses if each.end <= end and not each.offensive]
    return [
        (
            Suggestion(
                text[start : h.start] + h.word + text[h.end : end],
                h.probability,
                h.log_prior,
                h.log_likelihood,
            ),
            h,
        )
        for h in sorted(fitting, key=lambda each: -each.probability)
    ]


class Explainer:
    def __init__(self, model: Model, channel: Channel, weights: list[float]) -> None:
        self._model, self._channel = model, channel
        self._weights = dict(zip(TERM_NAMES, weights, strict=True))

    def doubts(self, account: Account, protected: bool) -> list[Doubt]:
        """Offsets are into the source. `protected` adds the non-words that were not weighed."""
        starts, doubts = [each.start for each in account.findings], []
        shown: set[Finding | None] = set()
        for verdict in account.verdicts:
            typed, chosen = verdict.hypotheses[0], verdict.hypotheses[verdict.choice]
            start, end = account.origin(typed.start, chosen.end)
            at = bisect_right(starts, end - 1) - 1
            finding = account.findings[at] if at >= 0 and account.findings[at].end > start else None
            if not verdict.protection and (finding or verdict.choice or typed.probability < SURE):
                doubts.append(self._weighed(account, verdict, finding))
                shown.update(account.findings[bisect_left(starts, start) : at], [finding])
            elif protected and verdict.protection and not finding:
                doubts.append(
                    _unweighed(start, end, typed.word, typed.word, None, verdict.protection)
                )
        for finding in set(account.findings) - shown:
            reason = finding.reason or "the dialect that was asked for spells it so"
            doubts.append(_unweighed(*finding[:3], _outcome(finding), finding.level, reason))
        return sorted(
            [*doubts, *(self._unread(account) if protected else ())], key=lambda d: d.start
        )

    def _weighed(self, account: Account, verdict: Verdict, finding: Finding | None) -> Doubt:
        typed, chosen = verdict.hypotheses[0], verdict.hypotheses[verdict.choice]
        serious = (each for each in verdict.hypotheses if each.probability > SERIOUS)
        start, end = typed.start, max(each.end for each in (typed, chosen, *serious))
        ranking = ranked(verdict.hypotheses, account.text, start, end)
        total = log(sum(exp(candidate.log_prior) for candidate, _ in ranking))
        original = account.text[start:end]
        written = original
        # Scores leave out the next word's own frequency, which a span that takes it in must show.
        rest = fold(account.text[typed.end : end]).split()
        following = sum(log(self._model.probability(word)) for word in rest)
        if finding and finding.level == TYPO:  # whose spelling may follow the document's dialect
            is_whole = finding.original == account.text[start : chosen.end]
            written = (finding.replacement or "" if is_whole else chosen.word) + account.text[
                chosen.end : end
            ]
        return Doubt(
            *account.origin(start, end),
            original,
            written,
            [candidate._replace(log_prior=candidate.log_prior - total) for candidate, _ in ranking],
            verdict.evidence,
            max(1 - sum(candidate.probability for candidate, _ in ranking), 0),
            [self._working(found.word, each, account, following) for found, each in ranking],
            finding.level if finding else None,
            finding.reason if finding else IGNORED if verdict.choice else None,
        )

    def _working(
        self, word: str, hypothesis: Hypothesis, account: Account, following: float
    ) -> Working:
        values = list(hypothesis.terms)
        values[FREQUENCY] += following
        weighed = zip((account.weights or self._weights).items(), values, strict=True)
        terms = {name: weight * value for (name, weight), value in weighed if value}
        typed, meant = (
            " ".join(fold(account.text[hypothesis.start : hypothesis.end]).split()),
            hypothesis.spelling,
        )
        edits = self._channel.edits(typed, meant) if hypothesis.log_likelihood else []
        explained = sum(log(edit.probability or 1e-300) for edit in edits)
        if abs(explained - hypothesis.log_likelihood) > 0.02:  # a doubled word, or a held key
            edits = [Edit(meant, typed, "whole", exp(hypothesis.log_likelihood))]
        return Working(word, exp(values[FREQUENCY]), terms, edits)

    def _unread(self, account: Account) -> Iterator[Doubt]:
        """Known misspellings that the reader or the tokenizer never took for words."""
        spans = sorted(account.origin(*span) for span in Scanner().spans_in(account.text))
        for word in WORD.finditer(account.source):
            status = self._model.describe(word[0].lower()).status
            if status == MISSPELLING and not covering(spans, word.start()):
                yield _unweighed(*word.span(), word[0], word[0], None, UNREAD)


def _outcome(finding: Finding) -> str:
    return finding.replacement or "" if finding.level == TYPO else finding.original


def _unweighed(
    start: int, end: int, word: str, chosen: str, level: str | None, reason: str
) -> Doubt:
    return Doubt(start, end, word, chosen, [], 0.0, 0.0, [], level, reason)
