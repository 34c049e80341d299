"""Where `speller correct` puts a document: on standard output, in a patch, or in place."""

import json
import os
import sys
from collections.abc import Iterator

from speller.cli.terminal import printable, report, shown
from speller.errors import InputError
from speller.files.opening import COMPRESSED, STANDARD_INPUT, relative
from speller.files.walking import repository_of
from speller.project.documents import Document
from speller.project.pipeline import Piece
from speller.project.summary import counted
from speller.text.patch import patch
lazy from speller.files.diffs import diff
lazy from speller.project import shapes, writing
lazy from speller.project.entries import entries

DIFF_COLOURS = {"-": "red", "+": "green", "@": "cyan"}


def print_text(document: Document, pieces: Iterator[Piece]) -> None:
    for piece in pieces:
        sys.stdout.buffer.write(piece.after())
        sys.stdout.buffer.flush()


def print_json(document: Document, pieces: Iterator[Piece]) -> None:
    for place, text, fixes in entries(document, pieces):
        texts = {"original": text, "text": patch(text, fixes)}
        print(json.dumps(place | texts | shapes.of_findings(fixes)), flush=True)


def folder_to_patch(documents: list[Document]) -> str:
    """The current folder, unless a file is outside it: no program applies a patch to ../x."""
    here = os.getcwd()
    paths = [os.path.realpath(each.path) for each in documents if each.path != STANDARD_INPUT]
    if all(path.startswith(os.path.join(here, "")) for path in paths):
        return here
    common = os.path.commonpath(list(map(os.path.dirname, paths)))
    folder = repository_of(common) or common
    report(f"the patch is to be applied in {folder}")
    return folder


def diff_of(folder: str, document: Document, pieces: Iterator[Piece]) -> Iterator[bytes]:
    """A terminal gets a patch to read. Anything else gets the file's own bytes."""
    if COMPRESSED.search(document.path):
        raise InputError("a patch cannot be applied to a compressed file: use `check` or --write")
    if sys.stdout.isatty():
        pieces = (piece._replace(encoding="utf_8") for piece in pieces)
    name = relative(os.path.realpath(document.path), folder)
    return diff(name, ((piece.before(), piece.after()) for piece in pieces))


def print_diff(document: Document, patch: Iterator[bytes]) -> None:
    if not sys.stdout.isatty():
        sys.stdout.buffer.writelines(patch)
        return
    for lines in patch:
        text = lines.decode("utf-8", "surrogateescape").replace("\r\n", "\n").replace("\ufeff", "")
        for line in text.removesuffix("\n").split("\n"):
            print(shown(line.expandtabs(), DIFF_COLOURS.get(line[:1])))


def write(document: Document, pieces: Iterator[Piece]) -> None:
    if fixed := writing.write(document, pieces):
        say_fixed(document, fixed)


def say_fixed(document: Document, fixed: int) -> None:
    print(printable(f"Fixed {counted(fixed, 'typo')} in {document.name}."), file=sys.stderr)
