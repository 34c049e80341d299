"""A progress bar for whatever takes more than a second on a terminal."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from typing import TypeVar

from speller.files.progress import progress_bar

T = TypeVar("T")


def tracked(items: Iterable[T], label: str, progress: bool) -> Iterable[T]:
    if not (progress and sys.stderr and sys.stderr.isatty()):
        return items
    return progress_bar(True, items, desc=label, unit="", delay=1)
