"""speller build, learn, info and train-channel."""

import os
from collections.abc import Callable, Iterable
from math import isnan
from typing import Any

import click

from speller.api.priors import MAX_BYTES, Prior, as_prior, is_named
from speller.cli.options import Command, encoding_option
from speller.cli.terminal import printable
from speller.core.store import built_in, is_model_file
from speller.files.saving import check_replaceable, locked, save_model
from speller.prior.installed import installed
from speller.prior.language import language_model_in
from speller.results import Source
lazy from speller.channel.custom import custom_channel
lazy from speller.datasets.pairs import read_pairs

KINDS = {
    "text": "running text",
    "frequencies": "a frequency list",
    "words": "a word list",
    "arpa": "an ARPA model",
    "catalogue": "a catalogue",
}


def kind_options(command: Command) -> Command:
    weight = click.option(
        "--weight", metavar="NAME", help="The column of a catalogue that says how popular each is."
    )
    column = click.option(
        "--column", metavar="NAME", help="The column of a catalogue that has its entries."
    )
    kind = click.option(
        "--kind",
        type=click.Choice(list(KINDS), case_sensitive=False),
        help="What the files hold, if speller guesses wrong.",
    )
    return kind(column(weight(command)))


def output_option(kind: str) -> Callable[[Command], Command]:
    def check(context: click.Context, parameter: click.Parameter, path: str) -> str:
        """Before the work starts, and so that a slip of the hand cannot overwrite a corpus."""
        if not os.path.isdir(os.path.dirname(os.path.realpath(path))):
            raise click.BadParameter(f"there is no folder for {path}")
        if os.path.exists(path) and os.path.getsize(path) and not is_model_file(path):
            raise click.BadParameter(
                f"{path} exists and is not a speller model, so it is left alone"
            )
        check_replaceable(path, kind)
        return path

    return click.option(
        "-o", "--output", required=True, metavar="FILE", callback=check, help="Where to save it."
    )


@click.command()
@click.argument("corpus", nargs=-1, metavar="[CORPUS]...")
@output_option("prior")
@click.option(
    "--base",
    default="english",
    show_default=True,
    metavar="NAME|FILE|none",
    help="The prior that the corpus updates. With 'none', the corpus stands alone.",
)
@click.option(
    "--concentration",
    type=click.FloatRange(1e-3, 1e15),
    metavar="WORDS",
    help="How many words of the corpus the base is worth.  [default: chosen by the evidence]",
)
@click.option(
    "--max-size",
    type=click.FloatRange(0.01, 4000),
    default=MAX_BYTES / 1e6,
    show_default=True,
    metavar="MB",
    help="Drop the rarest words and n-grams to fit.",
)
@click.option(
    "--lexicon",
    metavar="FILE.dic",
    help="With --base none: a Hunspell dictionary, which says which words are right.",
)
@kind_options
@encoding_option()
def build(
    corpus: tuple[str, ...],
    output: str,
    base: str,
    concentration: float | None,
    max_size: float,
    kind: str | None,
    **options: Any,
) -> None:
    """Build a prior from each CORPUS: a file or a folder, or standard input.

    A file may be running text, a word-frequency list, a word list, an ARPA model or a
    catalogue, and may be compressed with gzip, bzip2 or xz. Use the result with --prior.
    """
    if isnan(max_size + (concentration or 0)):
        raise click.UsageError("--concentration and --max-size must be numbers")
    start = None if base.lower() == "none" else base
    prior = Prior.from_files(
        corpus or ["-"], start, concentration, round(max_size * 1e6), kind, progress=True, **options
    )
    _save(prior, output, prior.info().sources)


@click.command()
@click.argument("saved", metavar="PRIOR")
@click.argument("corpus", nargs=-1, metavar="[CORPUS]...")
@kind_options
@encoding_option()
def learn(saved: str, corpus: tuple[str, ...], kind: str | None, **columns: Any) -> None:
    """Update the prior saved in the file PRIOR with more text.

    It is safe to interrupt, and to run several at once.
    """
    if is_named(saved) or language_model_in(saved):
        raise click.UsageError(f"{saved} is built in: use `speller build --base {saved}` instead")
    Prior.load(saved)  # so that a wrong name leaves no lock file
    check_replaceable(saved, "prior")
    counts = Prior.count_files(corpus or ["-"], kind, progress=True, **columns)
    with locked(saved):  # only now, so that the update goes on top of whatever was saved meanwhile
        _save(Prior.load(saved).update_from_counts(counts), saved, counts.sources)


@click.command()
@click.argument("prior", default="english")
@encoding_option()
def info(prior: str) -> None:
    """Say what PRIOR holds and where it came from."""
    opened = as_prior(prior, progress=True)
    facts = opened.info()
    rows = [("prior", f"{prior}, {facts.size / 1e3:,.0f} kB"), ("base", facts.base or "none")]
    rows += [("language model", opened.language_model)] if opened.language_model else []
    rows += [("source", _described(source)) for source in facts.sources]
    rows += [("words", f"{facts.vocabulary:,}"), ("n-grams", f"{facts.ngrams:,}")]
    examples = f", such as {', '.join(facts.commonest_slips)}" * bool(facts.commonest_slips)
    rows.append(("typos set aside", f"{facts.slips:,}{examples}"))
    if facts.concentration:
        orders = facts.concentration._asdict().items()
        rows.append(
            ("concentration", ", ".join(f"{alpha:,.8g} for {order}" for order, alpha in orders))
        )
        rows.append(("pruned to fit", "yes" if facts.pruned else "no"))
    rows.append(("built in", ", ".join([*built_in("prior"), "neural (in the extra of that name)"])))
    rows += [("installed", ", ".join(sorted(installed())))] if installed() else []
    for label, value in rows:
        click.echo(f"{label:<16} {printable(value)}")


@click.command("train-channel")
@click.argument("pairs", nargs=-1, required=True)
@output_option("channel")
@click.option(
    "--base",
    type=click.Choice(["learned", "none"], case_sensitive=False),
    default="learned",
    show_default=True,
    help="Add to the default channel, or start from nothing.",
)
@encoding_option()
def train_channel(pairs: tuple[str, ...], output: str, base: str) -> None:
    """Learn which typos are likely from PAIRS: a table of wrong, right and an optional count.

    Digits and punctuation in the wrong spellings, as OCR leaves them, become open to correction.
    Use the result with --channel.
    """
    rows = [row for path in pairs for row in read_pairs(path)]
    data, used = custom_channel(rows, on_default=base == "learned")
    save_model(output, "channel", data)
    click.echo(printable(f"Learned from {used:,} distinct pairs in {len(rows):,} rows."), err=True)
    click.echo(printable(f"Saved {output}."), err=True)


def _save(prior: Prior, path: str, read: Iterable[Source]) -> None:
    prior.save(path)
    for source in read:
        click.echo(printable(f"Read {_described(source)}."), err=True)
    click.echo(printable(f"Saved {path}."), err=True)


def _described(source: Source) -> str:
    parts = (kind.partition(" ") for kind in source.kind.split(" and "))
    kinds = " and ".join(KINDS.get(kind, kind) + space + rest for kind, space, rest in parts)
    return f"{source.name} as {kinds}" + f": {source.words:,} words" * bool(source.words)
