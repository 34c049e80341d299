"""Draws the reliability plot and the fix-versus-break curve, in docs/images.

BENCH is the benchmark's folder, as for benchmark.py. A peer that is not installed is skipped.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import click
from bench.peers import installed
from bench.score import score
from figures.manual import save_picture
from measure.sets import pairs

from speller import Speller
from speller.api.corrector import CAUTION
from speller.experiments import evaluate
from speller.experiments.report import plotting
from speller.experiments.report.evaluation import draw_reliability
from speller.experiments.report.page import Axes, Plot
from speller.experiments.setups import Record

SETS = {"jfleg": "Learners' essays", "holbrook": "Children's writing", "ewt": "Web text"}
CAUTIONS = sorted({0.1, 0.2, 0.4, 0.8, 1.5, CAUTION, 6, 12, 25, 50, 100})
PEERS = {
    "codespell": "codespell",
    "jamspell": "JamSpell",
    "symspellcpp": "SymSpell",
    "aspell": "Aspell",
}
MARKERS = "sD^vP"

Point = tuple[float, dict[str, float]]  # broken per 10,000 clean words, and the share fixed by set


@click.command(help=__doc__)
@click.argument("bench", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--swapped", default="fiction", show_default=True, help="The other prior.")
@click.option("--peers", default=",".join(PEERS), show_default=True, help="Names from peers.py.")
def main(bench: Path, swapped: str, peers: str) -> None:
    bins = {
        name: {p: evaluate(pairs(bench, name), p)["calibration"] for p in ("english", swapped)}
        for name in SETS
    }
    draw = partial(_draw_reliability, bins)
    save_picture("reliability", Plot("Reliability", "", draw, len(SETS), (9.6, 3.3)))

    ours = [_point(bench, Speller(caution=caution).correct) for caution in CAUTIONS]
    theirs = {}
    for name in filter(None, peers.split(",")):
        if peer := installed(name):
            theirs[PEERS.get(name, name)] = _point(bench, peer.text)
    draw = partial(_draw_trade, ours, theirs)
    save_picture("fix-versus-break", Plot("Fix versus break", "", draw, len(SETS), (9.6, 3.6)))


def _point(bench: Path, correct: Callable[[str], str]) -> Point:
    scores = {
        name: score(rows, [correct(typed) for typed, _ in rows])
        for name in [*SETS, "clean"]
        for rows in [pairs(bench, name)]
    }
    return scores["clean"].broken_per_10k, {n: scores[n].fixed / scores[n].errors for n in SETS}


def _draw_reliability(bins: dict[str, dict[str, list[Record]]], *panels: Axes) -> None:
    for name, axes in zip(SETS, panels, strict=True):
        draw_reliability(axes, bins[name])
        axes.set_title(f"{SETS[name]} ({name})")
        axes.label_outer()
    panels[0].legend(title="prior", loc="lower right")


def _draw_trade(ours: list[Point], theirs: dict[str, Point], *panels: Axes) -> None:
    for name, axes in zip(SETS, panels, strict=True):
        x, y = [broken for broken, _ in ours], [fixed[name] for _, fixed in ours]
        label = f"speller, caution {CAUTIONS[-1]} to {CAUTIONS[0]}"
        axes.plot(x, y, ".-", color=plotting.BLUE, label=label)
        at = CAUTIONS.index(CAUTION)
        axes.plot(x[at], y[at], "o", color=plotting.BLUE, markersize=8, label="its default")
        for number, (peer, (broken, fixed)) in enumerate(theirs.items()):
            marker, colour = MARKERS[number % len(MARKERS)], plotting.colour(number + 1)
            axes.plot(broken, fixed[name], marker, color=colour, markersize=6, label=peer)
        axes.set_xscale("log", nonpositive="mask")
        axes.set(ylim=(0, 1), title=f"{SETS[name]} ({name})", ylabel="errors fixed")
        axes.set_xlabel("clean words broken per 10,000")
        plotting.in_powers_of_ten(axes.xaxis)
        plotting.in_percent(axes.yaxis)
        axes.label_outer()
    handles = panels[0].get_legend_handles_labels()
    panels[0].figure.legend(*handles, loc="outside upper center", ncols=len(theirs) + 2)


if __name__ == "__main__":
    main()
