"""The language server: in process, through pipes, and under Neovim."""

import json
import os
import random
import re
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from measure.editor import Editor

from speller.lsp.server import server_for
from speller.project.spellers import Spellers

TYPO, OTHER = "A small mistkae.\n", "I beleive you.\n"
DOUBT = "# A small mistkae\n\nSee [this](#a-small-mistkae).\n"
UNITS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


@contextmanager
def connected(encoding="utf-16"):
    (its_input, ours), (replies, its_output) = os.pipe(), os.pipe()
    with open(its_input, "rb") as stdin, open(its_output, "wb") as stdout:
        thread = threading.Thread(target=server_for(Spellers()).start_io, args=(stdin, stdout))
        thread.start()
        with open(ours, "wb") as requests, open(replies, "rb") as answers:
            yield Editor(requests, answers, encoding)
        thread.join()


@pytest.fixture
def editor(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with connected() as editor:
        yield editor


def words(diagnostics):
    return [each["message"].split('"')[1] for each in diagnostics]


def applied(text, edits, encoding="utf-16"):
    """As the protocol says that an editor does it."""
    (codec, size), lines = UNITS[encoding], re.findall(r"[^\r\n]*(?:\r\n?|\n|$)", text)
    for edit in reversed(edits):
        start, end = edit["range"]["start"], edit["range"]["end"]
        data = lines[start["line"]].encode(codec)
        before, after = data[: start["character"] * size], data[end["character"] * size :]
        lines[start["line"]] = before.decode(codec) + edit["newText"] + after.decode(codec)
    return "".join(lines)


def test_diagnostics_follow_the_text(editor, tmp_path):
    uri = (tmp_path / "a.md").as_uri()
    typo, doubt = editor.open(uri, f"{OTHER}\n{DOUBT}")
    assert (typo["code"], typo["severity"], doubt["code"], doubt["severity"]) == (
        "typo",
        2,
        "doubt",
        3,
    )
    assert typo["range"] == {
        "start": {"line": 0, "character": 2},
        "end": {"line": 0, "character": 9},
    }
    assert words(editor.change(uri, f"`beleive`\n\n{TYPO}")) == ["mistkae"]
    editor.notify("textDocument/didClose", textDocument={"uri": uri})
    assert editor.diagnostics(uri) == []


@pytest.mark.parametrize("encoding", UNITS)
def test_fix_all_gives_what_correct_does(speller, tmp_path, encoding):
    parts = [TYPO.strip() + " ", "😀 ", "é ", "語 ", "\r\n", "\n", "\r", "\f", "\u2028", "\x85"]
    uri = (tmp_path / "a.txt").as_uri()
    with connected(encoding) as editor:
        editor.open(uri, "")

        @settings(max_examples=40)
        @given(st.lists(st.sampled_from(parts), max_size=12).map("".join))
        def check(text):
            text += f"\n\n😀 {TYPO}"
            editor.change(uri, text)
            (action,) = editor.actions(uri, 0, 0, only=["source.fixAll"])
            assert applied(text, action["edit"]["changes"][uri], encoding) == speller.correct(text)

        check()


def test_quick_fixes_and_the_word_list(editor, make, tmp_path):
    make({".git/HEAD": ""})
    first, second = ((tmp_path / name).as_uri() for name in ("docs/a.md", "b.md"))
    editor.open(first, TYPO + OTHER), editor.open(second, TYPO)
    fix, *_, add = editor.actions(first, 0, 10, only=["quickfix"])
    assert fix["isPreferred"] and not editor.actions(first, 0, 2, only=["quickfix"])
    assert applied(TYPO, fix["edit"]["changes"][first]) == "A small mistake.\n"
    editor.request("workspace/executeCommand", **add["command"])
    assert (tmp_path / ".speller-words").read_text() == "mistkae\n"
    assert (words(editor.diagnostics(first)), editor.diagnostics(second)) == (["beleive"], [])


def test_it_finds_what_check_does(editor, make, run, tmp_path):
    files = {"a.md": "# A small mistkae\n\nWrong: I beleive you.\n\nWe recieve it.", "old.md": TYPO}
    files |= {
        "b.page": f"[a](a.md#a-small-mistkae)\n\n{OTHER}",
        "c.py": f"# {TYPO}",
        "d.json": TYPO,
    }
    make({"speller.toml": "ignore = 'Wrong.*'\nexclude = 'old.md'\nextensions.page = 'markdown'"})
    make({".codespellrc": "[codespell]\nignore-words-list = recieve", "e.md": TYPO})
    run("check", "--write-baseline", "e.md")
    make(files := files | {"e.md": OTHER + TYPO})
    rows = map(json.loads, run("check", "--json", ".").stdout.splitlines())
    listed = [(row["file"], row["original"], row["level"]) for row in rows]
    assert len(listed) == 4 and listed == [
        (name, *words([each]), each["code"])
        for name, text in files.items()
        for each in editor.open((tmp_path / name).as_uri(), text)
    ]


def test_edits_to_source_code_end_with_what_a_fresh_reading_finds(editor, tmp_path):
    rng, lines = random.Random(0), [f"def f{n}():\n    # A mistkae é😀.\n" for n in range(9)]
    text = "".join(f'{line}    return "we beleive it"\n' for line in lines)
    edited, fresh = (tmp_path / "a.py").as_uri(), (tmp_path / "b.py").as_uri()
    editor.open(edited, text, "python")
    for _ in range(30):
        at = text.find("\n", rng.randrange(len(text))) + 1
        added = rng.choice(["# recieve it\n", "x = 1\n", "\n"])
        text = text[:at] + added + text[at:]
        assert editor.change(edited, text) == editor.open(fresh, text, "python") != []


def test_changes_to_the_settings_are_picked_up(editor, make, tmp_path):
    uri = (tmp_path / "docs" / "a.md").as_uri()
    assert words(editor.open(uri, TYPO + OTHER)) == ["mistkae", "beleive"]
    make({"speller.toml": "words = 'terms.txt'"})
    (fault,) = editor.change(uri, TYPO + OTHER)
    assert fault["severity"] == 1 and "there is no file terms.txt" in fault["message"]
    make({"terms.txt": "mistkae"})
    assert words(editor.change(uri, TYPO + OTHER)) == ["beleive"]
    make({"terms.txt": "mistkae beleive"})
    editor.notify("workspace/didChangeWatchedFiles", changes=[])
    assert editor.diagnostics(uri) == []


def test_a_saved_link_protects_a_heading(editor, make, tmp_path):
    uri = (tmp_path / "a.md").as_uri()
    assert editor.open(uri, "# A small mistkae\n")[0]["code"] == "typo"
    make({"b.md": "[a](a.md#a-small-mistkae)"})
    editor.notify("textDocument/didSave", textDocument={"uri": (tmp_path / "b.md").as_uri()})
    assert editor.diagnostics(uri)[0]["code"] == "doubt"


def test_a_bad_document_does_not_stop_it(editor, tmp_path):
    (fault,) = editor.open((tmp_path / "deep.md").as_uri(), ">" * 2000 + " a")
    assert "Not checked" in fault["message"] and "nested" in fault["message"]
    assert editor.open((tmp_path / "a\0.md").as_uri(), TYPO)
    assert words(editor.open((tmp_path / "b.md").as_uri(), f"\ud800\0\n\n{TYPO}")) == ["mistkae"]
    assert editor.actions((tmp_path / "unopened.md").as_uri(), 0, 0) == []
    assert words(editor.open("untitled:1", f"`beleive` {TYPO}", "markdown")) == ["mistkae"]
    assert editor.open("untitled:2", TYPO, "klingon") == []


NEOVIM = """
local function marks(count)
  assert(vim.wait(30000, function() return #vim.diagnostic.get(0) == count end), 'no ' .. count)
end
local function act(title)
  local at = vim.diagnostic.get(0)[1]
  vim.api.nvim_win_set_cursor(0, { at.lnum + 1, at.col })
  vim.lsp.buf.code_action({ apply = true, filter = function(a) return a.title:find(title) end })
end
vim.cmd('filetype on')
vim.cmd.edit('a.md')
marks(3)
act('to "mistake"')
marks(2)
act('word list')
marks(1)
vim.api.nvim_buf_set_lines(0, -1, -1, true, { '', 'é😀 Bad speling.' })
marks(2)
act('Fix all')
marks(0)
vim.cmd.write()
"""


@pytest.mark.skipif(not shutil.which("nvim"), reason="needs Neovim")
def test_neovim_with_the_manuals_set_up(make, tmp_path):
    def nvim(*arguments):
        homes = {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("STATE", "CACHE", "DATA")}
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        command, env = ["nvim", "--clean", "-n", *arguments], os.environ | homes | {"PATH": path}
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, timeout=150)

    if nvim("--headless", "+if !has('nvim-0.11') | cquit | endif", "+quit").returncode:
        pytest.skip("needs Neovim 0.11")
    page = (Path(__file__).parents[1] / "docs" / "editors.md").read_text("utf-8")
    make({"run.lua": re.search("```lua\n(.*?)```", page, re.S)[1] + NEOVIM, ".git/HEAD": ""})
    make({"a.md": f"😀 {TYPO}\n{OTHER}\nWe recieve it.\n"})
    done = nvim("-l", "run.lua")
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "a.md").read_text("utf-8") == (
        f"😀 A small mistake.\n\n{OTHER}\nWe receive it.\n\né😀 Bad spelling.\n"
    )
    assert (tmp_path / ".speller-words").read_text() == "beleive\n"
