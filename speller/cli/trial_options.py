"""The options that the experiment commands share. They pass on names, which label the results."""

import click

from speller.api.corrector import CAUTION
from speller.cli.options import Command, encoding_option
from speller.experiments.pairs import KINDS, TYPO_RATE
from speller.project.spellers import words_in

A_PRIOR = "A built-in name (see `speller info`), a saved prior, or a corpus to build one from."
A_CHANNEL = "'learned', 'distance' or a saved channel."

prior = click.option(
    "--prior", default="english", show_default=True, metavar="NAME|PATH", help=A_PRIOR
)
priors = click.option(
    "--prior", "priors", multiple=True, metavar="NAME|PATH", help=f"{A_PRIOR} Repeat it for each."
)
channel = click.option(
    "--channel", default="learned", show_default=True, metavar="NAME|FILE", help=A_CHANNEL
)
caution = click.option(
    "--caution", default=CAUTION, show_default=True, metavar="NUMBER", help="As for `correct`."
)
words = click.option(
    "--words",
    multiple=True,
    metavar="WORD,...|FILE",
    callback=lambda context, parameter, values: list(map(words_in, values)),
    help="As for `correct`.",
)
encoding = encoding_option()
pairs = click.option("--pairs", metavar="FILE", help="Test pairs, as for `evaluate`.")
kind = click.option(
    "--kind",
    type=click.Choice(KINDS, case_sensitive=False),
    help="What the test file holds, if speller guesses wrong: pairs of texts or of words, or clean"
    " text to put typos in.",
)
rate = click.option(
    "--rate",
    default=TYPO_RATE,
    show_default=True,
    metavar="SHARE",
    help="The share of clean text's words that get a synthetic typo.",
)
seed = click.option("--seed", default=0, show_default=True, help="For what is drawn at random.")


def scoring(command: Command) -> Command:
    """Adds the options of every command that scores test pairs."""
    return caution(words(kind(rate(seed(command)))))
