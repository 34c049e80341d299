"""An ordered parallel map in bounded memory. Threads suffice, as the decoder releases the GIL."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
lazy from concurrent.futures import Future, ThreadPoolExecutor

AHEAD = 2  # items for each worker, so that none waits while the consumer is busy


def in_order[Item, Result](
    function: Callable[[Item], Result],
    items: Iterable[Item],
    jobs: int | None = None,
    is_last_for_now: Callable[[Item], bool] = lambda item: False,
) -> Iterator[Result]:
    """`map(function, items)` on `jobs` threads, or by default on one for each usable core.

    Items are drawn in the caller's thread, a few ahead of the results. An error comes where `map`
    would raise it. After an item that `is_last_for_now`, every result is given before another
    item is drawn, for a source that may keep its reader waiting.
    """
    if jobs is None:
        jobs = usable_cores()
    if isinstance(jobs, bool) or not isinstance(jobs, int):
        raise TypeError(f"jobs must be a whole number, not {type(jobs).__name__}")
    if jobs < 1:
        raise ValueError(f"jobs must be at least 1, not {jobs}")
    if jobs == 1:
        return map(function, items)
    return _on_threads(function, iter(items), jobs, is_last_for_now)


def usable_cores() -> int:
    return os.process_cpu_count() or 1


def _on_threads[Item, Result](
    function: Callable[[Item], Result],
    items: Iterator[Item],
    jobs: int,
    is_last_for_now: Callable[[Item], bool],
) -> Iterator[Result]:
    pending: deque[Future[Result]] = deque()
    pool = None
    try:
        while True:
            try:
                item = next(items)
            except Exception as error:  # the end, or a failure that follows the earlier results
                while pending:
                    yield pending.popleft().result()
                if isinstance(error, StopIteration):
                    return
                raise
            last = is_last_for_now(item)
            if last and not pending:
                yield function(item)
                continue
            if pool is None:
                pool = ThreadPoolExecutor(jobs, "speller")
            pending.append(pool.submit(function, item))
            while len(pending) > (0 if last else AHEAD * jobs):
                yield pending.popleft().result()
    finally:
        if pool:
            pool.shutdown(wait=False, cancel_futures=True)
