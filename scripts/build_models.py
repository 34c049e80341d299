"""Builds the shipped models, deterministically. corpora/english/README.md has the recipe."""

from __future__ import annotations

from pathlib import Path
from zlib import crc32

import click
from english.cloze import build_cloze
from english.confusions import confusions
from english.decision import build_decision
from english.lexicon import build_prior
from english.messy_text import samples
from english.misspellings import build_channel, real_misspellings
from english.rivals import build_rivals
from english.sources import check_versions
from english.trigrams import build_trigrams
from measure.sets import misspellings

from speller.channel.learned import LearnedChannel
from speller.channel.train import Example
from speller.core.store import ModelFile, pack
from speller.prior.baselines import Flat
from speller.prior.model import Model

SHIPPED = Path(__file__).parents[1] / "speller" / "data"
FILES = {
    "ngrams": "english.ngrams",
    "cloze": "english.cloze",
    "prior": "english.prior",
    "flat": "flat.prior",
    "channel": "learned.channel",
    "rivals": "english.rivals",
    "decision": "default.decision",
}
FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(FILES)))
@click.option("--data", type=FOLDER, help="Holds train/ and corpora/: for three parts.")
@click.option("--output", type=FOLDER, default=SHIPPED, help="[default: speller/data]")
@click.option("--hold-out", type=FOLDER, help="Learn none of this benchmark's misspellings.")
def main(parts: tuple[str, ...], data: Path | None, output: Path, hold_out: Path | None) -> None:
    check_versions()
    parts = parts or tuple(FILES)
    if data is None and {"cloze", "channel", "decision"} & set(parts):
        raise click.UsageError("the cloze network, the channel and the decision need --data")
    unseen = misspellings(hold_out) if hold_out else set()

    def real(toefl: bool) -> list[Example]:
        found = real_misspellings(data / "train" / "toefl-spell.tsv" if data and toefl else None)
        return [example for example in found if example.typed not in unseen]

    output.mkdir(parents=True, exist_ok=True)
    for part in parts:
        if part == "ngrams":
            built = build_trigrams()
        elif part == "prior":  # from packages alone
            built = build_prior({example.typed for example in real(toefl=False)})
        elif part == "flat":
            built = _flat_prior()
        elif part == "channel":
            built = build_channel(real(toefl=True))
        elif part == "rivals":
            built = build_rivals(output / FILES["prior"], output / FILES["channel"])
        elif part == "cloze" and data:
            built = build_cloze(data / "corpora")
        elif data:
            built = _cross_fitted_decision(real(toefl=True), data / "corpora")
        partial = output / f"{FILES[part]}.partial"
        partial.write_bytes(built)
        partial.replace(output / FILES[part])  # a running speller keeps its old file
        print(f"{FILES[part]}: {len(built):,} bytes")


def _flat_prior() -> bytes:
    size = Flat(ModelFile.open(str(SHIPPED / FILES["prior"]), "prior")).size
    facts = {"flattens": "english", "vocabulary": size, "ngram_count": 0, "slips": 0}
    return pack("prior", {**facts, "sources": [["english's dictionaries", "words", 0]]}, {})


def _cross_fitted_decision(real: list[Example], corpora: Path) -> bytes:
    """Fits beside models that know two misspellings in three, since users will bring new ones."""
    known = {example.typed for example in real if crc32(example.typed.encode()) % 3}
    channel = build_channel([example for example in real if example.typed in known])
    model = Model(
        ModelFile(build_prior(known), "prior", "the trial prior"),
        ModelFile.open(str(SHIPPED / FILES["ngrams"]), "ngrams"),
    )
    trial_channel = LearnedChannel(ModelFile(channel, "channel", "the trial channel"))
    misspelled = {example.typed for example in real} | {typed for _, typed in confusions()}
    return build_decision(model, trial_channel, list(samples(corpora, real)), misspelled)


if __name__ == "__main__":
    main()
