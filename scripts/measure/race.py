"""speller against the fastest peer at each kind of work. The two take turns, in one run."""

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
TEXTS = {"posts": "questions-and-answers", "textbooks": "textbooks"}
Timing = Callable[[], float]


class Race(NamedTuple):
    work: str
    peer: str
    ours: float
    theirs: float


def races(bench: Path, fetched: Path | None) -> Iterator[Race]:
    """Says which races it skips, for want of a peer or of the large texts."""
    for tool in repos.installed(["typos"]) if fetched else ():
        yield _race(
            "`speller check`, 22 repositories, s",
            tool,
            _timing("speller", "check", fetched),
            _timing(tool, "--format=brief", fetched),
        )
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
    texts = {name: bench.parent / f"corpora/general/{file}.txt.xz" for name, file in TEXTS.items()}
    if missing := [text for text in texts.values() if not text.exists()]:
        print(f"The races on files are skipped: there is no {missing[0]}", file=sys.stderr)
        return
    with TemporaryDirectory() as folder:
        yield from _races_of_processes(Path(folder), texts)
        data = Path(folder, "posts.txt").read_bytes()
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
    return Race("Peak memory on the posts, MB", "SymSpellCppPy, loaded", ours, theirs)


def _races_of_processes(folder: Path, texts: dict[str, Path]) -> Iterator[Race]:
    (small := folder / "small.txt").write_text(SENTENCE + "\n", "utf-8")
    for tool in repos.installed(["codespell"]):
        ours = _timing("speller", "correct", small)
        yield _race("`speller correct`, a sentence, s", tool, ours, _timing(tool, small))
    for name, text in texts.items():
        with lzma.open(text) as file:
            (large := folder / f"{name}.txt").write_bytes(b"".join(file.readlines(FILE_BYTES)))
        for tool in repos.installed(["typos"]):
            ours, theirs = (
                _timing("speller", "correct", large),
                _timing(tool, "--format=brief", large),
            )
            yield _race(f"`speller correct`, 17 MB of {name}, s", tool, ours, theirs)


def _timing(tool: str, *arguments: object) -> Timing:
    """The peers only list the typos, which is quicker than fixing them."""
    command = [_tool(tool), *map(str, arguments)]
    return lambda: run_process(command, repos.STATUSES[tool]).seconds


def _race(work: str, peer: str, ours: Timing, theirs: Timing) -> Race:
    mine, others = zip(*((ours(), theirs()) for _ in range(TURNS)), strict=True)
    return Race(work, peer, median(mine), median(others))


def _seconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def _tool(name: str) -> str:
    return repos.program(name) or name
