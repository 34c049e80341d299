"""Building a prior from a corpus, updating it, and saving it."""

import random
from math import lgamma
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import speller.api.priors
from speller import InputError, ModelError, Prior, Speller, correct
from speller.core.store import ModelFile, locate

SHOP = Path(__file__).parents[1] / "corpora" / "game-shop.txt"
FIXTURES = Path(__file__).parent / "fixtures"
DOMAINS = ["cooking", "fiction", "games", "law", "medicine", "software"]


@pytest.fixture(scope="module")
def shop():
    return Prior.from_files([SHOP])


def invented(count, seed=0):
    rng = random.Random(seed)
    return ["".join(rng.choices("bdfgklmnprstvzaeiou", k=11)) for _ in range(count)]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("mario cart", "mario kart"),
        ("Mortal Combat for sale", "Mortal Kombat for sale"),
        ("hollow night", "hollow knight"),
        ("splatoom", "splatoon"),
        ("zorblx quest", "zorblax quest"),
        ("Playstaton 5", "PlayStation 5"),
        ("kwest for the krown", "kwest for the krown"),
    ],
)
def test_a_small_corpus_fixes_its_own_terms(shop, typed, meant):
    assert Speller(shop).correct(typed) == meant


@pytest.mark.parametrize(
    "query",
    [
        "add to shopping cart",
        "wireles contoller",
        "a cart",
        "close combat",
        "a dark night",
        "recieve my refnd",
    ],
)
def test_a_small_corpus_leaves_ordinary_english_as_it_was(query):
    without_cart = [line for line in SHOP.read_text().splitlines() if "cart" not in line]
    assert Speller(Prior.from_texts(without_cart)).correct(query) == correct(query)


def test_the_posterior_is_a_dirichlet():
    english, prior = Prior.load("english"), Prior.from_texts(["kart kart race"], concentration=7)
    for word, count in [("kart", 2), ("race", 1), ("walrus", 0), ("blorpish", 0)]:
        expected = (count + 7 * english.probability(word)) / (3 + 7)
        assert prior.probability(word) == pytest.approx(expected, rel=1e-4)


def test_the_concentration_has_the_most_evidence():
    counts = {"the": 30, "kart": 20, "of": 9, "race": 5, "and": 8, "track": 3, "fun": 1, "a": 6}
    chosen = Prior.from_texts([f"{word} " * n for word, n in counts.items()]).info().concentration
    base = Prior.load("english").probability

    def evidence(alpha):
        seen = sum(lgamma(alpha * base(w) + n) - lgamma(alpha * base(w)) for w, n in counts.items())
        return seen + lgamma(alpha) - lgamma(alpha + sum(counts.values()))

    assert evidence(chosen.words) > max(evidence(chosen.words * 1.1), evidence(chosen.words / 1.1))


def test_typos_in_a_corpus_do_not_become_words():
    lines = ["Buy a wireless controller today."] * 40 + ["Buy a wireless contoller today."]
    prior = Prior.from_texts([*lines, "We recieve stock.", *["The glitchr mod is out."] * 4])
    assert prior.info().commonest_slips == ["contoller", "recieve"]
    fixed = Speller(prior).correct("We recieve a wireless contoller with the glitchr mod.")
    assert fixed == "We receive a wireless controller with the glitchr mod."


def test_the_usual_case_is_learned(shop):
    words = ["playstation", "ZELDA", "The", "amiibo", "london"]
    assert list(map(shop.usual_case, words)) == ["PlayStation", "Zelda", "the", "amiibo", "London"]


def test_a_corpus_can_stand_alone_in_another_alphabet():
    text = "Сегодня хорошая погода. Мы идём гулять в большой парк. В парке растут деревья. " * 20
    russian = Speller(Prior.from_texts([text], base=None))
    assert (
        russian.correct("Севодня хорошая погдоа, Mr Smiht.") == "Сегодня хорошая погода, Mr Smiht."
    )


def test_a_corpus_alone_never_proposes_an_obscenity():
    prior = Prior.from_texts(["Oh shit, the train is late again."] * 50, base=None)
    assert Speller(prior).correct("Oh shiit, the trian is late.") == "Oh shiit, the train is late."


lines = st.lists(
    st.sampled_from(SHOP.read_text().splitlines() + ["a contoller", "Teh END."]), max_size=9
)


@given(lines, lines)
@settings(max_examples=15)
def test_updating_in_steps_equals_updating_at_once(shop, first, second):
    stepwise, at_once = shop.update(first).update(second), shop.update(first + second)
    assert stepwise.info()[2:-1] == at_once.info()[2:-1]
    text = "mario cart and a contoller for teh swich"
    assert Speller(stepwise).explain(text) == Speller(at_once).explain(text)
    assert stepwise.probability("kart") == at_once.probability("kart")


