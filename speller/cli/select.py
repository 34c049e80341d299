"""speller select."""

from pathlib import Path

import click

from speller import experiments
from speller.cli import trial_options as options
from speller.cli.results import Output, with_output
from speller.experiments.report.selection import selection_page


@click.command()
@click.argument("sample", nargs=-1, metavar="[SAMPLE]...")
@click.option("-t", "--text", help="Use this text instead of a file.")
@options.priors
@options.encoding
@with_output
def select(
    output: Output, sample: tuple[str, ...], text: str | None, priors: tuple[str, ...]
) -> None:
    """Rank priors by their evidence on SAMPLE: your own text, with no labels and typos and all.

    SAMPLE is files, folders or standard input. With no --prior, it ranks the built-in ones. Keep
    the sample out of the corpora that you compare, or the one that has seen it will win.
    """
    if sample and text is not None:
        raise click.UsageError("give either files or --text, not both")
    given = list(map(Path, sample or ["-"])) if text is None else [text]
    records = experiments.select(given, priors, progress=True)
    output.show(selection_page(records), records, records)
