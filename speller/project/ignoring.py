"""Drops the findings that a project's patterns and allowed words cover."""

import re
import time
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cache
from math import prod
from typing import NamedTuple

lazy import regex

from speller.errors import InputError
from speller.results import Finding
lazy from speller.markup.ignores import words_of

DOCUMENT, LINE, WORD = "document", "line", "word"  # what a pattern is matched against
SECONDS = 2.0  # for one pattern on one text, and as much again for each million characters
# Compiling unrolls each counted repeat, and has no timeout: a million copies take 0.3 s.
MOST_COPIES = 100_000
COUNT = re.compile(r"(?P<atom>[\w\].])?\{\s*(?P<least>\d[\d\s]*)")
# Rust's flag R, which typos' manual uses, only makes `$` match before "\r\n" too.
RUST_FLAGS = re.compile(r"\(\?(?=[a-z]|R[a-z])([a-z]*)R([a-z]*)\)")
LONGEST_NAME = 200  # characters on each side of a finding


class Ignore(NamedTuple):
    pattern: str
    scope: str = DOCUMENT


def ignores(patterns: Iterable[str], where: str, scope: str = DOCUMENT) -> tuple[Ignore, ...]:
    """Raises InputError if a pattern is malformed."""
    for pattern in patterns:
        try:
            _compiled(pattern)
        except Exception as error:  # the parser raises several kinds besides its own
            raise InputError(f"{where}: {pattern!r} cannot be used: {error}") from error
    return tuple(Ignore(pattern, scope) for pattern in patterns)


def without_allowed(text: str, findings: list[Finding], allowed: frozenset[str]) -> list[Finding]:
    return [
        finding
        for finding in findings
        if allowed.isdisjoint([*words_of(finding.original), _name_at(text, finding).lower()])
    ]


def without_matches(
    text: str, findings: list[Finding], ignore: Ignore, by_line: bool
) -> list[Finding]:
    """Raises InputError if the pattern takes too long, since it may be a stranger's."""
    pattern = _compiled(ignore.pattern)
    deadline = time.process_time() + SECONDS * (1 + len(text) / 1e6)

    def spans_in(part: str, start: int = 0) -> Iterator[tuple[int, int]]:
        for found in pattern.finditer(part, timeout=max(deadline - time.process_time(), 1e-6)):
            if found[0]:
                yield start + found.start(), start + found.end()

    try:
        if ignore.scope == WORD:
            return [
                f
                for f in findings
                if not any([*spans_in(f.original), *spans_in(_name_at(text, f))])
            ]
        parts = _lines_with(text, findings) if by_line or ignore.scope == LINE else [(text, 0)]
        spans = sorted(span for part in parts for span in spans_in(*part))
    except (TimeoutError, MemoryError) as error:
        raise InputError(f"the pattern {ignore.pattern!r} takes too long on it") from error
    ends = [end for _, end in spans]
    return [
        finding
        for finding in findings
        if (n := bisect_right(ends, finding.start)) == len(spans) or spans[n][0] >= finding.end
    ]


def _lines_with(text: str, findings: list[Finding]) -> Iterator[tuple[str, int]]:
    """Each with its start."""
    starts = sorted((finding.start for finding in findings), reverse=True)
    for line in re.finditer(r"[^\r\n]+", text):
        if starts and starts[-1] < line.end():
            yield line[0], line.start()
        while starts and starts[-1] < line.end():
            starts.pop()


def _name_at(text: str, finding: Finding) -> str:
    """The whole identifier, of which the finding may be a part."""
    before = text[max(finding.start - LONGEST_NAME, 0) : finding.start]
    after = text[finding.end : finding.end + LONGEST_NAME]
    return re.split(r"\W", before)[-1] + finding.original + re.split(r"\W", after)[0]


@cache
def _compiled(pattern: str) -> regex.Pattern[str]:
    counts = [(c["atom"], int("".join(c["least"].split())) or 1) for c in COUNT.finditer(pattern)]
    of_atoms = max((least for atom, least in counts if atom), default=1)
    if of_atoms * prod(least for atom, least in counts if not atom) > MOST_COPIES:
        raise ValueError("it repeats too much")
    return regex.compile(RUST_FLAGS.sub(r"(?\1\2)", pattern), regex.MULTILINE)
