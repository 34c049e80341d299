"""Prior: opening, building, updating and saving P(c).

The builder is imported only when something is built, so that correcting text starts quickly.
"""

import os
import zlib
from collections.abc import Iterable
from functools import cache, cached_property
from math import inf
from typing import Any

from speller.api.arguments import series
from speller.core.store import ModelFile, built_in, is_model_file, locate
from speller.errors import InputError, ModelError
from speller.prior.model import Model
from speller.prior.pinned import pin
from speller.results import Concentration, PriorInfo, Source
from speller.text.patch import fold
lazy from speller.corpus.build import Recipe
lazy from speller.corpus.counts import Counts
lazy from speller.corpus.language import pack_from_dictionary
lazy from speller.corpus.reading import Corpus
lazy from speller.corpus.shard import Shard, merged
lazy from speller.datasets.catalogues import Columns
lazy from speller.datasets.hunspell import read_hunspell
lazy from speller.datasets.inputs import reading_as
lazy from speller.files.saving import save_model
lazy from speller.prior.baselines import Flat, WithoutContext
lazy from speller.prior.entries import Entries
lazy from speller.prior.installed import NAME, how_to_install, installed, is_installed
lazy from speller.prior.language import language_model_in
lazy from speller.prior.posterior import Posterior

Path = str | os.PathLike[str]
MAX_BYTES = 50_000_000
LAYOUT = 1  # of the tables derived from a corpus's counts; raise it when they change


