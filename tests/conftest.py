import subprocess
import sys

import pytest
from hypothesis import settings

from speller import Speller

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def speller():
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
