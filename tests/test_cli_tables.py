"""--column and --field change the chosen cells, and no other byte."""

import csv
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from speller import InputError
from speller.files.columns import column_cells
from speller.files.fields import field_cells
from speller.files.text import Block
from speller.text.patch import patch

# "speling" stands where it must be corrected, and "mistkae" where it must not.
TABLES = {
    "commas": "sku,review\nmistkae,bad speling\n",
    "semicolons": "sku;review\r\nmistkae;bad, bad speling\r\nmistkae;good, I say",
    "another case": '\ufeff"Review ", SKU\n"bad speling", "a, mistkae"\n',
    "a title": "Review\nA mistkae, by hand\n,\n\nsku,review\n\n,\nmistkae,bad speling\n",
    "a padded title": "review;\nsku;review\nmistkae;bad speling\n",
    "Excel's hint": "sep=|\nsku|review\nmistkae|bad speling\n",
    "line breaks": 'sku,review\n"a\n,mistkae","So ""good"",\r\n\r\nbut bad speling"\n',
    "inches": 'sku,review\n5" mistkae,a 3" speling\nmistkae,"Bad" speling\n',
    "bare tabs": 'review\tsku\n"bad speling\tmistkae\nbad "speling" here\tmistkae\n',
    "one column": "review\nbad, bad speling\n\nbad; speling\n",
    "ragged": "sku,review,note\nmistkae\nmistkae,bad speling\nmistkae,bad speling,mistkae,,\n",
    "an index": ",review\n0,review\nmistkae,bad speling\n",
    "old Mac": "sku,review\rmistkae,bad speling\r",
    "no rows": "sku,review",
    "nothing": "\n",
}


def corrected(speller, find, text, names, size=1 << 20):
    blocks = [
        Block(text[at : at + size], "utf_8", (), True, False) for at in range(0, len(text), size)
    ]
    return "".join(
        patch(
            piece.text,
            cells.changes_to(piece.text, speller.engine.findings(cells.texts, "text", False)),
        )
        for piece, cells in find([*blocks, Block("", "utf_8", (), False, True)], names)
    )


@pytest.mark.parametrize("size", [1, 1000])
@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_tables_as_people_save_them(speller, table, size):
    result = corrected(speller, column_cells, table, ["review"], size)
    assert result == table.replace("speling", "spelling")


@pytest.mark.parametrize(
    ("table", "names", "message"),
    [
        ("Sales\n\nsku;review\n1;a, b\n2;c\n", [], "--column; its columns are sku, review$"),
        ("sku,review\n1,a\n", ["text"], "no column 'text'; its columns are sku, review$"),
        ("id,kind\n1,review\n2,mistkae\n", ["review"], "no column 'review'"),
        ("review,review\na,b\n", ["review"], "columns 1 and 2"),
        ('sku,review\n"1\n2",a\n3,b, c\n4,d, e\n', ["review"], "line 4 has more cells.*2 rows"),
        ('sku,review\n1,"cut sho', ["review"], "line 2 .* not closed"),
    ],
)
def test_a_doubtful_table_names_the_cause(speller, table, names, message):
    with pytest.raises(InputError, match=message):
        corrected(speller, column_cells, table, names)


words = [" bad speling ", " I dont mind ", " don’t beleive ", *',;\t"\\\n é😀', "\r\n"]
texts = st.lists(st.sampled_from(words), max_size=5).map("".join)


@given(
    st.lists(st.tuples(texts, texts, texts), max_size=4),
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]),
    st.sets(st.sampled_from("abc"), min_size=1),
    st.integers(1, 50),
)
@settings(max_examples=300)
def test_a_column_is_corrected_as_its_cells_would_be(speller, rows, mark, quoting, names, size):
    def saved(rows):
        csv.writer(file := io.StringIO(), delimiter=mark, quoting=quoting).writerows(["abc", *rows])
        return file.getvalue()

    fixes = [speller.correct if name in names else str for name in "abc"]
    meant = [[fix(cell) for fix, cell in zip(fixes, row, strict=True)] for row in rows]
    assert corrected(speller, column_cells, saved(rows), sorted(names), size) == saved(meant)


@given(st.lists(texts, min_size=1, max_size=3), st.booleans(), st.integers(1, 50))
@settings(max_examples=200)
def test_a_field_is_corrected_as_its_strings_would_be(speller, strings, ascii, size):
    def saved(fix):
        records = (
            {"b": {"t": s}, "a": [{"t": fix(s), "u": s}, {"t": None}], "t": [fix(s)], "z": s}
            for s in strings
        )
        return "\ufeff" + "\r\n\n".join(json.dumps(r, ensure_ascii=ascii) for r in records)

    result = corrected(speller, field_cells, saved(str), ["t", "a.t"], size)
    assert result == saved(speller.correct)
    typed, meant = (
        "".join(json.dumps({"u": s, "t": fix(s)}, ensure_ascii=ascii) + "\n" for s in strings)
        for fix in (str, speller.correct)
    )
    assert corrected(speller, field_cells, typed, ["t"], size) == meant


def test_the_command(run, tmp_path):
    table = "sku;review\r\n" + 'mistkae;"The café’s\nspeling is bad."\r\n' * 20_000
    (tmp_path / "a.csv").write_bytes(table.encode("cp1252"))
    done = run("correct", "--write", "a.csv")
    assert done.returncode == 2 and "its columns are sku, review" in done.stderr
    last = run("check", "--column", "review", ".").stdout.splitlines()[-1]
    assert last == "a.csv:40001:1: speling → spelling"
    assert run("correct", "--write", "--column", "Review", "a.csv").returncode == 0
    assert (tmp_path / "a.csv").read_bytes() == table.replace("spel", "spell").encode("cp1252")


def test_a_column_by_number(run):
    done = run("correct", "--column", 2, input="mistkae\tspeling\n2\tspeling\n")
    assert done.stdout == "mistkae\tspelling\n2\tspelling\n"


def test_bad_json_lines_pass_through_and_are_reported(run):
    lines = '{"t": "speling", "n": 1.0E+3}\n{"t": "mistkae\n{"u": "mistkae"}\n{ "t":"speling" }'
    done = run("correct", "--field", "t", input=lines)
    assert (done.returncode, done.stdout) == (2, lines.replace("speling", "spelling"))
    assert done.stderr == "speller: standard input: line 2 is not a JSON object\n"
    done = run("correct", "--field", "text", input=lines)
    assert (done.returncode, done.stdout) == (2, "") and "its fields are t, n, u" in done.stderr