class Prior:
    """P(c | context). It never changes: `update` returns the posterior, which is the next prior."""

    def __init__(self, file: ModelFile, name: str | None = None) -> None:
        """Use `load`, `from_files` or `from_texts`. `name` is for a built-in prior."""
        self._file, self._name = file, name
        self._is_corpus = "concentration" in file.facts
        self.language_model: str | None = file.facts.get("language_model")
        with file.reading():
            self._model = self._open_posterior() if self._is_corpus else self._open_lexicon()

    def __reduce__(self) -> tuple[Any, ...]:
        """A built-in prior travels by name. Any other carries its bytes, so it needs no file."""
        return _unpickled, (self._name or self._file, self.language_model)

    @classmethod
    def load(cls, source: Path) -> Prior:
        """Opens a built-in prior by name, or a saved one. Raises ModelError if it cannot."""
        if is_named(source) or how_to_install(source):
            return _built_in(str(source))
        if names := language_model_in(source):
            return as_prior(names[1])._with_language_model(names[0])
        return cls(ModelFile.open(locate(source, "prior"), "prior"))

    @classmethod
    def from_texts(
        cls,
        texts: Iterable[str],
        base: Prior | Path | None = "english",
        concentration: Concentration | float | None = None,
        max_bytes: int = MAX_BYTES,
    ) -> Prior:
        """The base updated by these texts or, with no base, the texts alone.

        `concentration` is how many words of the corpus the base is worth; by default the evidence
        chooses it. The rarest words and n-grams are dropped to fit `max_bytes`.
        """
        recipe = _new_recipe(base, concentration, max_bytes)
        return _built(recipe, cls.count(texts))

    @classmethod
    def from_files(
        cls,
        paths: Path | Iterable[Path],
        base: Prior | Path | None = "english",
        concentration: Concentration | float | None = None,
        max_bytes: int = MAX_BYTES,
        kind: str | None = None,
        progress: bool = False,
        encoding: str | None = None,
        column: str | None = None,
        weight: str | None = None,
        lexicon: Path | None = None,
    ) -> Prior:
        """Like `from_texts`, for files and folders. Raises InputError for one that is no use.

        `kind` is "text", "frequencies", "words", "arpa" or "catalogue"; by default each file's is
        recognised. `column` and `weight` name a catalogue's entries and how popular each is.
        `encoding` is that of the files which are not Unicode. With no base, `lexicon` is a
        Hunspell dictionary that says which words are right.
        """
        recipe = _new_recipe(base, concentration, max_bytes)
        if lexicon is None:
            return _built(recipe, cls.count_files(paths, kind, progress, encoding, column, weight))
        if base is not None:
            raise InputError("a lexicon takes the place of a base, so give none with it")
        forms = read_hunspell(os.fsdecode(lexicon))
        corpus = cls.count_files(paths, kind, progress, encoding, column, weight)
        data = pack_from_dictionary(corpus.counts.words, forms, os.path.basename(lexicon))
        base = cls(ModelFile(data, "prior", "the lexicon"))
        return _built(_new_recipe(base, concentration, max_bytes), corpus)

    @classmethod
    def from_counts(
        cls,
        counts: Shard | Iterable[Shard],
        base: Prior | Path | None = "english",
        concentration: Concentration | float | None = None,
        max_bytes: int = MAX_BYTES,
    ) -> Prior:
        """Like `from_texts`, for the parts of a corpus that `count` or `count_files` counted."""
        recipe = _new_recipe(base, concentration, max_bytes)
        return _built(recipe, merged(counts if isinstance(counts, Iterable) else [counts]))

    @staticmethod
    def count(texts: Iterable[str]) -> Shard:
        """The counts of a part of a corpus, for `from_counts`. They pickle, and add with `+`."""
        corpus = Corpus()
        corpus.read_texts([texts] if isinstance(texts, str) else series(texts, "texts"))
        return corpus.finish()

    @staticmethod
    def count_files(
        paths: Path | Iterable[Path],
        kind: str | None = None,
        progress: bool = False,
        encoding: str | None = None,
        column: str | None = None,
        weight: str | None = None,
    ) -> Shard:
        """Like `count`, for files and folders as `from_files` reads them."""
        names = list(map(os.fsdecode, [paths] if isinstance(paths, str | os.PathLike) else paths))
        if not names:
            raise InputError("no files were given")
        corpus = Corpus(
            Columns(*(None if name is None else str(name) for name in (column, weight)))
        )
        with reading_as(encoding):
            corpus.read_files(names, kind, progress)
        return corpus.finish()

    def update(self, texts: Iterable[str]) -> Prior:
        """The posterior after these texts too. The concentration stays as it was first chosen."""
        return self.update_from_counts(self.count(texts))

    def update_from_files(
        self,
        paths: Path | Iterable[Path],
        kind: str | None = None,
        progress: bool = False,
        encoding: str | None = None,
        column: str | None = None,
        weight: str | None = None,
    ) -> Prior:
        return self.update_from_counts(
            self.count_files(paths, kind, progress, encoding, column, weight)
        )

    def update_from_counts(self, counts: Shard) -> Prior:
        """Like `update`, for what `count` or `count_files` counted."""
        if not any(source.words for source in counts.sources):
            return self
        return _built(
            self._recipe() if self._is_corpus else _new_recipe(self, None, MAX_BYTES), counts
        )

    def save(self, path: Path) -> None:
        """Replaces the file in one step, so that a failure leaves the old one.

        Raises OSError for a file that is read-only or holds a channel.
        """
        if self.language_model != self._file.facts.get("language_model"):
            raise InputError("only a prior that was built on a language model can be saved with it")
        save_model(path, "prior", self._file.data)

    def probability(self, word: str) -> float:
        """P(word), in any case and with no context. It is above zero for any spelling."""
        return self._model.probability(_folded(word))

    def usual_case(self, word: str) -> str:
        """The word as the corpus usually writes it."""
        folded = _folded(word)
        return self._cased.get(folded) or (
            folded.title() if self._model.describe(folded).name else folded
        )

    def info(self) -> PriorInfo:
        """What the prior holds, and where it came from."""
        facts, size = self._file.facts, len(self._file.data)
        with self._file.reading():
            sources = [Source(*source) for source in facts["sources"]]
            if not self._is_corpus:
                numbers = facts["vocabulary"], facts["ngram_count"], facts["slips"]
                return PriorInfo(None, sources, *numbers, [], None, False, size)
            settled = self._words[-1].facts
            return PriorInfo(
                base=facts["base"],
                sources=sources,
                vocabulary=sum(words.facts["words"] for words in self._words) - settled["slips"],
                ngrams=len(self._file.section("ngram_counts", 8)) // 8,
                slips=settled["slips"],
                commonest_slips=list(map(str, settled["commonest_slips"])),
                concentration=Concentration(*facts["concentration"]),
                pruned=facts["pruned"],
                size=size,
            )

    def compiled(
        self, words: Iterable[str] = (), context: bool = True
    ) -> tuple[Model, dict[str, str]]:
        """For the ranker: the model with the user's words pinned, and the words' usual forms."""
        model, forms = pin(self._model if context else WithoutContext(self._model), words)
        return model, self._cased | forms

    def own(self, kind: str) -> ModelFile | None:
        """For the ranker: a part that its language brings, such as the "channel" or the "cloze"."""
        if self._is_corpus:
            return self._base.own(kind) if self._base else None
        return self._file.nested(kind, kind) if self._file.has(kind) else None

    def catalogues(self) -> list[Entries]:
        """For queries: its own entries, and those of its bases."""
        own = self._file.has("catalogue") and self._file.nested("catalogue", "entries")
        below = self._base.catalogues() if self._is_corpus and self._base else []
        return [Entries(own), *below] if own else below

    @cached_property
    def _cased(self) -> dict[str, str]:
        files = self._words if self._is_corpus else [self._file]
        forms = {fold(form): form for file in files for form in _listed(file, "cased")}
        forms |= {form.replace("-", " "): form for form in _listed(self._file, "hyphenated")}
        return (self._base._cased if self._is_corpus and self._base else {}) | forms

    @cached_property
    def variants(self) -> dict[str, str]:
        """For the ranker: each British spelling's American one, and the other way about."""
        if self._is_corpus:
            return self._base.variants if self._base else {}
        words = _listed(self._file, "variants")
        return {word: words[at ^ 1] for at, word in enumerate(words[: len(words) // 2 * 2])}

    def _with_language_model(self, name: str | None) -> Prior:
        if name == self.language_model:
            return self
        prior = Prior(self._file, self._name)
        prior.language_model = name
        return prior

    def _open_lexicon(self) -> Model:
        if "flattens" in self._file.facts:
            return Flat(self._shipped("flattens", "prior"))
        if "language" in self._file.facts:
            return Model(self._file, self.own("ngrams"), self.own("cloze"))
        return Model(
            self._file, self._shipped("ngrams", "ngrams"), self._shipped("ngrams", "cloze")
        )

    def _shipped(self, fact: str, kind: str) -> ModelFile:
        """A stranger's file must not name just any path."""
        self._file.require(self._file.facts[fact] in built_in(kind), fact)
        return ModelFile.open(locate(self._file.facts[fact], kind), kind)

    def _open_posterior(self) -> Model:
        name, carried = self._file.facts["base"], self._file.nested("base", "prior")
        self._file.require(bool(carried) or name is None or bool(NAME.fullmatch(name)), "base")
        self._base = Prior(carried) if carried else _built_in(name) if name else None
        if self._file.facts["stamp"] != _stamp(self._base):
            self._derive_again()
        parts = (self._file.nested(part, "words") for part in ("recent", "words"))
        self._words = [part for part in parts if part]
        base = (
            self._base._model
            if self._base
            else Model(self._file.nested("lexicon", "prior") or self._file, None)
        )
        model = Posterior(
            base, self._file.facts["total"], self._file.facts["concentration"], self._words
        )
        model.read_ngrams(self._file)
        return model

    def _derive_again(self) -> None:
        """From the saved counts, for a base or a layout that has changed since."""
        recipe = self._recipe()
        recipe.max_bytes = max(recipe.max_bytes, 2 * len(self._file.data))  # so that none are lost
        self._file = ModelFile(recipe.build(Counts(), [], ()), "prior", self._file.name)

    def _recipe(self) -> Recipe:
        """For building on this prior's counts."""
        facts = self._file.facts
        with self._file.reading():
            concentration = Concentration(*facts["concentration"])
            # A built-in prior's budget was for shipping it.
            recipe = _new_recipe(
                self._base, concentration, MAX_BYTES if self._name else facts["max_bytes"]
            )
        recipe.language_model = self.language_model
        recipe.resume(self._file)
        return recipe


def as_prior(source: Prior | Path, progress: bool = False) -> Prior:
    """Opens a prior, or builds one on the spot if the path is a corpus."""
    if isinstance(source, Prior):
        return source
    if is_named(source):
        return _built_in(str(source))
    path = locate(source, "prior")
    is_saved = path.endswith(".prior") or is_model_file(path) or language_model_in(source)
    if os.path.exists(path) and not is_saved:
        return Prior.from_files(path, progress=progress)
    return Prior.load(source)


def is_named(source: object) -> bool:
    """Whether it is the name of a built-in or an installed prior."""
    return source in built_in("prior") or is_installed(source)


@cache
def _built_in(name: str) -> Prior:
    if name not in built_in("prior"):
        if not is_installed(name):
            raise ModelError(how_to_install(name) or f"the prior {name} is not installed")
        return Prior(ModelFile.open(installed()[name], "prior", is_shipped=True), name)
    return Prior(ModelFile.open(locate(name, "prior"), "prior"), name)


def _unpickled(source: str | ModelFile, language_model: str | None) -> Prior:
    prior = _built_in(source) if isinstance(source, str) else Prior(source)
    return prior._with_language_model(language_model)


def _listed(file: ModelFile, section: str) -> list[str]:
    with file.reading():
        return (
            zlib.decompress(file.section(section, 1)).decode().split() if file.has(section) else []
        )


def _stamp(base: Prior | None) -> str:
    return f"{LAYOUT}-{base._file.checksum if base else 0:x}"


def _folded(word: str) -> str:
    if not isinstance(word, str):
        raise TypeError(f"word must be a string, not {type(word).__name__}")
    return fold(str.__str__(word))


def _new_recipe(source: Prior | Path | None, concentration: Any, max_bytes: int) -> Recipe:
    for alpha in concentration if isinstance(concentration, Concentration) else [concentration]:
        if alpha is not None and not 0 < alpha < inf:
            raise ValueError(f"the concentration must be above zero, not {alpha}")
    if not 0 < max_bytes < inf:
        raise ValueError(f"the size must be above zero, not {max_bytes}")
    base = None if source is None else as_prior(source)
    return Recipe(
        base=base._model if base else None,
        base_name=(base._name or "a prior carried in this file") if base else None,
        base_file=bytes(base._file.data) if base and not base._name else b"",
        stamp=_stamp(base),
        english=_built_in("english")._model,
        max_bytes=int(max_bytes),
        concentration=concentration,
        language_model=base.language_model if base else None,
    )


def _built(recipe: Recipe, corpus: Shard) -> Prior:
    if not corpus.counts.words:
        raise InputError("the corpus holds no words")
    data = recipe.build(corpus.counts, corpus.sources, corpus.sample)
    return Prior(ModelFile(data, "prior", "the new prior"))
