"""What holds for any text."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from speller import ModelError, Speller, correct

WORDS = (
    "the teh a peace of cake Speling dont doesen’t becau se onthe I RECIEVE café cafe\u0301s x's"
)
GAPS = [
    " ",
    " ",
    " ",
    "",
    ". ",
    ", ",
    "\n",
    "\r\n",
    "\n\n",
    "-",
    "'",
    "`",
    "\0",
    "/",
    "9",
    "\udc80",
]
pieces = st.sampled_from(WORDS.split()) | st.text(st.characters(), max_size=4)
texts = st.lists(st.tuples(pieces, st.sampled_from(GAPS)).map("".join), max_size=30).map("".join)


@given(texts)
@settings(max_examples=400)
def test_only_the_reported_spans_change(speller, text):
    rebuilt, done = "", 0
    for found in speller.check(text):
        assert done <= found.start < found.end
        assert text[found.start : found.end] == found.original != found.replacement
        assert found.original[0].isalpha()
        assert "\n" not in found.original
        assert 0 < found.probability <= 1
        rebuilt += text[done : found.start] + found.replacement
        done = found.end
    assert speller.correct(text) == rebuilt + text[done:]


@given(texts)
def test_explain_agrees_with_check(speller, text):
    changed = [doubt.start for doubt in speller.explain(text) if doubt.chosen != doubt.original]
    assert changed == [found.start for found in speller.check(text)]


@given(texts, texts)
def test_lines_are_corrected_apart(speller, first, second):
    apart = f"{speller.correct(first, 'lines')}\n\n{speller.correct(second, 'lines')}"
    assert speller.correct(f"{first}\n\n{second}", "lines") == apart


@given(texts)
def test_suggestions_are_probabilities(speller, text):
    assert sum(suggestion.probability for suggestion in speller.suggest(text, 60)) <= 1 + 1e-5


def messy(seed, words):
    rng = random.Random(seed)
    plain = "the quick brown fox jumps over a lazy dog because people believe different things"
    typed = [rng.choice(plain.split()) for _ in range(words)]
    cuts = [rng.randrange(3 * len(word)) for word in typed]
    return " ".join(
        w[:at] + rng.choice("aeinst") + w[at:] if at < len(w) else w
        for w, at in zip(typed, cuts, strict=True)
    )


def test_threads_can_share_a_speller(speller):
    texts = [messy(seed, 400) for seed in range(64)]
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(speller.correct, texts))
    assert together == [Speller().correct(text) for text in texts[:4]] + together[4:]
    assert together == [speller.correct(text) for text in texts] != texts


def test_earlier_text_does_not_change_a_result():
    rng, speller = random.Random(0), Speller()
    text = messy(0, 300)
    first = speller.correct(text)
    speller.correct(" ".join("".join(rng.choices("aeiolnrst", k=6)) for _ in range(40_000)))
    assert speller.correct(text) == first


@pytest.mark.parametrize(
    "unit",
    ["", "\0", "\ud800", "a", "ab'", "é", "e\u0301", "-", "*", "`", "a.", "a,", " ", "1a", "`a "],
)
def test_long_runs_pass_through(unit):
    text = unit * 1_000_000
    assert correct(text) == text


def test_a_subclass_of_str_is_text():
    class Cell(str):
        pass

    assert correct(Cell("Speling is hard.")) == "Spelling is hard."


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda s: s.correct(b"teh"), TypeError, "text must be a string, not bytes"),
        (lambda s: s.check(3), TypeError, "text must be a string, not int"),
        (lambda s: s.explain(["teh"]), TypeError, "text must be a string, not list"),
        (lambda s: s.check("teh", format="sonnet"), ValueError, "format must be one of"),
        (lambda s: s.suggest(None), TypeError, "word must be a string"),
        (lambda s: s.suggest("teh", "5"), TypeError, "n must be a whole number"),
        (lambda s: s.suggest("teh", 0), ValueError, "n must be at least 1"),
        (lambda s: Speller(caution="high"), TypeError, "caution must be a number"),
        (lambda s: Speller(caution=float("nan")), ValueError, "caution must be above zero"),
        (lambda s: Speller(words="Zotero"), TypeError, "words must be a list of strings"),
        (lambda s: Speller(words=[1]), TypeError, "each of words must be a string"),
        (lambda s: Speller(prior=7), TypeError, "prior must be a name or a path"),
        (lambda s: Speller(prior="klingon"), ModelError, "klingon"),
        (lambda s: Speller(channel="psychic"), ModelError, "psychic"),
    ],
)
def test_bad_arguments_are_named(speller, call, error, message):
    with pytest.raises(error, match=message):
        call(speller)
