"""Scores checkers on whole files from real repositories.

FOLDER is the train or dev folder that fetch.py fills. Each tool runs once in each repository, with
its defaults. A label is a typo that the repository's own people fixed later. It is `fixed` if the
tool would write that fix unasked, and `flagged` if the tool reports the place at all. A finding
with no label can still be a real typo, so it is looked up in verdicts.tsv (model-labelled).
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

KINDS = ("nonword", "realword", "space", "doubled")  # inflection is grammar; dialect is no error
OUTCOMES = ("right", "wrong fix", "false alarm", "unjudged")
STATUSES = {"speller": (0, 1), "typos": (0, 2), "codespell": (0, 65)}  # without and with findings


class Finding(NamedTuple):
    path: Path
    start: int
    wrong: str
    right: str
    sure: bool  # the tool would write it unasked


@cache
def text_of(path: Path) -> str:
    return path.read_bytes().decode()


@cache
def line_starts(path: Path, line_end: str) -> list[int]:
    return [0, *(found.end() for found in re.finditer(line_end, text_of(path))), len(text_of(path))]


def line_of(path: Path, number: int, line_end: str = r"\r\n?|\n") -> tuple[int, str]:
    start, end = line_starts(path, line_end)[number - 1 : number + 1]
    return start, text_of(path)[start:end]


def program(tool: str) -> str | None:
    """The one beside this Python, or else on the path."""
    return shutil.which(tool, path=os.path.dirname(sys.executable)) or shutil.which(tool)


def run(repo: Path, tool: str, *arguments: str) -> list[str]:
    command = [program(tool) or tool, *arguments]
    done = subprocess.run(command, cwd=repo, capture_output=True, encoding="utf-8", input="")
    # A tool that failed must not pass for one that found nothing.
    if done.returncode not in STATUSES[tool] or "Traceback" in done.stderr:
        print(f"{tool} failed in {repo.name}: {done.stderr[-300:].strip()}", file=sys.stderr)
    return done.stdout.split("\n")[:-1]


def speller(repo: Path, *options: str) -> Iterator[Finding]:
    for row in map(json.loads, run(repo, "speller", "check", "--json", *options, ".")):
        path = repo / row["file"]
        start = line_of(path, row["line"])[0] + row["column"] - 1
        yield Finding(
            path, start, row["original"], row["replacement"] or "", row.get("level") != "doubt"
        )


def typos(repo: Path) -> Iterator[Finding]:
    for row in map(json.loads, run(repo, "typos", "--format", "json", "--isolated")):
        if row["type"] == "typo" and "line_num" in row:
            path, fixes = repo / row["path"], row["corrections"] or [""]
            start, line = line_of(path, row["line_num"], r"\n")
            start += len(line.encode()[: row["byte_offset"]].decode(errors="ignore"))
            yield Finding(path, start, row["typo"], fixes[0], len(fixes) == 1)


def codespell(repo: Path) -> Iterator[Finding]:
    for row in dict.fromkeys(run(repo, "codespell", ".")):
        if found := re.fullmatch(r"(.+?):(\d+): (\S+) ==> (.+)", row):
            path, (right, *others) = repo / found[1], re.split(r", |  \|", found[4])
            start, line = line_of(path, int(found[2]))
            for place in re.finditer(rf"(?<!\w){re.escape(found[3])}(?!\w)", line):
                yield Finding(path, start + place.start(), found[3], right, not others)


TOOLS: dict[str, Callable[..., Iterator[Finding]]] = {
    "speller": speller,
    "typos": typos,
    "codespell": codespell,
}


def labels_in(folder: Path) -> defaultdict[Path, list[dict[str, Any]]]:
    labels = defaultdict(list)
    for label in map(json.loads, (folder / "labels.jsonl").read_bytes().splitlines()):
        labels[folder / label["path"]].append(label)
    return labels


def measure(folder: Path, tool: str, *options: str) -> tuple[Counter[str], list[Finding]]:
    """The counts, and the findings that have neither a label nor a verdict."""
    labels, verdicts = labels_in(folder), {}
    if (folder / "verdicts.tsv").exists():
        rows = (line.split("\t") for line in text_of(folder / "verdicts.tsv").splitlines())
        verdicts = {(folder / path, int(start)): right for path, start, _, right in rows}
    counts = Counter(k for rows in labels.values() for label in rows for k in _kinds(label))
    unjudged = []
    repos = sorted(path for path in folder.iterdir() if path.is_dir())
    for found in (found for repo in repos for found in TOOLS[tool](repo, *options)):
        end = found.start + len(found.wrong)
        overlapping = (x for x in labels[found.path] if x["start"] < end and found.start < x["end"])
        label = next(overlapping, None)
        verdict = "-" if label else verdicts.get((found.path, found.start))
        if label and label["kind"] != "dialect":
            right = _makes_the_fix(found, label)
            for kind in () if label.get("seen") else _kinds(label):
                counts[f"{kind} flagged"] += 1
                counts[f"{kind} fixed"] += found.sure and right
            label["seen"] = True
            outcome = "right" if right or not found.sure else "wrong fix"
        elif verdict is None:
            outcome = "unjudged"
            unjudged.append(found)
        elif verdict == "-":
            outcome = "false alarm"
        else:
            outcome = "right" if same(found.right, verdict) or not found.sure else "wrong fix"
        counts[f"{'sure' if found.sure else 'doubt'} {outcome}"] += 1
    return counts, unjudged


def _kinds(label: dict[str, Any]) -> list[str]:
    """A real word counts as "other" too, unless "a" and "an" were confused."""
    is_article = {label["wrong"].lower(), label["right"].lower()} == {"a", "an"}
    return [label["kind"], *["other"] * (label["kind"] == "realword" and not is_article)]


def _makes_the_fix(found: Finding, label: dict[str, Any]) -> bool:
    text, end = text_of(found.path), found.start + len(found.wrong)
    low, high = min(found.start, label["start"]), max(end, label["end"])
    ours = text[low : found.start] + found.right + text[end:high]
    return same(ours, text[low : label["start"]] + label["right"] + text[label["end"] : high])


def same(a: str, b: str) -> bool:
    return a.lower().replace("’", "'").split() == b.lower().replace("’", "'").split()


def totals(counts: Counter[str]) -> list[int]:
    """The labels that count, and how many of them were fixed, and flagged."""
    return [sum(counts[kind + how] for kind in KINDS) for how in ("", " fixed", " flagged")]


def summary(counts: Counter[str]) -> str:
    total, *found = totals(counts)
    fixed, flagged = (f"{number} ({number / max(total, 1):.1%})" for number in found)
    lines = [f"  of {total} labels: fixed {fixed}, flagged {flagged}"]
    for kind in KINDS:
        fixes, flags = counts[f"{kind} fixed"], counts[f"{kind} flagged"]
        lines.append(f"    {kind}: fixed {fixes}, flagged {flags} of {counts[kind]}")
    for level in ("sure", "doubt"):
        lines.append(f"  {level}: " + ", ".join(f"{o} {counts[f'{level} {o}']}" for o in OUTCOMES))
    return "\n".join(lines)


def installed(tools: list[str]) -> Iterator[str]:
    for tool in tools:
        if program(tool):
            yield tool
        else:
            print(f"{tool} is skipped: it is not installed", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("tools", nargs="*", default=list(TOOLS), help=", ".join(TOOLS))
    parser.add_argument("--unjudged", type=Path, help="write the findings with no verdict here")
    args = parser.parse_args()
    folder = args.folder.resolve()
    if not (folder / "labels.jsonl").exists():
        parser.error(f"{args.folder} has no labels.jsonl")
    if unknown := set(args.tools) - set(TOOLS):
        parser.error(f"there is no tool {min(unknown)!r}")
    rows: dict[tuple[Path, int], str] = {}
    for tool in installed(args.tools):
        counts, unjudged = measure(folder, tool)
        print(tool, summary(counts), sep="\n")
        for path, start, wrong, right, _ in unjudged:
            text, end = text_of(path), start + len(wrong)
            context = f"{text[max(start - 60, 0) : start]}[[{wrong}]]{text[end : end + 45]}"
            cells = [path.relative_to(folder), start, wrong, right, " ".join(context.split())]
            rows.setdefault((path, start), "\t".join(map(str, cells)) + "\n")
    if args.unjudged:
        args.unjudged.write_text("".join(rows.values()), encoding="utf-8")


if __name__ == "__main__":
    main()
