"""Corpora and pairs, as people save them."""

import bz2
import gzip
import lzma

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from speller import InputError, Prior, Speller
from speller.channel.custom import custom_channel
from speller.datasets.pairs import read_pairs

PROSE = "The café sells a zorblax.\nEvery zorblax is blue, and it’s cheap.\n"
LISTS = {
    "SymSpell": "the 12000\nzorblax 3000\ncafé 5\n",
    "tabs": "the\t12000\nzorblax\t3000\ncafé\t5",
    "a header": "Word,Count\r\nthe,12000\r\nzorblax,3000\r\ncafé,5\r\n",
    "a title and gaps": "Shop words;\n;\nWORD;FREQUENCY\nthe;12.000\n;\nzorblax;3.000\n\ncafé;5\n",
    "quoted thousands": '"the","12,000"\n"zorblax","3,000"\n"café","5"\n',
    "uniq -c": "  12000 the\n   3000 zorblax\n      5 café\n",
    "a rank": "1,the,12000\n2,zorblax,3000\n3,café,5\n",
    "named columns": "id,year,term,count\n7,1999,the,12000\n3,2001,zorblax,3000\n9,2003,café,5\n",
    "decimal commas": "the;12000,0\nzorblax;3000,0\ncafé;5,0\n",
    "exponents": "the,1.2E+04\nzorblax,3e3\ncafé,5\n",
    "a total": "word,count\nthe,12000\nzorblax,3000\ncafé,5\nTotal,15005\n",
    "notes": "word,count,note\nthe,12000,very common\nzorblax,3000,ours\ncafé,5,\n",
    "a NUL": "the\0 12000\nzorblax 3000\ncafé 5\n",
    "trailing separators": "word,count,\nthe,12000,\nzorblax,3000,\ncafé,5,\n",
    "a blank line near the top": "Our words\n\n"
    + "the 12000\nzorblax 3000\ncafé 5\n"
    + "of 0\n" * 70_000,
    "a word twice": "the 11000\nThe 1000\nzorblax 3000\ncafé 5\n",
    "a number for a word": "the 12000\nzorblax 3000\n1999 40\ncafé 5\n",
}
ARPA = """
\\data\\
ngram 1=5
ngram 2=1

\\1-grams:
-99\t<s>\t-0.3
-1\t</s>
-2\t<unk>
-0.5\tmario\t-0.2
-1\tkart

\\2-grams:
-0.1\tmario kart

\\end\\
"""


@pytest.fixture
def build(tmp_path):
    def build(data, name="corpus", **options):
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return Prior.from_files(tmp_path / name, **options)

    return build


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252"),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: gzip.compress(text.encode()),
        lambda text: bz2.compress(text.encode()),
        lambda text: lzma.compress(text.encode()),
    ],
)
@pytest.mark.parametrize("text", [PROSE, LISTS["SymSpell"]])
def test_the_way_a_file_is_saved_does_not_matter(build, save, text):
    plain, other = build(text), build(save(text))
    assert plain.info() == other.info()
    assert plain.probability("café") == other.probability("café")


@pytest.mark.parametrize("text", LISTS.values(), ids=LISTS)
def test_frequency_lists(build, text):
    prior = build(text, concentration=1)
    assert prior.info().sources == [("corpus", "frequencies", 15005)]
    assert prior.probability("zorblax") == pytest.approx(3000 / 15006, rel=1e-4)


def test_relative_frequencies(build):
    prior = build("der 0.03\nzug 0.0001\nbahnhof 0.00001\n", base=None, concentration=1e-3)
    assert prior.probability("zug") == pytest.approx(0.0001 / 0.03011, rel=1e-3)


def test_counted_phrases_give_context(build):
    prior = build("query,count\nmario kart,90\nshopping cart,40\nzelda,7000\n")
    assert Speller(prior).correct("mario cart") == "mario kart"


def test_a_word_list_vouches_for_its_words(build):
    prior = build("# ours\nzorblax\ncontoller\nQuorvex\n")
    assert prior.info().sources[0].kind == "words"
    assert Speller(prior).correct("a contoller from Quorvx") == "a contoller from Quorvex"


def test_an_arpa_model(build):
    prior = build(ARPA)
    assert prior.info().sources[0].kind == "arpa"
    assert Speller(prior).correct("mario cart") == "mario kart"


@pytest.mark.parametrize(
    "text",
    [
        PROSE,
        "Halo 3\nMario Kart 8\nThe Last of Us 2\nTekken 8\nGran Turismo 7\n",
        "It came out in 1999\n",
    ],
)
def test_text_with_numbers_is_not_a_frequency_list(build, text):
    assert build(text).info().sources[0].kind == "text"


def test_the_kind_can_be_overruled(build):
    assert build("Halo 3\nTekken 8\n", kind="text").info().sources == [("corpus", "text", 2)]


