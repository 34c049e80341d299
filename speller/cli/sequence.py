"""speller sequence."""

import re
from pathlib import Path

import click

from speller import experiments
from speller.bayes import Beta
from speller.cli import trial_options as options
from speller.cli.results import Output, with_output
from speller.experiments.report.sequential import trials_page, words_page
from speller.experiments.samples import name_of_sample
from speller.experiments.setups import shortened


@click.command()
@click.argument("corpus", nargs=-1, metavar="[CORPUS]...")
@click.option("--word", "words", multiple=True, metavar="WORD,...", help="The words to follow.")
@click.option("--trials", metavar="OUTCOMES", help="Successes and failures, as 1,1,0 or HHT.")
@options.pairs
@click.option(
    "--start",
    type=(float, float),
    default=(1, 1),
    metavar="A B",
    help="The Beta to start from, for --trials and --pairs.  [default: 1 1]",
)
@options.prior
@options.channel
@options.encoding
@with_output
def sequence(
    output: Output,
    corpus: tuple[str, ...],
    words: tuple[str, ...],
    trials: str | None,
    pairs: str | None,
    start: tuple[float, float],
    prior: str,
    channel: str,
) -> None:
    """Watch a posterior sharpen as text or trials arrive.

    \b
      speller sequence shop.txt --word kart,cart   words' probabilities, from --prior on
      speller sequence --trials HHT                a rate, trial by trial
      speller sequence --pairs typos.tsv           the rate at which errors are fixed
    """
    if bool(words) + (trials is not None) + (pairs is not None) != 1 or (corpus and not words):
        raise click.UsageError("give one of CORPUS with --word, --trials and --pairs")
    if words:
        files = list(map(Path, corpus or ["-"]))
        followed = " ".join(words).replace(",", " ").split()
        records = experiments.word_sequence(files, followed, prior, progress=True)
        output.show(words_page(records, name_of_sample(files), shortened(prior)), records, records)
        return
    if pairs is not None:
        records = experiments.fix_sequence(pairs, prior, channel, Beta(*start), progress=True)
    else:
        records = experiments.trial_sequence(_outcomes(trials or ""), Beta(*start))
    output.show(trials_page(records), records, records)


def _outcomes(trials: str) -> list[bool]:
    marks = re.sub(r"[\s,;]", "", trials.upper())
    if not (re.fullmatch("[01]+", marks) or re.fullmatch("[HT]+", marks)):
        raise click.UsageError("--trials must be ones and zeros, or H and T")
    return [mark in "1H" for mark in marks]
