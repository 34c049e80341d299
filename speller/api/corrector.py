"""The facade: text in, corrections out."""

import os
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, partial
from itertools import chain
from typing import Any

from speller.api.arguments import is_missing, series, string
from speller.api.engine import Engine
from speller.api.priors import Prior, as_prior, is_named
from speller.channel.load import NAMES, load_channel, open_channel
from speller.core.records import MAX_RIVALS, MISSPELLING
from speller.core.store import ModelFile, locate
from speller.markup import STREAMED, known
from speller.rank.decision import Decision, shipped_decision
from speller.rank.decoder import Decoder
from speller.rank.pool import Pool
from speller.rank.style import DIALECTS, Style
from speller.rank.verdict import Verdict
from speller.results import TYPO, Correction, Doubt, Finding, Suggestion
from speller.search.stored import stored_rivals
from speller.text.patch import fold, patch
lazy from speller.api.explanation import Explainer, ranked
lazy from speller.api.phrases import whole_phrases
lazy from speller.api.threads import in_order
lazy from speller.channel.base import Channel
lazy from speller.neural.rescorer import WIDER, Rescorer, open_model
lazy from speller.prior.model import Model
lazy from speller.query.completion import Completer
lazy from speller.query.corrector import QueryCorrector

type Cell = str | float | None  # as a table has it, where a missing text is None or NaN
CAUTION = 4.0
BATCH_TEXTS, BATCH_CHARACTERS = 2000, 100_000
ENGLISH = 2e-3  # the share of "the", "and" or "of" that shows a corpus to be English
FEWEST_RIVALS = 20  # so that a word's probability does not depend on how many are asked for


