"""Starts `speller serve` on a free port of this machine, for the tests and the benchmark."""

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple


class Server(NamedTuple):
    port: int
    process: subprocess.Popen[str]

    def stop(self) -> str:
        """Returns all that it wrote after its address."""
        self.process.terminate()
        return self.process.communicate(timeout=30)[0]


@contextmanager
def serving(*options: str | Path) -> Iterator[Server]:
    command = [sys.executable, "-m", "speller", "serve", "--port", "0", *map(str, options)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        try:
            assert process.stdout
            line = process.stdout.readline()
            if not (port := re.search(r"http://127\.0\.0\.1:(\d+)/", line)):
                raise RuntimeError(f"the server did not start: {line}")
            yield Server(int(port[1]), process)
        finally:
            process.kill()
