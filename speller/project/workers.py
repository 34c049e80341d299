"""Shares many files out among processes, since the readers of markup and code hold the GIL."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
lazy from fcntl import F_SETPIPE_SZ, fcntl
lazy from multiprocessing import get_context
lazy from multiprocessing.connection import Connection

WORTH_A_PROCESS = 500_000  # bytes
TURN = 100_000  # bytes that a process takes before the next one's turn
PIPE = 1 << 20  # bytes by which a process can run ahead


def processes_for(sizes: Sequence[int], jobs: int) -> int:
    """How many suit files of these sizes. One large file is better shared among threads."""
    if sys.platform != "linux" or "torch" in sys.modules:  # elsewhere a fork is not safe
        return 1
    return max(min(jobs, sum(sizes) // max([WORTH_A_PROCESS, *sizes])), 1)


def in_processes[Result](
    results_of: Callable[[int], Iterable[Result]], sizes: Sequence[int], processes: int
) -> Iterator[Result]:
    """The results of each file in order. An exception comes where it would in one process."""
    context, turns, pipes = get_context("fork"), list(_turns(sizes)), []
    for first in range(processes):
        reader, writer = context.Pipe(duplex=False)
        with suppress(OSError):  # the user may have used up their share of large pipes
            fcntl(writer, F_SETPIPE_SZ, PIPE)
        pipes.append(reader)
        own = turns[first::processes]
        context.Process(target=_work, args=(results_of, own, writer, pipes), daemon=True).start()
        writer.close()
    try:
        for turn in range(len(turns)):
            while message := pipes[turn % processes].recv():
                if isinstance(message, Exception):
                    raise message
                yield message[0]
    except EOFError:
        raise ChildProcessError(
            0, "one was killed, perhaps for want of memory", "the jobs"
        ) from None


def _turns(sizes: Sequence[int]) -> Iterator[range]:
    start = taken = 0
    for end, size in enumerate(sizes, 1):
        taken += size
        if taken >= TURN or end == len(sizes):
            yield range(start, end)
            start, taken = end, 0


def _work(
    results_of: Callable[[int], Iterable[object]],
    turns: list[range],
    writer: Connection,
    readers: list[Connection],
) -> None:
    for reader in readers:  # so that a write fails once the parent has gone
        reader.close()
    try:
        for turn in turns:
            for number in turn:
                for result in results_of(number):
                    writer.send((result,))
            writer.send(())
    except Exception as error:
        writer.send(error)
