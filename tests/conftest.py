import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

# The tests, and the commands that they start, import this checkout whatever is installed.
ROOT = Path(__file__).resolve().parents[1]
sys.path[:0] = [str(ROOT), str(ROOT / "scripts")]
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), os.getenv("PYTHONPATH")]))

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure():
    from stamps import Sources

    sources = Sources(ROOT)
    if stale := sources.stale() + sources.orphans():
        others = f" (and {len(stale) - 1} more)" * (len(stale) > 1)
        raise pytest.UsageError(
            f"{stale[0]}{others} is not compiled from the present sources: run `pip install -e .`"
        )


@pytest.fixture(scope="session")
def speller():
    from speller import Speller

    return Speller()


@pytest.fixture
def run(tmp_path):
    """Runs the command in an empty folder. Output is bytes if the input is."""

    def run(*arguments, input=""):
        command = [sys.executable, "-m", "speller", *map(str, arguments)]
        encoding = None if isinstance(input, bytes) else "utf-8"
        return subprocess.run(
            command, input=input, capture_output=True, encoding=encoding, cwd=tmp_path
        )

    return run


@pytest.fixture
def make(tmp_path):
    def make(files):
        for name, data in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)

    return make
