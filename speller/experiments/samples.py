"""Reads the running text that an experiment is given: files, folders, or the strings themselves."""

import os
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from speller.datasets.arpa import is_arpa
from speller.datasets.frequencies import is_frequency_list
from speller.datasets.inputs import HEAD, files_in, lines_of, read_prose
from speller.datasets.tables import SAMPLE
from speller.errors import InputError
from speller.experiments.progress import tracked
from speller.experiments.setups import Path, shortened
from speller.files.opening import NotTextError, name_of
from speller.text.patch import fold
from speller.text.scanner import Scanner

# A path, or several texts. Among several, a pathlib.Path is still a path.
Sample = Path | Iterable[Path]


def texts_in(sample: Sample) -> Iterator[str]:
    """The prose, in pieces that end between passages."""
    if isinstance(sample, str | os.PathLike):
        path = os.fspath(sample)
        for file in files_in(path) if os.path.isdir(path) else [path]:
            try:
                yield from _running_text(file)
            except NotTextError:
                if file == path:  # a folder may have pictures in it
                    raise
        return
    for item in sample:
        if not isinstance(item, str | os.PathLike):
            raise TypeError(f"each text must be a string, not {type(item).__name__}")
        yield from [str(item)] if isinstance(item, str) else texts_in(item)


def _running_text(file: str) -> Iterator[str]:
    pieces = read_prose(file)
    first = next(pieces)
    head = list(islice(lines_of([first[:HEAD]]), SAMPLE))
    if is_arpa(head) or is_frequency_list(head):
        raise InputError(f"{name_of(file)} holds counts, and this experiment needs running text")
    return chain([first], pieces)


def words_in(sample: Sample, progress: bool) -> Iterator[str]:
    """Folded, as the corrector sees them. Raises InputError if there are none."""
    scanner, found = Scanner(), False
    for text in tracked(texts_in(sample), "counting", progress):
        words = scanner.words_in(text)
        found |= bool(words)
        yield from map(fold, words)
    if not found:
        raise InputError(f"there are no words in {name_of_sample(sample)}")


def name_of_sample(sample: Sample) -> str:
    if isinstance(sample, str | os.PathLike):
        return name_of(shortened(os.fspath(sample)))
    if isinstance(sample, list) and sample and all(isinstance(p, os.PathLike) for p in sample):
        return ", ".join(map(name_of_sample, sample))
    return "the text"
