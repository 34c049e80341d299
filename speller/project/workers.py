"""Shares many files out among processes, since the readers of markup and code hold the GIL.

A process takes a run of neighbouring files at a time, so that few others have to count the same
folder's words. The runs get shorter towards the end, so that the processes finish together.
"""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import batched
from typing import Any, cast
lazy from multiprocessing import get_context
lazy from multiprocessing.connection import Connection, wait

WORTH_A_PROCESS = 500_000  # bytes
SHORTEST_RUN = 50_000  # bytes
MOST_RUNS = 1000  # so that their tickets fit in the smallest pipe
TICKET = 2  # bytes, which hold a run's number
BATCH = 64  # results in a message


def processes_for(sizes: Sequence[int], jobs: int) -> int:
    """How many suit files of these sizes. One large file is better shared among threads."""
    if sys.platform != "linux" or "torch" in sys.modules:  # elsewhere a fork is not safe
        return 1
    return max(min(jobs, sum(sizes) // max([WORTH_A_PROCESS, *sizes])), 1)


def in_processes[Result](
    results_of: Callable[[range], Iterable[Result]], sizes: Sequence[int], processes: int
) -> Iterator[Result]:
    """The results of all the files in order. An exception comes where it would in one process.

    Results that come early are held until their turn, so they should be small.
    """
    runs = list(_runs(sizes, processes))
    pipes = _started(results_of, runs, processes)
    received: list[deque[tuple[Any, ...]]] = [deque() for _ in runs]

    def next_batch(run: int) -> tuple[Any, ...]:
        while not received[run]:
            for pipe in cast(list[Connection], wait(pipes)):
                if message := pipe.recv():
                    received[message[0]].append(message[1])
                else:
                    pipes.remove(pipe)
        return received[run].popleft()

    try:
        for run in range(len(runs)):
            while batch := next_batch(run):
                for result in batch:
                    if isinstance(result, Exception):
                        raise result
                    yield result
    except EOFError:
        raise ChildProcessError(
            0, "one was killed, perhaps for want of memory", "the jobs"
        ) from None


def _runs(sizes: Sequence[int], processes: int) -> Iterator[range]:
    start, taken, left = 0, 0, sum(sizes)
    shortest = max(SHORTEST_RUN, left / MOST_RUNS)
    for end, size in enumerate(sizes, 1):
        taken += size
        if taken >= max(left / (2 * processes), shortest) or end == len(sizes):
            yield range(start, end)
            start, taken, left = end, 0, left - taken


def _started(
    results_of: Callable[[range], Iterable[object]], runs: list[range], processes: int
) -> list[Connection]:
    """The pipe from each process. All draw their next run from one pipe of tickets."""
    pipes: list[Connection] = []
    context = get_context("fork")
    tickets, refill = os.pipe()
    os.write(refill, b"".join(run.to_bytes(TICKET) for run in range(len(runs))))
    os.close(refill)

    def results_in(run: range) -> Iterator[object]:
        try:
            yield from results_of(run)
        except Exception as error:
            yield error

    def work(writer: Connection) -> None:
        for reader in pipes:  # so that a write fails once the parent has gone
            reader.close()
        while ticket := os.read(tickets, TICKET):
            run = int.from_bytes(ticket)
            for batch in batched(results_in(runs[run]), BATCH, strict=False):
                writer.send((run, batch))
            writer.send((run, ()))
        writer.send(None)

    for _ in range(processes):
        reader, writer = context.Pipe(duplex=False)
        pipes.append(reader)
        context.Process(target=work, args=[writer], daemon=True).start()
        writer.close()
    os.close(tickets)
    return pipes
