"""The report of `curve`."""

from functools import partial

import numpy as np

from speller.experiments.forecast import Forecast
from speller.experiments.report import plotting
from speller.experiments.report.page import Axes, Page, Plot, ReportTable, figure, interval, origin
from speller.experiments.setups import Record

MEASURES = {"text": "errors removed, net of words broken", "words": "top suggestion right"}


def learning_page(records: list[Record]) -> Page:
    first, fit = records[0], Forecast(records)
    largest = fit.points[-1]["corpus_words"]
    now, doubled = fit.at(largest), fit.at(2 * largest)
    corpus = f"Corpus: {first['corpus']}, {largest:,} words, "
    corpus += f"on top of {first['base']}." if first["base"] else "with no base."
    verdict = f"Twice the text is predicted to take accuracy from {now['predicted']:.1%} to"
    verdict += f" {doubled['predicted']:.1%} ({interval(doubled, 'predicted')})."
    if not fit.degree:
        verdict = "The evidence prefers a flat line: these pairs show no gain from more text."
    rows = [
        [f"{record['corpus_words']:,}"]
        + [
            cell if record[key] is not None else ""
            for key in ("accuracy", "predicted")
            for cell in (figure(record, key), interval(record, key))
        ]
        for record in records
    ]
    header = ["corpus words", "accuracy", "95% interval", "predicted", "95% band"]
    note = f"Accuracy: {MEASURES[first['kind']]}. The evidence chose a polynomial of degree"
    note += f" {fit.degree} in 1/∛size. The band allows for the other degrees too, and for the"
    note += " luck of the test pairs."
    caption = "Left: the posterior mean and its 95% predictive band, dashed beyond the corpus."
    caption += " The paler band adds the luck of the test pairs."
    caption += " Right: each degree's share of the evidence."
    return Page(
        "What would more text buy?",
        [corpus, origin(first), verdict],
        [
            Plot("The learning curve", caption, partial(_draw, records), 2, (7.2, 3.4)),
            ReportTable("Accuracy by size", header, rows, note, ""),
        ],
    )


def draw_curve(axes: Axes, records: list[Record]) -> None:
    fit = Forecast(records)
    points = fit.points
    sizes = [point["corpus_words"] for point in points]
    for ends, style in [
        ((sizes[0], sizes[-1]), "-"),
        ((sizes[-1], records[-1]["corpus_words"]), "--"),
    ]:
        x = np.geomspace(ends[0], ends[1], 40)
        for luck in (True, False):
            mean, low, high = zip(*(fit.at(size, luck).values() for size in x), strict=True)
            axes.fill_between(x, low, high, color=plotting.BLUE, alpha=0.2 - 0.1 * luck, lw=0)
        name = f"fit, degree {fit.degree}" if style == "-" else None
        axes.plot(x, mean, style, color=plotting.BLUE, label=name)
    axes.plot(sizes, [p["accuracy"] for p in points], "o", color=plotting.INK, label="measured")
    if not records[0]["corpus_words"]:
        name = f"{plotting.label(records[0]['base'])} alone"
        axes.axhline(records[0]["accuracy"], color=plotting.RED, linewidth=1)
        corner, inside = (1, records[0]["accuracy"]), axes.get_yaxis_transform()
        axes.annotate(name, corner, (0, 3), inside, "offset points", ha="right", color=plotting.RED)
    axes.set(xscale="log", xlabel="words in the corpus", ylabel=MEASURES[records[0]["kind"]])
    axes.margins(0.02, 0.1)
    plotting.in_powers_of_ten(axes.xaxis)
    plotting.in_percent(axes.yaxis)
    axes.legend(loc="upper left", borderaxespad=0)


def _draw(records: list[Record], curve: Axes, degrees: Axes) -> None:
    curve.get_gridspec().set_width_ratios([3, 1])
    draw_curve(curve, records)
    fit = Forecast(records)
    tried = range(len(fit.beliefs))
    colours = [plotting.BLUE if degree == fit.degree else "#BBBBBB" for degree in tried]
    degrees.bar(tried, fit.beliefs, color=colours)
    degrees.set(xticks=tried, ylim=(0, 1), xlabel="degree", ylabel="share of the evidence")
    degrees.grid(axis="x", visible=False)
    plotting.in_percent(degrees.yaxis)
