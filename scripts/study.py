"""Reproduces docs/experiments.md: it rewrites its tables and pictures, and how-it-works.md's sums.

TRAIN and DEV are the folders that bench/fetch.py fills. It needs the `plot` extra.
"""

import textwrap
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean

import click
from build_domains import MAX_BYTES
from figures.heat_map import heat_map
from figures.manual import fill_in, save_picture, table
from figures.worked_example import fill_in_worked_example
from measure.paragraphs import Pair, labelled_nonwords, labelled_paragraphs, paragraphs

from speller import Prior, Speller
from speller.api.corrector import CAUTION
from speller.experiments import compare_pairs, curve, load_pairs, select
from speller.experiments.comparison import scored
from speller.experiments.forecast import Forecast
from speller.experiments.rates import probability_better
from speller.experiments.report.learning import draw_curve
from speller.experiments.report.page import Axes, Plot, chance
from speller.experiments.samples import words_in
from speller.experiments.setups import Record, Setup

PAGE = "experiments.md"
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
# The other two, code and fiction, have under 30 labelled typos in dev's prose.
GENRES = ["blog", "docs", "handbook", "leisure", "spec", "textbook"]
ALL = "all six"
SAMPLES, SHORT_SAMPLE = 200, 100  # of each genre, and the words in one
FLIPS = ["the flur", "the strng", "the cach"]
PLOTTED = ["docs", "textbook", ALL]
HIDDEN = 2  # the last points of each curve, for testing the forecast
# A name, and the prior, the channel and whether there is context.
PARTS = {
    "Neither: a dictionary and edit distance": ("flat", "distance", False),
    "Word frequencies": ("english", "distance", False),
    "The learned channel": ("flat", "learned", False),
    "Frequencies and context": ("english", "distance", True),
    "Frequencies and the channel": ("english", "learned", False),
    "All three, the default": ("english", "learned", True),
}


@click.command(help=__doc__)
@click.argument("train", type=FOLDER)
@click.argument("dev", type=FOLDER)
def main(train: Path, dev: Path) -> None:
    for folder in train, dev:
        if not (folder / "labels.jsonl").exists():
            raise click.UsageError(f"{folder} has no labels.jsonl")
    corpora = {genre: paragraphs(train, genre) for genre in GENRES}
    tests = {genre: labelled_paragraphs(dev, genre) for genre in GENRES}
    if lacking := [genre for genre in GENRES if not (corpora[genre] and tests[genre])]:
        raise click.UsageError(f"there is no text of the genre {lacking[0]}: fetch the rest")
    _priors_by_genre(corpora, tests, dev)
    _flips()
    corpora[ALL] = [paragraph for genre in GENRES for paragraph in corpora[genre]]
    tests[ALL] = [pair for genre in GENRES for pair in tests[genre]]
    _curves(corpora, tests)
    _contributions(tests[ALL], labelled_nonwords(dev))
    fill_in_worked_example()


def _priors_by_genre(
    corpora: dict[str, list[str]], tests: dict[str, list[Pair]], dev: Path
) -> None:
    priors = {"english": Prior.load("english")}
    priors |= {genre: Prior.from_texts(corpus) for genre, corpus in corpora.items()}
    priors["flat"] = Prior.load("flat")
    left, bits, rows, counts = {}, {}, [], []
    for genre, test in tests.items():
        scores = {record["prior"]: record for record in compare_pairs(test, priors)}
        text = paragraphs(dev, genre)
        evidence = {record["prior"]: record for record in select(text, priors)}
        left[genre] = {prior: scores[prior]["left"] for prior in priors}
        bits[genre] = {prior: evidence[prior]["bits_per_word"] for prior in priors}
        own, usual = scores[genre], scores["english"]
        words = sum(len(paragraph.split()) for paragraph in corpora[genre])
        counts.append([words, own["errors"], own["wins"]["english"], usual["wins"][genre]])
        picked = fmean(select([sample], priors)[0]["prior"] == genre for sample in _samples(text))
        rows.append([genre, *_against_english(*counts[-1]), f"{picked:.0%}"])
    rows.append([ALL, *_against_english(*map(sum, zip(*counts, strict=True))), ""])
    save_picture("priors-by-domain", heat_map(left, bits))
    header = ["Genre", "Words in its prior", "Typos", "Wins", "Losses", "P(better than english)"]
    fill_in(PAGE, "domains", table([*header, f"Picked from {SHORT_SAMPLE} words"], rows))


def _against_english(words: int, typos: int, wins: int, losses: int) -> list[str]:
    return [
        f"{words:,}",
        *map(str, [typos, wins, losses]),
        chance(probability_better(wins, losses)),
    ]


def _samples(text: list[str]) -> list[str]:
    words = list(words_in(text, progress=False))
    starts = range(0, len(words) - SHORT_SAMPLE, SHORT_SAMPLE)
    chosen = Random(0).sample(starts, min(SAMPLES, len(starts)))
    return [" ".join(words[at : at + SHORT_SAMPLE]) for at in chosen]


def _flips() -> None:
    priors = ["english", *sorted(MAX_BYTES)]
    spellers = [Speller(prior) for prior in priors]
    rows = []
    for typed in FLIPS:
        usual, *others = (speller.correct(typed).split()[-1] for speller in spellers)
        rows.append([typed, usual, *(w if w == usual else f"**{w}**" for w in others)])
    fill_in(PAGE, "flips", table(["Typed", *priors], rows, len(priors) + 1))


def _curves(corpora: dict[str, list[str]], tests: dict[str, list[Pair]]) -> None:
    curves = {genre: curve(["\n\n".join(corpora[genre])], tests[genre]) for genre in tests}
    draw = partial(_draw_curves, curves)
    save_picture("learning-curves", Plot("Learning curves", "", draw, len(PLOTTED), (9.6, 3.3)))
    misses, inside = [], 0
    for records in curves.values():
        points = Forecast(records).points
        early = Forecast(points[:-HIDDEN])
        for point in points[-HIDDEN:]:
            forecast = early.at(point["corpus_words"])
            misses.append(abs(forecast["predicted"] - point["accuracy"]))
            inside += forecast["predicted_low"] <= point["accuracy"] <= forecast["predicted_high"]
    summary = f"Fitted without the last {HIDDEN} points of each genre's curve, the forecast misses"
    summary += f" them by {100 * fmean(misses):.1f} points on average, and its band holds {inside}"
    fill_in(PAGE, "forecast", textwrap.fill(f"{summary} of the {len(misses)}.", 100))


def _draw_curves(curves: dict[str, list[Record]], *panels: Axes) -> None:
    for genre, axes in zip(PLOTTED, panels, strict=True):
        draw_curve(axes, curves[genre])
        axes.set_title(genre)
    for axes in panels[1:]:
        axes.set_ylabel("")


def _contributions(texts: list[Pair], nonwords: list[Pair]) -> None:
    tests = [load_pairs(texts, "text"), load_pairs(nonwords, "words")]
    rows = []
    for name, (prior, channel, context) in PARTS.items():
        setup = Setup(name, prior, channel, CAUTION, Speller(prior, channel, context=context))
        text, words = (scored(setup, test, progress=False)[0] for test in tests)
        figures = [text["fixed"], text["broken"], f"{text['left']:.1f}", f"{words['top1']:.1%}"]
        rows.append([name, *map(str, figures)])
    header = ["With", f"Fixed, of {text['errors']}", "Broken", "Errors left per 100"]
    fill_in(PAGE, "contributions", table([*header, f"Lone words, of {len(nonwords)}"], rows))


if __name__ == "__main__":
    main()
