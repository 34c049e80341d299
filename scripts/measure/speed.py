"""How fast a corrector is. Each is loaded afresh and sees each input once, so no cache answers."""

from __future__ import annotations

import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import median
from time import perf_counter

from measure.sets import WORDS, pairs

SENTENCE = "Speling is hard, but we beleive in you."
WARM_UP = "Thiss sentense is nowhere in the benchmarck."
# A small parent, because a child starts out with its parent's peak memory.
LAUNCHER = """
import os, subprocess, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL).pid, 0)
print(time.perf_counter() - start, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024))
sys.exit(status != 0)
"""


def microseconds_per_word(bench: Path, fix: Callable[[str], str]) -> float:
    words = list(dict.fromkeys(typed.lower() for name in WORDS for typed, _ in pairs(bench, name)))
    return 1e6 * _seconds(fix, words) / len(words)


def microseconds_in_text(bench: Path, fix: Callable[[str], str]) -> float:
    rows = [typed for name in ("ewt", "clean") for typed, _ in pairs(bench, name)]
    return 1e6 * _seconds(fix, rows) / sum(len(row.split()) for row in rows)


def whole_process(bench: Path, name: str) -> tuple[float, float]:
    """The median seconds and peak megabytes to start Python and correct one sentence."""
    program = f"import sys; sys.path.append({str(bench)!r}); from peers import PEERS; "
    program += f"print(PEERS[{name!r}]().text({SENTENCE!r}))"
    ours = ["-m", "speller", "correct", "-t", SENTENCE]
    command = [sys.executable, *(ours if name == "speller" else ["-B", "-c", program])]
    seconds, megabytes = zip(*(run_process(command) for _ in range(3)), strict=True)
    return median(seconds), median(megabytes)


def run_process(command: list[str]) -> tuple[float, float]:
    """Its seconds and peak megabytes."""
    seconds, peak = subprocess.check_output(
        [sys.executable, "-S", "-c", LAUNCHER, *command]
    ).split()
    return float(seconds), int(peak) / 1e6


def _seconds(fix: Callable[[str], str], inputs: Iterable[str]) -> float:
    fix(WARM_UP)
    start = perf_counter()
    for text in inputs:
        fix(text)
    return perf_counter() - start
