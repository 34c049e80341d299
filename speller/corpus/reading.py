"""Counts a corpus of any kind: prose, frequency lists, word lists, ARPA models and catalogues."""

import os
import re
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice

from speller.corpus.counter import Counter
from speller.corpus.counts import CLOSING, OPENING, Counts
from speller.corpus.ngram_counts import packed
from speller.corpus.shard import SAMPLE_SIZE, Shard
from speller.datasets.arpa import is_arpa, read_arpa
from speller.datasets.catalogues import NO_COLUMNS, Columns, is_catalogue, read_catalogue
from speller.datasets.frequencies import is_frequency_list, read_frequencies
from speller.datasets.inputs import HEAD, files_in, lines_of, markup_of, read_prose, read_text
from speller.datasets.tables import SAMPLE
from speller.errors import InputError, InputWarning
from speller.files.opening import NotTextError, name_of
from speller.files.progress import progress_bar
from speller.results import Source
from speller.text.patch import fold
from speller.text.scanner import Scanner

KINDS = ("text", "frequencies", "words", "arpa", "catalogue")
LISTED_COUNT = 5  # a word in a word list counts as steady use
INNER_TICK = re.compile(r"['’](?<=[^\W\d].)(?=[^\W\d])")
TABLE_OR_PROSE = re.compile(r"[,;|!?]")


class Corpus:
    """Counts in the making. `finish` completes them."""

    def __init__(self, columns: Columns = NO_COLUMNS) -> None:
        self._columns = columns
        self.counts = Counts()
        self.sources: list[Source] = []
        self.sample: list[str] = []
        self._sample_room = SAMPLE_SIZE
        self._counter = Counter(self.counts)
        self._words_in = Scanner().words_in

    def read_texts(self, texts: Iterable[str]) -> None:
        before = self._total()
        for text in texts:
            if not isinstance(text, str):
                raise TypeError(f"each text must be a string, not {type(text).__name__}")
            self._add_prose(str.__str__(text))
        self.sources.append(Source("strings", "text", round(self._total() - before)))

    def read_files(self, paths: Sequence[str], kind: str | None, progress: bool) -> None:
        """Raises InputError for a path that yields no words. A folder's bad files only warn."""
        if kind is not None and kind not in KINDS:
            raise ValueError(f"kind must be one of {', '.join(KINDS)}, not {kind!r}")
        if any(self._columns) and kind not in (None, "catalogue"):
            raise InputError(
                f"a column or a weight is for a catalogue, and not for the kind {kind}"
            )
        kind = "catalogue" if any(self._columns) else kind
        files = {path: files_in(path, _warn) if os.path.isdir(path) else [path] for path in paths}
        size = sum(os.path.getsize(f) for p in paths for f in files[p] if os.path.isfile(f))
        with progress_bar(progress, total=size or None, unit="B", unit_scale=True) as bar:
            for path in paths:
                self._read_path(path, files[path], kind, bar.update)

    def _read_path(
        self, path: str, files: list[str], kind: str | None, on_progress: Callable[[int], object]
    ) -> None:
        before, kinds = self._total(), set()
        for file in files:
            try:
                if markup_of(file) and kind in (None, "text"):
                    kinds.add(self._read_file(file, read_prose(file, on_progress), "text"))
                else:
                    kinds.add(self._read_file(name_of(file), read_text(file, on_progress), kind))
            except InputError as error:
                if file == path:
                    raise
                if not isinstance(error, NotTextError):  # a folder may have pictures in it
                    _warn(error)
        words = self._total() - before
        if not words:
            raise InputError(f"{name_of(path)} holds no words")
        name = name_of(
            os.path.basename(os.path.abspath(path))
        )  # priors get shared; paths are private
        self.sources.append(Source(name, " and ".join(sorted(kinds)), round(words)))

    def _read_file(self, name: str, pieces: Iterator[str], kind: str | None) -> str:
        first = next(pieces)
        pieces = chain([first], pieces)
        kind = kind or _kind_of(list(islice(lines_of([first[:HEAD]]), SAMPLE)))
        if kind == "text":
            for piece in pieces:
                self._add_prose(piece)
        elif kind == "arpa":
            self._add_ngrams(read_arpa(name, lines_of(pieces)))
        elif kind == "catalogue":
            entries, weighed_by = read_catalogue(name, lines_of(pieces), self._columns)
            self._add_entries(entries)
            return f"catalogue weighted by {weighed_by}" if weighed_by else kind
        elif kind == "frequencies":
            self._add_phrases(read_frequencies(name, lines_of(pieces)))
        else:
            listed = (line for line in lines_of(pieces) if not line.startswith("#"))
            self._add_phrases((entry, LISTED_COUNT) for entry in listed)
        return kind

    def _add_prose(self, text: str) -> None:
        self._counter.add(text)
        self._sample(text)

    def _sample(self, text: str) -> None:
        if self._sample_room > 0:
            self.sample.append(text[: self._sample_room])
            self._sample_room -= len(text)

    def _add_entries(self, entries: Iterable[tuple[str, float]]) -> None:
        """An entry with an apostrophe is counted without it too, as people type it."""
        for entry, weight in entries:
            self.counts.entries[entry] = self.counts.entries.get(entry, 0) + weight
            self._sample(f"{entry}\n\n")
            for form in (entry, INNER_TICK.sub("", entry)) if INNER_TICK.search(entry) else [entry]:
                self._counter.add_entry(form, round(weight))

    def _add_phrases(self, phrases: Iterable[tuple[str, float]]) -> None:
        forms: dict[str, float] = defaultdict(float)
        ngrams: list[tuple[Sequence[str], float]] = []
        for phrase, count in phrases:
            words = self._words_in(phrase)
            for word in words:
                forms[word] += count
            folded = list(map(fold, words)) if len(words) > 1 else []
            for at in range(len(folded) - 1):
                ngrams += [
                    (folded[at:end], count) for end in range(at + 1, min(at + 3, len(folded)) + 1)
                ]
        self.counts.add(forms, packed(ngrams))

    def _add_ngrams(self, counts: dict[tuple[str, ...], float]) -> None:
        forms = {
            w[0]: n for w, n in counts.items() if len(w) == 1 and self._words_in(w[0]) == [w[0]]
        }
        usable = {word: fold(word) for word in [*forms, OPENING, CLOSING]}
        ngrams = (
            ([usable[word] for word in words], count)
            for words, count in counts.items()
            if all(word in usable for word in words)
        )
        self.counts.add(forms, packed(ngrams))

    def _total(self) -> float:
        return self.counts.total + self._counter.waiting

    def finish(self) -> Shard:
        self._counter.flush()
        return Shard(self.counts, self.sources, self.sample)


def _warn(error: InputError) -> None:
    warnings.warn(f"{error}; going on with the other files", InputWarning, stacklevel=2)


def _kind_of(lines: list[str]) -> str:
    if is_arpa(lines):
        return "arpa"
    if is_catalogue(lines):
        return "catalogue"
    if is_frequency_list(lines):
        return "frequencies"
    entries = [line.split() for line in lines if line.strip() and not line.startswith("#")]
    alone = [
        words[0] for words in entries if len(words) == 1 and not TABLE_OR_PROSE.search(words[0])
    ]
    # A log of one-word queries repeats itself, and has typos. A list does neither.
    listed = len(alone) >= max(0.9 * len(entries) - 1, len(entries) / 2, 1) and len(
        set(alone)
    ) >= 0.95 * len(alone)
    return "words" if listed else "text"
