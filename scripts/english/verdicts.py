"""Reads the model-labelled verdicts on words that have no label of their authors'."""

from collections import defaultdict
from functools import cache

from english.sources import recipe_lines


@cache
def read_verdicts() -> dict[str, dict[int, str]]:
    """By path and offset. The file's head says what a verdict can be."""
    found: dict[str, dict[int, str]] = defaultdict(dict)
    for path, start, _, verdict in (line.split("\t") for line in recipe_lines("verdicts.tsv")):
        found[path][int(start)] = verdict
    return dict(found)
