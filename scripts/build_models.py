"""Builds the shipped models, deterministically. corpora/english/README.md has the recipe."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random

import click
from english.cloze import english_cloze
from english.decision import build_decision
from english.material import Material, held_out
from english.messy_text import Typist, samples
from english.models import Data, Models
from english.opinions import with_opinions
from english.queries import build_query_decision
from english.rivals import build_rivals, find_rivals
from english.sources import check_versions
from measure.cache import CachedModel
from measure.sets import misspellings

from speller.channel.base import Channel
from speller.channel.load import load_channel
from speller.core.store import ModelFile, pack
from speller.prior.baselines import Flat
from speller.prior.language import DEFAULT

SHIPPED = Path(__file__).parents[1] / "speller" / "data"
FILES = {
    "ngrams": "english.ngrams",
    "prior": "english.prior",
    "flat": "flat.prior",
    "channel": "learned.channel",
    "rivals": "english.rivals",
    "cloze": "english.cloze",
    "decision": "default.decision",
    "opinions": "default.decision",
    "queries": "query.decision",
}
FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(FILES)))
@click.option("--data", "folder", type=FOLDER, required=True, help="Has train/, corpora/, typos/.")
@click.option("--repositories", type=FOLDER, required=True, help="The training repositories.")
@click.option("--packages", type=FOLDER, required=True, help="The .debs of packages.tsv.")
@click.option("--output", type=FOLDER, default=SHIPPED, help="[default: speller/data]")
@click.option("--hold-out", type=FOLDER, help="Learn none of this benchmark's misspellings.")
@click.option("--cache", "answers", type=FOLDER, default="build/neural", show_default=True)
def main(
    parts: tuple[str, ...],
    folder: Path,
    repositories: Path,
    packages: Path,
    output: Path,
    hold_out: Path | None,
    answers: Path,
) -> None:
    check_versions()
    data = Data(folder, repositories, packages)
    unseen = misspellings(hold_out) if hold_out else set()
    models = Models(data, known=lambda typed: typed not in unseen)

    @cache
    def material() -> Material:
        real = models.misspellings()
        return Material(data, list(held_out(data)), real, list(samples(data.corpora, real)))

    def searched() -> tuple[ModelFile, Channel]:
        prior = ModelFile.open(str(output / FILES["prior"]), "prior")
        return prior, load_channel(output / FILES["channel"])

    builders: dict[str, Callable[[], bytes]] = {
        "ngrams": lambda: models.trigrams.data,
        "prior": models.prior,
        "flat": flat_prior,
        "channel": models.channel,
        "rivals": lambda: build_rivals(*searched()),
        "cloze": lambda: english_cloze(data.corpora, models.manuals, find_rivals(*searched())),
        "decision": lambda: build_decision(material()),
        "opinions": lambda: with_opinions(
            (output / FILES["decision"]).read_bytes(), CachedModel(DEFAULT, answers), material()
        ),
        "queries": lambda: build_query_decision(
            data.corpora, Typist(models.misspellings(), Random(1)), next(held_out(data)).channel
        ),
    }
    output.mkdir(parents=True, exist_ok=True)
    for part in parts or FILES:
        built = builders[part]()
        partial = output / f"{FILES[part]}.partial"
        partial.write_bytes(built)
        partial.replace(output / FILES[part])  # a running speller keeps its old file
        print(f"{FILES[part]}: {len(built):,} bytes")


def flat_prior() -> bytes:
    size = Flat(ModelFile.open(str(SHIPPED / FILES["prior"]), "prior")).size
    facts = {"flattens": "english", "vocabulary": size, "ngram_count": 0, "slips": 0}
    return pack("prior", {**facts, "sources": [["english's dictionaries", "words", 0]]}, {})


if __name__ == "__main__":
    main()
