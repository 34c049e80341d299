"""What the commands share: their options, and safe words for a terminal."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from speller.corrector import CAUTION, Speller
from speller.priors import as_prior

ERROR = 2
FILE_NAME = re.compile(r"[/\\]|\.(txt|dic|csv|tsv)$")


def printable(text: str) -> str:
    """Users' text with its control characters spelled out, so that it cannot drive a terminal."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def report(message: str) -> int:
    click.echo(f"speller: {printable(message)}", err=True)
    return ERROR


def _entries(value: str) -> str:
    """The value of --words, or the text of the file that it names."""
    if not os.path.isfile(value):
        if FILE_NAME.search(value):
            raise click.UsageError(f"--words: there is no file {value}")
        return value
    from speller.files.inputs import read_text

    return "".join(read_text(value))


def with_speller(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds the options that make a Speller, and passes the command that Speller first."""

    @click.option(
        "--prior",
        default="english",
        show_default=True,
        metavar="NAME|PATH",
        help="Which words are likely: P(c). A built-in name (see `speller info`), a saved prior,"
        " or a text file or folder to build one from.",
    )
    @click.option(
        "--channel",
        default="learned",
        show_default=True,
        metavar="NAME|FILE",
        help="Which typos are likely: P(w|c). 'learned' from misspellings, or edit 'distance'.",
    )
    @click.option(
        "--caution",
        type=float,
        default=CAUTION,
        show_default=True,
        metavar="NUMBER",
        help="The price of breaking a right word, where leaving a typo costs 1.",
    )
    @click.option(
        "--words",
        multiple=True,
        metavar="WORD,...|FILE",
        help="Words that are always right, and can be proposed. May be repeated.",
    )
    @wraps(command)
    def run(prior: str, channel: str, caution: float, words: tuple[str, ...], **rest: Any) -> Any:
        try:
            speller = Speller(
                as_prior(prior, progress=True), channel, caution, map(_entries, words)
            )
        except ValueError as error:
            raise click.UsageError(str(error)) from error
        return command(speller, **rest)

    return run
