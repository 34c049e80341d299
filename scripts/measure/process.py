"""What a whole process costs."""

import subprocess
import sys
from collections.abc import Container
from pathlib import Path
from typing import NamedTuple

# A small parent, because a child starts out with its parent's peak memory.
LAUNCHER = """
import os, subprocess, sys, time
feed = subprocess.Popen(sys.argv[1], shell=True, stdout=subprocess.PIPE)
start = time.perf_counter()
streams = {"stdin": feed.stdout, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
_, status, usage = os.wait4(subprocess.Popen(sys.argv[2:], **streams).pid, 0)
peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
print(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, peak)
sys.exit(os.waitstatus_to_exitcode(status))
"""


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def run_process(
    command: list[str], statuses: Container[int] = (0,), feed: str = "", folder: Path | None = None
) -> Cost:
    """`feed` is a shell command whose output is piped in. Any other exit status is an error."""
    launch = [sys.executable, "-S", "-c", LAUNCHER, feed or ":", *command]
    done = subprocess.run(launch, stdout=subprocess.PIPE, cwd=folder)
    if done.returncode not in statuses:
        raise subprocess.CalledProcessError(done.returncode, command)
    return Cost(*map(float, done.stdout.split()))
