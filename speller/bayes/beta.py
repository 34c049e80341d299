"""Belief about a rate. It is compiled because the ranker asks it for each passage's typo rate."""

from collections.abc import Iterable
from math import inf
from typing import Any


class Beta:
    """Beta(alpha, beta): as if alpha - 1 successes and beta - 1 failures had been seen.

    The default is flat. It never changes: `update` returns the posterior, which is the next prior.
    """

    def __init__(self, alpha: float = 1.0, beta: float = 1.0) -> None:
        if not (0 < alpha < inf and 0 < beta < inf):
            raise ValueError(f"alpha and beta must be above zero, not {alpha} and {beta}")
        self.alpha, self.beta = alpha, beta

    def update(self, outcomes: Iterable[int]) -> Beta:
        """The posterior after trials that each came out 1 (or True) or 0."""
        successes = failures = 0
        for outcome in outcomes:
            if outcome == 1:
                successes += 1
            elif outcome == 0:
                failures += 1
            else:
                raise ValueError(f"an outcome must be 0 or 1, not {outcome!r}")
        return Beta(self.alpha + successes, self.beta + failures)

    def mean(self) -> float:
        return self.mean_after(0, 0)

    def mean_after(self, successes: float, trials: float) -> float:
        """The mean that the posterior would have. The counts may be fractions."""
        return (self.alpha + successes) / (self.alpha + self.beta + trials)

    def pdf(self, rate: Any) -> Any:
        """The density at a rate, or at each of an array of rates."""
        import numpy as np  # correcting text never needs these
        from scipy.special import betaln, xlog1py, xlogy

        rate = np.asarray(rate, float)
        log_density = xlogy(self.alpha - 1, rate) + xlog1py(self.beta - 1, -rate)
        density = np.exp(log_density - betaln(self.alpha, self.beta))
        density = np.where((rate < 0) | (rate > 1), 0, density)
        return density if density.ndim else float(density)

    def interval(self, mass: float = 0.95) -> tuple[float, float]:
        """The central credible interval that holds that much of the belief."""
        from scipy.special import betaincinv

        if not 0 < mass < 1:
            raise ValueError(f"mass must be between 0 and 1, not {mass}")
        low, high = betaincinv(self.alpha, self.beta, [(1 - mass) / 2, (1 + mass) / 2])
        return float(low), float(high)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Beta) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash((self.alpha, self.beta))

    def __reduce__(self) -> tuple[type[Beta], tuple[float, float]]:
        return Beta, (self.alpha, self.beta)

    def __repr__(self) -> str:
        return f"Beta({self.alpha:g}, {self.beta:g})"
