"""Batches, pandas, pickling and a Dask cluster."""

import itertools
import math
import pickle
from pathlib import Path

import dask.bag
import pandas as pd
import pytest
from distributed import Client

from speller import Prior, Speller, correct

SHOP = (Path(__file__).parents[1] / "corpora" / "game-shop.txt").read_text("utf-8").splitlines()
ROWS = [f"Row {n} has a {word} in it." for n in range(2000) for word in ("mistkae", "cat", "lihgt")]


@pytest.mark.parametrize("jobs", [1, 3, None])
def test_correct_many_gives_the_single_core_result(speller, jobs):
    assert list(speller.correct_many(ROWS, jobs)) == list(map(correct, ROWS)) != ROWS


def test_correct_many_takes_an_endless_source(speller):
    fixed = speller.correct_many(itertools.repeat("A mistkae."), jobs=2)
    assert set(itertools.islice(fixed, 5000)) == {"A mistake."}


@pytest.mark.parametrize("dtype", [object, "string"])
def test_missing_values_pass_through(speller, dtype):
    series = pd.Series(["A mistkae.", None, math.nan, pd.NA, ""], dtype=dtype)
    for fixed in series.map(correct), pd.Series(speller.correct_many(series)):
        assert fixed.isna().tolist() == series.isna().tolist()
        assert fixed.dropna().tolist() == ["A mistake.", ""]


@pytest.mark.parametrize("prior", ["english", "medicine"])
def test_a_built_in_prior_pickles_by_name(prior):
    data = pickle.dumps(Speller(prior, caution=2, words=["Quorvex"]))
    assert len(data) < 200
    assert pickle.loads(data).correct("Quorvx is the anwser.") == "Quorvex is the answer."


def test_counts_add_up_to_the_prior_of_the_whole(tmp_path):
    shards = [Prior.count(part) for part in (SHOP[:50], [], SHOP[50:120], SHOP[120:])]
    priors = [Prior.from_texts(SHOP), Prior.from_counts(sum(shards)), Prior.from_counts(shards)]
    for number, prior in enumerate(priors):
        prior.save(tmp_path / str(number))
    assert len({path.read_bytes() for path in tmp_path.iterdir()}) == 1


def test_on_a_cluster(tmp_path):
    Prior.from_texts(SHOP).save(tmp_path / "shop.prior")
    shop = Speller(tmp_path / "shop.prior")
    (tmp_path / "shop.prior").unlink()
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with Client(n_workers=2, processes=True, local_directory=tmp_path, **options):
        queries = dask.bag.from_sequence(["mario cart", None] * 4, npartitions=4)
        fixed = queries.map(shop.correct).compute()
        counts = dask.bag.from_sequence(SHOP, npartitions=4).reduction(Prior.count, sum).compute()
    assert fixed == ["mario kart", None] * 4
    assert Prior.from_counts(counts).info() == Prior.from_texts(SHOP).info()
