"""Conjugate updating: a Beta for a rate, a Dirichlet's evidence, and polynomial regression."""

from speller.bayes.beta import Beta
lazy from speller.bayes.regression import Polynomial, fit_polynomial  # correcting needs no NumPy

__all__ = ["Beta", "Polynomial", "fit_polynomial"]
