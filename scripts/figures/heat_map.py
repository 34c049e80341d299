"""Every genre's prior against text of every genre."""

from functools import partial

import numpy as np

from speller.experiments.report import plotting
from speller.experiments.report.page import Axes, Plot

Scores = dict[str, dict[str, float]]  # by domain, then by prior; lower is better


def heat_map(left: Scores, bits: Scores) -> Plot:
    return Plot("Priors by genre", "", partial(_draw, left, bits), 2, (9.6, 4.0))


def _draw(left: Scores, bits: Scores, first: Axes, second: Axes) -> None:
    _panel(first, left, "Errors left per 100 typos")
    _panel(second, bits, "Bits per word, from unlabelled text")
    first.set_ylabel("prior")
    first.figure.supxlabel(
        "Other repositories, by genre. Blue is better than english, red is worse, bold is best.",
        fontsize=9,
    )


def _panel(axes: Axes, scores: Scores, title: str) -> None:
    domains, priors = list(scores), list(next(iter(scores.values())))
    values = np.array([[scores[domain][prior] for domain in domains] for prior in priors])
    change = values / values[priors.index("english")] - 1
    reach = max(-1.25 * change.min(), 0.01)  # the flat prior is off the scale
    rows, columns = range(len(priors)), range(len(domains))
    shade = np.clip(change / reach, -0.8, 0.8)
    axes.pcolormesh(columns, rows, shade, cmap="RdBu_r", vmin=-1, vmax=1, ec="white", lw=1.5)
    for (row, column), value in np.ndenumerate(values):
        colour = "white" if abs(shade[row, column]) > 0.55 else plotting.INK
        weight = "bold" if value == values[:, column].min() else "normal"
        axes.text(column, row, f"{value:.1f}", ha="center", va="center", c=colour, weight=weight)
    plotting.by_name(axes, priors)
    axes.set_xticks(columns, domains)
    axes.set_title(title)
    axes.tick_params(length=0)
    axes.grid(visible=False)
    axes.spines[:].set_visible(False)
