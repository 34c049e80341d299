"""The look of every plot. Only `drawn` imports matplotlib."""

import io
import re
import warnings
from typing import Any

lazy import matplotlib.style
lazy from matplotlib.figure import Figure

from speller.experiments.report.page import Axes, Plot, power_of_ten

# Okabe and Ito's colours, which stay apart for colour-blind readers.
COLOURS = ["#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#7F7F7F", "#222222"]
BLUE, RED, _, _, AMBER, _, GREY, INK = COLOURS
STYLE: dict[Any, Any] = {
    "axes.axisbelow": True,
    "axes.edgecolor": GREY,
    "axes.grid": True,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 10,
    "font.size": 9,
    "grid.color": "#EBEBEB",
    "legend.frameon": False,
    "lines.markersize": 4.5,
    "svg.fonttype": "none",  # text stays text
    "text.parse_math": False,  # and a user's dollar signs stay dollar signs
    "xtick.color": GREY,
    "xtick.labelcolor": INK,
    "ytick.color": GREY,
    "ytick.labelcolor": INK,
}
LONGEST_LABEL = 28
FONT = re.compile(r"'DejaVu Sans'[^;\"<]*")
UNUSED = re.compile(r'(?<=<g) id="[^"]*"|<style.*?</style>', re.DOTALL)


def drawn(plot: Plot) -> str:
    """An SVG file's text. The same plot always gives the same text."""
    style = STYLE | {"svg.hashsalt": plot.title}
    with matplotlib.style.context(style, after_reset=True), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently")  # the reader's fonts count
        figure = Figure(plot.size, layout="constrained")
        plot.draw(*figure.subplots(1, plot.panels, squeeze=False)[0])
        file = io.StringIO()
        blank = dict.fromkeys(["Creator", "Date", "Format", "Type"])
        figure.savefig(file, format="svg", metadata=blank)
    svg = file.getvalue()
    svg = UNUSED.sub("", svg[svg.index("<svg") :])
    return re.sub(r">\s+<", "><", FONT.sub("Helvetica, Arial, sans-serif", svg))


def colour(number: int) -> str:
    return COLOURS[number % len(COLOURS)]


def label(text: str) -> str:
    """A user's text, fit for a plot: short, on one line, and not hidden by a leading underscore."""
    if len(text) > LONGEST_LABEL:
        text = "…" + text[1 - LONGEST_LABEL :]  # the end of a path says the most
    text = "".join(c if c.isprintable() else " " for c in text)
    return f" {text}" if text.startswith("_") else text


def in_percent(axis: Any) -> None:
    axis.get_major_locator().set_params(nbins=7, steps=[1, 2, 5, 10])
    axis.set_major_formatter(lambda value, _: f"{round(100 * value, 6):.4g}%".replace("-", "−"))


def in_powers_of_ten(axis: Any) -> None:
    """For a logarithmic axis."""
    axis.set_major_formatter(lambda value, _: _rounded(value))
    axis.set_minor_formatter(lambda *_: "")


def _rounded(value: float) -> str:
    if value < 0.001:
        digit, _, power = f"{value:.0e}".partition("e-")
        return f"{digit}×" * (digit != "1") + power_of_ten(-int(power))
    size, unit = next(p for p in [(1e9, "B"), (1e6, "M"), (1e3, "k"), (0, "")] if value >= p[0])
    return f"{value / (size or 1):.3g}{unit}"


def by_name(axes: Axes, names: list[str]) -> None:
    """Makes the vertical axis a list, with the first name on top."""
    axes.set_yticks(range(len(names)), list(map(label, names)))
    axes.set_ylim(len(names) - 0.4, -0.6)
    axes.tick_params(axis="y", length=0)
    axes.grid(axis="y", visible=False)


def whiskers(records: list[Any], key: str) -> list[list[float]]:
    """The lengths of each interval's two arms."""
    return [
        [max(record[key] - record[f"{key}_low"], 0) for record in records],
        [max(record[f"{key}_high"] - record[key], 0) for record in records],
    ]
