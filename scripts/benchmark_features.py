"""Times each feature through Python and as a whole process, at a usual size and at ten times that.

CORPUS is a file of prose with some typos in it, a paragraph on each line, of a million words at
least. The table is Markdown, in seconds.
"""

import csv
import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import chdir
from pathlib import Path
from string import ascii_lowercase
from tempfile import TemporaryDirectory
from time import perf_counter

import click
from measure.process import run_process

from speller import Prior, Speller, experiments
from speller.datasets.inputs import read_text
from speller.markup import format_of

USUAL = 50_000  # words
CYRILLIC = str.maketrans(ascii_lowercase, "абвгдежзийклмнопрстуфхцчшщ")
PARAGRAPHS = {
    "md": "- **Note.** {} See [`it`](https://example.org/it).\n\n",
    "html": '<p class="note"><b>Note.</b> {} See <a href="/it"><code>it</code></a>.</p>\n',
    "rst": "**Note.** {} See :func:`it`.\n\n",
    "tex": "\\textbf{{Note.}} {} See \\ref{{it}}.\n\n",
    "adoc": "*Note.* {} See `it`.\n\n",
    "org": "*Note.* {} See =it=.\n\n",
    "typ": "*Note.* {} See `it`.\n\n",
    "xml": "<para>{} See <code>it</code>.</para>\n",
    "srt": "1\n00:00:01,000 --> 00:00:02,000\n{}\n\n",
    "py": 'def note(item_count):\n    # {}\n    return "It is noted."\n\n',
    "rs": '/// {}\nfn note(item_count: u8) {{ say("It is noted."); }}\n\n',
}
Job = tuple[str, Callable[[], object] | None, list[str]]  # its name, in Python, and as a command


@click.command(help=__doc__)
@click.argument("corpus", type=click.Path(exists=True, dir_okay=False))
@click.option("--only", default="", help="A pattern for the names of the rows to measure.")
def main(corpus: str, only: str) -> None:
    words = re.sub(r"[<>{}$%\\`*&#_|]", "", "".join(read_text(corpus))).split(" ")
    rows: dict[str, list[float | None]] = {}
    for size in USUAL, 10 * USUAL:
        with TemporaryDirectory() as folder, chdir(folder):
            for name, call, arguments in _jobs(" ".join(words[:size]), " ".join(words[-size:])):
                if re.search(only, name):
                    command = [sys.executable, "-m", "speller", *arguments]
                    process = min(run_process(command, (0, 1)).seconds for _ in range(2))
                    rows.setdefault(name, []).extend([call and _seconds(call), process])
    print(f"| | Python, {USUAL:,} words | Command | Python, {10 * USUAL:,} words | Command |")
    print("|---|--:|--:|--:|--:|")
    for name, row in rows.items():
        print(f"| {name} |", " | ".join(f"{s:.3f}" if s else "" for s in row), "|")


def _jobs(text: str, other: str) -> Iterator[Job]:
    """Writes the inputs. `other` is more text of the same kind, to make priors from."""
    lines, english = text.splitlines(), Speller()
    # A doubled word may be replaced by nothing, and that makes no pair.
    typos = [(each.original, each.replacement) for each in english.check(text) if each.replacement]
    russian = text.lower().translate(CYRILLIC)
    _write("text.txt", text)
    _write("cyrillic.txt", russian)
    _write("typos.tsv", "".join(f"{wrong}\t{right}\n" for wrong, right in typos))
    with open("table.csv", "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("id", "text"), *enumerate(lines)])
    with open("pairs.csv", "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("wrong", "right"), *((s, english.correct(s)) for s in lines)])
    Prior.from_texts([other]).save("own.prior")
    Prior.from_texts([other.lower().translate(CYRILLIC)], base=None).save("cyrillic.prior")

    def correcting(name: str, path: str, prior: str = "english", format: str = "text") -> Job:
        typed = Path(path).read_text("utf-8")
        command = ["correct", "--jobs=1", "--prior", prior, path]
        return name, lambda: Speller(prior).correct(typed, format), command

    yield correcting("`correct`", "text.txt")
    yield correcting("with a built-in domain", "text.txt", "cooking")
    yield correcting("with a user's prior", "text.txt", "own.prior")
    yield correcting("in Cyrillic, with no base", "cyrillic.txt", "cyrillic.prior")
    for ending, paragraph in PARAGRAPHS.items():
        _write(f"text.{ending}", "".join(map(paragraph.format, lines)))
        format = str(format_of(f"text.{ending}"))
        yield correcting(f"as {format}", f"text.{ending}", format=format)
    cells = [{"cell_type": "markdown", "source": [line]} for line in lines]
    _write("text.ipynb", json.dumps({"cells": cells, "nbformat": 4}, indent=1))
    yield correcting("as notebook", "text.ipynb", format="notebook")
    for number in range(0, len(lines), 10):
        _write(f"docs/{number}.md", "\n\n".join(lines[number : number + 10]))
    yield "`check`, as a folder", None, ["check", "docs"]
    yield "`check`, one file of that folder", None, ["check", "docs/0.md"]
    table = ["correct", "--jobs=1", "--column=text", "table.csv"]
    yield "as rows", lambda: list(Speller().correct_many(lines, jobs=1)), table
    yield "`check`", lambda: Speller().check(text), ["check", "--jobs=1", "text.txt"]
    yield (
        "`explain`, a fifth of it",
        lambda: Speller().explain(text[: len(text) // 5]),
        ["explain", "--", *lines[: len(lines) // 5]],
    )
    wrong = [typed for typed, _ in typos]
    yield "`suggest`, its typos", lambda: list(map(english.suggest, wrong)), ["suggest", *wrong]
    yield "`build`", lambda: Prior.from_texts([text]), ["build", "text.txt", "-o", "new.prior"]
    own = Prior.load("own.prior")
    yield "`learn`", lambda: own.update([text]), ["learn", "own.prior", "text.txt"]
    yield "`train-channel`, its typos", None, ["train-channel", "typos.tsv", "-o", "new.channel"]
    yield "`evaluate`", lambda: experiments.evaluate("pairs.csv"), ["evaluate", "pairs.csv"]
    both, priors = ["english", "cooking"], ["--prior=english", "--prior=cooking"]
    yield (
        "`compare`",
        lambda: experiments.compare_text(text, both),
        ["compare", *priors, "text.txt"],
    )
    yield "`select`", lambda: experiments.select([text]), ["select", "text.txt"]
    curve = ["curve", "text.txt", "--pairs=typos.tsv"]
    yield "`curve`", lambda: experiments.curve("text.txt", "typos.tsv"), curve


def _write(path: str, text: str) -> None:
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text(text, "utf-8")


def _seconds(call: Callable[[], object]) -> float:
    """The better of two, since the first may import a module."""
    times = []
    for _ in range(2):
        start = perf_counter()
        call()
        times.append(perf_counter() - start)
    return min(times)


if __name__ == "__main__":
    main()
