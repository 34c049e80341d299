"""The report of `compare` on test pairs."""

from functools import partial
from os.path import commonprefix

lazy import numpy as np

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
QUOTED, LEAD_IN = 32, 12  # characters of an example, and of those before the two outputs part
SHARES = {"top1": "top suggestion", "rows_right": "whole query"}  # and what each is a share of


def comparison_page(records: list[Record]) -> Page:
    first = records[0]
    best, second, *_ = sorted(records, key=_failures)
    verdict = (
        f"The probability that {best['setup']} is really better than {second['setup']} is"
        f" {chance(best['probability_better'][second['setup']])}: where only one of them was right,"
        f" it won {best['wins'][second['setup']]:,} and lost {second['wins'][best['setup']]:,}."
    )
    page = Page("Which corrects better?", [f"{origin(first)} {size_of(first)}", verdict])
    page.parts.append(_scores(records, _headline(first)))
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
    unit = SHARES.get(_headline(first), "word of the text")
    note = f"A win is a {unit} that only the first got right. P(better) is from a flat Beta."
    header = ["this", "against", "wins", "losses", "P(better)"]
    page.parts.append(ReportTable("Paired outcomes", header, rows, note, "<<"))
    if examples := _examples("win", best, second) + _examples("loss", second, best):
        header = ["", "row", "typed", best["setup"], second["setup"]]
        title = f"The first wins and losses of {best['setup']}"
        page.parts.append(ReportTable(title, header, examples, "", "<><<<"))
    return page


def _examples(outcome: str, winner: Record, loser: Record) -> list[list[str]]:
    rows = []
    for example in winner["examples"][loser["setup"]]:
        outputs = [example["output"], example["other_output"]][:: 1 if outcome == "win" else -1]
        texts = [example["typed"], *outputs]
        start = len(commonprefix(outputs)) - LEAD_IN if max(map(len, texts)) > QUOTED else 0
        rows.append([outcome, f"{example['row']:,}", *(_excerpt(text, start) for text in texts)])
    return rows


def _excerpt(text: str, start: int) -> str:
    start = text.rfind(" ", 0, max(start, 0)) + 1 if start < len(text) else 0
    return "…" * bool(start) + text[start : start + QUOTED] + "…" * (len(text) > start + QUOTED)


def _headline(record: Record) -> str:
    if record["format"] == "query":
        return "rows_right"
    return "top1" if record["kind"] == "words" else "left" if record["errors"] else "broken_per_10k"


def _failures(record: Record) -> float:
    key = _headline(record)
    return -record[key] if key in SHARES else record["broken"] - record["fixed"]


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
    first = records[0]
    key = _headline(first)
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
    scores.set_xlabel(measures(first)[key][0] + " (lower is better)" * (key not in SHARES))
    if key in SHARES:
        plotting.in_percent(scores.xaxis)
    paired.axvline(0.5, color=plotting.GREY, linewidth=0.8, linestyle="--")
    paired.set(xlim=(0, 1), ylim=(0, 1.05), yticks=[], ylabel="belief, scaled to its peak")
    paired.set_xlabel(f"share of wins for {plotting.label(best['setup'])}")
    plotting.in_percent(paired.xaxis)
    paired.figure.legend(loc="outside upper right", ncols=min(len(records) - 1, 3))
