"""The examples in the README and the manual print what they show."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    found = {
        page.name: re.findall(f"```{language}\n(.*?)```", page.read_text("utf-8"), re.S)
        for page in PAGES
    }
    return [pytest.param("".join(texts), id=name) for name, texts in found.items() if texts]


@pytest.fixture(autouse=True)
def in_a_scratch_checkout(tmp_path, monkeypatch):
    shutil.copytree(
        ROOT / "corpora",
        tmp_path / "corpora",
        ignore=shutil.ignore_patterns("*.prior", "node_modules"),
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)


@pytest.mark.parametrize("examples", blocks("pycon"))
def test_python_examples(examples):
    test = doctest.DocTestParser().get_doctest(examples, {}, "page", None, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert result.attempted and not result.failed


@pytest.mark.parametrize("examples", blocks("console"))
def test_shell_examples(examples):
    for example in re.split(r"^\$ ", examples, flags=re.M)[1:]:
        command, _, shown = example.partition("\n")
        output = subprocess.check_output(command, shell=True, stderr=subprocess.STDOUT, text=True)
        assert doctest.OutputChecker().check_output(shown, output, doctest.ELLIPSIS), output
