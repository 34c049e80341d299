"""speller correct."""

from __future__ import annotations

import os
import sys
from contextlib import nullcontext

import click

from speller.cli.terminal import report, with_speller
from speller.corrector import Speller


@click.command()
@click.argument("files", nargs=-1, metavar="[FILE]...")
@click.option("-t", "--text", help="Correct this text instead of a file.")
@with_speller
def correct(speller: Speller, files: tuple[str, ...], text: str | None) -> int:
    """Print each FILE with its typos fixed.

    With no FILE, or with -, read standard input. The files themselves are not changed. Output
    keeps the input's encoding (UTF-8, UTF-16 or Windows-1252) and line ends.
    """
    if text is None:
        return max(_correct_file(speller, name) for name in files or ["-"])
    if files:
        raise click.UsageError("give either files or --text, not both")
    sys.stdout.buffer.write(os.fsencode(speller.correct(text) + os.linesep))
    return 0


def _correct_file(speller: Speller, name: str) -> int:
    from speller.files.text import TextStream  # --text starts sooner without it

    try:
        opened = nullcontext(sys.stdin.buffer) if name == "-" else open(name, "rb")  # noqa: SIM115
    except OSError as error:
        return report(f"{name}: {error.strerror}")
    with opened as file:
        stream = TextStream(file)
        try:
            for piece in stream.pieces():
                sys.stdout.buffer.write(stream.encode(speller.correct(piece)))
        except UnicodeError as error:
            return report(f"{name}: {error}")
    return 0
