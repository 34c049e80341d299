"""Bayesian polynomial regression, on ten noisy points of sin 2πx."""

import subprocess
import sys

import numpy as np
import pytest
from scipy.stats import multivariate_normal

from speller.bayes import fit_polynomial

X = np.linspace(0, 1, 10)
NOISE = 0.25
ALPHA, BETA = 5e-3, NOISE**-2
FINE = np.linspace(0, 1, 200)


@pytest.fixture(params=range(5))
def y(request):
    return np.sin(2 * np.pi * X) + np.random.default_rng(request.param).normal(0, NOISE, len(X))


def error(fit):
    return np.sqrt(np.mean((fit.predict(FINE)[0] - np.sin(2 * np.pi * FINE)) ** 2))


def test_degree_nine_overfits_without_the_prior(y):
    bare, tamed = (fit_polynomial(X, y, 9, alpha, BETA) for alpha in (0, ALPHA))
    assert bare.predict(X)[0] == pytest.approx(y, abs=1e-6)
    assert abs(bare.mean).max() > 100 * abs(tamed.mean).max()
    assert error(bare) > error(tamed)


@pytest.mark.parametrize("degree", [0, 3, 9, 14])
def test_the_posterior_mean_is_ridge_regression(y, degree):
    design = np.vander(X, degree + 1, increasing=True)
    penalised = design.T @ design + ALPHA / BETA * np.eye(degree + 1)
    fit = fit_polynomial(X, y, degree, ALPHA, BETA)
    assert fit.mean == pytest.approx(np.linalg.solve(penalised, design.T @ y), abs=1e-6)
    assert fit.covariance == pytest.approx(np.linalg.inv(BETA * penalised), abs=1e-6)
    marginal = multivariate_normal(cov=design @ design.T / ALPHA + np.eye(len(X)) / BETA)
    assert fit.log_evidence == pytest.approx(marginal.logpdf(y))


def test_the_evidence_prefers_a_low_degree(y):
    best = fit_polynomial(X, y, range(10), ALPHA, BETA)
    assert 3 <= best.degree <= 5
    assert best.log_evidence > fit_polynomial(X, y, 9, ALPHA, BETA).log_evidence


def test_the_evidence_finds_the_noise_and_the_band_covers_new_points():
    rng = np.random.default_rng(0)
    x = rng.uniform(-1, 1, 1200)
    y = 1 + 2 * x - 3 * x**2 + rng.normal(0, 0.5, len(x))
    fit = fit_polynomial(x[:200], y[:200])
    mean, deviation = fit.predict(x[200:])
    assert fit.degree == 2
    assert fit.beta**-0.5 == pytest.approx(0.5, rel=0.15)
    assert np.mean(abs(y[200:] - mean) < 1.96 * deviation) == pytest.approx(0.95, abs=0.03)
    assert fit.predict(10)[1] > 5 * fit.predict(0)[1]


@pytest.mark.parametrize(
    "arguments",
    [([], []), ([1, 2], [1]), ([1], [np.nan]), (X, X, -1), (X, X, 3, -1), (X, X, 10, 0, 1)],
)
def test_bad_arguments(arguments):
    with pytest.raises(ValueError):
        fit_polynomial(*arguments)


def test_importing_loads_no_numpy():
    program = "import speller.bayes, speller.cli.compare, sys; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert not loaded & {"numpy", "scipy", "matplotlib"}
