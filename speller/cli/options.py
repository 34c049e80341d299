"""The options that make a Speller, and those that say how to read files."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from speller.api.corrector import CAUTION
from speller.markup import FORMATS
from speller.project.spellers import Spellers
lazy from speller.datasets.inputs import reading_as

Command = Callable[..., Any]
SpellersWith = Callable[[str | None], Spellers]


def _read_as(context: click.Context, parameter: click.Parameter, name: str | None) -> str | None:
    if name:
        context.with_resource(reading_as(name))
    return name


def encoding_option(passed: bool = False) -> Callable[[Command], Command]:
    """It covers every corpus that the command reads. With `passed`, the command gets it too."""
    return click.option(
        "--encoding",
        metavar="NAME",
        callback=_read_as,
        expose_value=passed,
        help="The encoding of files that are not Unicode, such as cp1251.",
    )


def with_spellers(command: Command) -> Command:
    """Adds the options, and passes the command their Spellers first."""

    @click.option(
        "--prior",
        metavar="NAME|PATH",
        help="Which words are likely: P(c). A built-in name or an installed language (see"
        " `speller info`), a saved prior, or a text file or folder to build one from."
        " 'neural', hf:NAME or a model folder adds a"
        " language model.  [default: english]",
    )
    @with_spellers_by_prior
    @wraps(command)
    def run(spellers_with: SpellersWith, prior: str | None, **rest: Any) -> Any:
        return command(spellers_with(prior), **rest)

    return run


def with_spellers_by_prior(command: Command) -> Command:
    """Adds the options but --prior, and passes the command a way to make each prior's Spellers."""

    @click.option(
        "--channel",
        metavar="NAME|FILE",
        help="Which typos are likely: P(w|c). 'learned' from misspellings, or edit 'distance'."
        "  [default: learned]",
    )
    @click.option(
        "--caution",
        type=float,
        metavar="NUMBER",
        help="The price of breaking a right word, where leaving a typo costs 1."
        f"  [default: {CAUTION}]",
    )
    @click.option(
        "--words",
        multiple=True,
        metavar="WORD,...|FILE",
        help="Words that are always right, and can be proposed. May be repeated.",
    )
    @click.option(
        "--dialect",
        type=click.Choice(["us", "gb"], case_sensitive=False),
        help="Make the other dialect's spellings typos.  [default: both are right]",
    )
    @click.option(
        "--config",
        metavar="FILE",
        help="Take the settings from this TOML file, instead of the nearest speller.toml or"
        " pyproject.toml.",
    )
    @wraps(command)
    def run(**given: Any) -> Any:
        own = [given.pop(name) for name in ("channel", "caution", "words", "config", "dialect")]
        return command(lambda prior: Spellers(prior, *own), **given)

    return run


def with_reading(command: Command) -> Command:
    """Adds the options that say how to read files. `ReadOptions` has a field for each."""
    options = [
        click.option(
            "--format",
            type=click.Choice([*FORMATS, "csv", "tsv", "jsonl"], case_sensitive=False),
            help="How to read the input, or with --column or --field each cell. 'lines' is a"
            " record on each line, and 'query' a search query on each."
            "  [default: by the file's extension]",
        ),
        click.option(
            "--column",
            "columns",
            multiple=True,
            metavar="NAME",
            help="The column of a CSV or TSV table to read; with no header, its number from 1."
            " May be repeated.",
        ),
        click.option(
            "--field",
            "fields",
            multiple=True,
            metavar="NAME",
            help="The field of JSON Lines to read, such as text or review.body. May be repeated.",
        ),
        encoding_option(passed=True),
        click.option(
            "--stdin-filename",
            metavar="NAME",
            help="Give standard input the format, the settings and the name of this file.",
        ),
        click.option(
            "--exclude",
            multiple=True,
            metavar="PATTERN",
            help="Skip the files and folders that match, as in .gitignore. May be repeated.",
        ),
        click.option(
            "--force-exclude",
            is_flag=True,
            help="Skip a named file wherever a folder's walk would, as for a pre-commit hook.",
        ),
        click.option(
            "-j",
            "--jobs",
            type=click.IntRange(1, 1024),
            metavar="N",
            help="How many cores to use. The result is the same.  [default: all]",
        ),
    ]
    for option in reversed(options):
        command = option(command)
    return command
