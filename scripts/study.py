"""Reproduces docs/experiments.md: it rewrites its tables and pictures, and how-it-works.md's sums.

BENCH is the benchmark's folder, and DOMAINS has the texts of the built-in priors, as for
build_domains.py. It needs the `plot` extra, and takes about two minutes.
"""

from __future__ import annotations

import textwrap
from functools import partial
from pathlib import Path
from statistics import fmean

import click
from build_domains import MAX_BYTES, counted_and_held_out
from figures.heat_map import heat_map
from figures.manual import fill_in, save_picture, table
from figures.worked_example import fill_in_worked_example
from measure.sets import pairs

from speller import Speller
from speller.api.corrector import CAUTION
from speller.experiments import compare_pairs, curve, load_pairs, select, synthesize
from speller.experiments.comparison import scored
from speller.experiments.forecast import Forecast
from speller.experiments.report.learning import draw_curve
from speller.experiments.report.page import Axes, Plot, chance
from speller.experiments.setups import Record, Setup

PAGE = "experiments.md"
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
DOMAINS = sorted(MAX_BYTES)
PRIORS = ["english", *DOMAINS, "flat"]
SHORT_SAMPLE = 100  # words
FLIPS = ["the flur", "the pastr", "the stak", "the modle", "the cach"]
PLOTTED = ["cooking", "law", "software"]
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
SETS = ["jfleg", "ewt", "holbrook", "norvig", "aspell", "birkbeck"]


@click.command(help=__doc__)
@click.argument("bench", type=FOLDER)
@click.argument("domains", type=FOLDER)
def main(bench: Path, domains: Path) -> None:
    texts = {domain: counted_and_held_out(domains, domain) for domain in DOMAINS}
    _priors_by_domain({domain: held_out for domain, (_, held_out) in texts.items()})
    _flips()
    fill_in_worked_example()
    _curves(texts)
    _contributions(bench)


def _priors_by_domain(held_out: dict[str, list[str]]) -> None:
    left, bits, rows = {}, {}, []
    for domain, text in held_out.items():
        test = synthesize(text)
        scores = {record["prior"]: record for record in compare_pairs(test, PRIORS)}
        typed = [typed for typed, _ in test.pairs]
        evidence = {record["prior"]: record for record in select(typed, PRIORS)}
        left[domain] = {prior: scores[prior]["left"] for prior in PRIORS}
        bits[domain] = {prior: evidence[prior]["bits_per_word"] for prior in PRIORS}
        own, words = scores[domain], " ".join(typed).split()
        samples = [words[at : at + SHORT_SAMPLE] for at in range(0, len(words), SHORT_SAMPLE)]
        picked = fmean(select([" ".join(s)], PRIORS)[0]["prior"] == domain for s in samples)
        rows.append(
            [domain, f"{own['words']:,}", f"{own['errors']:,}"]
            + [f"{1 - own['left'] / scores['english']['left']:.0%}"]
            + [chance(own["probability_better"]["english"]), f"{picked:.0%}"]
        )
    save_picture("priors-by-domain", heat_map(left, bits))
    header = ["Domain", "Words", "Typos", "Errors that its prior saves", "P(better than english)"]
    fill_in(PAGE, "domains", table([*header, f"Picked from {SHORT_SAMPLE} words"], rows))


def _flips() -> None:
    spellers = [Speller(prior) for prior in PRIORS[:-1]]
    rows = []
    for typed in FLIPS:
        usual, *others = (speller.correct(typed).split()[-1] for speller in spellers)
        rows.append([typed, usual, *(w if w == usual else f"**{w}**" for w in others)])
    fill_in(PAGE, "flips", table(["Typed", *PRIORS[:-1]], rows, len(PRIORS)))


def _curves(texts: dict[str, tuple[list[str], list[str]]]) -> None:
    curves = {
        domain: curve(["\n\n".join(counted)], synthesize(held_out))
        for domain, (counted, held_out) in texts.items()
    }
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
    summary = f"Fitted without the last {HIDDEN} points of each domain's curve, the forecast misses"
    summary += f" them by {100 * fmean(misses):.1f} points on average, and its band holds {inside}"
    fill_in(PAGE, "forecast", textwrap.fill(f"{summary} of the {len(misses)}.", 100))


def _draw_curves(curves: dict[str, list[Record]], *panels: Axes) -> None:
    for domain, axes in zip(PLOTTED, panels, strict=True):
        draw_curve(axes, curves[domain])
        axes.set_title(domain)
    for axes in panels[1:]:
        axes.set_ylabel("")


def _contributions(bench: Path) -> None:
    tests = [load_pairs(pairs(bench, name)) for name in SETS]
    rows = []
    for name, (prior, channel, context) in PARTS.items():
        setup = Setup(name, prior, channel, CAUTION, Speller(prior, channel, context=context))
        scores = [scored(setup, test, progress=False)[0] for test in tests]
        rows.append(
            [name, *(f"{s['top1']:.1%}" if "top1" in s else f"{s['left']:.1f}" for s in scores)]
        )
    fill_in(PAGE, "contributions", table(["With", *SETS], rows))


if __name__ == "__main__":
    main()
