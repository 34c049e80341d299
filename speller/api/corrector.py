"""The facade: text in, corrections out."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import accumulate, chain
from math import exp, log
from typing import TYPE_CHECKING, Any, TypeVar

from speller import markup
from speller.api.arguments import is_missing, series, string
from speller.api.priors import Prior, as_prior
from speller.channel.load import NAMES, load_channel, open_channel
from speller.core.records import MAX_RIVALS, MISSPELLING, STANDARD
from speller.core.store import ModelFile, locate
from speller.markup.marks import may_ignore
from speller.rank.decision import Decision
from speller.rank.decoder import Decoder
from speller.rank.pool import Pool
from speller.rank.verdict import Hypothesis, Verdict
from speller.results import TYPO, Correction, Doubt, Finding, Suggestion
from speller.search.stored import stored_rivals
from speller.text.patch import fold, patch

if TYPE_CHECKING:
    from speller.neural.pool import RescoringPool

Text = TypeVar("Text", bound=str | float | None)
CAUTION = 1.5
BATCH_TEXTS, BATCH_CHARACTERS = 2000, 100_000
FEWEST_RIVALS = 20  # so that a word's probability does not depend on how many are asked for


class Speller:
    """Corrects text with one prior and one channel. Threads can share it.

    `prior` and `channel` are built-in names or saved files; `prior` may also be a Prior, or a
    corpus to build one from. `caution` is the price of breaking a right word, where leaving a
    typo costs one. `words` are always right, and can be proposed. Without `context`, the prior
    judges each word alone.

    Raises ModelError for a model that is missing or damaged, InputError for a corpus that cannot
    be used, TypeError for an argument of the wrong type, and ValueError for a value out of range.
    """

    def __init__(
        self,
        prior: str | os.PathLike[str] | Prior = "english",
        channel: str | os.PathLike[str] = "learned",
        caution: float = CAUTION,
        words: Iterable[str] = (),
        context: bool = True,
    ) -> None:
        if isinstance(caution, bool) or not isinstance(caution, int | float):
            raise TypeError(f"caution must be a number, not {type(caution).__name__}")
        if not caution > 0:
            raise ValueError(f"caution must be above zero, not {caution}")
        own = [string(word, "each of words") for word in series(words, "words")]
        prior = as_prior(prior)
        source = (
            channel if isinstance(channel, ModelFile) or channel in NAMES else open_channel(channel)
        )
        self._settings = prior, source, caution, own, context
        self._model, forms = prior.compiled(own, context)
        self._channel = load_channel(source)
        decision = Decision(ModelFile.open(locate("default", "decision"), "decision"))
        stored = stored_rivals(self._model, self._channel)
        decoder = partial(Decoder, self._model, self._channel, decision, caution, forms)
        self._pool: Pool | RescoringPool = Pool(partial(decoder, stored=stored))
        if prior.language_model and context:
            from speller.neural import pool, rescorer

            judge = rescorer.Rescorer(
                rescorer.open_model(prior.language_model), prior, Prior.load("english"), caution
            )
            self._pool = pool.RescoringPool(Pool(partial(decoder, judge.wider)), judge)
        self._caution = caution
        is_english = all(self._model.describe(w).status >= STANDARD for w in ("which", "their"))
        self._language = "en" if is_english else ""

    def __reduce__(self) -> tuple[Any, ...]:
        return Speller, self._settings

    def correct(self, text: Text, format: str = "text") -> Text:
        """The text with its typos fixed, and every other character as it was.

        A missing value (None, NaN or pandas's NA) comes back as it is.
        """
        typed: Any = text
        if type(typed) is not str:
            if is_missing(typed):
                return typed
            typed = string(typed, "text")
        changes = self.findings_in([typed], format, False)[0]
        fixed: Any = patch(typed, changes) if changes else typed
        return fixed

    def correct_many(
        self, texts: Iterable[Text], jobs: int | None = None, format: str = "text"
    ) -> Iterator[Text]:
        """`correct` for each text, in order, on `jobs` threads or by default on every core.

        It reads only a little ahead, so `texts` may be endless.
        """
        from speller.api.threads import in_order

        texts = series(texts, "texts")
        self.correct("", format)  # so that a wrong format is refused at once
        correct_batch = partial(self._correct_batch, format=format)
        return chain.from_iterable(in_order(correct_batch, _batches(texts), jobs))

    def check(self, text: str | float | None, format: str = "text") -> list[Correction]:
        """The changes that `correct` would make, in order. A missing value has none."""
        text = "" if is_missing(text) else string(text, "text")
        return [Correction(*typo[:5]) for typo in self.findings_in([text], format, False)[0]]  # type: ignore[arg-type]

    def find(self, text: str | float | None, format: str = "text") -> list[Finding]:
        """The typos that `check` gives and the doubts too, in order, each with its suggestions."""
        text = "" if is_missing(text) else string(text, "text")
        return self.findings_in([text], format, True)[0]

    def suggest(self, word: str, n: int = 5) -> list[Suggestion]:
        """Up to `n` spellings, best first. A word that is right comes first itself.

        Given several words, it varies the most doubtful one.
        """
        if isinstance(n, bool) or not isinstance(n, int):
            raise TypeError(f"n must be a whole number, not {type(n).__name__}")
        if n < 1:
            raise ValueError(f"n must be at least 1, not {n}")
        word = string(word, "word").strip()
        weighed = self.weigh(word, min(max(n, FEWEST_RIVALS), MAX_RIVALS))
        if not weighed:  # a number, an address or another script
            return [Suggestion(word, 1.0, 0.0, 0.0)] if word else []
        doubt = min(weighed, key=lambda verdict: verdict.hypotheses[0].probability)
        return _ranked(doubt.hypotheses, word, 0, len(word))[:n]

    def explain(self, text: str) -> list[Doubt]:
        """Each word that was changed, or that is less than 90% likely to be right."""
        doubts = []
        text = "" if is_missing(text) else text
        for hypotheses, choice, adjustment, *_ in self.weigh(text, 0):
            if choice or hypotheses[0].probability < 0.9:
                start = hypotheses[0].start
                end = max(
                    r.end
                    for r in hypotheses
                    if r.probability > 0.01 or r in (hypotheses[0], hypotheses[choice])
                )
                chosen = _ranked([hypotheses[choice]], text, start, end)[0].word
                candidates = _ranked(hypotheses, text, start, end)
                total = log(sum(exp(candidate.log_prior) for candidate in candidates))
                candidates = [c._replace(log_prior=c.log_prior - total) for c in candidates]
                others = max(1 - sum(candidate.probability for candidate in candidates), 0)
                doubts.append(
                    Doubt(start, end, text[start:end], chosen, candidates, adjustment, others)
                )
        return doubts

    def knows(self, word: str) -> bool:
        """Whether the prior or `words` has the word, other than as a known misspelling."""
        return self._model.describe(fold(string(word, "word"))).status > MISSPELLING

    def findings_in(
        self, texts: list[str], format: str, doubts: bool, extras: markup.Extras = markup.NO_EXTRAS
    ) -> list[list[Finding]]:
        """For speller's own modules: `find` for each text or, without `doubts`, only its typos."""
        if format == "text":
            found = self._pool.findings(texts, doubts)
        elif markup.known(format) == "lines":
            found = [self._by_line(text, doubts) for text in texts]
        else:
            return [self._in_document(text, format, doubts, extras) for text in texts]
        for n, text in enumerate(texts):
            if found[n] and may_ignore(text):
                from speller.markup.ignores import without_ignored

                found[n] = without_ignored(text, found[n])
        return found

    def _by_line(self, text: str, doubts: bool) -> list[Finding]:
        lines = text.splitlines(keepends=True)
        starts = accumulate(map(len, lines), initial=0)
        found = zip(self._pool.findings(lines, doubts), starts, strict=False)
        return [finding.moved(start) for findings, start in found for finding in findings]

    def _in_document(
        self, source: str, format: str, doubts: bool, extras: markup.Extras
    ) -> list[Finding]:
        from speller.markup.placing import place
        from speller.markup.terms import without_terms

        prose = markup.read(source, format, self._language, extras)
        text = prose.text()
        found = self._pool.findings([text], doubts)[0]
        found = found and without_terms(found, text, prose, self._model, self._caution)
        return [each for each in place(found, prose, text, format) if doubts or each.level == TYPO]

    def weigh(
        self, text: str, wanted: int = 0, span: tuple[int, int] | None = None
    ) -> list[Verdict]:
        """For speller's own modules: each doubtful word or, with `wanted`, all, with rivals."""
        return self._pool.weighed(string(text, "text"), wanted, span)

    def _correct_batch(self, texts: list[Any], format: str) -> list[Any]:
        found = self.findings_in([t if type(t) is str else "" for t in texts], format, False)
        return [
            patch(text, changes) if changes else text
            for text, changes in zip(texts, found, strict=True)
        ]


def correct(text: Text, format: str = "text") -> Text:
    """The text with its typos fixed, by the default Speller."""
    return _default().correct(text, format)


@cache
def _default() -> Speller:
    return Speller()


def _batches(texts: Iterable[Any]) -> Iterator[list[Any]]:
    """Strings and missing values, in lists that are each worth a thread's while."""
    batch, size = [], 0
    for text in texts:
        if type(text) is str or not is_missing(text):
            text = string(text, "each of texts")
            size += len(text)
        batch.append(text)
        if size > BATCH_CHARACTERS or len(batch) == BATCH_TEXTS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _ranked(hypotheses: list[Hypothesis], text: str, start: int, end: int) -> list[Suggestion]:
    """The decoder's candidates, best first, each as a reading of text[start:end]."""
    suggestions = [
        Suggestion(text[start:first] + word + text[last:end], probability, prior, likelihood)
        for first, last, word, probability, prior, likelihood, offensive in hypotheses
        if last <= end and not offensive
    ]
    return sorted(suggestions, key=lambda suggestion: -suggestion.probability)
