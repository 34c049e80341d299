"""The report of `sequence`."""

from functools import partial
from itertools import groupby

lazy import numpy as np
lazy from matplotlib import colormaps

from speller.bayes import Beta
from speller.experiments.report import plotting
from speller.experiments.report.page import Axes, Page, Plot, ReportTable, counted, interval, origin
from speller.experiments.setups import Record

ROWS, CURVES = 12, 6
MOST_LINEAR = 200  # trials; more get a logarithmic axis
RAREST = 1e-10  # where a plot of words' probabilities ends


def trials_page(records: list[Record]) -> Page:
    last = records[-1]
    lead = (
        [origin(last), "A trial is one error, and a success is getting it right."]
        if "source" in last
        else []
    )
    lead.append(
        f"After {counted(last['trials'], 'trial')} the belief is {_beta(last)}: the rate is about"
        f" {last['mean']:.1%}, and with probability 95% it is {interval(last, 'mean')}."
    )
    rows = [
        [
            f"{r['trials']:,}",
            f"{r['successes']:,}",
            _beta(r),
            f"{r['mean']:.1%}",
            interval(r, "mean"),
        ]
        for r in _some(records, ROWS)
    ]
    header = ["trials", "successes", "belief", "mean", "95% interval"]
    note = "Each posterior is the next prior: a success adds one to the first number, and a failure"
    note += " to the second."
    caption = "Left: the density after each number of trials. Right: its mean and 95% interval."
    plot = Plot("The posterior sharpens", caption, partial(_draw_trials, records), 2)
    return Page(
        "A rate, as trials arrive", lead, [plot, ReportTable("Beliefs", header, rows, note, "")]
    )


def words_page(records: list[Record], corpus: str, base: str) -> Page:
    alpha = records[0]["alpha"] + records[0]["beta"]
    lead = (
        f"Reading {corpus} in order, starting from {base}, which counts as α = {alpha:,.0f} words."
    )
    rule = "A word's probability is (count + α · base) / (words read + α)."
    by_word = {word: list(found) for word, found in groupby(records, lambda r: r["word"])}
    note = "Lines are posterior means, and bands are 95% intervals. The model takes words to come"
    note += " independently, so a burst of one word can move the mean out of an earlier band."
    note += " Until a rare word is seen, its mean rests on a small chance that it is common."
    page = Page("A word's probability, as text arrives", [lead, rule])
    page.parts.append(Plot("The posterior sharpens", note, partial(draw_words, by_word)))
    for word, found in by_word.items():
        rows = [
            [f"{r['trials']:,}", f"{r['successes']:,}", f"{r['mean']:.2e}", _rare_interval(r)]
            for r in _some(found, ROWS)
        ]
        header = ["words read", "count", "probability", "95% interval"]
        page.parts.append(ReportTable(f"P({word})", header, rows, align=""))
    return page


def draw_words(by_word: dict[str, list[Record]], axes: Axes) -> None:
    for at, (word, records) in enumerate(by_word.items()):
        _draw_band(axes, records[1:], plotting.colour(at), plotting.label(word))
    values = [(r["mean"], r["mean_high"]) for records in by_word.values() for r in records]
    axes.set(xscale="log", yscale="log", xlabel="words read", ylabel="probability")
    axes.set_ylim(
        max(min(values)[0] / 10, RAREST), min(max(3 * max(map(max, values)), 100 * RAREST), 1)
    )
    plotting.in_powers_of_ten(axes.xaxis)
    plotting.in_powers_of_ten(axes.yaxis)
    axes.figure.legend(loc="outside right upper")


def _some(records: list[Record], most: int) -> list[Record]:
    """The first, the last, and others in about equal ratios of trials."""
    if len(records) <= most:
        return records
    wanted = [0, *(records[-1]["trials"] ** (step / (most - 2)) for step in range(most - 1))]
    nearest = (min(records, key=lambda record: abs(record["trials"] - n)) for n in wanted)
    return list({record["trials"]: record for record in nearest}.values())


def _beta(record: Record) -> str:
    return f"Beta({record['alpha']:.8g}, {record['beta']:.8g})"


def _rare_interval(record: Record) -> str:
    """Before a rare word is seen, nearly all the belief is that this corpus never uses it."""
    low, high = (
        f"{record[k]:.1e}" if record[k] > 1e-15 else "about 0" for k in ("mean_low", "mean_high")
    )
    return low if low == high else f"{low} to {high}"


def _draw_band(axes: Axes, records: list[Record], colour: str, name: str | None = None) -> None:
    trials, mean, low, high = (
        [record[key] for record in records] for key in ("trials", "mean", "mean_low", "mean_high")
    )
    low, high = ([max(value, RAREST / 10) for value in edge] for edge in (low, high))
    axes.fill_between(trials, low, high, color=colour, alpha=0.16, linewidth=0)
    axes.plot(trials, mean, color=colour, label=name)
    axes.margins(x=0)


def _draw_trials(records: list[Record], densities: Axes, path: Axes) -> None:
    shown, rates = _some(records, CURVES), np.linspace(0.001, 0.999, 999)
    for at, record in enumerate(shown):
        colour = colormaps["Blues"](0.35 + 0.65 * at / max(len(shown) - 1, 1))
        name = f"{record['successes']:,} of {record['trials']:,}" if record["trials"] else "prior"
        densities.plot(
            rates, Beta(record["alpha"], record["beta"]).pdf(rates), c=colour, label=name
        )
    densities.set(xlim=(0, 1), ylim=(0, None), xlabel="rate", ylabel="density")
    densities.legend(loc="upper left" if records[-1]["mean"] > 0.5 else "upper right")
    plotting.in_percent(densities.xaxis)
    long = records[-1]["trials"] > MOST_LINEAR
    _draw_band(path, records[long:], plotting.BLUE)
    path.set(xscale="log" if long else "linear", ylim=(0, 1), xlabel="trials", ylabel="rate")
    plotting.in_percent(path.yaxis)
    if long:
        plotting.in_powers_of_ten(path.xaxis)
    else:
        path.locator_params(axis="x", integer=True)
