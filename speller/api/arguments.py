"""Checks what callers pass, so that a slip is a TypeError and never a wrong result."""

from collections.abc import Iterable
from typing import Any
lazy from numbers import Real


def string(value: object, name: str) -> str:
    """Compiled code takes no subclass of str, such as NumPy's."""
    if type(value) is str:
        return value
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a string, not {type(value).__name__}")
    return str.__str__(value)


def series(values: object, name: str) -> Iterable[Any]:
    """Iterating over a string gives its letters, and over a DataFrame its columns' names."""
    kind = type(values).__name__
    if hasattr(type(values), "columns") or getattr(values, "ndim", 1) > 1:
        raise TypeError(f'{name} must be one column, such as df["review"], not a whole {kind}')
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise TypeError(f"{name} must be a list of strings, not {kind}")
    return values


def is_missing(value: object) -> bool:
    is_nan = isinstance(value, Real) and value != value
    return value is None or is_nan or type(value).__name__ in ("NAType", "NaTType")
