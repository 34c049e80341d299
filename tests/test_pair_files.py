"""Test pairs in the published layouts, and as people save them."""

import pytest

from speller import InputError
from speller.datasets.pairs import read_pairs
from speller.experiments import load_pairs

WORDS = [("acess", "access"), ("axess", "access"), ("alot", "a lot")]
TEXTS = [('"Its wrong, he said.', "\"It's right, he said."), ("end of teh day", "end of the day")]
PROSE = "Well, it was late, and we went home.\nNote: nothing else happened.\nBob: hello there\n"


@pytest.fixture
def file(tmp_path):
    def file(text, name="pairs.txt", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return str(tmp_path / name)

    return file


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        "access: acess axess\na_lot: alot\n",
        "access: acess*2, axess\r\n\r\na lot: alot",
        "Test set 1\naccess: acess axess\na_lot: alot\n",
        "$access\nacess\naxess\n$a_lot\nalot\n",
        "$?\nxqz 1\n$access\nacess 2\naxess 1\n\n$a_lot\nalot 1\n",
        "acess\taccess\naxess\taccess\nalot\ta lot\n",
        "My typos\n\nacess;access\naxess;access\nalot;a lot\n",
        "original,typo\naccess,acess\naccess,axess\na lot,alot\n",
        "OCR output,Ground truth\nacess,access\naxess,access\nalot,a lot\n",
        "id,Meant,Typed\n1,access,acess\n2,access,axess\n3,a lot,alot\n",
    ],
)
def test_layouts_of_words(file, text, encoding):
    test = load_pairs(file(text, encoding=encoding))
    assert (test.pairs, test.synthetic) == (WORDS, None)


@pytest.mark.parametrize("text", ["access: acess*2, axess\n", "$access\nacess 2\naxess\n"])
def test_counts_reach_the_channel_trainer(file, text):
    assert read_pairs(file(text)) == [("acess", "access", 2), ("axess", "access", 1)]


@pytest.mark.parametrize(
    "text",
    [
        "".join(f"{typed}\t{meant}\n" for typed, meant in TEXTS),
        'typed,meant\n"""Its wrong, he said.","""It\'s right, he said."\n'
        "end of teh day,end of the day\n",
        '"""Its wrong, he said."\t"""It\'s right, he said."\nend of teh day\tend of the day\n',
    ],
)
def test_layouts_of_text(file, text):
    test = load_pairs(file(text))
    assert (test.pairs, test.kind) == (TEXTS, "text")


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("teh\tthe\nbroken\n", 2),
        ("broken\nteh\tthe\n", 1),
        ("No tab in this line.\nIt is teh end.\tIt is the end.\n", 1),
        ("teh,the\n\nfreind,friend\nwierd,\n", 4),
        ("teh\tthe\nfreind\tfriend\textra\n", 2),
        ("typed,meant\nIt is teh end,It is the end\nWell, teh end,Well, the end\n", 3),
        ("access: acess\nfriend freind\n", 2),
        ("access: acess\nfriend: freind\nweird:\n", 3),
        ("$access\nacess\nthree odd words\n", 3),
    ],
)
def test_a_malformed_line_is_named(file, text, line):
    with pytest.raises(InputError, match=f"pairs.txt, line {line}:"):
        load_pairs(file(text))


@pytest.mark.parametrize(
    "text", ["", "\n \n", "typed\tmeant\n", "typed,meant\n", "$access\n", "?!"]
)
def test_nothing_is_an_error_and_not_a_score(file, text):
    with pytest.raises(InputError, match="no pairs"):
        load_pairs(file(text))


def test_prose_is_clean_text_unless_it_is_named_as_a_table(file):
    assert [meant for _, meant in load_pairs(file(PROSE)).pairs] == PROSE.splitlines()
    with pytest.raises(InputError, match="line"):
        load_pairs(file("It is teh end.\nIt has one column.\n", "pairs.tsv"))
    assert load_pairs(file(PROSE, "pairs.tsv"), kind="clean").synthetic


def test_a_pair_is_not_taken_for_a_header(file):
    assert read_pairs(file("corect error\tcorrect error\n")) == [
        ("corect error", "correct error", 1)
    ]


def test_a_row_too_long_to_line_up_is_refused():
    with pytest.raises(InputError, match="pair 1: over 20,000 words"):
        load_pairs([("a b " * 20_000, "a c " * 20_000)])
