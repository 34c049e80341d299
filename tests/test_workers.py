"""Sharing a large folder out among processes changes nothing."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

PAGE = "".join(f"Line {n} is fine, and there is no more to say of it.\n\n" for n in range(800))


@pytest.fixture(autouse=True)
def large_folder(make):
    make({f"docs/{n:02}.md": f"{PAGE}We recieve {n} letters.\n" for n in range(30)})
    make({"docs/15.ipynb": "{", "docs/20.txt": "Bad speling.\n"})
    make({"docs/25.txt": "She said “we recieve”, and “we beleive” as well.\n".encode("cp1252")})


@pytest.mark.parametrize("command", [["check", "--json"], ["correct", "--diff"]])
def test_the_output_and_the_faults_are_those_of_one_job(run, command):
    one, two = (run(*command, "--jobs", jobs, "docs") for jobs in (1, 2))
    assert (two.stdout, two.stderr, two.returncode) == (one.stdout, one.stderr, 2)
    assert one.stdout.count("recieve") == 30 and "15.ipynb" in one.stderr
    assert "25.txt is not UTF-8" in one.stderr


def test_a_baseline_is_that_of_one_job(run, tmp_path):
    for jobs in 1, 3:
        run("check", "--write-baseline", "--baseline", f"{jobs}.json", "--jobs", jobs, "docs")
    assert (tmp_path / "1.json").read_text() == (tmp_path / "3.json").read_text()
    assert (tmp_path / "3.json").read_text().count("recieve") == 30


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there are no workers")
def test_a_killed_worker_is_an_error_and_not_a_short_list(make, tmp_path):
    make({f"docs/more/{n}.md": "We recieve letters.\n\n" * 5000 for n in range(30)})
    command, pipe = [sys.executable, "-m", "speller", "check", "--jobs=2", "docs"], subprocess.PIPE
    with subprocess.Popen(command, cwd=tmp_path, stdout=pipe, stderr=pipe) as check:
        check.stdout.readline()  # and no more, so the workers cannot finish
        workers = {
            int(stat.parent.name)
            for stat in Path("/proc").glob("[0-9]*/stat")
            if parent_in(stat) == check.pid
        }
        for worker in workers:
            os.kill(worker, signal.SIGKILL)
        errors = check.communicate()[1].decode()
    assert check.returncode == 2 and "one was killed" in errors and "Traceback" not in errors


def parent_in(stat):
    try:
        return int(stat.read_text().rpartition(")")[2].split()[1])
    except OSError:  # it has ended
        return None


def test_no_worker_outlives_a_closed_pipe(tmp_path):
    command, pipe = [sys.executable, "-m", "speller", "check", "--jobs=2", "docs"], subprocess.PIPE
    with subprocess.Popen(command, cwd=tmp_path, stdout=pipe, stderr=pipe) as check:
        assert b"recieve" in check.stdout.readline()
        check.stdout.close()
        assert check.stderr.read() == b""  # it ends when the last process that has it does
