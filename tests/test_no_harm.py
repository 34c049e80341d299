"""No run passes without looking, and none loses or damages a file."""

import gzip
import lzma
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pandas
import pytest

from speller import InputError, Prior, Speller, experiments

FAULTS = Path(__file__).parent / "fixtures" / "faults"
TYPO, FIXED = "A small mistkae.\n", "A small mistake.\n"
COMMAND = [sys.executable, "-m", "speller"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX")


@pytest.mark.parametrize("stdin", [{"stdin": subprocess.DEVNULL}, {"input": ""}])
def test_with_nothing_piped_in_the_folder_is_checked(make, tmp_path, stdin):
    make({"a.md": TYPO, "b.md": FIXED, "c.png": bytes(9)})
    done = subprocess.run(
        [*COMMAND, "check"], cwd=tmp_path, capture_output=True, text=True, **stdin
    )
    assert (done.returncode, done.stderr) == (1, "Checked 2 files, skipped 1 file.\n")


def test_checking_nothing_is_an_error_unless_it_is_meant(run, make):
    make({"pyproject.toml": "[tool.speller]\nexclude = ['old', '*.toml']", "old/a.md": TYPO})
    make({"a.json": "{}", "LICENSE": TYPO, "vendor/a.md": TYPO})
    for arguments in [], ["."], ["a.json"], ["old/a.md", "a.json"]:
        done = run("check", *arguments)
        assert done.returncode == 2 and "nothing to check" in done.stderr
    assert run("check", "old/a.md").returncode == 0
    assert run("check", "--force-exclude", "LICENSE", "vendor/a.md", "a.json").returncode == 0
    assert run("check", "LICENSE").returncode == 1


@pytest.mark.parametrize("command", ["check", "correct"])
def test_a_named_file_that_cannot_be_used(run, make, tmp_path, command):
    with zipfile.ZipFile(tmp_path / "r.xlsx", "w") as archive:
        archive.writestr("sheet.xml", TYPO)
    make({"r.parquet": b"PAR1" + bytes(99), "r.csv": f"review\n{TYPO}".encode("utf-16-be")})
    for name, reason in ("r.xlsx", "Excel"), ("r.parquet", "Parquet"), ("r.csv", "utf-16-be"):
        done = run(command, "--column", "review", name)
        assert (done.returncode, done.stdout) == (2, "") and reason in done.stderr


def test_compressed_files(run, make, tmp_path):
    make({"r.csv.gz": gzip.compress(f"id,review\n1,{TYPO}".encode())})
    make(
        {"a.md.xz": lzma.compress(f"`teh`\n\n{TYPO}".encode()), "cut.gz": gzip.compress(b"a")[:-3]}
    )
    assert run("correct", "--column", "review", "r.csv.gz").stdout == f"id,review\n1,{FIXED}"
    assert run("correct", input=gzip.compress(TYPO.encode())).stdout == FIXED.encode()
    assert run("correct", "--write", "a.md.xz").returncode == 0
    assert lzma.decompress((tmp_path / "a.md.xz").read_bytes()).decode() == f"`teh`\n\n{FIXED}"
    assert "cut short" in run("check", "cut.gz").stderr


def test_a_compressed_run_of_zeros_is_refused_from_its_start(run, make):
    make({"zeros.gz": gzip.compress(bytes(1 << 20)) + b"this end is never reached"})
    assert "not a text file" in run("build", "zeros.gz", "-o", "p.prior").stderr


def test_a_prior_that_is_overwritten_while_it_is_open(tmp_path):
    Prior.from_texts([f"We sell Zorblax {n}." for n in "abcd"]).save(tmp_path / "a.prior")
    speller = Speller(tmp_path / "a.prior")
    (tmp_path / "a.prior").write_bytes(b"")
    assert speller.correct("We sell zorblx.") == "We sell zorblax."


def test_a_model_is_not_replaced_by_another_kind_or_when_read_only(run, make, tmp_path):
    make({"a.txt": FIXED, "pairs.csv": "teh,the\n"})
    run("build", "a.txt", "-o", "p")
    run("train-channel", "pairs.csv", "-o", "c")
    before = [(tmp_path / name).read_bytes() for name in "pc"]
    assert "holds a prior" in run("train-channel", "pairs.csv", "-o", "p").stderr
    assert "holds a channel" in run("build", "a.txt", "-o", "c").stderr
    (tmp_path / "p").chmod(0o444)
    for done in run("build", "pairs.csv", "-o", "p"), run("learn", "p", "a.txt"):
        assert done.returncode == 2 and "read-only" in done.stderr
    assert [(tmp_path / name).read_bytes() for name in "pc"] == before


def test_a_build_that_ends_during_a_learn_is_kept(run, tmp_path):
    run("build", "-o", "p", input="We sell old things.")
    learning = subprocess.Popen([*COMMAND, "learn", "p"], stdin=subprocess.PIPE, cwd=tmp_path)
    learning.stdin.write(b"We sell a quorvex here.\n" * 20_000)  # more than a pipe holds
    run("build", "-o", "p", input="We sell a zorblax. Buy a zorblax.")
    learning.communicate()
    assert all(map(Speller(tmp_path / "p").knows, ["zorblax", "quorvex"]))


@pytest.mark.parametrize(("mode", "left"), [("ab", TYPO), ("wb", "")])
def test_the_output_is_not_the_input(make, tmp_path, mode, left):
    make({"f": TYPO})
    with open(tmp_path / "f", mode) as output:
        command = [*COMMAND, "correct", "f"]
        done = subprocess.run(command, cwd=tmp_path, stdout=output, stderr=subprocess.PIPE)
    assert done.returncode == 2 and b"--write" in done.stderr
    assert (tmp_path / "f").read_text() == left


def test_a_repetitive_row_is_scored():
    meant = ["the", "cat"] * 4000
    typed = ["teh" if at % 10 == 0 else word for at, word in enumerate(meant)]
    assert experiments.evaluate([(" ".join(typed), " ".join(meant))])["errors"] == 800


@pytest.mark.parametrize("name", ["latin2.txt", "macroman.txt"])
def test_a_guessed_encoding_changes_only_plain_words(run, make, tmp_path, name):
    data = (FAULTS / name).read_bytes()
    make({name: data + TYPO.encode()})
    assert run("correct", "--write", name).returncode == 0
    assert (tmp_path / name).read_bytes() == data + FIXED.encode()


def test_a_corpus_is_read_rightly_or_refused(run, make, tmp_path):
    corpus = FAULTS / "cp1251-corpus.txt"
    for command in ["build", "-o", "p"], ["select"], ["info"], ["suggest", "a", "--prior"]:
        done = run(*command, corpus)
        assert done.returncode == 2 and "--encoding" in done.stderr
        assert run(*command, corpus, "--encoding", "cp1251").returncode == 0
    assert Speller(tmp_path / "p").knows("письмо")
    make({"west.txt": "The café’s “crème” is Müller’s.".encode("cp1252")})
    assert Speller(tmp_path / "west.txt").knows("müller’s")
    make({"mixed.txt": "The café is open. ".encode() * 9 + "письмо".encode("cp1251")})
    with pytest.raises(InputError, match="--encoding"):
        Prior.from_files(tmp_path / "mixed.txt")


@posix
@pytest.mark.parametrize(
    "setting",
    [
        *["words = ['../secret.txt']", "words = ['link.txt']", "words = ['.git/config']"],
        *["words = ['pipe.txt']", "prior = 'pipe.txt'", "channel = 'pipe.txt'"],
        *["prior = '../secret.txt'", "prior = 'texts'", "prior = 'hf:../model'"],
        *["prior = 'hf:nobody/nothing'", "prior = 'hf:nobody/nothing+english'"],
    ],
)
def test_settings_reach_only_the_projects_files(run, make, tmp_path, setting):
    make({"secret.txt": "mistkaes", "p/.git/config": "mistkaes", "p/texts/a.txt": FIXED})
    make({"p/a.md": TYPO, "p/pyproject.toml": f"[tool.speller]\n{setting}"})
    os.mkfifo(tmp_path / "p/pipe.txt")
    for link in "p/link.txt", "p/texts/b.txt":
        (tmp_path / link).symlink_to(tmp_path / "secret.txt")
    done = run("check", "p/a.md")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert any(why in done.stderr for why in ["outside", "ordinary", "never start", "[neural]"])


@posix
def test_a_linked_word_list_is_not_added_to(run, make, tmp_path):
    make({"p/a.md": TYPO, "p/.git/HEAD": ""})
    (tmp_path / "p/.speller-words").symlink_to(tmp_path / "new")
    assert run("correct", "-i", "p", input="a\n").returncode == 2
    assert not (tmp_path / "new").exists()


def test_what_is_not_ours_is_not_rewritten(run, make, tmp_path):
    others = "AUTHORS LICENSE-DOCS.md COPYING.txt LICENSES/CC-BY-4.0.txt cc-by-sa-4.0.txt".split()
    others += ["vendor/a.md", "src/third_party/a.md", "module/a.md", "CONTRIBUTORS.md"]
    ours = ["docs/license-keys.md", "docs/requirements/overview.txt", "vendors.md"]
    files = dict.fromkeys(others + ours, TYPO) | {".git/HEAD": "", "module/.git": "gitdir: x"}
    files |= {"requirements/lint.txt": "astroid\npylint\n", "ci/lint.txt": "astroid\nruff>=1\n"}
    make(files)
    run("correct", "--write", ".")
    assert [name for name in files if (tmp_path / name).read_text() != files[name]] == ours


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_global_excludes_and_worktrees(run, make, tmp_path, monkeypatch):
    make({"home/git/ignore": "global.md", "main/a.md": TYPO})
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "home"))
    git = ["git", "-C", tmp_path / "main", "-c", "user.name=a", "-c", "user.email=a@example.org"]
    for step in "init", "add .", "commit -m a", "worktree add ../tree":
        subprocess.run([*git, *step.split()], check=True, capture_output=True)
    make({"main/.git/info/exclude": "own.md", "tree/own.md": TYPO, "tree/global.md": TYPO})
    assert run("check", "tree").stdout.count("mistkae") == 1


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_patch_for_another_folder_applies_there(make, tmp_path):
    make({"here/a": "", "there/docs/a.md": TYPO, "there/b.md": TYPO})
    command = [*COMMAND, "correct", "--diff", "../there"]
    done = subprocess.run(command, cwd=tmp_path / "here", capture_output=True)
    assert b"there" in done.stderr
    subprocess.run(["git", "apply"], input=done.stdout, cwd=tmp_path / "there", check=True)
    assert (tmp_path / "there/docs/a.md").read_text() == FIXED


def test_a_header_that_is_a_number(run):
    done = run("correct", "--column", "1", input=f"id,1\nteh,{TYPO}")
    assert done.stdout == f"id,1\nteh,{FIXED}"
    assert run("correct", "--column", "1", input="a mistkae,1\nteh,2\n").stdout[:9] == "a mistake"


def test_arpa_with_odd_tokens(make, tmp_path):
    unigrams = "-99\t<s>\n-99\tnever\n-0.5\tzorblax\n-1\tcat\n-1\t10\xa0km\t-0.3"
    make({"m.arpa": f"\\data\\\nngram 1=5\n\n\\1-grams:\n{unigrams}\n\\end\\\n"})
    assert Prior.from_files(tmp_path / "m.arpa").info().sources[0].words == 21


def test_missing_values_and_whole_tables(speller):
    assert speller.check(None) == speller.check(float("nan")) == speller.explain(pandas.NA) == []
    table = pandas.DataFrame({"review": [TYPO]})
    for call in speller.correct_many, Prior.from_texts:
        with pytest.raises(TypeError, match="one column"):
            call(table[["review"]])
