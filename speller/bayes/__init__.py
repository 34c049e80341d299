"""Conjugate updating: a Beta for a rate, and the evidence for a Dirichlet's concentration."""

from speller.bayes.beta import Beta

__all__ = ["Beta"]
