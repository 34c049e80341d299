"""A document and its project are a corpus for their own correction."""

import json
import random

import pytest

PLACES = "hall door river town bridge tower gate field market harbour".split()
DEEDS = "walked to|looked at|ran past|waited by|rode toward|thought about|came back from".split("|")


def story(name, sentences=60):
    rng = random.Random(0)
    lines = (f"Later {name} {deed} the {place}." for deed in DEEDS for place in PLACES)
    return "\n".join(rng.sample(list(lines), sentences)) + "\n"


def found(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("format", ["text", "markdown"])
def test_a_name_in_steady_use_is_kept_and_its_typo_is_fixed(speller, format):
    text = story("Marrick")
    assert speller.correct(text, format) == text
    typed = text + "At dusk Marrcik slept.\n"
    assert speller.correct(typed, format) == text + "At dusk Marrick slept.\n"


@pytest.mark.parametrize("format", ["text", "markdown"])
def test_a_typo_is_found_in_a_long_clean_document_and_wherever_it_is_repeated(speller, format):
    typos = [f"We will recieve it at the {place}.\n" for place in PLACES]
    for some in typos[:1], typos:
        text = "\n".join([story("Anna"), *some, story("Tom")])
        assert speller.correct(text, format) == text.replace("recieve", "receive")


def test_a_copied_line_is_one_witness(speller):
    line = "It is bigger then the old one.\n"
    assert speller.correct(line * 50) == speller.correct(line) * 50 != line * 50


def test_a_file_has_the_same_findings_alone_and_in_its_folder(run, make):
    uses = story("the kubelet")
    make({".git/HEAD": "", "a.md": uses, "docs/b.md": "Then restart the kubelte and teh rest.\n"})
    alone = found(run("check", "--json", "docs/b.md"))
    assert [finding["replacement"] for finding in alone] == ["kubelet", "the"]
    assert found(run("check", "--json", "docs")) == found(run("check", "--json", ".")) == alone


def test_a_fix_follows_the_documents_dialect(speller):
    british = "The colour of the harbour is my favourite. Its behavor is odd."
    american = "The color of the harbor is my favorite. Its behavor is odd."
    assert "behaviour" in speller.correct(british) and "behavior" in speller.correct(american)


def test_a_dialect_is_enforced_only_when_asked(run):
    text = "The colour and the flavor."
    results = [
        run("correct", "-t", text, *option).stdout.strip()
        for option in ([], ["--dialect", "us"], ["--dialect", "gb"])
    ]
    assert results == [text, "The color and the flavor.", "The colour and the flavour."]


@pytest.mark.parametrize("text", ["It wraps an fd for the child.", "We trained an ml model on it."])
def test_an_stays_before_letters_that_are_said_one_by_one(speller, text):
    assert speller.correct(text) == text
