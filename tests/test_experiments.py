"""speller.experiments, through its functions."""

import json
import re
from collections import Counter
from difflib import SequenceMatcher
from math import log
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from speller import InputError, Prior, Speller, experiments
from speller.bayes import Beta

SHOP = Path(__file__).parents[1] / "corpora" / "game-shop.txt"
CAUSES = ["unknown", "never_proposed", "outranked", "held_back"]
RECIPE = "Whisk the eggs with butter and flour, then simmer the sauce and bake the dough."
TYPOS = [("speling", "spelling"), ("recieve", "receive"), ("freind", "friend"), ("wich", "which")]


@pytest.fixture(scope="module")
def shop():
    return Prior.from_files(SHOP)


def assert_plain(records):
    assert json.loads(json.dumps(records, allow_nan=False)) == records
    assert len(pd.DataFrame(records)) == len(records) > 0


def test_text_is_scored_by_what_is_fixed_and_broken():
    scores = experiments.evaluate(
        [
            ("I dont beleive it.", "I don't believe it."),
            ("We saw a cat.", "We saw a dog."),
            ("This is my freind.", "This is my freind."),
        ]
    )
    assert [scores[key] for key in ("words", "errors", "fixed", "broken")] == [12, 3, 2, 1]
    assert scores["left"] == pytest.approx(200 / 3)
    assert scores["precision"] == scores["recall"] == pytest.approx(2 / 3)
    assert (scores["recall_low"], scores["recall_high"]) == Beta(3, 2).interval()
    assert scores["left_low"] < scores["left"] < scores["left_high"]
    assert scores["mistakes"][1]["context"] == "This is my [freind]."
    assert_plain([scores])


def test_text_with_no_errors_has_no_errors_left():
    scores = experiments.evaluate([("All is well.", "All is well.")])
    assert scores["left"] is scores["recall"] is scores["precision"] is None
    assert scores["broken_per_10k"] == 0 < scores["broken_per_10k_high"]


pieces = st.sampled_from(
    "the teh a alot lot İn it's its don’t dont freind to day 3 - é _x .".split()
)
sentences = st.lists(pieces, max_size=8).map(" ".join)


@given(st.lists(st.tuples(sentences, sentences), min_size=1, max_size=4))
@settings(max_examples=60)
def test_scores_agree_with_the_definition(speller, pairs):
    def has(meant, text):
        right, found = (
            re.findall(r"[\w\u0307]+(?:'\w+)*", t.lower().replace("’", "'")) for t in (meant, text)
        )
        blocks = SequenceMatcher(None, right, found, autojunk=False).get_matching_blocks()
        return {block.a + i for block in blocks for i in range(block.size)}

    pairs = [*pairs, ("a b", "a b")]
    scores, expected = experiments.evaluate(pairs), Counter()
    for typed, meant in pairs:
        before, after = has(meant, typed), has(meant, speller.correct(typed))
        expected["errors"] += len(has(meant, meant) - before)
        expected["fixed"] += len(after - before)
        expected["broken"] += len(before - after)
    assert {key: scores[key] for key in expected} == dict(expected)
    assert sum(scores[cause] for cause in CAUSES) == scores["errors"] - scores["fixed"]


@pytest.mark.parametrize(
    ("typed", "meant", "caution", "cause"),
    [
        ("We use Quorvx here.", "We use Quorvex here.", 1.5, "unknown"),
        ("We saw a cat here.", "We saw a hippopotamus here.", 1.5, "never_proposed"),
        ("We saw cat here.", "We saw a cat here.", 1.5, "never_proposed"),
        ("She is a famous acress.", "She is a famous across.", 1.5, "outranked"),
        ("She is a famous acress.", "She is a famous actress.", 1e12, "held_back"),
    ],
)
def test_each_miss_has_its_cause(typed, meant, caution, cause):
    scores = experiments.evaluate([(typed, meant)], caution=caution)
    assert [mistake["cause"] for mistake in scores["mistakes"]] == [cause]
    assert scores[cause] == 1


