"""The kinds of mistake beyond one misspelled word, each beside what must be left."""

import pytest

from speller import Speller

FIXED = {
    "Put it in the the box.": "Put it in the box.",
    "It took a hour to eat an banana.": "It took an hour to eat a banana.",
    "This is an useful tool.": "This is a useful tool.",
    "Becuase it rained, we stayed.": "Because it rained, we stayed.",
    "It is oneofthe best.": "It is one of the best.",
    "I did not under stand the question.": "I did not understand the question.",
    "She runned to the shop.": "She ran to the shop.",
    "The code is on Gihtub now.": "The code is on GitHub now.",
    'Click "Setings" to go on.': 'Click "Settings" to go on.',
}
KEPT = [
    "She had had enough, and said that that was all.",
    "It was a very very long day.",
    "An honest man has a unique plan, and plan A is it.",
    "Send an HTTP request to a URL.",
    'People write "recieve" for "receive".',
]


@pytest.mark.parametrize(("typed", "meant"), FIXED.items())
def test_fixed(speller, typed, meant):
    assert speller.correct(typed) == meant


@pytest.mark.parametrize("text", KEPT)
def test_kept(speller, text):
    assert speller.correct(text) == text


def test_a_listed_word_covers_its_plural_and_possessive():
    text = "Both recievers and the reciever's lid."
    assert Speller(words=["reciever"]).correct(text) == text != Speller().correct(text)


def test_a_listed_name_in_another_case_is_a_doubt():
    [finding] = Speller(words=["GitHub"]).find("It is on Github now.")
    assert (finding.level, finding.replacement) == ("doubt", "GitHub")


@pytest.mark.parametrize("gap", ["\n", "\r\n", "  "])
def test_a_doubled_word_keeps_its_lines(speller, gap):
    fixed = speller.correct(f"Put it in the{gap}the box now.")
    assert fixed.split() == "Put it in the box now.".split() and fixed.count("\n") == gap.count(
        "\n"
    )


def test_a_doubled_word_that_cannot_be_dropped_is_left(speller):
    text = 'He put it in "the\nthe" box.'
    assert speller.correct(text) == text and speller.check(text) == []
    assert speller.correct("teh teh ") == "the the "
