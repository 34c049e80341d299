"""Settings, those of other checkers, and the options that choose files."""

import json
import os
import shlex
from pathlib import Path

import pytest
import yaml

from speller.project.projects import Projects
from speller.project.walk import files_below

TYPO = "A small mistkae.\n"
TWO = TYPO + "\nI beleive you.\n"
HEADING = "# A small mistkae\n"
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX")


@pytest.fixture
def found(run):
    def found(*arguments, key="original", **options):
        done = run("check", "--json", *arguments, **options)
        assert done.returncode < 2, done.stderr
        return [json.loads(line)[key].replace(os.sep, "/") for line in done.stdout.splitlines()]

    return found


@pytest.mark.parametrize("name", ["speller.toml", ".speller.toml"])
def test_a_file_of_its_own_comes_before_pyproject(found, make, name):
    make({"pyproject.toml": "[tool.speller]\nwords = 'beleive'", name: "words = 'mistkae'"})
    make({"docs/a.md": TWO})
    assert found("docs") == ["beleive"]


def test_config_takes_the_place_of_the_settings(found, make, run):
    make({"speller.toml": "broken", "ci/own.toml": "words = 'w.dic'\nexclude = '/docs/b.md'"})
    make({"ci/w.dic": "mistkae", "docs/a.md": TWO, "docs/b.md": TWO})
    assert found("--config", "ci/own.toml", "docs") == ["beleive"]
    assert "gone.toml is not a file" in run("check", "--config", "gone.toml", "docs").stderr


def test_exclude(found, make, tmp_path):
    make(dict.fromkeys(["a.md", "a.txt", "old/b.md", "docs/c.md"], TYPO))
    options = ["--exclude", "old/", "--exclude", "*.txt"]
    assert found(*options, ".", "old/b.md", key="file") == ["a.md", "docs/c.md"]


def test_stdin_filename_gives_a_format_settings_and_a_name(found, make, run):
    make({"docs/speller.toml": "words = 'beleive'\nexclude = 'old.md'"})
    text = f"`mistkae`\n\n{TWO}"
    assert found("--stdin-filename", "docs/new.md", input=text, key="file") == ["docs/new.md"]
    assert found("--stdin-filename", "docs/old.md", "-", input=text) == []
    done = run("correct", "--stdin-filename", "docs/new.md", input=text)
    assert done.stdout == text.replace("small mistkae", "small mistake")


def test_patterns_of_text_to_ignore(found, make, run):
    make({"speller.toml": r"ignore = ['^Wrong: .*', '(?s)BEGIN.*?END']"})
    make(
        {"a.md": f"Wrong: {TYPO}\nBEGIN\n\n{TYPO}\nEND\n\nI beleive you.", "b.txt": "Wrong: " + TWO}
    )
    assert found("a.md", "b.txt") == ["beleive", "beleive"]
    assert run("correct", "-t", "Wrong: a small mistkae").stdout == "Wrong: a small mistkae\n"


def test_a_pattern_that_never_ends_costs_only_its_file(make, run, tmp_path):
    make({"speller.toml": "ignore = '(a|aa)+$'", "a.md": f"{'a' * 80}! {TYPO}", "b.md": TYPO})
    done = run("correct", "--write", ".")
    assert done.returncode == 2 and "a.md: the pattern '(a|aa)+$' takes too long" in done.stderr
    assert ["mistkae" in (tmp_path / name).read_text() for name in ("a.md", "b.md")] == [1, 0]


def test_extensions_commands_and_environments(found, make):
    make({"a.page": f"`beleive`\n\n{TYPO}", "b.tex": "\\aside{I beleive you.}"})
    make({"c.tex": "\\begin{musing}\nWe recieve it.\n\\end{musing}"})
    settings = "commands = 'aside'\nenvironments = 'musing'\nextensions.page = 'markdown'"
    make({"speller.toml": settings})
    assert found(".") == ["mistkae", "beleive", "recieve"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("speller.toml", "ignore = '('"),
        ("speller.toml", "ignore = '(a{1000}){1000}'"),
        ("speller.toml", "extensions = {x = 'klingon'}"),
        ("speller.toml", "extensions = ['x']"),
        ("speller.toml", "typos = 'no'"),
        (".codespellrc", "broken\n[codespell]"),
        ("_typos.toml", "default = 1"),
        ("pyproject.toml", "[tool.codespell]\nskip = 1"),
    ],
)
def test_a_bad_file_of_settings_is_one_line(run, make, name, text):
    make({name: text, "a.md": TYPO})
    for done in run("check", "."), run("check", "--force-exclude", "a.md"):
        assert (done.returncode, done.stderr.count("\n")) == (2, 1) and name in done.stderr


