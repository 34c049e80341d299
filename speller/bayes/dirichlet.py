"""How much to trust a base distribution, judged by the evidence.

Under a Dirichlet prior with mean `base` and concentration α, the posterior mean is
(count + α·base) / (total + α). The evidence is the probability of the counts with the unknown
distribution integrated out. It is high for a small α if the counts are unlike the base.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import gammaln


def log_evidence(
    alpha: float, counts: NDArray[Any], base: NDArray[Any], totals: NDArray[Any]
) -> float:
    """For one or more distributions that share α.

    `counts` and `base` cover every outcome that was seen, and `totals` has a sum for each
    distribution.
    """
    seen = gammaln(alpha * base + counts) - gammaln(alpha * base)
    return float(seen.sum() + (gammaln(alpha) - gammaln(alpha + totals)).sum())


def best_concentration(
    counts: NDArray[Any], base: NDArray[Any], totals: NDArray[Any], low: float, high: float
) -> float:
    """The α in that range with the most evidence, to about 1%, on grids that close in on it."""
    for points in (9, 7, 7, 7, 7, 7):
        grid = np.geomspace(low, high, points)
        best = int(np.argmax([log_evidence(alpha, counts, base, totals) for alpha in grid]))
        low, high = grid[max(best - 1, 0)], grid[min(best + 1, points - 1)]
    return float(f"{grid[best]:.3g}")
