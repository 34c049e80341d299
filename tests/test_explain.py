"""`explain` shows the record that `check` filters, and its numbers are the models' own."""

import json
from math import exp, log, prod
from pathlib import Path

import pytest
from rapidfuzz.distance import OSA

from speller import Prior, Speller
from speller.channel.load import load_channel

HEDGE = 0.3  # the share of a text that is taken to be off its corpus's topic

GAME_SHOP = Path(__file__).parents[1] / "corpora" / "game-shop.txt"
SHOP = [f"Mario Kart {n} is a racing game. Add it to your cart." for n in range(12)]


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("channel", ["learned", "distance"])
@pytest.mark.parametrize("corpus", [None, SHOP])
def test_the_numbers_are_the_channels_and_the_priors(channel, corpus):
    prior = Prior.from_texts(corpus) if corpus else Prior.load("english")
    doubts = Speller(prior, channel).explain("The best acress played mario cart at the thaeter.")
    assert len(doubts) >= 2 + bool(corpus and channel == "learned")
    for doubt in doubts:
        for candidate, working in zip(doubt.candidates, doubt.workings, strict=True):
            if candidate.word == doubt.original or not candidate.word.isalpha():
                continue
            meant = candidate.word.lower()
            [asked] = load_channel(channel).log_likelihoods(
                [doubt.original], meant, OSA.distance(doubt.original, meant)
            )
            assert candidate.log_likelihood == pytest.approx(asked, abs=1e-3)
            assert log(prod(e.probability for e in working.edits)) == pytest.approx(asked, abs=0.03)
            own, english = (p.probability(candidate.word) for p in (prior, Prior.load("english")))
            assert working.frequency == pytest.approx((1 - HEDGE) * own + HEDGE * english, rel=0.01)


def test_the_posterior_follows_from_the_terms_the_edits_and_the_evidence(speller):
    [doubt] = speller.explain("She is a famous acress.")
    totals = [
        sum(working.terms.values())
        + candidate.log_likelihood
        + doubt.adjustment * (candidate.word == doubt.original)
        - log(candidate.probability)
        for candidate, working in zip(doubt.candidates, doubt.workings, strict=True)
    ]
    assert len(totals) > 3 and totals == pytest.approx([totals[0]] * len(totals), abs=0.01)


def test_a_corpus_phrase_wins_through_the_prior_alone(speller):
    [doubt] = Speller(GAME_SHOP).explain("mario cart for the switch")
    kart = doubt.candidates[0]
    assert doubt.chosen == kart.word == "kart" and exp(kart.log_prior) > 0.99
    [learned] = load_channel("learned").log_likelihoods(["cart"], "kart", 1)
    assert kart.log_likelihood == pytest.approx(learned, abs=1e-3)


def test_it_agrees_with_check_on_a_file(run, make):
    page = "Teh `recieve` call is wierd.\n\nI beleive it. <!-- speller: ignore -->\n"
    make({"page.md": page})
    checked = records(run("check", "--json", "page.md"))
    explained = records(run("explain", "--json", "page.md"))
    assert [(r["line"], r["column"], r["chosen"]) for r in explained if r["level"]] == [
        (r["line"], r["column"], r["replacement"]) for r in checked
    ]
    reasons = {r["original"]: r["reason"] for r in explained if not r["level"]}
    assert len(checked) == 2 and "code" in reasons["recieve"] and "ignore" in reasons["beleive"]


def test_a_reader_can_redo_the_sum(run):
    title, _, *lines = run("explain", "best acress in a film").stdout.splitlines()
    rows = [line.split()[-6:] for line in lines if line.count("%") == 2]
    rows = [[float(cell.rstrip("%")) for cell in row] for row in rows]
    assert title == "acress -> actress" and len(rows) > 3
    totals = [frequency * context / prior for frequency, context, prior, *_ in rows]
    assert totals == pytest.approx([totals[0]] * len(rows), rel=0.03)
    products = [prior * likelihood for _, _, prior, likelihood, *_ in rows]
    for product, row in zip(products, rows, strict=True):
        assert 100 * product / sum(products) == pytest.approx(row[4], abs=1)


@pytest.mark.parametrize("path", ["nosuch.md", "docs/page", "folder"])
def test_a_wrong_path_is_not_taken_for_text(run, make, path):
    make({"folder/page.md": "Fine.\n"})
    result = run("explain", path)
    assert result.returncode == 2 and path in result.stderr and "--text" in result.stderr
