"""The report of `compare` on test pairs."""

from __future__ import annotations

from functools import partial

from speller.bayes import Beta
from speller.experiments.report import plotting
from speller.experiments.report.evaluation import NOTES, measures, size_of
from speller.experiments.report.page import (
    Axes,
    Page,
    Plot,
    ReportTable,
    chance,
    figure,
    interval,
    origin,
)
from speller.experiments.setups import Record

SIDE_BY_SIDE = 4  # more setups than this get a row each


def comparison_page(records: list[Record]) -> Page:
    first = records[0]
    key = "left" if first["kind"] == "text" else "top1"
    best, second, *_ = sorted(records, key=_failures)
    verdict = (
        f"The probability that {best['setup']} is really better than {second['setup']} is"
        f" {chance(best['probability_better'][second['setup']])}: where only one of them was right,"
        f" it won {best['wins'][second['setup']]:,} and lost {second['wins'][best['setup']]:,}."
    )
    page = Page("Which corrects better?", [f"{origin(first)} {size_of(first)}", verdict])
    page.parts.append(_scores(records, key if first[key] is not None else "broken_per_10k"))
    note = f"Left: scores, with 95% intervals. Right: the belief about how often {best['setup']}"
    note += (
        " wins where the two differ. The area right of 50% is the probability that it is better."
    )
    size = (7.2, max(3.0, 0.3 * len(records) + 1))
    page.parts.append(Plot("Scores, and paired outcomes", note, partial(_draw, records), 2, size))
    rows = [
        [one["setup"], other["setup"], f"{one['wins'][other['setup']]:,}"]
        + [f"{other['wins'][one['setup']]:,}", chance(one["probability_better"][other["setup"]])]
        for one, other in _matches(records)
    ]
    unit = "word of the text" if first["kind"] == "text" else "top suggestion"
    note = f"A win is a {unit} that only the first got right. P(better) is from a flat Beta."
    header = ["this", "against", "wins", "losses", "P(better)"]
    page.parts.append(ReportTable("Paired outcomes", header, rows, note, "<<"))
    return page


def _failures(record: Record) -> float:
    return -record["top1"] if record["kind"] == "words" else record["broken"] - record["fixed"]


def _matches(records: list[Record]) -> list[tuple[Record, Record]]:
    """The best against each other one, and then each against the next."""
    best, *rest = sorted(records, key=_failures)
    return [(best, other) for other in rest] + list(zip(rest, rest[1:], strict=False))


def _scores(records: list[Record], headline: str) -> ReportTable:
    rows = [["measure", *(record["setup"] for record in records)]]
    for key, (name, style) in measures(records[0]).items():
        rows.append([name, *(figure(record, key, style) for record in records)])
        if key == headline:
            rows.append(["(95% interval)", *(interval(record, key, style) for record in records)])
    if len(records) > SIDE_BY_SIDE:
        rows = list(map(list, zip(*rows[:7], strict=True)))
        rows[0][0] = "setup"
    return ReportTable("Scores", rows[0], rows[1:], NOTES[records[0]["kind"]])


def _draw(records: list[Record], scores: Axes, paired: Axes) -> None:
    import numpy as np

    first = records[0]
    key = "top1" if first["kind"] == "words" else "left" if first["errors"] else "broken_per_10k"
    best = min(records, key=_failures)
    for at, record in enumerate(records):
        colour = plotting.colour(at)
        scores.errorbar(record[key], at, None, plotting.whiskers([record], key), "o", color=colour)
        if record is not best:
            wins, losses = best["wins"][record["setup"]], record["wins"][best["setup"]]
            share = np.linspace(0, 1, 801)
            density = Beta(1 + wins, 1 + losses).pdf(share)
            density /= density.max() or 1
            name = plotting.label(record["setup"])
            paired.plot(share, density, color=colour, label=f"against {name}")
            seen = (density > 1e-3) & (len(records) <= SIDE_BY_SIDE)  # more shading is mud
            paired.fill_between(
                share, density, where=seen & (share >= 0.5), color=colour, alpha=0.15, lw=0
            )
    plotting.by_name(scores, [record["setup"] for record in records])
    scores.set_xlabel(measures(first)[key][0] + " (lower is better)" * (key != "top1"))
    if key == "top1":
        plotting.in_percent(scores.xaxis)
    paired.axvline(0.5, color=plotting.GREY, linewidth=0.8, linestyle="--")
    paired.set(xlim=(0, 1), ylim=(0, 1.05), yticks=[], ylabel="belief, scaled to its peak")
    paired.set_xlabel(f"share of wins for {plotting.label(best['setup'])}")
    plotting.in_percent(paired.xaxis)
    paired.figure.legend(loc="outside upper right", ncols=min(len(records) - 1, 3))
