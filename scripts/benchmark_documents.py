"""Measures speller on the real documents under FOLDER, and on BENCH's text set in markup.

Changes are judged by documents/labels.tsv; those that it lacks are listed, to be read and added.
The exit status is 1 if another parser sees a change outside prose, or a case in BENCH fails.
"""

from __future__ import annotations

import json
import logging
import random
import re
import sys
import textwrap
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path

import click
from bench.score import read_lines, score
from documents.skeletons import SKELETONS
from measure.sets import pairs

from speller import Speller
from speller.markup import format_of, prose_of, read
from speller.markup.placing import place
from speller.results import TYPO, Finding
from speller.text.patch import patch

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
LABELS = Path(__file__).parent / "documents" / "labels.tsv"
WORD = re.compile(r"\b[A-Za-z]+(?:'[a-z]+)?\b")
PLAIN_ROW = re.compile(r"[A-Za-z][A-Za-z0-9 ,.;!?'-]*")  # needs no escaping in any format
ROWS_A_DOCUMENT = 30
STYLES = {  # a paragraph, and a stressed word
    "markdown": ("{}", "**{}**"),
    "html": ("<p>{}</p>", "<em>{}</em>"),
    "rst": ("{}", "*{}*"),
    "latex": ("{}", "\\emph{{{}}}"),
}
Figures = dict[str, str]


@click.command(help=__doc__)
@click.argument("folder", type=FOLDER)
@click.argument("bench", type=FOLDER)
def main(folder: Path, bench: Path) -> None:
    logging.disable(logging.WARNING)  # pylatexenc's
    speller, documents = Speller(), defaultdict(list)
    for path in sorted(folder.rglob("*")):
        if path.is_file() and (format := format_of(path)) in STYLES:
            documents[format].append(path.read_text("utf-8"))
    faults = _failed_cases(speller, bench)
    table = {}
    for format in filter(documents.__contains__, STYLES):
        texts = documents[format]
        table[format] = _changes(speller, texts, format, faults) | {
            "planted typos fixed, % of plain text's": _planted(speller, texts, format, bench),
            "benchmark's typos fixed, % of plain text's": _wrapped(speller, format, bench),
            "time, times plain text's": _cost(speller, texts, format, seen=False),
            "the same, on a second reading": _cost(speller, texts, format, seen=True),
        }
    click.echo(f"| | {' | '.join(table)} |\n|---{'|--:' * len(table)}|")
    for row in next(iter(table.values()), {}):
        click.echo(f"| {row} | {' | '.join(figures[row] for figures in table.values())} |")
    sys.exit("\n".join(faults) or 0)


def _failed_cases(speller: Speller, bench: Path) -> list[str]:
    cases = map(json.loads, read_lines(bench / "cases.jsonl"))
    return [
        f"failed: {case['input']!r}"
        for case in cases
        if case["format"] != "text"
        and speller.correct(case["input"], case["format"]) != case["expected"]
    ]


def _changes(speller: Speller, texts: list[str], format: str, faults: list[str]) -> Figures:
    rows = [line.split("\t") for line in LABELS.read_text("utf-8").splitlines()[1:]]
    labels = {(word, replacement): label for word, replacement, label in rows}
    count: Counter[str] = Counter()
    distinct = {}
    for text in texts:
        count["words"] += len(WORD.findall(prose_of(text, format)))
        corrections = speller.check(text, format)
        for start, end, word, replacement, _ in corrections:
            pair = word.lower(), replacement.lower()
            label = distinct[pair] = labels.get(pair, "unlabelled")
            count.update([label, "changes"])
            if label == "unlabelled":
                context = " ".join(text[max(start - 50, 0) : end + 40].split())
                click.echo(f"{word.lower()}\t{replacement.lower()}\t?\t{context}", err=True)
        skeleton = SKELETONS[format]
        if corrections and list(skeleton(text)) != list(skeleton(speller.correct(text, format))):
            count["outside"] += 1
            faults.append(f"changed outside prose: {[c.original for c in corrections]}")
    return {
        "files": f"{len(texts):,}",
        "words of prose": f"{count['words']:,}",
        "files changed outside prose": str(count["outside"]),
        "changes": str(count["changes"]),
        "right, %": _percent(count["right"], count["changes"]),
        "right, % of distinct changes": _percent(
            [*distinct.values()].count("right"), len(distinct)
        ),
    }


def _planted(speller: Speller, texts: list[str], format: str, bench: Path) -> str:
    """One real misspelling in each document: the hardest case, since the rest is clean."""
    typos = defaultdict(list)
    for typed, meant in pairs(bench, "norvig"):
        typos[meant].append(typed)
    chance = random.Random(0)

    def plant(text: str) -> list[Finding]:
        document = read(text, format, "en")
        prose = document.text()
        places = [word for word in WORD.finditer(prose) if word[0] in typos]
        words = chance.sample(places, min(len(places), 1))
        slips = [Finding(*word.span(), word[0], chance.choice(typos[word[0]]), 1) for word in words]
        return [each for each in place(slips, document, prose, format) if each.level == TYPO]

    in_markup = in_plain = 0
    for text in texts:
        for planted in plant(text):
            spoiled, fix = patch(text, [planted]), (planted.replacement, planted.original)
            in_markup += fix in [found[2:4] for found in speller.check(spoiled, format)]
            in_plain += fix in [found[2:4] for found in speller.check(prose_of(spoiled, format))]
    return _percent(in_markup, in_plain)


def _wrapped(speller: Speller, format: str, bench: Path) -> str:
    """Each row is a paragraph, wrapped at 40 columns, with every fifth word stressed."""
    paragraph, stress = STYLES[format]

    def marked(row: str) -> str:
        words = row.split()
        words[2::5] = [stress.format(word) if word.isalpha() else word for word in words[2::5]]
        lines = textwrap.fill(" ".join(words), 40, break_long_words=False, break_on_hyphens=False)
        return paragraph.format(lines)

    rows = [row for name in ("jfleg", "ewt", "holbrook") for row in pairs(bench, name)]
    rows = [row for row in rows if PLAIN_ROW.fullmatch(row[0])]
    outputs = []
    for first in range(0, len(rows), ROWS_A_DOCUMENT):
        text = "\n\n".join(marked(typed) for typed, _ in rows[first : first + ROWS_A_DOCUMENT])
        outputs += re.sub(r"<[^>]*>|\\emph", "", speller.correct(text, format)).split("\n\n")
    plain = [speller.correct(typed) for typed, _ in rows]
    return _percent(score(rows, outputs).fixed, score(rows, plain).fixed)


def _cost(speller: Speller, texts: list[str], format: str, seen: bool) -> str:
    """Against the same prose with no markup. A Speller that has `seen` its words is quicker."""
    plain = [prose_of(text, format) for text in texts]
    times = [
        (
            _seconds(partial((speller if seen else Speller()).correct, format=format), texts),
            _seconds((speller if seen else Speller()).correct, plain),
        )
        for _ in range(3)
    ]
    return f"{min(marked for marked, _ in times) / min(bare for _, bare in times):.1f}"


def _seconds(correct: Callable[[str], str], texts: list[str]) -> float:
    start = time.process_time()
    for text in texts:
        correct(text)
    return time.process_time() - start


def _percent(part: int, whole: int) -> str:
    return f"{100 * part / whole:.0f}" if whole else "–"


if __name__ == "__main__":
    main()
