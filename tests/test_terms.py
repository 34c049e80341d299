"""What a whole document says of a change that a paragraph alone leaves in doubt."""

import re
from types import SimpleNamespace

import pytest

from speller.core.records import STANDARD, UNKNOWN
from speller.markup import changes_in

CLEAN = "The train leaves at six.\n\n" * 200


class Lexicon:
    def describe(self, folded):
        return SimpleNamespace(status=UNKNOWN if folded.startswith("frobl") else STANDARD)


def kept(text, probability=0.85, caution=1.5):
    def find(prose):
        return [(*word.span(), "fable", probability) for word in re.finditer(r"froble\b", prose)]

    return changes_in(text, "markdown", find, Lexicon(), caution)


def test_with_no_evidence_a_change_stands():
    assert kept("Read the froble.", 0.7)


@pytest.mark.parametrize(
    "rest",
    ["\n\n    froble(froble)", " [a](froble/Froble)", " `frobles froble`", " A froble." * 9, CLEAN],
    ids=["code", "targets", "plural", "repeats", "no other typos"],
)
def test_evidence_drops_a_doubtful_change_but_not_a_sure_one(rest):
    assert not kept("Read the froble. " + rest, 0.7)
    assert all(0.6 < change[3] < 0.99 for change in kept("Read the froble. " + rest, 0.99))
    assert kept("Read the froble. " + rest, 0.99)


def test_a_name_in_nearby_code_is_evidence():
    assert not kept("`gitfroble` will froble it.", 0.65)
    assert kept("`gitmunge` will froble it.", 0.65)


def test_a_typo_made_twice_stands():
    assert len(kept("Read the froble. It is a froble.")) == 2


def test_a_lone_heading_is_more_likely_a_term():
    assert kept(CLEAN + "Read the froble.", 0.96)
    assert not kept(CLEAN + "## froble", 0.96)


def test_using_the_replacement_is_evidence_for_it():
    assert kept(CLEAN + "Read the froble. It is a fable.")


def test_caution_sets_the_bar():
    assert kept(CLEAN + "Read the froble.", caution=0.1)
