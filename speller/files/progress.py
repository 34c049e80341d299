"""A progress bar on standard error, when that is a terminal."""

import sys
from threading import RLock
from typing import Any

lazy from tqdm import tqdm


def progress_bar(wanted: bool, *items: Any, **options: Any) -> Any:
    """Takes tqdm's arguments."""

    class Bar(tqdm):  # type: ignore[misc]
        _lock = RLock()  # tqdm's own is a semaphore, which Ctrl-C would leak with a warning

    return Bar(*items, leave=False, disable=not (wanted and sys.stderr.isatty()), **options)
