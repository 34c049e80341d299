"""How fast a corrector is. Each is loaded afresh and sees each input once, so no cache answers."""

from __future__ import annotations

import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from time import perf_counter

from measure.sets import WORDS, pairs

SENTENCE = "Speling is hard, but we beleive in you."
WARM_UP = "Thiss sentense is nowhere in the benchmarck."
# A small parent, because a child starts out with its parent's peak memory.
LAUNCHER = """
import os, subprocess, sys, time
start = time.perf_counter()
quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:], **quiet).pid, 0)
print(time.perf_counter() - start, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024))
sys.exit(status != 0)
"""


def microseconds_per_word(bench: Path, fix: Callable[[str], str]) -> float:
    words = list(dict.fromkeys(typed.lower() for name in WORDS for typed, _ in pairs(bench, name)))
    return 1e6 * _seconds(fix, words) / len(words)


def microseconds_in_text(bench: Path, fix: Callable[[str], str]) -> float:
    rows = [typed for name in ("ewt", "clean") for typed, _ in pairs(bench, name)]
    return 1e6 * _seconds(fix, rows) / sum(len(row.split()) for row in rows)


def run_process(command: list[str], check: bool = True) -> tuple[float, float]:
    """Its seconds and peak megabytes."""
    launch = [sys.executable, "-S", "-c", LAUNCHER, *command]
    seconds, peak = subprocess.run(launch, stdout=subprocess.PIPE, check=check).stdout.split()
    return float(seconds), int(peak) / 1e6


def _seconds(fix: Callable[[str], str], inputs: Iterable[str]) -> float:
    fix(WARM_UP)
    start = perf_counter()
    for text in inputs:
        fix(text)
    return perf_counter() - start