def test_words_are_scored_by_their_suggestions(speller):
    second, ninth = (speller.suggest("acress", 9)[at].word for at in (1, 8))
    pairs = [("Speling", "spelling"), ("acress", second), ("acress", ninth), ("cat", "xylophone")]
    scores = experiments.evaluate(pairs)
    assert [scores[key] for key in ("top1", "top5", "candidate_recall")] == [0.25, 0.5, 0.75]
    assert sum(bin["guesses"] * bin["right"] for bin in scores["calibration"]) == pytest.approx(1)


def test_synthetic_pairs_are_seeded_and_labelled():
    texts = [f"{RECIPE} See https://example.org/about"] * 40
    first, again, other = (experiments.synthesize(texts, rate=0.1, seed=s) for s in (1, 1, 2))
    assert first.pairs == again.pairs != other.pairs
    assert all(typed.endswith("https://example.org/about") for typed, _ in first.pairs)
    scores = experiments.evaluate(first)
    assert scores["synthetic"] and scores["errors"] == 64


def test_synthetic_typos_follow_the_channel():
    def drawn(channel):
        return Counter(t for t, _ in experiments.synthesize(["until"] * 1000, channel).pairs)

    assert drawn("learned")["untill"] > 50 > 3 * max(drawn("distance").values())


def test_compare_text_shows_each_sum_and_the_flip(shop):
    text, priors = "is mario cart in my shoping cart", {"english": "english", "shop": shop}
    records = experiments.compare_text(text, priors)
    assert_plain(records)
    assert {(r["start"], r["setup"], r["chosen"]) for r in records} == {
        (9, "english", "cart"),
        (9, "shop", "kart"),
    }
    for r in records:
        product = (r["prior_probability"] or 0) * (r["likelihood"] or 0)
        assert r["posterior"] == pytest.approx(product / r["evidence"], rel=1e-3)
    kart = next(r for r in records if (r["setup"], r["candidate"]) == ("shop", "kart"))
    assert kart["posterior"] == pytest.approx(Speller(shop).check(text)[0].probability)
    weights = [0, 0.99 * kart["flips_at"], kart["flips_at"], 1]
    swept = [r for r in experiments.sweep(records, weights) if r["candidate"] == "kart"]
    assert [r["chosen"] for r in swept] == ["cart", "cart", "kart", "kart"]
    assert swept[-1]["posterior"] == pytest.approx(kart["posterior"])


@given(sentences)
@settings(max_examples=40)
def test_compare_text_accounts_for_every_difference(speller, text):
    flat = Speller("flat", caution=0.3)
    records = experiments.compare_text(text, ["english", "flat"], caution=0.3)
    output = Speller(caution=0.3).correct(text)
    assert bool(records) == (output != flat.correct(text))
    assert all(r["typed"] == text[r["start"] : r["end"]] for r in records)


def test_compare_pairs_weighs_the_paired_outcomes():
    pairs = [*TYPOS, *((f"quorv{end}", f"quorve{end}") for end in "xzk")]
    words = Prior.from_texts(["quorvex quorvez quorvek"] * 20)
    english, own = experiments.compare_pairs(pairs, {"english": "english", "own": words})
    assert_plain([english, own])
    assert (own["wins"], english["wins"]) == ({"english": 3}, {"own": 0})
    assert own["probability_better"]["english"] == pytest.approx(15 / 16)
    assert english["probability_better"]["own"] == pytest.approx(1 / 16)


def test_what_is_compared():
    def names(*arguments):
        return [record["setup"] for record in experiments.compare_pairs(TYPOS, *arguments)]

    assert names("law") == ["flat", "law"]
    assert names("law", ["learned", "distance"]) == ["learned", "distance"]
    assert names(["law", "law"]) == ["law", "law (2)"]
    assert len(names(["law", "games"], ["learned", "distance"])) == 4


