"""Fits a learning curve by Bayesian polynomial regression.

The polynomial is in size ** (-1/3). Returns diminish as a power of the size, and on that axis an
endless corpus is only a short step beyond the last point, so a forecast cannot run away.
"""

import numpy as np
from numpy.typing import ArrayLike

from speller.bayes import fit_polynomial
from speller.experiments.setups import Record

POWER = -1 / 3
HIGHEST_DEGREE = 3  # higher ones forecast worse
ARM = 1.96  # standard deviations, for 95%
KEYS = ["predicted", "predicted_low", "predicted_high"]


class Forecast:
    def __init__(self, records: list[Record]) -> None:
        """Takes the records of `curve`, and uses those that were measured on some of the corpus."""
        self.points = [r for r in records if r["corpus_words"] and r["accuracy"] is not None]
        sizes, y, low, high = (
            np.array([point[key] for point in self.points], float)
            for key in ("corpus_words", "accuracy", "accuracy_low", "accuracy_high")
        )
        self._sizes, self._level, self._luck = sizes, y.mean(), (high - low) / (2 * ARM)
        step = 1 / self.points[0]["trials"]  # points that happen to agree are still that coarse
        self._fits = [
            fit_polynomial(self._x(sizes), y - self._level, degree, least_noise=step / 2)
            for degree in range(min(HIGHEST_DEGREE, len(y) - 2) + 1)
        ]
        evidence = np.array([fit.log_evidence for fit in self._fits])
        odds = np.exp(evidence - evidence.max())
        self.beliefs, self.degree = odds / odds.sum(), int(evidence.argmax())

    def at(self, size: float, luck: bool = True) -> Record:
        """The best degree's prediction. Its band also allows for the other degrees, by their
        evidence, and for the `luck` of the test pairs, which all the points share.
        """
        if not size:
            return dict.fromkeys(KEYS)
        means, deviations = np.array([fit.predict(self._x(size)) for fit in self._fits]).T
        variance = self.beliefs @ (deviations**2 + (means - means[self.degree]) ** 2)
        arm = ARM * np.hypot(np.sqrt(variance), luck * np.interp(size, self._sizes, self._luck))
        values = self._level + means[self.degree] + np.array([0, -arm, arm])
        return dict(zip(KEYS, np.minimum(values, 1).tolist(), strict=True))

    def _x(self, size: ArrayLike) -> ArrayLike:
        """From -1 at the smallest size measured to 1 at the largest."""
        first, last = self._sizes[[0, -1]] ** POWER
        return 2 * (np.asarray(size) ** POWER - first) / (last - first or 1) - 1
