"""Sharing a large folder out among processes changes nothing."""

import subprocess
import sys

import pytest

PAGE = "".join(f"Line {n} is fine, and there is no more to say of it.\n\n" for n in range(800))


@pytest.fixture(autouse=True)
def large_folder(make):
    make({f"docs/{n:02}.md": f"{PAGE}We recieve {n} letters.\n" for n in range(30)})
    make({"docs/15.ipynb": "{", "docs/20.txt": "Bad speling.\n"})


@pytest.mark.parametrize("command", [["check", "--json"], ["correct", "--diff"]])
def test_the_output_and_the_faults_are_those_of_one_job(run, command):
    one, two = (run(*command, "--jobs", jobs, "docs") for jobs in (1, 2))
    assert (two.stdout, two.stderr, two.returncode) == (one.stdout, one.stderr, 2)
    assert one.stdout.count("recieve") == 30 and "15.ipynb" in one.stderr


def test_no_worker_outlives_a_closed_pipe(tmp_path):
    command, pipe = [sys.executable, "-m", "speller", "check", "--jobs=2", "docs"], subprocess.PIPE
    with subprocess.Popen(command, cwd=tmp_path, stdout=pipe, stderr=pipe) as check:
        assert b"recieve" in check.stdout.readline()
        check.stdout.close()
        assert check.stderr.read() == b""  # it ends when the last process that has it does
