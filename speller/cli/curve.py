"""speller curve."""

from pathlib import Path

import click

from speller import experiments
from speller.cli import trial_options as options
from speller.cli.results import Output, with_output
from speller.experiments.learning import FEWEST_POINTS, POINTS
lazy from speller.experiments.report.learning import learning_page


@click.command()
@click.argument("corpus", nargs=-1, required=True)
@options.pairs
@click.option(
    "--base",
    default="english",
    show_default=True,
    metavar="NAME|FILE|none",
    help="The prior that the corpus updates, as for `build`.",
)
@click.option(
    "--points",
    type=click.IntRange(FEWEST_POINTS, 100),
    default=POINTS,
    show_default=True,
    help="How many sizes to measure.",
)
@options.channel
@options.scoring
@options.encoding
@with_output
def curve(
    output: Output,
    corpus: tuple[str, ...],
    pairs: str | None,
    base: str,
    points: int,
    channel: str,
    caution: float,
    words: list[str],
    kind: str | None,
    rate: float,
    seed: int,
) -> None:
    """Measure accuracy on ever more of CORPUS, and predict what more text would buy.

    CORPUS is files or folders of running text. With no --pairs, a tenth of it is held out and
    given synthetic typos.
    """
    test = None if pairs is None else experiments.load_pairs(pairs, kind, channel, rate, seed, True)
    start = None if base.lower() == "none" else base
    records = experiments.curve(
        list(map(Path, corpus)), test, start, channel, caution, words, points, rate, seed, True
    )
    output.show(learning_page(records), records, records)
