"""Cutting a stream into pieces, and sharing them among cores, changes nothing."""

import os
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from speller import Prior
from speller.files.pieces import lines, passages
from speller.files.text import Chunk, decoded, encoded

FINE = "This is fine.\n" * 40_000
COMMAND = [sys.executable, "-m", "speller", "correct"]
parts = 'teh|a peace|of cake|It was|Dr|it|speling|é|’|`|.|.|!|)|"| | |\n|\n|\n|\r\n|\r'.split("|")


@given(
    st.lists(st.sampled_from(parts), max_size=40).map("".join),
    st.integers(1, 9),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]),
    st.sampled_from([(passages, "text"), (lines, "lines")]),
)
@settings(max_examples=600)
def test_pieces_give_the_result_of_the_whole(speller, text, size, encoding, way):
    (cut, format), data = way, text.encode(encoding)
    size *= 4 if encoding == "utf-32" else 1
    chunks = [Chunk(data[at : at + size], True, False) for at in range(0, len(data), size)]
    pieces = cut(decoded([*chunks, Chunk(b"", False, True)]))
    result = b"".join(encoded(speller.correct(p.text, format), p.encoding) for p in pieces)
    assert result == speller.correct(text, format).encode(encoding)


def test_jobs_and_ignored_regions_across_pieces(run, speller):
    typos = "It was a peace\nof cake, and teh rest\nwas easy to do.\n" * 8000
    text = f"{typos}speller: off\n{typos * 2}speller: on\n{typos}"
    expected = speller.correct(text)
    assert expected.count("teh") == 16_000
    assert all(run("correct", "--jobs", jobs, input=text).stdout == expected for jobs in (1, 3))


def test_a_line_with_no_end_is_cut_between_sentences(run):
    fine = "This is fine. " * 700_000
    assert run("correct", input=fine + "A mistkae.").stdout == fine + "A mistake."


@pytest.mark.skipif(os.name != "posix", reason="needs select on a pipe")
@pytest.mark.parametrize(
    ("options", "exchanges"),
    [
        ([], [("A mistkae.\n", "A mistake.\n"), ("It is a peace\nof cake!\n", "It is a piece\n")]),
        (["--format", "lines"], [("speling\n", "spelling\n"), ("anwser\n", "answer\n")]),
        (["--field", "t"], [('{"t": "speling"}\n', '{"t": "spelling"}\n')]),
        (["--column", "t"], [("id,t\n", "id,t\n"), ("1,speling\n", "1,spelling\n")]),
    ],
)
def test_a_slow_pipe_is_answered_at_once(options, exchanges):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with subprocess.Popen([*COMMAND, "--jobs", "2", *options], **pipes) as process:
        for sent, answer in exchanges:
            process.stdin.write(sent)
            assert process.stdout.readline() == answer


def test_an_encoding_that_shows_late(run, tmp_path):
    Prior.from_texts(["We flew to München and to Wrocław."] * 20).save(tmp_path / "p.prior")
    typed = f"We flew to Munchen and to Wrocaw.\n{FINE}The speling is “bad”.".encode("cp1252")
    (tmp_path / "a.txt").write_bytes(typed)
    meant = typed.replace(b"Munchen", b"M\xfcnchen").replace(b"speling", b"spelling")
    command = ["correct", "--prior", "p.prior"]
    assert "Wrocław" in run(*command, "-t", "We flew to Munchen and to Wrocaw.").stdout
    assert run(*command, "--encoding", "windows-1252", input=typed).stdout == meant
    unnamed = run(*command, "--write", "a.txt")
    assert unnamed.returncode == 2 and "--encoding" in unnamed.stderr
    assert (tmp_path / "a.txt").read_bytes() == typed


@pytest.mark.parametrize("encoding", ["cp1251", "shift_jis", "utf-16-be"])
def test_a_named_encoding(run, encoding):
    done = run("correct", "--encoding", encoding, input="Привет. A mistkae.".encode(encoding))
    assert done.stdout == "Привет. A mistake.".encode(encoding)


def test_what_is_not_text_is_refused(run):
    done = run("correct", input=bytes(99) + b" A small mistkae.")
    assert (done.returncode, done.stdout) == (2, b"") and b"not a text file" in done.stderr
