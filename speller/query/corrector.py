"""Turns a query's readings into findings, suggestions and verdicts, by the one loss."""

from collections.abc import Iterable
from threading import Lock

from speller.channel.base import Channel
from speller.core.records import FIX, KEEP, STANDARD
from speller.prior.entries import Entries
from speller.prior.model import Model
from speller.query.decoder import QueryDecoder, Weighed
from speller.query.readings import Change, Reading
from speller.query.terms import QUERY_TERM_NAMES, shipped_weights
from speller.rank.loss import least_loss
from speller.rank.verdict import Hypothesis, Verdict
from speller.results import DOUBT, TYPO, Finding, Suggestion
from speller.text.patch import fold, restyle

WIDER = 5  # nats further behind that the search goes for suggestions
ROUGH = 1.0  # a query is a few words that someone has just typed
SUGGESTED = 3


class QueryCorrector:
    """Threads can share it."""

    def __init__(
        self,
        model: Model,
        channel: Channel,
        caution: float,
        forms: dict[str, str],
        catalogues: list[Entries],
    ) -> None:
        self.weights, self._caution, self._forms = shipped_weights(), caution, forms
        self._decoder, self._lock = QueryDecoder(model, channel, self.weights, catalogues), Lock()

    def named_weights(self) -> dict[str, float]:
        return dict(zip(QUERY_TERM_NAMES, self.weights, strict=True))

    def findings(self, query: str, doubts: bool) -> list[Finding]:
        with self._lock:
            parts = self._decoder.parts(query)
        found = []
        for weighed in parts:
            action, chosen = self._decide(weighed)
            if action == FIX or (doubts and action != KEEP):
                for change in chosen.changes:
                    found.append(self._finding(query, change, weighed, action == FIX, doubts))
        return found

    def suggestions(self, query: str) -> list[Suggestion]:
        """Best first. Of a very long query, only the first part that is in doubt is varied."""
        with self._lock:
            near, far = self._decoder.parts(query), self._decoder.parts(query, WIDER)
        if not far:
            return [Suggestion(query, 1.0, 0.0, 0.0)]
        # The wider search adds what is less likely, and leaves the choice as `correct` made it.
        weighed = near[0] if near else [pair for pair in far[0] if not pair[1].changes]
        top, least = weighed[0], weighed[0][1].log_prior + weighed[0][1].log_likelihood
        scale = next((top[0] / p for p, each in far[0] if each.changes == top[1].changes and p), 0)
        known = {reading.changes for _, reading in weighed}
        weighed = weighed + [
            (probability * scale, reading)
            for probability, reading in (far[0] if len(far) == 1 else ())
            if reading.changes not in known and reading.log_prior + reading.log_likelihood < least
        ]
        total = sum(probability for probability, _ in weighed)
        rest = [change for part in near[1:] for change in self._made(part)]
        return [
            Suggestion(
                self._text(query, [*each.changes, *rest], 0, len(query)), p / total, *each[1:3]
            )
            for p, each in sorted(weighed, key=lambda pair: -pair[0])
        ]

    def verdicts(self, query: str) -> list[Verdict]:
        """One for each part in doubt, over the stretch in which its readings differ."""
        with self._lock:
            parts = self._decoder.parts(query)
        verdicts = []
        for weighed in parts:
            weighed = sorted(weighed, key=lambda pair: bool(pair[1].changes))
            changes = [change for _, reading in weighed for change in reading.changes]
            start, end = min(c.start for c in changes), max(c.end for c in changes)
            hypotheses = [
                Hypothesis(start, end, text, p, *each[1:3], False, each.terms, fold(text), 1)
                for p, each in weighed
                for text in [self._text(query, each.changes, start, end)]
            ]
            choice = int(self._decide(weighed)[0] == FIX)
            span = 0, len(query)
            verdicts.append(Verdict(hypotheses, choice, 0.0, [], STANDARD, span, None, ROUGH))
        return verdicts

    def _decide(self, weighed: Weighed) -> tuple[int, Reading]:
        right, likeliest, chosen = 0.0, 0.0, weighed[0][1]
        for probability, reading in weighed:
            if not reading.changes:
                right = probability
            elif not likeliest:
                likeliest, chosen = probability, reading
        return least_loss(right, likeliest, self._caution, ROUGH), chosen

    def _made(self, weighed: Weighed) -> tuple[Change, ...]:
        action, chosen = self._decide(weighed)
        return chosen.changes if action == FIX else ()

    def _finding(
        self, query: str, change: Change, weighed: Weighed, is_fix: bool, with_others: bool
    ) -> Finding:
        start, end, _ = change
        probability, words = 0.0, {self._written(query, change): None}
        for share, reading in weighed:
            if change in reading.changes:
                probability += share
            elif with_others:
                for other in reading.changes:
                    if other[:2] == change[:2]:
                        probability += 0 if is_fix else share
                        words[self._written(query, other)] = None
        best = tuple(words)[:SUGGESTED]
        level = TYPO if is_fix else DOUBT
        return Finding(start, end, query[start:end], best[0], min(probability, 1.0), level, best)

    def _text(self, query: str, changes: Iterable[Change], start: int, end: int) -> str:
        text = ""
        for change in changes:
            text, start = (
                text + query[start : change.start] + self._written(query, change),
                change.end,
            )
        return text + query[start:end]

    def _written(self, query: str, change: Change) -> str:
        original, words = query[change.start : change.end], change.words
        if original.islower() and original.isascii():
            return words
        if original.isupper() or not original[0].isupper():
            return restyle(words, original, False)
        each = (restyle(self._forms.get(word, word), original, False) for word in words.split())
        return " ".join(each)
