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
    "We moved to Germnay last year.": "We moved to Germany last year.",
    "The request was send to the server.": "The request was sent to the server.",
    "This can be use to stop the server.": "This can be used to stop the server.",
    "We were checkin the results.": "We were checking the results.",
    'Open the "Prefrences" page.': 'Open the "Preferences" page.',
    "The employeee likes it.": "The employee likes it.",
    "It is an userspace tool.": "It is a userspace tool.",
    'Click "Setings" to go on.': 'Click "Settings" to go on.',
}
KEPT = [
    "She had had enough, and said that that was all.",
    "It was a very very long day.",
    "An honest man has a unique plan, and plan A is it.",
    "Send an HTTP request to a URL.",
    "Any falsey value turns the cache off.",
    "The index is mmapped when the server starts.",
    "Add the missing closing paren to the macro.",
    "Close the write side of the pipe before exiting.",
    "The offset is past the end of the file.",
    "This names an NTFS stream.",
    "Each checkin starts a build, and a failed checkin is sent back to its author.",
    "The reviewee must respond to comments.",
    "Wrap it in a OneOrMore expression, with an onerror handler.",
    "It writes a HistoryFile, or raises a HypothesisWarning.",
    "They put air a on car.",
    "Thanks to Jon Stoner for the patch.",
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
