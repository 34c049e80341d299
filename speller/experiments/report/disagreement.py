"""The report of `compare` on a text."""

from functools import partial
from math import log

from speller.experiments.mixing import View, by_word, mixed, weight_of
from speller.experiments.report import plotting
from speller.experiments.report.page import Axes, Page, Plot, ReportTable, counted
from speller.experiments.setups import Record

PLOTTED = 12  # words
TICKS = {1e-6: "0.0001%", 1e-4: "0.01%", 0.01: "1%", 0.1: "10%", 0.5: "50%", 0.9: "90%"}
TICKS |= {0.99: "99%", 0.9999: "99.99%"}
HEADER = ["under", "candidate c", "prior P(c)", "P(w|c)", "posterior", ""]
SCALE = (
    "P(c) takes in the context, and has one scale for all the rows of a table. The posterior is in"
    " proportion to P(c) times P(w|c)."
)


def disagreement_page(records: list[Record], names: list[str], outputs: list[str]) -> Page:
    """`outputs` has each setup's version of the text, if it is short enough to show."""
    words = list(by_word(records))
    who = f"{', '.join(names[:-1])} and {names[-1]}"
    count = f"disagree on {counted(len(words), 'word')}. {SCALE}"
    page = Page(
        "Where the corrections differ", [f"{who} {count if words else 'agree on every word.'}"]
    )
    if outputs:
        rows = [[name, output] for name, output in zip(names, outputs, strict=True)]
        page.parts.append(ReportTable("Corrected", ["under", "text"], rows, align="<<"))
    for at, views in enumerate(words):
        first, typed = views[0], views[0][0]["typed"]
        flips = [view for view in views if view[0]["flips_at"] is not None]
        rows = [_row(record, record is view[0]) for view in views for record in view]
        note = " ".join(_flip(first, view) for view in flips)
        page.parts.append(ReportTable(first[0]["context"], HEADER, rows, note, "<<>>><"))
        if at < PLOTTED:
            note = "Left: each candidate's posterior." if flips else ""
            note += " Right: the same as the mixture shifts, with the flip marked." * bool(flips)
            draw = partial(_draw, views, flips[0] if flips else None)
            size = (7.2, max(2.8, 0.3 * len(views) + 1))
            page.parts.append(
                Plot(f"What was meant by “{typed}”?", note, draw, 1 + bool(flips), size)
            )
    return page


def share(weight: float) -> str:
    """With two digits of whichever is less: the weight, or what it leaves."""
    least = max(min(weight, 1 - weight), 1e-12)
    return f"{weight:.{max(int(-log(least, 10)), 0)}%}"


def draw_sweep(axes: Axes, first: View, second: View) -> None:
    flip = second[0]["flips_at"]
    middle = log(flip / (1 - flip))
    low, high = min(middle - 5, -3), max(middle + 5, 3)
    log_odds = [low + (high - low) * step / 120 for step in range(121)]
    posteriors = [mixed(first, second, weight_of(x))[0] for x in log_odds]
    for at, candidate in enumerate(posteriors[0]):
        line = [each[candidate] for each in posteriors]
        axes.plot(log_odds, line, color=plotting.colour(at), linewidth=1.8)
    axes.axvline(middle, color=plotting.GREY, linewidth=0.8, linestyle="--")
    axes.text(middle, 1.05, f"flips at {share(flip)}", ha="center", va="bottom")
    ticks = {log(weight / (1 - weight)): name for weight, name in TICKS.items()}
    ticks = {x: name for x, name in ticks.items() if high - low < 16 or name not in ("10%", "90%")}
    axes.set_xticks(list(ticks), list(ticks.values()))
    axes.set(xlim=(low, high), ylim=(-0.03, 1.03), ylabel="posterior")
    one, other = (plotting.label(view[0]["setup"]) for view in (first, second))
    axes.set_xlabel(f"weight of {other},\nmixed into {one}")
    plotting.in_percent(axes.yaxis)


def _row(record: Record, named: bool) -> list[str]:
    candidate = record["candidate"]
    name = candidate + " (as typed)" * (candidate == record["typed"])
    numbers = ["not proposed", "", ""]
    if record["likelihood"] is not None:
        numbers = [f"{record[key]:.2e}" for key in ("prior_probability", "likelihood")]
        numbers.append(f"{record['posterior']:.1%}")
    elif candidate == record["chosen"]:
        numbers[0] = "not weighed"
    return [record["setup"] * named, name, *numbers, "chosen" * (candidate == record["chosen"])]


def _flip(first: View, second: View) -> str:
    weight = second[0]["flips_at"]
    after = mixed(first, second, weight)[1]
    onward = f", on the way to {second[0]['chosen']}" * (after != second[0]["chosen"])
    return (
        f"Mixed into {first[0]['setup']}, {second[0]['setup']} flips {first[0]['chosen']} to"
        f" {after} at a weight of {share(weight)}{onward}."
    )


def _draw(views: list[View], flipping: View | None, bars: Axes, sweep: Axes = None) -> None:
    done = [0.0] * len(views)
    for at, records in enumerate(zip(*views, strict=True)):
        name = plotting.label(records[0]["candidate"]) + " (as typed)" * (at == 0)
        widths = [record["posterior"] for record in records]
        bars.barh(range(len(views)), widths, 0.55, done, color=plotting.colour(at), label=name)
        done = [start + width for start, width in zip(done, widths, strict=True)]
    rest = [max(1 - start, 0) for start in done]
    bars.barh(range(len(views)), rest, 0.55, done, color="#D9D9D9", label="any other")
    plotting.by_name(bars, [view[0]["setup"] for view in views])
    bars.set(xlim=(0, 1), xlabel="posterior")
    plotting.in_percent(bars.xaxis)
    bars.figure.legend(loc="outside upper center", ncols=5)
    if flipping:
        draw_sweep(sweep, views[0], flipping)
