"""Conjugate updating: a Beta for a rate, a Dirichlet's evidence, and polynomial regression."""

from typing import TYPE_CHECKING

from speller.bayes.beta import Beta

if TYPE_CHECKING:
    from speller.bayes.regression import Polynomial, fit_polynomial

__all__ = ["Beta", "Polynomial", "fit_polynomial"]


def __getattr__(name: str) -> object:
    """Regression needs NumPy, which correcting text must not wait for."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from speller.bayes import regression

    return getattr(regression, name)
