"""speller evaluate."""

import click

from speller import experiments
from speller.cli import trial_options as options
from speller.cli.results import Output, with_output
from speller.experiments.pairs import ROW_FORMATS
from speller.experiments.report.evaluation import evaluation_page


@click.command()
@click.argument("pairs", default="-")
@click.option(
    "--format",
    type=click.Choice(ROW_FORMATS, case_sensitive=False),
    default="text",
    help="'query' corrects each row as a search query.  [default: text]",
)
@options.prior
@options.channel
@options.scoring
@options.encoding
@with_output
def evaluate(
    output: Output,
    pairs: str,
    format: str,
    prior: str,
    channel: str,
    caution: float,
    words: list[str],
    kind: str | None,
    rate: float,
    seed: int,
) -> None:
    """Measure how well speller corrects PAIRS, and why it misses.

    PAIRS is a table of what was typed and what was meant, as words or as sentences, or a list in
    Norvig's or Mitton's format. Given clean text instead, it puts in synthetic typos. --csv saves
    each word that is still wrong, with its cause.
    """
    test = experiments.load_pairs(pairs, kind, channel, rate, seed, progress=True)
    record = experiments.evaluate(
        test, prior, channel, caution, words, progress=True, format=format
    )
    output.show(evaluation_page(record), record, record["mistakes"])
