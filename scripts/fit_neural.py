"""Fits speller/neural/pooling.json. Run it again when the default models change.

DATA holds train/, corpora/ and bench/. With an empty cache it takes about a quarter of an hour on
one core. After that, the language model reads only the phrases that are new.
"""

from __future__ import annotations

from pathlib import Path

import click
from neural.cache import with_cache
from neural.examples import examples
from neural.fitting import fit

from speller import Speller

FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command(help=__doc__)
@click.argument("data", type=FOLDER)
@click.option("--cache", type=FOLDER, default="build/neural", show_default=True)
def main(data: Path, cache: Path) -> None:
    labelled = examples(with_cache(Speller("neural"), cache), data, cache)
    pooling = fit(labelled)
    pooling.save()
    print(f"{len(labelled):,} doubts; the weights of the terms are {pooling.terms.round(2)}")


if __name__ == "__main__":
    main()
