"""Fetching the labelled files, from repositories made here, and scoring a checker on them."""

import json
import lzma
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from bench.repos import measure, totals
from bench.score import score
from measure.paragraphs import labelled_paragraphs

ROOT = Path(__file__).parents[1]
ODD = "-a b/It's [x]*$ ⿻.md"
TEXT = "A café.\r\n\r\nWe recieve `code` by mail.\r\n\r\nIt is definately so.\r\n"
LATER = "Two wrods.\n"


def git(folder, *arguments):
    command = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.com"]
    return subprocess.check_output([*command, *arguments], text=True).strip()


def label(path, text, wrong, right):
    start = text.index(wrong)
    place = {"path": path, "start": start, "end": start + len(wrong)}
    return place | {"wrong": wrong, "right": right, "kind": "nonword"}


@pytest.fixture
def fetch(tmp_path, make):
    """o/a has files at two old commits, and o/b is a copy of it."""
    repo, commits = tmp_path / "origin/o/a", []
    git(tmp_path, "init", "-q", repo)
    for files in {ODD: TEXT, "other.md": "x"}, {ODD: "Fixed.", "b.md": LATER}, {"b.md": "Fixed."}:
        make({f"origin/o/a/{name}": text for name, text in files.items()})
        git(repo, "-c", "core.autocrlf=false", "add", ".")
        git(repo, "commit", "-qm", "Edit")
        commits.append(git(repo, "rev-parse", "HEAD"))
    git(repo, "config", "uploadpack.allowFilter", "true")
    shutil.copytree(repo, tmp_path / "origin/o/b")

    def fetch(wrong="wrods", odd=ODD):
        places = [
            ("o/a", odd, commits[0]),
            ("o/a", "b.md", commits[1]),
            ("o/b", "b.md", commits[1]),
        ]
        facts = {"format": "markdown", "genre": "docs"}
        files = [
            {"path": f"{name.replace('/', '+')}/{path}", "repo": name, "commit": commit} | facts
            for name, path, commit in places
        ]
        labels = [label(f"o+a/{ODD}", TEXT, "recieve", "receive")]
        labels += [label("o+b/b.md", LATER, "wrods", "words") | {"wrong": wrong}]
        tables = {
            "files.jsonl": "\n".join(map(json.dumps, files)),
            "labels.jsonl": "\n".join(map(json.dumps, labels)),
            "verdicts.tsv": f"o+a/{ODD}\t{TEXT.index('defin')}\tdefinately\tdefinitely\n",
        }
        make({f"manifest/dev/{n}.xz": lzma.compress(text.encode()) for n, text in tables.items()})
        command = [sys.executable, ROOT / "scripts/bench/fetch.py", "out", "--split=dev"]
        command += ["--manifest=manifest", f"--origin={(tmp_path / 'origin').as_uri()}"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    return fetch


def fetched(tmp_path):
    dev = tmp_path / "out/dev"
    return {str(p.relative_to(dev)): p.read_bytes().decode() for p in dev.rglob("*.md")}


@pytest.mark.parametrize("server", ["filters", "does not filter", "serves only branches"])
def test_each_file_comes_from_its_own_commit(fetch, tmp_path, monkeypatch, server):
    if server != "filters":
        git(tmp_path / "origin/o/a", "config", "uploadpack.allowFilter", "false")
    if server == "serves only branches":
        (tmp_path / "config").write_text("[protocol]\nversion = 0\n")
        monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "config"))
    done = fetch()
    assert done.returncode == 0, done.stdout + done.stderr
    assert fetched(tmp_path) == {f"o+a/{ODD}": TEXT, "o+a/b.md": LATER, "o+b/b.md": LATER}


def test_the_fetched_folder_can_be_scored_and_studied(fetch, tmp_path):
    fetch()
    counts, unjudged = measure(tmp_path / "out/dev", "speller")
    assert totals(counts) == [2, 2, 2] and counts["sure right"] == 3
    assert [(found.path.name, found.wrong) for found in unjudged] == [("b.md", "wrods")]
    pairs = labelled_paragraphs(tmp_path / "out/dev", "docs")
    assert [(typed.split()[1], meant.split()[1]) for typed, meant in pairs] == [
        ("recieve", "receive"),
        ("wrods.", "words."),
    ]


def test_a_repository_that_is_gone_is_left_out_and_fetched_later(fetch, tmp_path):
    (tmp_path / "origin/o/a").rename(tmp_path / "away")
    done = fetch()
    assert done.returncode == 1 and "o/a: not fetched" in done.stdout
    assert totals(measure(tmp_path / "out/dev", "speller")[0]) == [1, 1, 1]
    (tmp_path / "away").rename(tmp_path / "origin/o/a")
    (tmp_path / "origin/o/b").rename(tmp_path / "away")  # it is not asked for again
    assert fetch().returncode == 0 and len(fetched(tmp_path)) == 3


def test_a_file_that_does_not_match_its_labels_is_left_out(fetch, tmp_path):
    done = fetch(wrong="other")
    assert done.returncode == 1 and "o+b/b.md does not match its labels" in done.stdout
    assert "o+b/b.md" not in fetched(tmp_path)
    assert "o+b" not in (tmp_path / "out/dev/labels.jsonl").read_text()


@pytest.mark.parametrize(("path", "message"), [("../x.md", "unsafe"), ("x.md", "not in commit")])
def test_a_bad_path_is_named(fetch, path, message):
    done = fetch(odd=path)
    assert done.returncode == 1 and message in done.stdout + done.stderr


@pytest.mark.parametrize("split", ["train", "dev"])
def test_the_manifest_agrees_with_itself(split):
    def lines(name):
        return lzma.decompress((ROOT / "corpora/typos" / split / name).read_bytes()).splitlines()

    files = list(map(json.loads, lines("files.jsonl.xz")))
    labelled = {json.loads(line)["path"] for line in lines("labels.jsonl.xz")}
    assert labelled and labelled <= {file["path"] for file in files}
    rows = [row.split("\t") for row in (ROOT / "corpora/typos/repos.tsv").read_text().splitlines()]
    assert {file["repo"] for file in files} == {row[0] for row in rows if row[-1] == split}


def test_errors_left_count_the_words_broken():
    total = score([("teh cat szt down", "the cat sat down")], ["The cot sat dawn."])
    assert (total.errors, total.fixed, total.broken, total.left) == (2, 2, 2, 100)
