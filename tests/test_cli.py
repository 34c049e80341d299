"""The commands, run as a user runs them."""

import os
import re
import signal
import subprocess
import sys

import pytest

import speller

TYPED = "The café’s “speling” is bad.\r\nI dont mind.\r\n"
MEANT = "The café’s “spelling” is bad.\r\nI don't mind.\r\n"
COMMAND = [sys.executable, "-m", "speller", "correct"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals")


def test_text_option(run):
    assert run("correct", "-t", "Speling is hard.").stdout == "Spelling is hard.\n"


@pytest.mark.parametrize(
    ("encoding", "mark"),
    [
        ("utf-8", ""),
        ("utf-8", "\ufeff"),
        ("utf-16-le", "\ufeff"),
        ("utf-16-be", "\ufeff"),
        ("cp1252", ""),
    ],
)
@pytest.mark.parametrize("copies", [1, 9000])
def test_the_encoding_and_line_ends_come_back(run, encoding, mark, copies):
    named = ["--encoding", encoding] * (encoding == "cp1252")
    done = run("correct", *named, input=(mark + TYPED * copies).encode(encoding))
    assert (done.returncode, done.stdout) == (0, (mark + MEANT * copies).encode(encoding))


@pytest.mark.parametrize("data", [b"", "ça va, zoë ".encode() + b"\x81\xff"])
def test_bytes_that_are_not_prose_pass_through(run, data):
    assert run("correct", input=data).stdout == data


def test_a_long_stream_gives_the_same_result_as_one_string(run):
    text = "It was a peace\nof cake, and teh rest\nwas easy. So it\nwent on and on.\n" * 20_000
    assert run("correct", input=text).stdout == speller.correct(text) != text


def test_a_missing_file_is_reported_and_the_rest_go_on(run, tmp_path):
    (tmp_path / "a.txt").write_text("One mistkae.\n")
    done = run("correct", "a.txt", "missing.txt", "-", input="Anohter one.\n")
    assert (done.returncode, done.stdout) == (2, "One mistake.\nAnother one.\n")
    assert done.stderr == "speller: missing.txt: No such file or directory\n"
    assert (tmp_path / "a.txt").read_text() == "One mistkae.\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["correct", "-t", "x", "a.txt"], "not both"),
        (["correct", "--prior", "nowhere.prior"], "nowhere.prior"),
        (["correct", "--channel", __file__], "not a speller channel file"),
        (["correct", "--caution", "-1"], "above zero"),
        (["correct", "--caution", "lots"], "--caution"),
        (["correct", "\x1b[2Jgone"], r"\x1b[2Jgone"),
        (["correct", "--words", "gone.txt"], "no file gone.txt"),
        (["suggest", "--format", "csv"], "--format"),
        (["corect"], "corect"),
    ],
)
def test_an_error_is_one_line(run, arguments, message):
    done = run(*arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert message in done.stderr


def test_options_reach_the_speller(run):
    done = run("correct", "--words", "Quorvex,speling", "-t", "The speling of Quorvx is odd.")
    assert done.stdout == "The speling of Quorvex is odd.\n"


def test_words_can_come_from_a_file(run, tmp_path):
    (tmp_path / "ours.txt").write_bytes("Quorvex\r\nspeling\r\n".encode("utf-16"))
    done = run("correct", "--words", "ours.txt", "-t", "The speling of Quorvx is odd.")
    assert done.stdout == "The speling of Quorvex is odd.\n"


def test_suggest(run):
    lines = run("suggest", "-n", "2", "speling", "right").stdout.splitlines()
    assert re.fullmatch(r"speling: spelling \(\d+%\), \w+ \(\d+%\)", lines[0])
    assert lines[1].startswith("right: right (")


def test_help_and_version(run):
    assert run("--version").stdout == f"speller, version {speller.__version__}\n"
    assert all(name in run("--help").stdout for name in ("correct", "suggest", "explain"))


@posix
def test_a_closed_pipe_ends_quietly(tmp_path):
    (tmp_path / "long.txt").write_text("This is fine.\n" * 200_000)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, tmp_path / "long.txt"], **pipes) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


@posix
def test_closed_standard_streams_give_no_traceback():
    for closing, status, lines in ("<&-", 0, 0), (">&-", 2, 1):
        done = subprocess.run(["sh", "-c", f'"$@" {closing}', "sh", *COMMAND], capture_output=True)
        assert (done.returncode, done.stderr.count(b"\n")) == (status, lines)


@posix
def test_ctrl_c_ends_quietly():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with subprocess.Popen(COMMAND, **pipes) as process:
        process.stdin.write(b"This is fine.\n" * 50_000)  # returns once the command is reading
        process.send_signal(signal.SIGINT)
        assert process.stderr.read() == b""
    assert process.returncode == -signal.SIGINT


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_disk_is_an_error():
    with open("/dev/full", "wb") as full:
        done = subprocess.run([*COMMAND, "-t", "teh"], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)
