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

from bench import peers, repos

from measure.process import run_process
from measure.speed import SENTENCE, microseconds_in_text, microseconds_per_word
from speller import Speller

TURNS = 7
FILE_BYTES = 17_000_000
Timing = Callable[[], float]


class Race(NamedTuple):
    work: str
    peer: str
    ours: float
    theirs: float


def races(bench: Path, corpora: Path) -> Iterator[Race]:
    """Says which races it skips, for want of a peer or of the large text."""
    if has_symspell := bool(peers.installed("symspellcpp")):
        symspell = peers.symspell_lookup("SymSpellCppPy")
        yield _race(
            "`correct(word)`, µs",
            "SymSpellCppPy",
            lambda: microseconds_per_word(bench, Speller().correct),
            lambda: microseconds_per_word(bench, symspell),
        )
    if codespell := peers.installed("codespell"):
        yield _race(
            "`correct(sentence)`, µs a word",
            "codespell's lookup",
            lambda: microseconds_in_text(bench, Speller().correct),
            lambda: microseconds_in_text(bench, codespell.text),
        )
    if not (text := corpora / "general" / "questions-and-answers.txt.xz").exists():
        print(f"The races on files are skipped: there is no {text}", file=sys.stderr)
        return
    with lzma.open(text) as file:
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
    if has_symspell:
        yield _race_of_memory(data)


def _race_of_memory(data: bytes) -> Race:
    program = "import peers; peers.symspell_lookup('SymSpellCppPy')"
    adapters = Path(peers.__file__).parent
    theirs = run_process([sys.executable, "-B", "-c", program], folder=adapters).megabytes
    with TemporaryDirectory() as folder:
        (large := Path(folder, "large.txt")).write_bytes(data)
        ours = run_process([_tool("speller"), "correct", str(large)]).megabytes
    return Race("Peak memory on the 17 MB file, MB", "SymSpellCppPy, loaded", ours, theirs)


def _races_of_processes(folder: Path, data: bytes) -> Iterator[Race]:
    large, small = folder / "large.txt", folder / "small.txt"
    large.write_bytes(data)
    small.write_text(SENTENCE + "\n", "utf-8")

    def ours(*arguments: str | Path) -> Timing:
        return lambda: run_process([_tool("speller"), "correct", *map(str, arguments)]).seconds

    def theirs(tool: str, *arguments: str | Path) -> Timing:
        """Each only lists the typos, which is quicker than fixing them."""
        command = [_tool(tool), *map(str, arguments)]
        return lambda: run_process(command, repos.STATUSES[tool]).seconds

    for tool in repos.installed(["typos"]):
        listing = theirs(tool, "--format=brief", large)
        yield _race("`speller correct`, 17 MB, s", tool, ours(large), listing)
    for tool in repos.installed(["codespell"]):
        yield _race("`speller correct`, a sentence, s", tool, ours(small), theirs(tool, small))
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
    return repos.program(name) or name