class Speller:
    """Corrects text with one prior and one channel. Threads can share it.

    `prior` and `channel` are built-in names or saved files; `prior` may also be a Prior, or a
    corpus to build one from. `caution` is the price of breaking a right word, where leaving a
    typo costs one. `words` are always right, and can be proposed. Without `context`, the prior
    judges each word alone. `dialect`, "us" or "gb", makes the other's spellings typos.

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
        dialect: str | None = None,
    ) -> None:
        if isinstance(caution, bool) or not isinstance(caution, int | float):
            raise TypeError(f"caution must be a number, not {type(caution).__name__}")
        if not caution > 0:
            raise ValueError(f"caution must be above zero, not {caution}")
        if dialect not in DIALECTS:
            raise ValueError(f'dialect must be "us" or "gb", not {dialect!r}')
        own = [string(word, "each of words") for word in series(words, "words")]
        prior = as_prior(prior)
        source = (
            channel if isinstance(channel, ModelFile) or channel in NAMES else open_channel(channel)
        )
        self._settings = prior, source, caution, own, context, dialect
        self._model, forms = prior.compiled(own, context)
        self._channel = load_channel(
            (prior.own("channel") if source == "learned" else None) or source
        )
        self._decision = _decision_for(prior, self._model)
        style = Style(forms, lambda: prior.variants, DIALECTS[dialect])
        decoder = partial(Decoder, self._model, self._channel, self._decision, caution, style)
        if prior.language_model and context:
            pool, model = Pool(partial(decoder, WIDER)), open_model(prior.language_model)
            decoders: Pool | Rescorer = Rescorer(pool, model, prior, Prior.load("english"))
        else:
            decoders = Pool(partial(decoder, stored=stored_rivals(self._model, self._channel)))
        queries = partial(_queries, prior, self._model, self._channel, caution, forms)
        others = cache(partial(_engine_for, caution, own, context))
        self.engine = Engine(decoders, self._model, queries, others, caution)

    def __reduce__(self) -> tuple[Any, ...]:
        return Speller, self._settings

    def correct[Text: Cell](self, text: Text, format: str = "text") -> Text:
        """The text with its typos fixed, and every other character as it was.

        A missing value (None, NaN or pandas's NA) comes back as it is.
        """
        typed: Any = text
        if type(typed) is not str:
            if is_missing(typed):
                return typed
            typed = string(typed, "text")
        changes = self.engine.findings([typed], format, False)[0]
        fixed: Any = patch(typed, changes) if changes else typed
        return fixed

    def correct_many[Text: Cell](
        self, texts: Iterable[Text], jobs: int | None = None, format: str = "text"
    ) -> Iterator[Text]:
        """`correct` for each text, in order, on `jobs` threads or by default on every core.

        It reads only a little ahead, so `texts` may be endless.
        """
        texts = series(texts, "texts")
        self.correct("", format)  # so that a wrong format is refused at once
        correct_batch = partial(self._correct_batch, format=format)
        return chain.from_iterable(in_order(correct_batch, _batches(texts), jobs))

    def check(self, text: str | float | None, format: str = "text") -> list[Correction]:
        """The changes that `correct` would make, in order. A missing value has none."""
        text = "" if is_missing(text) else string(text, "text")
        return [Correction(*typo[:5]) for typo in self.engine.findings([text], format, False)[0]]  # type: ignore[arg-type]

    def find(self, text: str | float | None, format: str = "text") -> list[Finding]:
        """The typos that `check` gives and the doubts too, in order, each with its suggestions."""
        text = "" if is_missing(text) else string(text, "text")
        return self.engine.findings([text], format, True)[0]

    def suggest(self, word: str, n: int = 5, format: str = "text") -> list[Suggestion]:
        """Up to `n` spellings of a word, or of a whole phrase or query, best first.

        One that is right comes first itself. Otherwise the first is what `correct` would write.
        """
        n, word = _count(n), string(word, "word").strip()
        if known(format) == "query":
            return self.engine.queries.suggestions(word)[:n] if word else []
        verdicts = (
            self.weigh(word, min(max(n, FEWEST_RIVALS), MAX_RIVALS)) if format in STREAMED else []
        )
        if len(verdicts) == 1 == len(word.split()):
            return [each for each, _ in ranked(verdicts[0].hypotheses, word, 0, len(word))[:n]]
        account = self.engine.account(word, format)
        doubted = [v.placed(account.origin) for v in account.verdicts if not v.protection]
        corrected = patch(word, (each for each in account.findings if each.level == TYPO))
        return whole_phrases(word, doubted or verdicts, corrected)[:n] if word else []

    def complete(self, text: str, n: int = 5) -> list[Suggestion]:
        """Up to `n` ways to finish a partly typed query, typos and all, the most popular first.

        They are a catalogue's entries or, failing those, the query with its last word finished.
        """
        return self._completer.complete(string(text, "text"), _count(n))

    @cached_property
    def _completer(self) -> Completer:
        correct = partial(self.correct, format="query")
        return Completer(self._model, self._channel, self._settings[0].catalogues(), correct)

    def explain(
        self, text: str | float | None, format: str = "text", protected: bool = False
    ) -> list[Doubt]:
        """Each word that is a finding, or that is less than 90% likely to be right.

        With `protected`, also the non-words that a rule kept from being weighed, with the reason.
        """
        text = "" if is_missing(text) else string(text, "text")
        return self.explainer.doubts(self.engine.account(text, format), protected)

    @cached_property
    def explainer(self) -> Explainer:
        return Explainer(self._model, self._channel, self._decision.weights())

    def knows(self, word: str) -> bool:
        """Whether the prior or `words` has the word, other than as a known misspelling."""
        return self._model.describe(fold(string(word, "word"))).status > MISSPELLING

    def weigh(
        self, text: str, wanted: int = 0, span: tuple[int, int] | None = None
    ) -> list[Verdict]:
        """For speller's own modules: each doubtful word or, with `wanted`, all, with rivals."""
        verdicts, _ = self.engine.decoders.weighed(string(text, "text"), None, wanted, span)
        return [verdict for verdict in verdicts if not verdict.protection]

    def _correct_batch(self, texts: list[Any], format: str) -> list[Any]:
        found = self.engine.findings([t if type(t) is str else "" for t in texts], format, False)
        return [
            patch(text, changes) if changes else text
            for text, changes in zip(texts, found, strict=True)
        ]


def correct[Text: Cell](text: Text, format: str = "text") -> Text:
    """The text with its typos fixed, by the default Speller."""
    return _default().correct(text, format)


@cache
def _default() -> Speller:
    return Speller()


def _decision_for(prior: Prior, model: Model) -> Decision:
    """A language's own, English's, or the one that was fitted on other languages' bare lists."""
    if file := prior.own("decision"):
        return Decision(file)
    if max(map(model.probability, ("the", "and", "of"))) > ENGLISH or not model.rules.elides:
        return shipped_decision()
    return Decision(ModelFile.open(locate("alone", "decision"), "decision"))


def _engine_for(caution: float, words: list[str], context: bool, code: str) -> Engine | None:
    name = "english" if code == "en" else code
    return Speller(name, "learned", caution, words, context).engine if is_named(name) else None


def _queries(
    prior: Prior, model: Model, channel: Channel, caution: float, forms: dict[str, str]
) -> QueryCorrector:
    return QueryCorrector(model, channel, caution, forms, prior.catalogues())


def _count(n: int) -> int:
    if isinstance(n, bool) or not isinstance(n, int):
        raise TypeError(f"n must be a whole number, not {type(n).__name__}")
    if n < 1:
        raise ValueError(f"n must be at least 1, not {n}")
    return n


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
