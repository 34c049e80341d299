"""Rebuilds the built-in domain priors from the texts in the folder DOMAINS.

corpora/README.md has the recipe.
"""

import lzma
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from speller import Prior

SHIPPED = Path(__file__).parents[1] / "speller" / "data"
# Together they fill what `english` leaves of 45 MB. Medicine has by far the most terms of its own.
MAX_BYTES = dict.fromkeys(["cooking", "fiction", "games", "law", "software"], 700_000)
MAX_BYTES["medicine"] = 1_950_000
# Of every RUN paragraphs, the last HELD_OUT are not counted, so that there is text to test on.
RUN, HELD_OUT = 1000, 30


def counted_and_held_out(domains: Path, name: str) -> tuple[list[str], list[str]]:
    with lzma.open(domains / f"{name}.txt.xz", "rt", encoding="utf-8") as file:
        paragraphs = [line.strip() for line in file]
    counted = [p for number, p in enumerate(paragraphs) if number % RUN < RUN - HELD_OUT]
    return counted, [p for number, p in enumerate(paragraphs) if number % RUN >= RUN - HELD_OUT]


@click.command(help=__doc__)
@click.argument("domains", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(domains: Path) -> None:
    for name, max_bytes in MAX_BYTES.items():
        with TemporaryDirectory() as folder:
            corpus = Path(folder) / f"{name}.txt"
            corpus.write_text("\n\n".join(counted_and_held_out(domains, name)[0]), "utf-8")
            prior = Prior.from_files(corpus, max_bytes=max_bytes, kind="text")
        prior.save(SHIPPED / f"{name}.prior")
        print(f"{name}.prior: {prior.info().size:,} bytes")


if __name__ == "__main__":
    main()
