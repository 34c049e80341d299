"""Shows how much of real repositories speller reads, and that it damages none of them.

    benchmark_reading.py coverage FOLDER [--misses]
    benchmark_reading.py damage FOLDER COPY

FOLDER has the repositories, and labels.jsonl with each known typo's path, start and end. COPY is
the same after `speller correct --write`.
"""

import argparse
import json
import sys
from collections import Counter, defaultdict
from itertools import zip_longest
from os.path import commonprefix
from pathlib import Path

from speller.files.kinds import kind_of
from speller.markup import FORMATS, STREAMED, read
from speller.markup.patterns import covering


def text_of(path: Path) -> str:
    return path.read_bytes().decode()


def spans_read(source: str, format: str | None) -> list[tuple[int, int]]:
    if format in STREAMED:
        return [(0, len(source))]
    if format is None or format not in FORMATS:
        return []
    prose = read(source, format, "en")
    runs = prose.runs(0, len(prose.text()))
    return sorted((origin, origin + end - start) for start, end, origin in runs)


def coverage(folder: Path, show_misses: bool) -> None:
    labels = defaultdict(list)
    for label in map(json.loads, text_of(folder / "labels.jsonl").splitlines()):
        labels[folder / label["path"]].append((label["start"], label["end"]))
    seen: Counter[str] = Counter()
    total: Counter[str] = Counter()
    for path, places in labels.items():
        source, format = text_of(path), kind_of(str(path))
        spans = spans_read(source, format)
        for start, end in places:
            is_read = bool(covering(spans, start) and covering(spans, end - 1))
            for row in (str(format), "all"):
                seen[row] += is_read
                total[row] += 1
            if show_misses and not is_read:
                around = f"{source[max(start - 70, 0) : start]}⟦{source[start : end + 25]}"
                print(format, f"{path.relative_to(folder)}:{start}", repr(around))
    for row, count in total.most_common():
        print(f"{row:12}{seen[row]:6} of {count:5}  {seen[row] / count:6.1%}")


def damage(folder: Path, copy: Path) -> int:
    from documents.skeletons import skeleton

    changed: Counter[str] = Counter()
    damaged: Counter[str] = Counter()
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        other = copy / path.relative_to(folder)
        if path.read_bytes() != other.read_bytes():
            format = str(kind_of(str(path)))
            changed[format] += 1
            before, after = skeleton(text_of(path), format), skeleton(text_of(other), format)
            if before != after:
                damaged[format] += 1
                pairs = zip_longest(before, after)
                print(other, next(_difference(old, new) for old, new in pairs if old != new))
    for format, count in changed.most_common():
        print(f"{format:12}{count:6} files changed, {damaged[format]} outside their prose")
    return damaged.total()


def _difference(old: object, new: object) -> str:
    at = max(len(commonprefix([repr(old), repr(new)])) - 60, 0)
    return f"{repr(old)[at : at + 100]} became {repr(new)[at : at + 100]}"


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("measure", choices=["coverage", "damage"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("copy", type=Path, nargs="?")
    parser.add_argument("--misses", action="store_true")
    arguments = parser.parse_args()
    if arguments.measure == "coverage":
        coverage(arguments.folder, arguments.misses)
    elif not arguments.copy:
        parser.error("damage needs the corrected COPY")
    else:
        sys.exit(bool(damage(arguments.folder, arguments.copy)))


if __name__ == "__main__":
    main()