def test_a_folder_is_read_without_its_hidden_and_binary_files(tmp_path):
    (tmp_path / "sub").mkdir()
    for name, data in {
        "a": b"one two.",
        "sub/b": b"Three is next.",
        ".c": b"no",
        "d": bytes(99),
    }.items():
        (tmp_path / name).write_bytes(data)
    assert Prior.from_files(tmp_path).info().sources[0].words == 5


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "corpus holds no words"),
        (b"\n \n123\n", "corpus holds no words"),
        (bytes(range(256)) * 9, "not a text file"),
        (gzip.compress(PROSE.encode() * 99)[:-20], "cut short or damaged"),
        ("the 5\nof 4\ncat many\ndog 2\n", "line 3: 'many' is not a count"),
        ("the,5\n\nof,-4\ncat,3\ndog,2\n", "line 3: '-4' is not a count"),
        ("the,5\nof\ncat,3\ndog,2\n", "line 2: expected a word and its count"),
        ("the,5\nof,1,200\ncat,3\ndog,2\n", "line 2: it has more columns"),
        ("word,count\nthe,NaN\nof,4\ncat,3\n", "line 2: 'NaN' is not a count"),
        ("the,5\nof,1e999\n", "line 2: '1e999' is too large"),
        (ARPA.replace("-0.5", "half"), "line 10: expected a log probability"),
        (ARPA[:-8], "cut short"),
    ],
)
def test_a_bad_corpus_is_named(build, data, message):
    with pytest.raises(InputError, match=message):
        build(data)


@pytest.mark.parametrize(
    "text",
    [
        "teh\tthe\t3\nc0at\tcoat\n",
        "teh, the, 3\r\n\r\nc0at, coat,\r\n",
        "My typos\nCount;Correct;Wrong\n3;the;teh\n;;\n1;coat;c0at\n",
        '\ufeff"wrong","right","count"\n"teh","the","3"\n"c0at","coat","1"\n',
        "wrong,right,count,note\nteh,the,3,seen often\nc0at,coat,1,from a scan\n",
        "teh the 3\nc0at coat\n",
    ],
)
def test_pairs(tmp_path, text):
    (tmp_path / "pairs").write_bytes(text.encode())
    assert read_pairs(str(tmp_path / "pairs")) == [("teh", "the", 3), ("c0at", "coat", 1)]


cells = st.sampled_from(
    [
        "the",
        "Zoë",
        "a b",
        "1",
        "0",
        "2.5",
        "1,234",
        "1e400",
        "1e-320",
        "-1",
        '"',
        "",
        "word",
        "count",
        "é" * 50,
    ]
    + [
        "wrong",
        "right",
        "\\data\\",
        "\\1-grams:",
        "\\2-grams:",
        "\\end\\",
        "-0.5",
        "-inf",
        "nan",
        "<s>",
        "٣",
        "\0",
    ]
) | st.text(max_size=3)
tables = st.sampled_from("\t,; |").flatmap(
    lambda separator: st.lists(st.lists(cells, max_size=4).map(separator.join), max_size=6)
)


@given(tables, st.sampled_from([None, "text", "frequencies", "words", "arpa", "pairs"]))
@settings(max_examples=300)
def test_the_readers_raise_only_input_errors(tmp_path_factory, rows, kind):
    path = tmp_path_factory.getbasetemp() / "fuzzed"
    path.write_bytes("\n".join(rows).encode())
    try:
        if kind == "pairs":
            assert custom_channel(read_pairs(str(path)), on_default=True)[1] > 0
        else:
            assert 0 < Prior.from_files(path, kind=kind).probability("the") <= 1
    except InputError as error:
        assert "\n" not in str(error)


def test_a_line_break_in_a_cell_and_a_stray_quote(build):
    noted = 'word,count,note\nthe,12000,"very\n\ncommon, too"\nzorblax,3000,\ncafé,5,\n'
    stray = '"the,12000\nzorblax",3000\ncafé,5\n'
    assert build(noted).info().sources == build(stray).info().sources
    assert build(stray).info().sources == [("corpus", "frequencies", 15005)]


def test_documentation_is_read_as_prose(tmp_path):
    (tmp_path / "built").mkdir()
    for name, data in {
        "a.md": b"One *two*.\n\n```\nnot prose\n```\n",
        "b.html.gz": gzip.compress(b"<p class='no more'>Three four.<script>not prose</script>"),
        "conf.py": b"# not prose",
        "built/a.html": b"<p>One two.",
        ".gitignore": b"built/",
    }.items():
        (tmp_path / name).write_bytes(data)
    assert Prior.from_files(tmp_path).info().sources[0].words == 4


def test_a_bad_file_in_a_folder_is_reported_and_the_rest_are_read(run, tmp_path):
    (tmp_path / "texts").mkdir()
    (tmp_path / "texts/a.gz").write_bytes(gzip.compress(PROSE.encode() * 99)[:-20])
    (tmp_path / "texts/b.txt").write_text("Three more words.")
    done = run("build", "texts", "-o", "x.prior")
    assert done.returncode == 2 and "a.gz: it is cut short or damaged" in done.stderr
    assert Prior.load(tmp_path / "x.prior").info().sources[0].words == 3
