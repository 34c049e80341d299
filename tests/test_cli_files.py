"""check, --diff, --write and --interactive, on files and folders."""

import json
import os
import shutil
import signal
import subprocess
import sys

import pytest

TYPED = "The café’s “speling” is bad.\r\nFine.\r\nI dont mind."
MEANT = "The café’s “spelling” is bad.\r\nFine.\r\nI don't mind."
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]
TYPO, FIXED = "A small mistkae.\n", "A small mistake.\n"
COMMAND = [sys.executable, "-m", "speller"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX")
needs_git = pytest.mark.skipif(not shutil.which("git"), reason="needs git")


def files_listed(done):
    return [line.split(":")[0].replace(os.sep, "/") for line in done.stdout.splitlines()]


def test_check_says_where_in_any_encoding(run, make):
    make({f"{name}.txt": TYPED.encode(name) for name in ENCODINGS})
    make({"cr.txt": TYPED.replace("\n", "")})
    done = run("check", ".")
    assert done.returncode == 1 and "cp1252.txt is not UTF-8" in done.stderr
    assert run("check", "--encoding", "cp1252", ".").stdout == "".join(
        f"{name}:1:13: speling → spelling\n{name}:3:3: dont → don't\n"
        for name in sorted(f"{name}.txt" for name in [*ENCODINGS, "cr"])
    )


def test_check_counts_lines_through_a_long_stream(run):
    done = run("check", "--json", input="This is fine.\n" * 50_000 + "So. " + TYPO)
    found = json.loads(done.stdout)
    assert 0.5 < found.pop("probability") <= 1
    assert found.pop("suggestions")[0] == "mistake"
    assert list(found.items()) == [
        *{"file": "-", "line": 50_001, "column": 13}.items(),
        *{"original": "mistkae", "replacement": "mistake"}.items(),
        *{"level": "typo", "reason": None}.items(),
    ]
    assert run("check", input=FIXED).returncode == 0


def test_a_walk_takes_only_prose_that_git_would(run, make):
    taken = ["README", "a.md", "docs/kept.txt", "docs/z.TXT"]
    left = "a.pl a.csv a.log Makefile requirements.txt .hidden/a.md node_modules/a.md".split()
    left += ["build/a.md", "docs/draft.txt", "docs/own.md", "private.md"]
    make(dict.fromkeys(taken + left, TYPO))
    make(
        {".gitignore": "\ufeffbuild/\r\ndocs/*.txt\r\n[z-a]\r\n", ".git/info/exclude": "private.md"}
    )
    make({"docs/.gitignore": "!kept.txt\n/own.md", "picture.txt": bytes(99) + TYPO.encode()})
    done = run("check", ".")
    assert (files_listed(done), done.returncode, done.stderr.count("\n")) == (taken, 1, 2)
    assert "picture.txt: it is not a text file" in done.stderr
    assert files_listed(run("check", "docs", "build", "a.md", "./a.md", "a.log", "a.pl")) == [
        *taken[2:],
        *["build/a.md", "a.md", "a.log"],
    ]


def test_a_gitignore_that_lists_what_to_keep(run, make):
    make({".gitignore": "*\n!*/\n!*.md\nold/**\n!old/new.md\n"})
    make(dict.fromkeys(["a/b.md", "a/b.txt", "old/a.md", "old/new.md"], TYPO))
    assert files_listed(run("check", ".")) == ["a/b.md", "old/new.md"]


def test_a_bad_file_is_reported_and_the_rest_go_on(run, make, tmp_path):
    cut = (TYPO * 3).encode("utf-16")[:-1]
    make({"a.txt": TYPO, "b.txt": cut, "c.txt": TYPO})
    done = run("correct", "--write", ".")
    assert done.returncode == 2 and "b.txt: it is cut short, damaged, or not UTF-16" in done.stderr
    assert [path.read_bytes() for path in sorted(tmp_path.iterdir())] == [
        *[FIXED.encode(), cut, FIXED.encode()]
    ]


def test_project_settings(run, make):
    settings = (
        '[tool.speller]\nwords = ["Quorvex", "lists/ours.txt"]\nexclude = ["old/", "lists"]\n'
    )
    make(
        {"shop/pyproject.toml": settings, "shop/old/a.md": TYPO, "other/a.md": "It is odd speling."}
    )
    make({"shop/lists/ours.txt": "# mistkae\nspeling/S;zorblax", "shop/.speller-words": "anwser"})
    make({"shop/docs/a.md": "The speling of Quorvx is the anwser. " + TYPO})
    assert run("check", ".", "shop/old/a.md").stdout.replace(os.sep, "/").splitlines() == [
        "other/a.md:1:11: speling → spelling",
        "shop/docs/a.md:1:16: Quorvx → Quorvex",
        "shop/docs/a.md:1:46: mistkae → mistake",
    ]


def test_an_option_overrules_a_setting(run, make):
    make({"pyproject.toml": '[tool.speller]\nprior = "shop.txt"\ncaution = 1e30\n'})
    make({"shop.txt": "We love Zorblax. Buy a Zorblax today. Every Zorblax is blue."})
    assert run("correct", "-t", "a blue zorblx").stdout == "a blue zorblx\n"
    assert run("correct", "--caution", 1, "-t", "a blue zorblx").stdout == "a blue zorblax\n"


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("cauton = 2", "no setting 'cauton'"),
        ("caution = 'high'", "caution must be a number"),
        ("words = [1]", "list of strings"),
        ("words = ['gone.txt']", "no file gone.txt"),
        ("prior = ", "line 2"),
    ],
)
def test_a_bad_setting_is_one_line(run, make, setting, message):
    make({"pyproject.toml": f"[tool.speller]\n{setting}\n"})
    done = run("correct", "-t", "x")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "pyproject.toml" in done.stderr and message in done.stderr


