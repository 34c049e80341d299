"""speller against the fastest peer at each kind of work. The two take turns, in one run."""

from __future__ import annotations

import lzma
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from measure.process import run_process
from measure.sets import module
from measure.speed import SENTENCE, microseconds_in_text, microseconds_per_word
from speller import Speller

TURNS = 7
TYPOS_FOUND = (0, 2, 65)  # the statuses of typos and codespell
FILE_BYTES = 17_000_000
Timing = Callable[[], float]


class Race(NamedTuple):
    work: str
    peer: str
    ours: float
    theirs: float


def races(bench: Path, corpora: Path) -> Iterator[Race]:
    peers = module(bench, "peers")
    symspell, codespell = peers.symspell_lookup("SymSpellCppPy"), peers.PEERS["codespell"]().text
    yield _race(
        "`correct(word)`, µs",
        "SymSpellCppPy",
        lambda: microseconds_per_word(bench, Speller().correct),
        lambda: microseconds_per_word(bench, symspell),
    )
    yield _race(
        "`correct(sentence)`, µs a word",
        "codespell's lookup",
        lambda: microseconds_in_text(bench, Speller().correct),
        lambda: microseconds_in_text(bench, codespell),
    )
    with lzma.open(corpora / "general" / "questions-and-answers.txt.xz") as file:
        data = b"".join(file.readlines(FILE_BYTES))
    with TemporaryDirectory() as folder:
        yield from _races_of_processes(Path(folder), data)
    lines, speller = data.decode().splitlines(), Speller()
    yield _race(
        "`correct_many`, two jobs, s",
        "one job",
        lambda: _seconds(lambda: list(speller.correct_many(lines, jobs=2))),
        lambda: _seconds(lambda: list(speller.correct_many(lines, jobs=1))),
    )
    program = f"import sys; sys.path.append({str(bench)!r}); import peers; "
    program += "peers.symspell_lookup('SymSpellCppPy')"
    theirs = run_process([sys.executable, "-B", "-c", program]).megabytes
    with TemporaryDirectory() as folder:
        (large := Path(folder, "large.txt")).write_bytes(data)
        ours = run_process([_tool("speller"), "correct", str(large)]).megabytes
    yield Race("Peak memory on the 17 MB file, MB", "SymSpellCppPy, loaded", ours, theirs)


def _races_of_processes(folder: Path, data: bytes) -> Iterator[Race]:
    large, small = folder / "large.txt", folder / "small.txt"
    large.write_bytes(data)
    small.write_text(SENTENCE + "\n", "utf-8")

    def ours(*arguments: str | Path) -> Timing:
        return lambda: run_process([_tool("speller"), "correct", *map(str, arguments)]).seconds

    def theirs(tool: str, *arguments: str | Path) -> Timing:
        """Each only lists the typos, which is quicker than fixing them."""
        return lambda: run_process([_tool(tool), *map(str, arguments)], TYPOS_FOUND).seconds

    yield _race(
        "`speller correct`, 17 MB, s",
        "typos",
        ours(large),
        theirs("typos", "--format=brief", large),
    )
    yield _race(
        "`speller correct`, a sentence, s", "codespell", ours(small), theirs("codespell", small)
    )
    yield _race(
        "`speller correct`, 17 MB, two jobs, s",
        "one job",
        ours("--jobs=2", large),
        ours("--jobs=1", large),
    )


def _race(work: str, peer: str, ours: Timing, theirs: Timing) -> Race:
    mine, others = zip(*((ours(), theirs()) for _ in range(TURNS)), strict=True)
    return Race(work, peer, median(mine), median(others))


def _seconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def _tool(name: str) -> str:
    return str(Path(sys.executable).with_name(name))
