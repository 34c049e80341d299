"""Reads the training repositories: whole files with labels, and paragraphs with fixes."""

import json
import lzma
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from speller import InputError
from speller.files.kinds import kind_of
from speller.markup import FORMATS, prose_of

# Their licence files say CC BY-SA, but an old page in each says non-commercial.
UNCLEAR_LICENCE = ("ethereumbook/ethereumbook", "lnbook/lnbook")
FOLDS = 2


class Label(NamedTuple):
    start: int
    end: int
    wrong: str
    right: str
    kind: str


class Text(NamedTuple):
    """A file, or a paragraph of one."""

    repository: str
    path: str
    genre: str
    format: str
    source: str
    labels: list[Label]

    @property
    def fold(self) -> int:
        return crc32(self.repository.encode()) % FOLDS


@cache
def files(folder: Path) -> list[Text]:
    labels = defaultdict(list)
    for row in map(json.loads, (folder / "labels.jsonl").read_bytes().splitlines()):
        labels[row["path"]].append(Label(*(row[field] for field in Label._fields)))
    rows = map(json.loads, (folder / "files.jsonl").read_bytes().splitlines())
    return [
        Text(
            row["repo"],
            path,
            row["genre"],
            format,
            (folder / path).read_bytes().decode(),
            labels[path],
        )
        for row in rows
        for path in [row["path"]]
        if row["repo"] not in UNCLEAR_LICENCE
        and (format := kind_of(str(folder / path)) or "text") in FORMATS
    ]


@cache
def paragraphs(path: Path) -> list[Text]:
    found = []
    with lzma.open(path) as file:
        for row in map(json.loads, file):
            text, fixes = row["text"], zip(row["fixes"], row["kinds"], strict=True)
            labels = [Label(a, b, text[a:b], right, kind) for (a, b, right), kind in fixes]
            where = f"{row['repo'].replace('/', '+')}/{row['path']}"
            if row["repo"] not in UNCLEAR_LICENCE:
                found.append(Text(row["repo"], where, row["genre"], row["format"], text, labels))
    return found


@cache
def modern_prose(folder: Path) -> list[tuple[Text, str]]:
    """Each file with its prose. Old fiction is left out, since its spelling is not today's."""
    return list(_with_prose(files(folder)))


def _with_prose(texts: list[Text]) -> Iterator[tuple[Text, str]]:
    for text in texts:
        try:
            if text.genre != "fiction":
                yield text, prose_of(text.source, text.format)
        except InputError:
            continue