CODESPELL = "[codespell]\nskip = ./docs/old,\n  *.txt\n"
TYPOS = "[{0}files]\nextend-exclude = ['docs/old', '*.txt']\n[{0}default]\n"
TYPOS_WORDS = TYPOS + "extend-words = {{mistkae = 'mistkae', beleive = 'believe'}}"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (".codespellrc", CODESPELL + "ignore-words-list = teh, mistkae"),
        ("setup.cfg", CODESPELL + "ignore-words = .allowed"),
        ("setup.cfg", CODESPELL + r"ignore-regex = small \w+"),
        ("pyproject.toml", "[tool.codespell]\nskip = 'old,*.txt'\nignore-words-list = ['mistkae']"),
        ("_typos.toml", TYPOS_WORDS.format("")),
        ("typos.toml", TYPOS.format("") + "extend-ignore-re = ['(?Rm)^A small.*$']"),
        (".typos.toml", TYPOS.format("") + "extend-ignore-words-re = ['^mist']"),
        ("pyproject.toml", TYPOS_WORDS.format("tool.typos.")),
        ("Cargo.toml", TYPOS_WORDS.format("workspace.metadata.typos.")),
    ],
)
def test_other_checkers_settings(found, make, name, text):
    make({name: text, ".allowed": "Mistkae\n"})
    make(dict.fromkeys(["docs/a.md", "docs/b.txt", "docs/old/c.md"], TWO))
    assert found("docs") == ["beleive"]
    make({"docs/speller.toml": "codespell = false\ntypos = false"})
    assert found("docs").count("mistkae") == 3


def test_a_word_that_another_checker_allows_is_not_proposed(run, make):
    make({".codespellrc": "[codespell]\nignore-words-list = mistkaes"})
    assert run("correct", "-t", "Two small mistkaess.").stdout.count("mistkaes.") == 0
    assert "mistkaes " not in run("suggest", "mistkaess").stdout


@posix
@pytest.mark.parametrize("target", ["../secret", "link", "pipe", ".git/config"])
def test_other_checkers_settings_reach_only_the_projects_files(run, make, tmp_path, target):
    make({"secret": "mistkae", "p/.git/config": "mistkae", "p/a.md": TYPO})
    make({"p/.codespellrc": f"[codespell]\nignore-words = {target}"})
    os.mkfifo(tmp_path / "p/pipe")
    (tmp_path / "p/link").symlink_to(tmp_path / "secret")
    done = run("check", "p")
    assert done.returncode == 2 and ("outside" in done.stderr or "ordinary" in done.stderr)


@posix
@pytest.mark.parametrize(
    "name", ["speller.toml", "setup.cfg", "typos.toml", ".speller-baseline.json"]
)
def test_settings_that_are_a_link_out_of_the_project(run, make, tmp_path, name):
    make({"secret": "password", "p/.git/HEAD": "", "p/a.md": TYPO})
    (tmp_path / "p" / name).symlink_to(tmp_path / "secret")
    done = run("check", "--write-baseline", "p")
    assert done.returncode == 2 and "outside the project" in done.stderr
    assert (tmp_path / "secret").read_text() == "password"


def test_the_hooks_read_what_a_walk_does(found, make, run, tmp_path):
    read = ["-a.md", "README", "b.page", ".github/CONTRIBUTING.md", "docs/c.rst"]
    left = "LICENSE a.log .hidden/a.md .github/.a.md vendor/a.md build/a.md old/a.md".split()
    files = dict.fromkeys(read + left, TYPO) | {".gitignore": "build/", "a.png": bytes(9)}
    make(files | {".speller.toml": "exclude = 'old'\nextensions.page = 'text'", ".git/HEAD": ""})
    assert found(".", key="file") == read
    assert files_below(str(tmp_path), Projects()) == [str(tmp_path / name) for name in read]
    hooks = yaml.safe_load((Path(__file__).parents[1] / ".pre-commit-hooks.yaml").read_text())
    assert not any({"files", "types", "exclude"} & set(hook) for hook in hooks)
    check, write = (shlex.split(hook["entry"])[1:] + hook["args"] for hook in hooks)
    assert found(*check[1:], *files, key="file") == read
    assert run(*write, *files).returncode == 0
    assert [name for name in read + left if (tmp_path / name).read_text() != TYPO] == read


@pytest.mark.parametrize("marker", [{}, {".git/HEAD": ""}])
@pytest.mark.parametrize(
    ("target", "level"),
    [
        *[(each, "doubt") for each in ("../docs/guide.md", "/docs/guide/", "../docs/guide.html")],
        ("https://example.org/blob/main/docs/guide.md", "doubt"),
        *[(each, "typo") for each in ("guide.md", "../docs/other.md", "")],
    ],
)
def test_a_heading_that_another_file_links_to(found, make, marker, target, level):
    make({"docs/guide.md": HEADING, "blog/guide.md": "Fine.", **marker})
    make({"blog/post.md": f"See [this]({target}#a-small-mistkae)."})
    assert found(".", key="level") == found("docs/guide.md", key="level") == [level]


def test_a_linked_heading_is_not_rewritten(run, make, tmp_path):
    make({"docs/index.md": f"{HEADING}\n{TYPO}", "old.md": "[a](docs/#a-small-mistkae)"})
    assert run("correct", "--write", "--exclude", "old.md", ".").returncode == 0
    assert (tmp_path / "docs/index.md").read_text() == f"{HEADING}\nA small mistake.\n"
