"""Measures swapped priors, trained channels and the corpus builder.

BENCH is the benchmark folder, and CORPORA holds general/ and domains/. It needs
symspellpy, and about 1 GB of temporary files.
"""

import lzma
import random
import re
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from itertools import product
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from time import perf_counter

import click
from bench.score import percent_right
from measure.process import run_process
from measure.sets import pairs
from measure.speed import seconds_for

from speller import Prior, Speller

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
SPELLER = [sys.executable, "-m", "speller"]
Pairs = list[tuple[str, str]]


@click.command(help=__doc__)
@click.argument("bench", type=FOLDER)
@click.argument("corpora", type=FOLDER, required=False)
def main(bench: Path, corpora: Path | None) -> None:
    with TemporaryDirectory() as folder:
        for prior in "english", "medicine":
            for name in "clinical", "norvig":
                print(f"{name}, {prior}: {_top(pairs(bench, name), Speller(prior)):.1%}")
        _ocr(pairs(bench, "ocr"), Path(folder))
        if corpora:
            _costs(corpora, Path(folder))
            _building(corpora, Path(folder))


def _right(rows: Pairs, fix: Callable[[str], str]) -> float:
    return percent_right(rows, (fix(typed) for typed, _ in rows)) / 100


def _top(rows: Pairs, speller: Speller) -> float:
    return _right(rows, lambda word: speller.suggest(word)[0].word)


def _ocr(rows: Pairs, folder: Path) -> None:
    targets = sorted({meant.lower() for _, meant in rows})
    scores = []
    for seed, side in product(range(3), (True, False)):
        first = set(random.Random(seed).sample(targets, len(targets) // 2))
        train, test = ([r for r in rows if (r[1].lower() in first) == s] for s in (side, not side))
        with (folder / "ocr.tsv").open("w", encoding="utf-8") as file:
            file.writelines(f"{typed}\t{meant}\n" for typed, meant in train)
        command = [*SPELLER, "train-channel", "ocr.tsv", "-o", "ocr.channel"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        scores.append(_top(test, Speller(channel=folder / "ocr.channel")))
    print(f"ocr: {mean(scores):.1%} trained, from {min(scores):.1%} to {max(scores):.1%}")
    print(f"ocr: {_top(rows, Speller()):.1%} untrained")


def _costs(corpora: Path, folder: Path) -> None:
    """Against the default's, on two million characters that no prior here was built from."""
    with lzma.open(
        corpora / "general/questions-and-answers.txt.xz", "rt", encoding="utf-8"
    ) as file:
        text, corpus = file.read(2_000_000), file.read(12_000_000)
    alone, ocr = Prior.from_texts([corpus], base=None), folder / "ocr.channel"
    others = {"no base": partial(Speller, alone), "an OCR channel": partial(Speller, channel=ocr)}
    for name, make in others.items():
        ratios = (
            seconds_for(make().correct, [text]) / seconds_for(Speller().correct, [text])
            for _ in range(7)
        )
        print(f"with {name}: {median(ratios):.2f} times the default's time")


def _building(corpora: Path, folder: Path) -> None:
    texts = [lzma.decompress(path.read_bytes()).decode() for path in sorted(corpora.glob("*/*.xz"))]
    lines = "".join(texts).splitlines(keepends=True)
    for millions in 10, 100:
        path = folder / f"{millions}.txt"
        words = _write_corpus(path, lines, millions * 10**6)
        saved = str(path.with_suffix(".prior"))
        seconds, _, megabytes = run_process([*SPELLER, "build", str(path), "-o", saved])
        print(f"build {words:,} words: {words / seconds:,.0f} words/s, {megabytes:,.0f} MB")
        page = folder / "page.txt"
        page.write_text(" ".join(texts[0].split()[:500]), "utf-8")
        print(f"  learn a page: {run_process([*SPELLER, 'learn', saved, str(page)])[0]:.2f} s")
        if millions == 10:
            start = perf_counter()
            import_module("symspellpy").SymSpell(2, 7).create_dictionary(path, encoding="utf-8")
            print(f"  symspellpy: {words / (perf_counter() - start):,.0f} words/s")


def _write_corpus(path: Path, lines: list[str], size: int) -> int:
    """Repeats the lines, with the vocabulary permuted each time so that the n-grams are new."""
    rng, written = random.Random(0), 0
    swaps: dict[str, str] = {}
    with path.open("w", encoding="utf-8") as file:
        while True:
            for line in lines:
                words = line.split()
                file.write(" ".join(map(swaps.get, words, words, strict=True)) + "\n")
                written += len(words)
                if written >= size:
                    return written
            vocabulary = sorted({w for line in lines for w in re.findall("[a-z]+", line)})
            swaps = dict(zip(vocabulary, rng.sample(vocabulary, len(vocabulary)), strict=True))


if __name__ == "__main__":
    main()
