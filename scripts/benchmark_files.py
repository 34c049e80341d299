"""Times whole `speller` processes on large files, tables and pipes, beside their peers.

CORPUS is a file of prose with some typos in it, a paragraph on each line, of 17 MB at least.
A peer that is not installed is skipped.
"""

import csv
import json
import re
import shlex
import shutil
import sys
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from measure.process import Cost, run_process

from speller.datasets.inputs import read_text
from speller.files.pieces import joined

MB = 1_000_000
REVIEWS = 100_000
ADAPTERS = Path(__file__).resolve().with_name("bench")
SPELLER = f"{shlex.quote(sys.executable)} -m speller"
SYMSPELL = """
import csv, sys
sys.path.append(sys.argv[1])
from peers import PEERS
fix, out = PEERS["symspellcpp"]().text, csv.writer(sys.stdout)
for sku, stars, review in csv.reader(open("reviews.csv", newline="", encoding="utf-8")):
    out.writerow([sku, stars, fix(review)])
"""


@click.command(help=__doc__)
@click.argument("corpus", type=click.Path(exists=True, dir_okay=False))
@click.option("--stream", default=1000, show_default=True, help="Megabytes through each pipe.")
@click.option("--only", default="", help="A pattern for the names of the rows to measure.")
def main(corpus: str, stream: int, only: str) -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        _write_inputs(folder, joined(read_text(corpus)))
        print("| Work | Seconds | CPU seconds | Peak MB |\n|---|--:|--:|--:|")
        for work, (command, feed) in _jobs(folder, stream).items():
            if re.search(only, work):
                runs = 1 if feed or "line" in work else 3
                seconds, cpu, peak = min(_measure(folder, command, feed) for _ in range(runs))
                print(f"| {work} | {seconds:.2f} | {cpu:.2f} | {peak:.0f} |", flush=True)


def _write_inputs(folder: Path, text: str) -> None:
    prose = text.encode()[: 17 * MB].decode(errors="ignore").rpartition("\n")[0] + "\n"
    line = " ".join(prose.split()).encode()
    for name, size in ("line-10.txt", 10 * MB), ("line-100.txt", 100 * MB):
        (folder / name).write_bytes((line * (size // len(line) + 1))[:size].rpartition(b" ")[0])
    (folder / "prose.txt").write_text(prose, "utf-8")
    sentences = (found[0] for found in re.finditer(r"[A-Z][^.!?\n]{25,150}[.!?]", text))
    rows = [(f"SKU-{n}", n % 5 + 1, review) for n, review in enumerate(islice(sentences, REVIEWS))]
    if len(rows) < REVIEWS:
        raise click.UsageError(f"the corpus has only {len(rows):,} short sentences")
    header = ("sku", "stars", "review")
    with open(folder / "reviews.csv", "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *rows])
    records = (json.dumps(dict(zip(header, row, strict=True))) + "\n" for row in rows)
    (folder / "reviews.jsonl").write_text("".join(records))
    (folder / "docs").mkdir()
    for at in range(0, len(prose), 8500):
        (folder / "docs" / f"{at}.txt").write_text(prose[at : at + 8500], "utf-8")


def _jobs(folder: Path, stream: int) -> dict[str, tuple[str, str]]:
    """Each one's command, and the command that feeds its standard input."""

    def repeated(name: str) -> str:
        copies = -(-stream * MB // (folder / name).stat().st_size)
        return f"for i in $(seq {copies}); do cat {name}; done"

    jobs = {
        "17 MB of text": (f"{SPELLER} correct prose.txt", ""),
        "17 MB of text, one job": (f"{SPELLER} correct --jobs 1 prose.txt", ""),
        "17 MB of text, typos": ("typos --format brief prose.txt", ""),
        "17 MB in 2,000 files, check": (f"{SPELLER} check docs", ""),
        "100,000 reviews in CSV": (f"{SPELLER} correct --column review reviews.csv", ""),
        "100,000 reviews in CSV, SymSpell's C++ port": (
            shlex.join([sys.executable, "-B", "-c", SYMSPELL, str(ADAPTERS)]),
            "",
        ),
        "100,000 reviews in JSON Lines": (f"{SPELLER} correct --field review reviews.jsonl", ""),
        "One line of 10 MB": (f"{SPELLER} correct line-10.txt", ""),
        "One line of 100 MB": (f"{SPELLER} correct line-100.txt", ""),
        f"{stream:,} MB of text in a pipe": (f"{SPELLER} correct", repeated("prose.txt")),
        f"{stream:,} MB of CSV in a pipe": (
            f"{SPELLER} correct --column review",
            repeated("reviews.csv"),
        ),
    }
    missing = {"typos": not shutil.which("typos"), "C++ port": not find_spec("SymSpellCppPy")}
    absent = tuple(name for name in missing if missing[name])
    return {work: job for work, job in jobs.items() if not work.endswith(absent)}


def _measure(folder: Path, command: str, feed: str) -> Cost:
    statuses = (0, 2) if command.startswith("typos") else (0, 1) if " check " in command else (0,)
    return run_process(shlex.split(command), statuses, feed, folder)


if __name__ == "__main__":
    main()