def test_updating_a_large_prior_equals_building_it_whole(tmp_path):
    old = [" ".join(invented(16_000)), "The zorblax is here. " * 3]
    first, second = ["The zorblax met a quuxle."] * 3, ["A quuxle has a contoller."] * 2
    large = Prior.from_texts(old)
    large.update(first).save(tmp_path / "large.prior")
    stepwise = Prior.load(tmp_path / "large.prior").update(second)
    whole = Prior.from_texts(old + first + second, concentration=large.info().concentration)
    for word in ["zorblax", "quuxle", "contoller", "the", invented(1)[0]]:
        assert stepwise.probability(word) == pytest.approx(whole.probability(word), rel=1e-4)
    assert Speller(stepwise).correct("the zorblx met a quuxel") == "the zorblax met a quuxle"
    grown = stepwise.update([" ".join(invented(16_000, seed=1))])
    assert Speller(grown).correct("the zorblx met a quuxel") == "the zorblax met a quuxle"


def test_an_update_leaves_the_old_prior_as_it_was(shop):
    before = shop.probability("zorblax")
    assert shop.update(["zorblax"] * 50).probability("zorblax") > before
    assert shop.update([""]).probability("zorblax") == shop.probability("zorblax") == before


def test_a_saved_prior_carries_a_base_of_the_users(shop, tmp_path):
    shop.save(tmp_path / "shop.prior")
    Prior.from_texts(["The quuxle is new."] * 3, base=tmp_path / "shop.prior").save(tmp_path / "b")
    (tmp_path / "shop.prior").unlink()
    assert Speller(tmp_path / "b").correct("zorblx quest and quuxel") == "zorblax quest and quuxle"


def test_a_saved_prior_survives_a_new_release(shop, tmp_path, monkeypatch):
    shop.save(tmp_path / "shop.prior")
    monkeypatch.setattr(speller.api.priors, "LAYOUT", 99)
    later = Prior.load(tmp_path / "shop.prior")
    assert later.info()[:-1] == shop.info()[:-1]
    assert Speller(later).explain("mario cart") == Speller(shop).explain("mario cart")


def test_files_of_format_1_still_open():
    prior = Prior.load(FIXTURES / "format-1.prior")
    assert prior.info().sources == [("game-shop.txt", "text", 1409)]
    assert prior.probability("kart") == pytest.approx(
        20 / (1409 + prior.info().concentration.words), rel=1e-3
    )
    saved = Speller(prior, FIXTURES / "format-1.channel")
    assert saved.correct("mario cart is 0n sale") == "mario kart is on sale"


def test_pruning_keeps_the_commonest_within_the_budget():
    texts = [" ".join(invented(5000)), "The zorblax is here. " * 9]
    prior = Prior.from_texts(texts, max_bytes=60_000)
    assert prior.info().pruned
    assert 40_000 < prior.info().size <= 60_000
    assert Speller(prior).correct("The zorblx is here.") == "The zorblax is here."


@pytest.mark.parametrize("name", DOMAINS)
def test_a_built_in_domain_is_small_and_up_to_date(name):
    prior = Prior.load(name)
    assert prior.info().size == len(ModelFile.open(locate(name, "prior"), "prior").data) <= 2e6
    assert Speller(name).correct("Speling is hard.") == "Spelling is hard."


@pytest.mark.parametrize("name", DOMAINS)
def test_a_domain_does_not_swallow_everyday_words(name):
    text = (
        "I'd like that. Long ago it was the centre. Five of us came. Calls are free, we realised."
    )
    assert Speller(name).correct(text) == text


def test_the_domain_changes_the_correction():
    tops = {name: Speller(name).suggest("stoe")[0].word for name in ["cooking", "law"]}
    assert tops["cooking"] != tops["law"]


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: Prior.from_texts([]), InputError, "no words"),
        (lambda: Prior.from_texts(["12 34"]), InputError, "no words"),
        (lambda: Prior.from_texts([b"a"]), TypeError, "must be a string"),
        (lambda: Prior.from_files([]), InputError, "no files"),
        (lambda: Prior.from_files(SHOP, kind="poem"), ValueError, "kind must be one of"),
        (lambda: Prior.from_texts(["a"], concentration=0), ValueError, "above zero"),
        (lambda: Prior.from_texts(["a"], max_bytes=10), InputError, "cannot fit"),
        (lambda: Prior.from_texts(["a"], base="klingon"), ModelError, "klingon"),
        (lambda: Prior.load(SHOP), ModelError, "not a speller prior"),
    ],
)
def test_bad_arguments_are_named(call, error, message):
    with pytest.raises(error, match=message):
        call()