@posix
@needs_git
def test_git_applies_the_diff(run, make, tmp_path):
    def long(line):
        return "".join(line + "It is fine.\n" * gap for gap in [*range(9), 30_000, 0])

    before = {f"sub/{name}.txt": TYPED.encode(name) for name in ENCODINGS}
    after = {f"sub/{name}.txt": MEANT.encode(name) for name in ENCODINGS}
    after["sub/cp1252.txt"] = after["sub/cp1252.txt"].replace(b"spelling", b"speling")
    for name in ["a b.txt", 'é\t"\\\n.txt', "-.txt"]:
        before[name], after[name] = long(TYPO).encode(), long(FIXED).encode()
    make(before)
    done = run("correct", "--diff", ".", input=b"")
    assert done.returncode == 0
    assert {name: (tmp_path / name).read_bytes() for name in before} == before
    subprocess.run(["git", "apply"], input=done.stdout, cwd=tmp_path, check=True)
    assert {name: (tmp_path / name).read_bytes() for name in before} == after
    assert run("correct", "--diff", ".").stdout == ""


@posix
def test_write_keeps_modes_and_links_and_leaves_a_right_file_untouched(run, make, tmp_path):
    fine = "This is fine.\n" * 40_000
    make({"real.txt": (fine + TYPED).encode(), "right.txt": FIXED, "code.pl": "# " + TYPO})
    (tmp_path / "real.txt").chmod(0o640)
    (tmp_path / "link.txt").symlink_to("real.txt")
    right = (tmp_path / "right.txt").stat()
    assert run("correct", "--write", "link.txt", "right.txt", "code.pl").returncode == 0
    assert (tmp_path / "real.txt").read_bytes() == (fine + MEANT).encode()
    assert (tmp_path / "real.txt").stat().st_mode & 0o777 == 0o640
    assert (tmp_path / "link.txt").is_symlink() and "mistkae" in (tmp_path / "code.pl").read_text()
    now = (tmp_path / "right.txt").stat()
    assert (now.st_ino, now.st_mtime_ns) == (right.st_ino, right.st_mtime_ns)


