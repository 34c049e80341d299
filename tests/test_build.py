"""The build's helpers: inlining, the stamps that tell a stale module, and the records' stub."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from inlining import inlined
from stamps import SUFFIX, Sources
from stubs import stub

ROOT = Path(__file__).parents[1]
PACKAGE = {
    "setup.py": "",
    "speller/low.py": "def twice(x):\n    return 2 * x\n\ndef other():\n    return 1\n",
    "speller/low.pxd": "cdef inline int twice(int x)\n",
    "speller/middle.py": "",
    "speller/middle.pxd": "from speller.low cimport twice\n",
    "speller/top.py": "",
    "speller/top.pxd": "from speller cimport (\n    middle,\n)\n",
    "speller/apart.py": "",
    "speller/apart.pxd": "",
}


@pytest.mark.parametrize(
    ("file", "old", "new", "stale"),
    [
        ("speller/low.py", "2 * x", "x + x", "low middle top"),
        ("speller/low.py", "return 1", "return 2", "low"),
        ("speller/middle.pxd", "twice", "twice as double", "middle top"),
        ("setup.py", "", "FLAGS = []", "apart low middle top"),
    ],
)
def test_an_edit_makes_stale_just_what_it_reaches(make, tmp_path, file, old, new, stale):
    make(PACKAGE)
    Sources(tmp_path).stage(tmp_path / "staged")
    for staged in (tmp_path / "staged/speller").glob("*.py"):  # it has the stamp, as a library does
        shutil.copy(staged, tmp_path / "speller" / (staged.stem + SUFFIX))
    assert Sources(tmp_path).stale() == []
    make({file: PACKAGE[file].replace(old, new)})
    assert [module.stem for module in Sources(tmp_path).stale()] == stale.split()


@pytest.mark.parametrize("changed", ["speller/core/table.py", f"speller/errors{SUFFIX}"])
def test_the_tests_refuse_a_stale_or_leftover_library(tmp_path, monkeypatch, changed):
    monkeypatch.delenv("PYTEST_ADDOPTS", raising=False)
    shutil.copytree(ROOT / "speller", tmp_path / "speller", ignore=shutil.ignore_patterns("data"))
    (tmp_path / "tests").mkdir()
    for name in "setup.py", "inlining.py", "stamps.py", "tests/conftest.py":
        shutil.copy(ROOT / name, tmp_path / name)
    command = [sys.executable, "-m", "pytest", "tests"]
    fresh = subprocess.run(command, cwd=tmp_path, capture_output=True)
    assert fresh.returncode == pytest.ExitCode.NO_TESTS_COLLECTED
    with open(tmp_path / changed, "a") as file:
        file.write("CHANGED = True\n")
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == pytest.ExitCode.USAGE_ERROR
    assert done.stderr.startswith(f"ERROR: {changed} is not compiled from the present sources")


def test_two_methods_of_one_name_cannot_be_inlined(make, tmp_path):
    classes = "class A:\n  def size(self):\n    return 1\nclass B:\n  def size(self):\n    return 2"
    make({"speller/a.py": classes, "speller/a.pxd": "cdef class A:\n  cdef inline int size(self)"})
    with pytest.raises(SystemExit, match="a.pxd: size is inline, so needs one definition"):
        inlined(tmp_path)


def test_a_final_number_becomes_a_constant_in_c(make, tmp_path):
    source = "STEP: Final = -1.0 / 2  # nats\nROOT: Final = sqrt(2)\nMASK: Final = 255\n"
    make({"speller/a.py": source, "speller/a.pxd": "cdef float STEP, ROOT\ncdef int MASK\n"})
    texts = inlined(tmp_path)
    assert texts[Path("speller/a.py")] == "\nROOT: Final = sqrt(2)\n\n"
    assert texts[Path("speller/a.pxd")].splitlines() == [
        *("cdef extern from *:", '    float STEP "((float) -0.5)"', "cdef float ROOT"),
        *("cdef extern from *:", '    int MASK "((int) 0xff)"'),
    ]


def test_the_stub_has_each_constant_and_field():
    declarations = "cpdef enum:\n    A = 1  # the first\n    B, C\n\ncdef struct Cell:\n"
    declarations += "    int x, y\n    const float* costs\n    Cell* next\n    Cell near[A * 2]\n"
    assert stub(declarations).splitlines()[-9:] == [
        *("A: int", "B: int", "C: int", "class Cell(Record):", "    x: int", "    y: int"),
        *("    costs: Array[float]", "    next: Cell", "    near: Array[Cell]"),
    ]
