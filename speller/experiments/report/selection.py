"""The report of `select`."""

from functools import partial

from speller.experiments.report import plotting
from speller.experiments.report.page import Axes, Page, Plot, ReportTable, chance, counted
from speller.experiments.setups import Record, shortened

HEADER = ["prior", "bits per word", "= fit", "+ spread", "bet on these words", "unknown"]
HEADER += ["ln evidence", "posterior"]
NOTE = (
    "Fewer bits is better. A prior has a fixed amount of probability to bet. Spread is the price of"
    " what it bet on words that the sample never uses, which is Occam's razor. Fit is the cost of"
    " the words if it had bet on no others. Unknown words are paid for letter by letter."
)


def selection_page(records: list[Record]) -> Page:
    names = [record["prior"] for record in records]
    records = [record | {"prior": shortened(record["prior"], names)} for record in records]
    best, second, *_ = records
    lead = second["bits_per_word"] - best["bits_per_word"]
    margin = f"{lead:.2g} bits a word ahead of" if lead else "level with"
    verdict = f"The most evidence is for {best['prior']}, {margin} {second['prior']}."
    sample = f"Sample: {best['source']}, {counted(best['words'], 'word')}."
    rows = [
        [
            record["prior"],
            *(f"{record[k]:.2f}" for k in ("bits_per_word", "fit_bits", "spread_bits")),
        ]
        + [f"{record['on_sample']:.2%}", f"{record['unknown']:.1%}"]
        + [f"{record['log_evidence']:,.0f}", chance(record["posterior"])]
        for record in records
    ]
    note = "A prior that is too narrow pays in fit, and one that is too wide pays in spread."
    size = (7.2, 0.34 * len(records) + 1.1)
    return Page(
        "Which prior explains this text?",
        [sample, verdict],
        [
            ReportTable("Priors, best first", HEADER, rows, NOTE),
            Plot("Occam's razor", note, partial(_draw, records), size=size),
        ],
    )


def _draw(records: list[Record], axes: Axes) -> None:
    places, fits = range(len(records)), [record["fit_bits"] for record in records]
    spreads = [record["spread_bits"] for record in records]
    axes.barh(places, fits, 0.62, color=plotting.BLUE, label="fit: the cost of the sample's words")
    name = "spread: the price of expecting others"
    bars = axes.barh(places, spreads, 0.62, fits, color=plotting.AMBER, label=name)
    axes.bar_label(bars, [f"{record['bits_per_word']:.2f}" for record in records], padding=4)
    plotting.by_name(axes, [record["prior"] for record in records])
    axes.set(
        xlim=(0, 1.08 * records[-1]["bits_per_word"]), xlabel="bits per word (fewer is better)"
    )
    axes.figure.legend(loc="outside upper center", ncols=2)
