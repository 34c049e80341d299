"""--interactive's doubts, answers for every use of a word, and undo."""

import pytest

TYPO, FIXED, OTHER = "A small mistkae.\n", "A small mistake.\n", "I beleive you.\n"
DOUBT = "# A small mistkae\n\nSee [this](#a-small-mistkae).\n"


@pytest.fixture
def review(run, make, tmp_path):
    def review(texts, answers):
        make({f"{n}.md": text for n, text in enumerate(texts)})
        done = run("correct", "-i", ".", input=answers.replace(" ", "\n") + "\n")
        assert done.returncode == 0, done.stderr
        return [(tmp_path / f"{n}.md").read_text() for n in range(len(texts))]

    return review


def test_a_doubt_is_changed_only_on_request(review):
    assert review([DOUBT, DOUBT], " y") == [DOUBT, DOUBT.replace("mistkae\n", "mistake\n")]


def test_replace_all_passes_over_no_reason_for_doubt(review):
    assert review([TYPO, TYPO + OTHER, DOUBT, TYPO], "r s s") == [
        FIXED,
        FIXED + OTHER,
        DOUBT,
        FIXED,
    ]


def test_skip_all(review):
    texts = [TYPO, f"{TYPO}\n{OTHER}"]
    assert review(texts, "skip-all y") == [TYPO, f"{TYPO}\nI believe you.\n"]


@pytest.mark.parametrize("answer", ["y", "r", "k", "a", "e trust", "y u r"])
def test_undo_takes_back_saved_files_and_words(review, tmp_path, answer):
    texts = [TYPO, TYPO, OTHER]
    assert review(texts, f"u {answer} u s y q") == [TYPO, FIXED, OTHER]
    assert not (tmp_path / ".speller-words").exists()


def test_a_word_split_by_markup_cannot_be_replaced(review):
    text = "It is a small mis*tk*ae.\n"
    assert review([text], "y 1 r e s") == [text]
