"""Turns counts into rates with credible intervals. Each rate starts from a flat Beta."""

from bisect import bisect_right
from collections.abc import Iterable

lazy import numpy as np
lazy from scipy.special import betainc

from speller.bayes import Beta
from speller.experiments.scoring import Row, Run
from speller.experiments.setups import Record

# Of the bins for calibration. Below the first, a guess is no claim at all.
EDGES = [0.1, 0.25, 0.4, 0.55, 0.7, 0.85, 0.95, 0.99]
DRAWS = 20_000


def belief(successes: int, trials: int) -> Beta:
    return Beta(1 + successes, 1 + trials - successes)


def rate(name: str, successes: int, trials: int, scale: float = 1) -> Record:
    """The share seen and its 95% interval, or None with no trials."""
    if not trials:
        return dict.fromkeys([name, f"{name}_low", f"{name}_high"])
    share = successes / trials
    low, high = belief(successes, trials).interval()
    # After none or all, a central interval would leave out the likeliest rate.
    low, high = min(low, share), max(high, share)
    return {name: scale * share, f"{name}_low": scale * low, f"{name}_high": scale * high}


def probability_better(wins: int, losses: int) -> float:
    """That one wins more often than it loses, where two differ. Ties say nothing about that."""
    return float(betainc(1 + losses, 1 + wins, 0.5))


def text_scores(run: Run) -> Record:
    words = errors = fixed = broken = changes = right_changes = 0
    for row, made, wrong in zip(run.rows, run.changes, run.wrong, strict=True):
        words += len(row.right)
        errors += len(row.errors)
        fixed += len(row.errors - wrong)
        broken += len(wrong - row.errors)
        changes += len(made)
        right_changes += sum(bool(row.mended_by(c.start, c.end, c.replacement)) for c in made)
    whole = sum(map(Row.is_right_after, run.rows, run.changes, strict=True))
    return {
        "rows": len(run.rows),
        "words": words,
        "errors": errors,
        "fixed": fixed,
        "broken": broken,
        "changes": changes,
        **rate("rows_right", whole, len(run.rows)),
        **_left(words, errors, fixed, broken),
        **rate("precision", right_changes, changes),
        **rate("recall", fixed, errors),
        **rate("broken_per_10k", broken, words - errors, 1e4),
        "words_per_second": round(words / max(run.seconds, 1e-9)),
    }


def _left(words: int, errors: int, fixed: int, broken: int) -> Record:
    """Errors left per 100 typed. Its interval joins the beliefs about fixing and breaking."""
    if not errors:
        return rate("left", 0, 0)
    draw = np.random.default_rng(0).beta
    fixing, breaking = belief(fixed, errors), belief(broken, words - errors)
    draws = 1 - draw(fixing.alpha, fixing.beta, DRAWS)
    draws += draw(breaking.alpha, breaking.beta, DRAWS) * (words - errors) / errors
    left = 100 * (errors - fixed + broken) / errors
    low, high = (100 * np.quantile(draws, [0.025, 0.975])).tolist()
    return {"left": left, "left_low": min(low, left), "left_high": max(high, left)}


def calibration(guesses: Iterable[tuple[float, bool]]) -> Record:
    """Bins (probability, whether right). The error is the mean gap between stated and seen."""
    bins: list[list[tuple[float, bool]]] = [[] for _ in EDGES]
    for guess in guesses:
        if guess[0] >= EDGES[0]:
            bins[bisect_right(EDGES, guess[0]) - 1].append(guess)
    records = [
        {
            "from": low,
            "to": high,
            "guesses": len(held),
            "stated": sum(probability for probability, _ in held) / len(held),
            **rate("right", sum(right for _, right in held), len(held)),
        }
        for low, high, held in zip(EDGES, [*EDGES[1:], 1.0], bins, strict=True)
        if held
    ]
    gap = sum(r["guesses"] * abs(r["stated"] - r["right"]) for r in records)
    error = gap / sum(map(len, bins)) if records else None
    return {"calibration_error": error, "calibration": records}
