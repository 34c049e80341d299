"""Whole-query accuracy, and the examples of a comparison."""

import json

import pytest

from speller import Prior
from speller.experiments import compare_pairs, evaluate


def test_a_row_is_right_only_if_it_is_wholly_right():
    pairs = [
        ("A small mistkae.", "a small mistake"),
        ("It is fine.", "It is fine."),
        ("A small mistkae there.", "A small mistake here."),
        ("It is very fine.", "It is fine."),
    ]
    assert evaluate(pairs)["rows_right"] == 0.5
    with pytest.raises(ValueError, match="text or query"):
        evaluate(pairs, format="html")


def test_queries_are_corrected_as_queries(run, make):
    make({"pairs.tsv": "theendofthelongroad\tthe end of the long road\nspeling\tzebra\n"})
    scores = json.loads(run("evaluate", "--format", "query", "--json", "pairs.tsv").stdout)
    assert scores["rows_right"] == 0.5 and [m["row"] for m in scores["mistakes"]] == [2]
    assert (
        "whole queries right" in run("compare", "--format", "query", "--pairs", "pairs.tsv").stdout
    )


def test_a_query_is_one_win_however_many_words_it_has():
    shop = Prior.from_texts(["quuxle zorblat"] * 9)
    priors = {"shop": shop, "english": "english"}
    records = compare_pairs([("quuxel zorblta", "quuxle zorblat")], priors, format="query")
    assert [record["wins"] for record in records] == [{"english": 1}, {"shop": 0}]


def test_a_comparison_has_examples_of_each_ones_wins():
    priors = {name: Prior.from_texts([f"We sell {name}."] * 9) for name in ("Quuxle", "Zorblat")}
    pairs = [("We sell Quuxel.", "We sell Quuxle."), ("We sell Zorblta.", "We sell Zorblat.")]
    first, second = compare_pairs(pairs, priors)
    typed, meant = pairs[0]
    win = {"row": 1, "typed": typed, "meant": meant, "output": meant, "other_output": typed}
    assert first["examples"] == {"Zorblat": [win]}
    assert [example["row"] for example in second["examples"]["Quuxle"]] == [2]
