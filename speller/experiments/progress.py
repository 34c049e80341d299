"""A progress bar for whatever takes more than a second on a terminal."""

import sys
from collections.abc import Iterable

from speller.files.progress import progress_bar


def tracked[T](items: Iterable[T], label: str, progress: bool) -> Iterable[T]:
    if not (progress and sys.stderr and sys.stderr.isatty()):
        return items
    return progress_bar(True, items, desc=label, unit="", delay=1)
