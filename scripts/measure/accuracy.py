"""How often a corrector is right, by the benchmark's own metric."""

from pathlib import Path
from statistics import fmean

from bench.peers import Fix
from bench.score import percent_right, score

from measure.sets import TEXTS, WORDS, pairs, plain_cases

# What CI holds the default to, as (least, most).
# Errors left per 100 typed; words broken per 10,000; the rest are percent right.
TARGETS = {
    "jfleg": (0, 28),
    "ewt": (0, 69),  # it rises with each right fix that the labels lack, such as "your going"
    "holbrook": (0, 60),
    "clean": (0, 3),
    "norvig": (91, 100),
    "aspell": (64, 100),
    "birkbeck": (52, 100),
    "cases": (95, 100),
}
UNPROMPTED = "norvig, correct()"
MOST_HELD_BACK = 4  # points by which correct(word) may trail the top suggestion


def accuracy(bench: Path, suggest: Fix, correct: Fix) -> dict[str, float]:
    figures = {}
    for name in TEXTS:
        rows = pairs(bench, name)
        total = score(rows, [correct(typed) for typed, _ in rows])
        figures[name] = total.left if total.errors else total.broken_per_10k
    for name in WORDS:
        figures[name] = _percent_right(pairs(bench, name), suggest)
    figures[UNPROMPTED] = _percent_right(pairs(bench, "norvig"), correct)
    figures["cases"] = 100 * fmean(correct(typed) == meant for typed, meant in plain_cases(bench))
    return figures


def missed_targets(figures: dict[str, float]) -> list[str]:
    targets = {**TARGETS, UNPROMPTED: (figures["norvig"] - MOST_HELD_BACK, 100)}
    return [
        f"{name} is {figures[name]:.1f}, outside {least:g} to {most:g}"
        for name, (least, most) in targets.items()
        if not least <= figures[name] <= most
    ]


def _percent_right(rows: list[tuple[str, str]], fix: Fix) -> float:
    return percent_right(rows, (fix(typed) for typed, _ in rows))
