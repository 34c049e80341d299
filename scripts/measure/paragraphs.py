"""The prose of the fetched repositories, by genre. Source code is left out."""

import json
from collections.abc import Iterator
from pathlib import Path

from bench.repos import KINDS, labels_in, text_of

from speller import InputError
from speller.markup import prose_of

FORMATS = ("text", "markdown", "html", "latex", "rst")
Pair = tuple[str, str]


def paragraphs(folder: Path, genre: str) -> list[str]:
    return [p for path, format in _files(folder, genre) for p in _split(text_of(path), format)]


def labelled_paragraphs(folder: Path, genre: str) -> list[Pair]:
    """Each paragraph that has a labelled typo, before its fixes and after them."""
    labels, pairs = labels_in(folder), list[Pair]()
    for path, format in _files(folder, genre):
        typed = meant = text_of(path)
        for label in sorted(labels[path], key=lambda label: -label["start"]):
            if label["kind"] in KINDS:
                meant = meant[: label["start"]] + label["right"] + meant[label["end"] :]
        if typed != meant:
            before, after = _split(typed, format), _split(meant, format)
            if len(before) == len(after):  # otherwise a fix changed the markup
                pairs += [pair for pair in zip(before, after, strict=True) if pair[0] != pair[1]]
    return pairs


def labelled_nonwords(folder: Path) -> list[Pair]:
    labels = (label for rows in labels_in(folder).values() for label in rows)
    return sorted({(x["wrong"], x["right"]) for x in labels if x["kind"] == "nonword"})


def _files(folder: Path, genre: str) -> Iterator[tuple[Path, str]]:
    for row in map(json.loads, (folder / "files.jsonl").read_bytes().splitlines()):
        if row["genre"] == genre and row["format"] in FORMATS:
            yield folder / row["path"], row["format"]


def _split(source: str, format: str) -> list[str]:
    try:
        prose = prose_of(source.removeprefix("\ufeff").replace("\r\n", "\n"), format)
    except InputError:  # speller refuses the document
        return []
    return [" ".join(block.split()) for block in prose.split("\n\n") if block.strip()]
