"""What `check` reports, in each of its forms, and its exit status."""

import json

TYPO = "A small mistkae.\n"
DOUBT = "# A small mistkae\n\nSee [this](#a-small-mistkae).\n"  # a fix would break the link


def rows(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_a_doubt_is_listed_but_fails_only_when_strict(run, make, tmp_path):
    make({"a.md": DOUBT})
    done = run("check", ".")
    assert done.returncode == 0 and done.stdout.startswith("a.md:1:11: mistkae → mistake")
    assert done.stdout.endswith("? (doubt: a link names this heading)\n")
    assert run("check", "--strict", ".").returncode == 1
    assert run("correct", "--diff", ".").stdout == run("correct", "--write", ".").stdout == ""
    assert (tmp_path / "a.md").read_text() == DOUBT
    make({"b.md": TYPO})
    done = run("check", "--json", ".")
    assert done.returncode == 1 and [row["level"] for row in rows(done)] == ["doubt", "typo"]


def test_a_fix_that_the_encoding_cannot_hold_is_a_doubt(run, make):
    data = "Привет. It is a small quorvexx.".encode("cp1251")
    make({"a.txt": data})
    options = ["--encoding", "cp1251", "--words", "quorvexé", "a.txt"]
    (row,) = rows(run("check", "--json", *options))
    assert row["level"] == "doubt" and "encoding" in row["reason"]
    assert run("correct", *options, input=b"").stdout == data