def test_select_finds_the_domain_despite_typos():
    ranking = experiments.select([RECIPE.replace("with", "wiht")])
    assert_plain(ranking)
    assert (ranking[0]["prior"], ranking[-1]["prior"]) == ("cooking", "flat")
    assert sum(record["posterior"] for record in ranking) == pytest.approx(1)
    assert len({record["words"] for record in ranking}) == 1


def test_the_evidence_is_the_product_of_the_words_probabilities():
    [english] = [
        r for r in experiments.select(["The cat, the Quorvex."]) if r["prior"] == "english"
    ]
    words = map(Prior.load("english").probability, ["the", "cat", "the", "quorvex"])
    assert english["log_evidence"] == pytest.approx(sum(map(log, words)))
    assert english["unknown"] == 0.25


def test_another_alphabet_costs_every_prior_the_same():
    priors = {"english": "english", "law": "law", "tiny": Prior.from_texts(["a cat"], base=None)}
    ranking = experiments.select(["καλημέρα κόσμε"], priors)
    assert len({record["log_evidence"] for record in ranking}) == 1


def test_occams_razor_cuts_both_ways():
    priors = {
        "narrow": Prior.from_texts(["whisk the eggs"] * 50, base=None),
        "right": Prior.from_texts([RECIPE] * 50, base=None),
        "wide": Prior.from_texts([RECIPE] * 50 + [SHOP.read_text("utf-8")] * 3, base=None),
    }
    right, wide, narrow = experiments.select([RECIPE], priors)
    assert [record["prior"] for record in (right, wide, narrow)] == ["right", "wide", "narrow"]
    assert wide["spread_bits"] > right["spread_bits"] + 1
    assert narrow["fit_bits"] > right["fit_bits"] + 1


def test_a_curve_rises_and_its_band_widens():
    records = experiments.curve(SHOP, base=None, points=5, rate=0.3)
    assert_plain(records)
    measured = [record for record in records if record["accuracy"] is not None]
    last, beyond = measured[-1], records[-1]
    assert len(measured) == 5 and last["accuracy"] > measured[0]["accuracy"]
    assert last["predicted_low"] < last["accuracy"] < last["predicted_high"]
    assert beyond["corpus_words"] == 10 * last["corpus_words"] < 10 * 1409
    widths = [r["predicted"] - r["predicted_low"] for r in (last, beyond)]
    assert widths[0] < widths[1] and beyond["synthetic"]


def test_a_curve_needs_enough_text():
    with pytest.raises(InputError, match="too short"):
        experiments.curve([RECIPE], TYPOS)


def test_trials_update_one_at_a_time():
    records = experiments.trial_sequence([1, 1, 0])
    assert [(r["alpha"], r["beta"]) for r in records] == [(1, 1), (2, 1), (3, 1), (3, 2)]
    many = experiments.trial_sequence([1, 0, 0, 0] * 2500, Beta(2, 2))
    assert_plain(many)
    assert len(many) < 300 and (many[-1]["alpha"], many[-1]["beta"]) == (2502, 7502)
    fixes = experiments.fix_sequence([*TYPOS[:2], ("cat", "dog")])
    assert [record["successes"] for record in fixes] == [0, 1, 2, 2]


def test_a_words_probability_goes_from_the_base_to_the_posterior(shop):
    first, *_, last = experiments.word_sequence(SHOP, ["Kart"])
    assert first["mean"] == pytest.approx(Prior.load("english").probability("kart"))
    assert last["mean"] == pytest.approx(shop.probability("kart"), rel=1e-4)
    assert last["mean_low"] < last["mean"] < last["mean_high"]


def test_a_combining_mark_is_part_of_its_word():
    scores = experiments.evaluate([("यह कीताब है", "यह किताब है")])
    assert (scores["words"], scores["errors"]) == (3, 1)
    [(typed, meant)] = experiments.synthesize(["किताब"]).pairs
    assert typed != meant
