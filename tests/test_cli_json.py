"""JSON output, co-processes, and keeping a table's original column."""

import csv
import io
import json
import subprocess
import sys

import pytest

LINES = ["a speling mistkae", "", "all is fine", "café\u2028\x0c😀", "speling"]


def rows(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def converse(arguments, lines):
    """Waits for each answer before it sends the next line."""
    command, pipe = [sys.executable, "-m", "speller", *arguments.split()], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, bufsize=0) as process:
        answers = []
        for line in lines:
            process.stdin.write(f"{line}\n".encode())
            answers.append(process.stdout.readline().decode())
        assert process.communicate()[0] == b""
    return answers


@pytest.mark.parametrize("format", ["lines", "query"])
@pytest.mark.parametrize(
    ("command", "key"), [("correct", "findings"), ("check", "findings"), ("explain", "words")]
)
def test_a_line_in_is_a_line_out(command, key, format):
    answers = list(map(json.loads, converse(f"{command} --json --format {format}", LINES)))
    assert [answer["line"] for answer in answers] == [1, 2, 3, 4, 5]
    assert answers[0][key] and answers[1][key] == []
    for line, answer in zip(LINES, answers, strict=True):
        assert all(line[f["start"] : f["end"]] == f["original"] for f in answer[key])


@pytest.mark.parametrize("command", ["suggest", "suggest --format query", "complete"])
def test_suggestions_for_each_line(command):
    answers = list(map(json.loads, converse(f"{command} -n 2 --json", LINES)))
    assert [answer["original"] for answer in answers] == LINES
    assert answers[-1]["suggestions"][0]["word"] == "spelling"
    assert converse(command, LINES)[-1].startswith("speling: spelling (")


def test_one_query_cannot_switch_off_the_next():
    assert converse("correct --format query", ["speller: off", "speling"])[1] == "spelling\n"


def test_lines_that_come_together(run):
    found = rows(
        run("correct", "--json", "--format", "lines", input="\ufeffspeling\r\n\r\nanwser".encode())
    )
    assert [row["text"] for row in found] == ["spelling", "", "answer"]


def test_a_file_of_lines_still_has_a_row_for_each_finding(run, make):
    make({"a.txt": "fine\na speling mistkae\n"})
    found = rows(run("check", "--json", "--format", "lines", "a.txt"))
    assert [(row["line"], row["column"]) for row in found] == [(2, 3), (2, 11)]


def test_a_document_is_one_object(run):
    text = "This is fine.\n" * 9000 + "A mistkae.\n"
    [row] = rows(run("correct", "--json", input=text))
    assert row["text"] == text.replace("mistkae", "mistake")
    assert row["findings"][0]["start"] == text.index("mistkae")
    assert rows(run("correct", "--json", "-t", "A mistkae."))[0]["text"] == "A mistake."


def test_a_tables_rows_and_columns_are_named(run):
    table = '\nSales\nid;Title;Body\n1;fine;"two\nlines"\n\n' + "2;;fine\n" * 9000
    table += '3;bad speling;"A ""small"" mistkae"\n'
    options = ["--json", "--column", "title", "--column", "body"]
    places = [(9006, "Title"), (9006, "Body")]
    assert [
        (r["row"], r["column_name"]) for r in rows(run("check", *options, input=table))
    ] == places
    fixed = [row for row in rows(run("correct", *options, input=table)) if row["findings"]]
    assert [(row["row"], row["column_name"]) for row in fixed] == places
    assert fixed[1]["text"] == 'A "small" mistake'
    for field, record in ("t", '{"t": "%s"}\n'), ("a.t", '{"a": [{"t": "%s"}]}\n'):
        [row] = rows(
            run("check", "--json", "--field", field, input=record % "ok" + record % "speling")
        )
        assert (row["row"], row["column_name"]) == (2, field)


@pytest.mark.parametrize(
    ("table", "kept"),
    [
        (
            '\ufeff"q";n\r\nspeling;1\r\n\r\n;2\r\n',
            '\ufeff"q";"q_original";n\r\nspelling;speling;1\r\n\r\n;;2\r\n',
        ),
        ('Top\nn,q\n1\n2,"a,\nspeling"', 'Top\nn,q,q_original\n1\n2,"a,\nspelling","a,\nspeling"'),
    ],
)
def test_the_original_column_is_kept(run, table, kept):
    done = run("correct", "--column", "q", "--keep-original", input=table.encode())
    assert done.stdout == kept.encode()


def test_one_column_becomes_two(run):
    cells = ["q", "bad, bad speling", 'a 3" speling', "speling"]
    done = run("correct", "--column", "q", "--keep-original", input="\n".join(cells))
    header, *found = csv.reader(io.StringIO(done.stdout))
    assert header == ["q", "q_original"]
    assert found == [[cell.replace("speling", "spelling"), cell] for cell in cells[1:]]


def test_the_original_field_is_kept(run):
    record = '{"a": {"t": "speling"}, "b": ["anwser", 1]}\n{"b": null}\n'
    done = run("correct", "--field", "a.t", "--field", "b", "--keep-original", input=record)
    a = {"t": "spelling", "t_original": "speling"}
    assert rows(done) == [{"a": a, "b": ["answer", 1], "b_original": ["anwser", 1]}, {"b": None}]


@pytest.mark.parametrize(
    ("options", "text", "reason"),
    [
        ("--keep-original", "a", "--column or --field"),
        ("--keep-original --column q --diff", "q\na", "go alone"),
        ("--json --write", "a", "go alone"),
        ("--keep-original --column q", "q,q_original\na,b", "already has 'q_original'"),
        ("--keep-original --field q", '{"q": "a", "q_original": "b"}', "already has"),
    ],
)
def test_what_cannot_be_done_is_refused(run, options, text, reason):
    done = run("correct", *options.split(), input=text)
    assert (done.returncode, done.stdout) == (2, "") and reason in done.stderr
