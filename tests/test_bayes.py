import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from speller.bayes import Beta

tosses = st.lists(st.booleans(), max_size=30)


def test_heads_heads_tails():
    belief, w = Beta(1, 1).update([1, 1, 0]), np.linspace(0, 1, 11)
    assert belief.pdf(w) == pytest.approx(12 * w**2 * (1 - w))
    assert (belief.pdf(0.5), belief.pdf(2), belief.mean()) == pytest.approx((1.5, 0, 0.6))


@given(tosses, tosses)
def test_the_posterior_is_the_next_prior(first, second):
    assert Beta().update(first).update(second) == Beta().update(first + second)


@given(tosses)
def test_the_interval_holds_its_mass(outcomes):
    belief = Beta().update(outcomes)
    rates = np.linspace(*belief.interval(0.9), 2001)
    middles = (rates[1:] + rates[:-1]) / 2
    assert (belief.pdf(middles) * np.diff(rates)).sum() == pytest.approx(0.9, abs=1e-3)


def test_it_pickles():
    assert pickle.loads(pickle.dumps(Beta(2, 3.5))) == Beta(2, 3.5)


@pytest.mark.parametrize(
    "call", [lambda: Beta(0, 1), lambda: Beta().update([2]), lambda: Beta().interval(1)]
)
def test_bad_values_are_refused(call):
    with pytest.raises(ValueError):
        call()


def test_the_corrector_is_bolder_in_messy_text(speller):
    def doubt(text):
        return next(
            c.probability for d in speller.explain(text) for c in d.candidates if c.word == "their"
        )

    clean = "Yesterday my friends walked home because they had lost there coats."
    assert doubt("Yesterdy my freinds walkd home becuase they had lost there coats.") > doubt(clean)
