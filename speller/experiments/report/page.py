"""What a report is made of, and how its numbers are written."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from speller.experiments.setups import Record

Axes = Any  # matplotlib's, which only a page with plots imports


@dataclass
class ReportTable:
    """`align` has "<" for each column of words. The other columns hold numbers."""

    title: str
    header: list[str]
    rows: list[list[str]]
    note: str = ""
    align: str = "<"
    in_terminal: bool = True

    def is_words(self, column: int) -> bool:
        return self.align[column : column + 1] == "<"


@dataclass
class Plot:
    """`draw` takes one Axes for each panel. The size is in inches."""

    title: str
    note: str
    draw: Callable[..., None]
    panels: int = 1
    size: tuple[float, float] = (7.2, 3.2)


@dataclass
class Page:
    title: str
    lead: list[str]
    parts: list[ReportTable | Plot] = field(default_factory=list)


def origin(record: Record) -> str:
    """Where the test pairs came from."""
    if not record["synthetic"]:
        return f"Test pairs: {record['source']}."
    return f"Test pairs are synthetic: {record['source']}. Scores on real typos will differ."


def figure(record: Record, key: str, style: str = ".1%") -> str:
    return "n/a" if record[key] is None else format(record[key], style)


def interval(record: Record, key: str, style: str = ".1%") -> str:
    if record.get(f"{key}_low") is None:
        return ""
    return f"{record[f'{key}_low']:{style}} to {record[f'{key}_high']:{style}}"


def chance(probability: float) -> str:
    """Never rounded to a certainty."""
    if probability > 0.999:
        return ">99.9%"
    return "<0.1%" if probability < 0.001 else f"{probability:.1%}"


def power_of_ten(exponent: int) -> str:
    return "10" + str(exponent).translate(str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + "s" * (number != 1)
