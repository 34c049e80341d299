"""speller compare."""

import click

from speller import experiments
from speller.cli import trial_options as options
from speller.cli.results import Output, with_output
from speller.datasets.inputs import markup_of, read_text
from speller.experiments.disagreement import disputes
from speller.experiments.report.comparison import comparison_page
from speller.experiments.report.disagreement import disagreement_page
from speller.experiments.setups import Record, rivals
from speller.markup import FORMATS

SHOWN_WHOLE = 200  # characters


@click.command()
@click.argument("file", required=False)
@click.option("-t", "--text", help="Compare on this text instead of a file.")
@click.option(
    "--format",
    type=click.Choice(FORMATS),
    help="The text's markup, as for `correct`. For --pairs, text or query.",
)
@options.pairs
@options.priors
@click.option(
    "--channel",
    "channels",
    multiple=True,
    metavar="NAME|FILE",
    help=f"{options.A_CHANNEL} Repeat it for each.",
)
@options.scoring
@options.encoding
@with_output
def compare(
    output: Output,
    file: str | None,
    text: str | None,
    format: str | None,
    pairs: str | None,
    priors: tuple[str, ...],
    channels: tuple[str, ...],
    caution: float,
    words: list[str],
    kind: str | None,
    rate: float,
    seed: int,
) -> None:
    """Correct the same input under several priors or channels.

    For FILE, --text or standard input, it shows each word on which they disagree, and the mixing
    weight at which the correction flips. For --pairs, it shows the scores, the probability that
    one is really better, and examples. A prior on its own is compared with the flat prior.
    """
    if sum(source is not None for source in (file, text, pairs)) > 1:
        raise click.UsageError("give one of a file, --text and --pairs")
    priors, channels = priors or ("english",), channels or ("learned",)
    if pairs is not None:
        test = experiments.load_pairs(pairs, kind, channels[0], rate, seed, progress=True)
        records = experiments.compare_pairs(
            test, priors, channels, caution, words, progress=True, format=format or "text"
        )
        output.show(comparison_page(records), records, list(map(_flattened, records)))
        return
    compared = rivals(priors, channels, caution, words, progress=True)
    text = "".join(read_text(file or "-")) if text is None else text
    format = format or markup_of(file or "") or "text"
    records = disputes(text, compared, format, progress=True)
    short = len(text) <= SHOWN_WHOLE and len(text.strip().splitlines()) == 1
    outputs = [setup.speller.correct(text, format).strip() for setup in compared if short]
    page = disagreement_page(records, [setup.name for setup in compared], outputs)
    output.show(page, records, records)


def _flattened(record: Record) -> Record:
    flat = {key: value for key, value in record.items() if not isinstance(value, dict)}
    for key in ("wins", "probability_better"):
        flat |= {f"{key}.{other}": value for other, value in record[key].items()}
    return flat
