"""suggest, check and explain."""

from math import exp

import pytest

from speller import Correction, Prior


@pytest.mark.parametrize("word", ["the", "thee", "peace", "colour", "London", "don’t", "a"])
def test_a_right_word_comes_first(speller, word):
    assert speller.suggest(word)[0].word == word


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("speling", "spelling"), ("Speling", "Spelling"), ("alot", "a lot"), (" teh\n", "the")],
)
def test_a_typo_has_its_word_first(speller, typed, meant):
    assert speller.suggest(typed)[0].word == meant


@pytest.mark.parametrize("typed", ["42", "https://example.org", "привет"])
def test_a_non_word_is_its_own_only_suggestion(speller, typed):
    assert [(s.word, s.probability) for s in speller.suggest(typed)] == [(typed, 1)]


def test_nothing_is_suggested_for_nothing(speller):
    assert speller.suggest("") == []


def test_suggestions_follow_bayes_rule(speller):
    suggestions = speller.suggest("acress", 12)
    assert len({s.word for s in suggestions}) == 12
    assert suggestions == sorted(suggestions, key=lambda s: -s.probability)
    assert 0.5 < sum(s.probability for s in suggestions) <= 1
    totals = [exp(s.log_prior + s.log_likelihood) / s.probability for s in suggestions]
    assert totals == pytest.approx([totals[0]] * 12, rel=1e-4)
    assert speller.suggest("acress", 3) == suggestions[:3]


def test_check_gives_offsets_into_the_string(speller):
    [found] = speller.check("🎉 A small mistkae.")
    assert found == Correction(10, 17, "mistkae", "mistake", found.probability)
    assert 0.9 < found.probability <= 1


def test_explain_shows_the_typed_word_among_the_candidates(speller):
    [doubt] = speller.explain("It was a peace of cake.")
    assert (doubt.start, doubt.end, doubt.original, doubt.chosen) == (9, 14, "peace", "piece")
    assert [c.word for c in doubt.candidates][:2] == ["piece", "peace"]
    assert sum(c.probability for c in doubt.candidates) + doubt.others == pytest.approx(1)


def test_explain_widens_to_a_joined_word(speller):
    [doubt] = speller.explain("They met yester day at noon.")
    assert (doubt.original, doubt.chosen) == ("yester day", "yesterday")
    assert "yester day" in [c.word for c in doubt.candidates]


def test_the_prior_gives_every_spelling_some_probability():
    prior = Prior.load("english")
    probabilities = [
        prior.probability(w) for w in ["The", "walrus", "blorpish", "qzxwvjk", "x" * 99]
    ]
    assert probabilities == sorted(probabilities, reverse=True)
    assert probabilities[0] == pytest.approx(0.05, rel=0.2)
    assert probabilities[-1] > 0
