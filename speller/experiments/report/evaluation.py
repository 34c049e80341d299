"""The report of `evaluate`."""

from collections import Counter
from functools import partial

from speller.experiments.causes import BROKEN, HELD_BACK, NEVER_PROPOSED, OUTRANKED, UNKNOWN
from speller.experiments.report import plotting
from speller.experiments.report.page import (
    Axes,
    Page,
    Plot,
    ReportTable,
    counted,
    figure,
    interval,
    origin,
)
from speller.experiments.setups import Record, shortened

# By key: the label, and the style of the number.
WORD_MEASURES = {
    "top1": ("top-1", ".1%"),
    "top5": ("top-5", ".1%"),
    "candidate_recall": ("candidate recall", ".1%"),
}
TEXT_MEASURES = {
    "rows_right": ("rows wholly right", ".1%"),
    "left": ("errors left per 100", ".1f"),
    "fixed": ("fixed", ","),
    "broken": ("broken", ","),
    "precision": ("precision", ".1%"),
    "recall": ("recall", ".1%"),
    "broken_per_10k": ("broken per 10,000 right words", ".1f"),
    "words_per_second": ("words per second", ","),
}
CAUSES = {
    UNKNOWN: "right word unknown",
    NEVER_PROPOSED: "never proposed",
    OUTRANKED: "outranked",
    HELD_BACK: "held back by caution",
    BROKEN: "right word broken",
}
EXAMPLES = 4  # of each cause, in the page
NOTES = {
    "text": "Errors left include the right words broken, so doing nothing scores 100.",
    "words": "The first three are of the suggestions, and the rest of correcting each word alone.",
}


def measures(record: Record) -> dict[str, tuple[str, str]]:
    if record["format"] == "query":
        return TEXT_MEASURES | {"rows_right": ("whole queries right", ".1%")}
    if record["kind"] == "text":
        return TEXT_MEASURES
    for_text = ("rows_right", "broken_per_10k")
    return WORD_MEASURES | {k: v for k, v in TEXT_MEASURES.items() if k not in for_text}


def size_of(record: Record) -> str:
    rows, words = counted(record["rows"], "row"), counted(record["words"], "word")
    return f"{rows}, {words}, {counted(record['errors'], 'error')}."


def evaluation_page(record: Record) -> Page:
    prior, channel = shortened(record["prior"]), shortened(record["channel"])
    setting = f"Prior {prior}, channel {channel}, caution {record['caution']:g}."
    page = Page("How well speller corrects", [origin(record), f"{size_of(record)} {setting}"])
    scores = [
        [name, figure(record, key, style), interval(record, key, style)]
        for key, (name, style) in measures(record).items()
    ]
    header = ["measure", "value", "95% interval"]
    page.parts.append(ReportTable("Scores", header, scores, NOTES[record["kind"]]))
    by_cause = {c: [m for m in record["mistakes"] if m["cause"] == c] for c in CAUSES}
    if record["mistakes"]:
        rows = [
            [CAUSES[cause], f"{len(found):,}", f"{len(found) / len(record['mistakes']):.0%}"]
            + [", ".join(name for name, _ in Counter(map(_example, found)).most_common(2))]
            for cause, found in by_cause.items()
        ]
        header = ["cause", "words", "share", "such as"]
        page.parts.append(ReportTable("Misses by cause", header, rows, align="<>><"))
    note = "Left: on the diagonal, probabilities mean what they say. Bars are 95% intervals."
    note += " Right: the words that are still wrong after correction, by cause."
    page.parts.append(Plot("Calibration and misses", note, partial(_draw, record), panels=2))
    if record["calibration"]:
        page.parts.append(_calibration_table(record))
    if record["mistakes"]:
        examples = [
            [CAUSES[cause], mistake["context"], mistake["meant"], mistake["output"]]
            for cause, found in by_cause.items()
            for mistake in found[:EXAMPLES]
        ]
        header = ["cause", "typed", "meant", "output"]
        page.parts.append(
            ReportTable("The first of each kind", header, examples, "", "<<<<", False)
        )
    return page


def draw_reliability(axes: Axes, calibrations: dict[str, list[Record]]) -> None:
    axes.plot([0, 1], [0, 1], color=plotting.GREY, linewidth=0.8, linestyle="--")
    for number, (name, bins) in enumerate(calibrations.items()):
        axes.errorbar(
            [record["stated"] for record in bins],
            [record["right"] for record in bins],
            plotting.whiskers(bins, "right"),
            marker="o",
            elinewidth=0.8,
            color=plotting.colour(number),
            label=plotting.label(name),
        )
    limits = (0, 1.02)
    axes.set(xlim=limits, ylim=limits, xlabel="stated probability", ylabel="share that were right")
    plotting.in_percent(axes.xaxis)
    plotting.in_percent(axes.yaxis)


def _example(mistake: Record) -> str:
    instead = mistake["output" if mistake["cause"] == BROKEN else "meant"]
    return f"{mistake['typed'][:20] or '(nothing)'} → {instead[:20]}"


def _calibration_table(record: Record) -> ReportTable:
    rows = [
        [f"{b['from']:.0%} to {b['to']:.0%}", f"{b['guesses']:,}", f"{b['stated']:.1%}"]
        + [figure(b, "right"), interval(b, "right")]
        for b in record["calibration"]
    ]
    guess = "top suggestion" if record["kind"] == "words" else "best rival"
    unit = "query" if record["format"] == "query" else "word"
    note = f"A guess is a {unit}'s {guess}. Stated and right differ by"
    note += f" {100 * record['calibration_error']:.1f} points on average."
    header = ["probability", "guesses", "stated", "right", "95% interval"]
    return ReportTable("Calibration", header, rows, note)


def _draw(record: Record, reliability: Axes, causes: Axes) -> None:
    draw_reliability(reliability, {"": record["calibration"]})
    counts = [record[cause] for cause in CAUSES]
    colours = [plotting.RED if cause == BROKEN else plotting.BLUE for cause in CAUSES]
    bars = causes.barh(range(len(counts)), counts, height=0.6, color=colours)
    causes.bar_label(bars, [f"{count:,}" for count in counts], padding=3)
    plotting.by_name(causes, list(CAUSES.values()))
    causes.set(xlabel="words", xlim=(0, 1.2 * max(*counts, 1)))
    causes.locator_params(axis="x", integer=True, nbins=5)
