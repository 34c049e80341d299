"""Bayesian polynomial regression, after Bishop, Pattern Recognition and Machine Learning, ch. 3.

    y = w0 + w1·x + ... + wM·x^M + noise        w ~ Normal(0, 1/α)        noise ~ Normal(0, 1/β)

The posterior over the weights is Gaussian. The evidence is the probability of the points with the
weights integrated out, so a degree that could have fitted anything scores low.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from math import inf
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
# Where the evidence looks for each standard deviation, relative to the size of y.
WEIGHT_SCALES = np.geomspace(1e-3, 1e4, 141)
NOISE_SCALES = np.geomspace(1e-4, 2, 173)


@dataclass(frozen=True)
class Polynomial:
    """A posterior. `mean` and `covariance` are of the weights, the constant first."""

    degree: int
    alpha: float
    beta: float
    mean: Array
    covariance: Array
    log_evidence: float

    def predict(self, x: ArrayLike) -> tuple[Any, Any]:
        """The mean and the standard deviation of a new y at each x, noise included."""
        powers = np.asarray(x, float)[..., None] ** np.arange(self.degree + 1)
        variance = ((powers @ self.covariance) * powers).sum(-1)
        return powers @ self.mean, np.sqrt(np.maximum(variance, 0) + 1 / self.beta)


def fit_polynomial(
    x: ArrayLike,
    y: ArrayLike,
    degree: int | Iterable[int] = range(10),
    alpha: float | None = None,
    beta: float | None = None,
    least_noise: float = 0.0,
) -> Polynomial:
    """The evidence chooses among several degrees, and each precision that is None.

    An `alpha` of zero is no prior at all: least squares. `least_noise` is a floor under the
    standard deviation that the evidence may choose.
    """
    xs, ys = np.asarray(x, float), np.asarray(y, float)
    if xs.ndim != 1 or xs.shape != ys.shape or not len(xs) or not np.isfinite(np.r_[xs, ys]).all():
        raise ValueError("x and y must be finite numbers, and as many of one as of the other")
    if not (alpha is None or 0 <= alpha < inf) or not (beta is None or 0 < beta < inf):
        raise ValueError(f"alpha must be at least zero and beta above it, not {alpha} and {beta}")
    degrees = list(degree) if isinstance(degree, Iterable) else [degree]
    if not degrees or min(degrees) < 0:
        raise ValueError(f"a degree must be zero or more, not {degree}")
    if alpha == 0 and (beta is None or len(degrees) > 1):
        raise ValueError("with no prior there is no evidence: give beta and one degree")
    size = float(np.sqrt(np.mean(ys**2))) or 1.0
    alphas = (size * WEIGHT_SCALES) ** -2 if alpha is None else np.array([alpha], float)
    noises = np.maximum(size * NOISE_SCALES, least_noise)
    betas = noises**-2 if beta is None else np.array([beta], float)
    fits = (_fit(xs, ys, int(each), alphas, betas) for each in degrees)
    return max(fits, key=lambda fit: fit.log_evidence)


def _fit(x: Array, y: Array, degree: int, alphas: Array, betas: Array) -> Polynomial:
    """Works along the design's singular vectors, where every covariance is diagonal."""
    design = np.vander(x, degree + 1, increasing=True)
    left, singular, right = np.linalg.svd(design, full_matrices=len(x) <= degree)
    along = left.T @ y
    alpha, beta, log_evidence = alphas[0], betas[0], -inf
    if alpha:
        variances = singular**2 / alphas[:, None, None] + 1 / betas[:, None]
        surprise = (np.log(variances) + along**2 / variances).sum(-1)
        surprise += betas * np.sum((y - left @ along) ** 2) - (len(y) - len(along)) * np.log(betas)
        a, b = np.unravel_index(np.argmin(surprise), surprise.shape)
        alpha, beta = alphas[a], betas[b]
        log_evidence = -0.5 * float(surprise[a, b] + len(y) * np.log(2 * np.pi))
    elif len(set(x)) <= degree:
        raise ValueError(f"with no prior, degree {degree} needs {degree + 1} different x")
    unseen = (0, degree + 1 - len(singular))  # directions that no point constrains
    precisions = alpha + beta * np.pad(singular, unseen) ** 2
    mean = right.T @ (beta * np.pad(singular * along, unseen) / precisions)
    covariance = (right.T / precisions) @ right
    return Polynomial(degree, float(alpha), float(beta), mean, covariance, log_evidence)