@posix
def test_a_failed_write_loses_nothing(make, tmp_path):
    make({"big.txt": TYPO * 9000, "small.txt": TYPO})
    limited = ["sh", "-c", 'ulimit -f 20; exec "$@"', "sh", *COMMAND, "correct", "--write", "."]
    done = subprocess.run(limited, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 2 and "big.txt: File too large; the file is unchanged" in done.stderr
    assert [path.read_text() for path in sorted(tmp_path.iterdir())] == [TYPO * 9000, FIXED]


def test_interactive(run, make, tmp_path):
    lines = ["A mistkae.", "Bad speling.", "The anwser.", "It is a sentense.", "The anwser."]
    lines += ["I beleive you.", "We recieve it.", "A mistkae."]
    make({"a.txt": "\n".join(lines), "b.txt": TYPO, ".speller-words": "zorblax".encode("utf-16")})
    done = run("correct", "-i", ".", input="y\ns\na\nwhat\n2\ne\n<b>\ne\ntrust\n\nq\n")
    assert done.returncode == 0 and "a.txt:2:5\n  Bad speling.\n      ^^^^^^^\n" in done.stdout
    second = done.stdout.split("sentense → 1 sentence   2 ")[1].split("   ")[0]
    assert (tmp_path / "a.txt").read_text().split("\n") == [
        *["A mistake.", "Bad speling.", "The anwser.", f"It is a {second}.", "The anwser."],
        *["I trust you.", "We receive it.", "A mistkae."],
    ]
    assert (tmp_path / "b.txt").read_text() == TYPO
    assert (tmp_path / ".speller-words").read_text("utf-16") == "zorblax\nanwser\n"


@posix
@pytest.mark.parametrize("interrupted", [False, True])
def test_a_review_that_cannot_finish_loses_nothing(make, tmp_path, interrupted):
    text = TYPO + "This is fine.\n" * 40_000 + TYPO
    make({"a.txt": text})
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "correct", "-i", "."], cwd=tmp_path, **pipes) as process:
        process.stdin.write(b"y\n")
        process.stdin.flush()
        next(line for line in process.stdout if b"a.txt:40002" in line)
        if interrupted:
            process.send_signal(signal.SIGINT)
        else:
            make({"a.txt": (text := "Edited meanwhile.")})
        errors = process.communicate(b"y\n")[1]
    assert process.returncode == (-signal.SIGINT if interrupted else 2)
    assert interrupted or b"changed it meanwhile" in errors
    assert [path.read_text() for path in tmp_path.iterdir()] == [text]


@posix
@pytest.mark.parametrize("command", [["check"], ["correct", "--diff"]])
@pytest.mark.parametrize("no_colour", ["", "1"])
def test_a_terminal_gets_only_our_own_escapes(make, tmp_path, command, no_colour):
    make(
        {"\x1b[2J.txt": "\x1b]0;title\x07 It is long enough to be text. " * 1 + "So. " * 20 + TYPO}
    )
    ours, theirs = os.openpty()
    variables = os.environ | {"NO_COLOR": no_colour, "TERM": "xterm"}
    subprocess.run([*COMMAND, *command, "."], cwd=tmp_path, stdout=theirs, env=variables)
    shown = os.read(ours, 9999)
    os.close(ours), os.close(theirs)
    assert b"mistake" in shown and not any(c in shown for c in [b"\x1b[2J", b"\x1b]", b"\x07"])
    assert (b"\x1b" in shown) == (not no_colour)


@pytest.mark.parametrize("markup", [".. |becaus| unicode:: U+02235", ".. _becaus: https://x.org"])
def test_a_txt_file_with_directives_keeps_its_names(run, make, markup):
    make({"a.txt": f"{markup}\n\n{TYPO}"})
    assert run("correct", "a.txt").stdout == f"{markup}\n\n{FIXED}"
