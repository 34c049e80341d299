"""Measures the throughput and latency of `speller serve` on loopback.

It starts a server, and keeps one request in flight on each connection. The texts are the lines of
QUERIES, up to the first tab, or a few of its own. The status is 1 if any request fails.
"""

import asyncio
import json
import re
import sys
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

import click
from figures.manual import publish, table, write_option
from measure.server import serving

QUERIES = ["mario cart", "resdent evel", "callofduty", "wireless controler", "final fantasy vii"]
LARGE = "It was a peace of cake, and teh rest of it was a small mistkae. " * 15_000
TIMEOUT = 60  # seconds


class Load:
    def __init__(self, port: int, seconds: float) -> None:
        self._port, self._end = port, perf_counter() + seconds
        self.times: list[float] = []
        self.errors = 0

    async def send(self, requests: Iterator[bytes]) -> None:
        """By hand, since an HTTP client in Python is slower than the server."""
        try:
            reader, writer = await asyncio.open_connection("127.0.0.1", self._port)
            while (started := perf_counter()) < self._end:
                writer.write(next(requests))
                async with asyncio.timeout(TIMEOUT):
                    head = await reader.readuntil(b"\r\n\r\n")
                    await reader.readexactly(int(re.findall(rb"content-length: (\d+)", head)[0]))
                self.times.append(perf_counter() - started)
                self.errors += not head.startswith(b"HTTP/1.1 200")
            writer.close()
        except OSError, EOFError:
            self.errors += 1


def request(path: str, **question: str) -> bytes:
    body = json.dumps(question).encode()
    head = f"POST /{path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n"
    return head.encode() + body


async def measure(
    port: int, requests: list[bytes], connections: int, seconds: float, large: bool
) -> Load:
    small, beside, each = Load(port, seconds), Load(port, seconds), cycle(requests)
    others = [beside.send(cycle([request("check", text=LARGE)]))] if large else []
    await asyncio.gather(*(small.send(each) for _ in range(connections)), *others)
    small.errors += beside.errors
    return small


@click.command(help=__doc__)
@click.argument("queries", required=False, type=click.Path(exists=True, path_type=Path))
@click.option("--prior", default="english", show_default=True)
@click.option(
    "--endpoint",
    type=click.Choice(["correct", "check", "suggest", "complete", "explain"]),
    default="correct",
)
@click.option("--connections", default=64, show_default=True)
@click.option("--seconds", default=10.0, show_default=True)
@click.option("--beside-large", is_flag=True, help="Keep a request of 1 MB in flight as well.")
@write_option
def main(
    queries: Path | None,
    prior: str,
    endpoint: str,
    connections: int,
    seconds: float,
    beside_large: bool,
) -> None:
    lines = queries.read_text("utf-8").splitlines() if queries else QUERIES
    format = {} if endpoint == "complete" else {"format": "query"}
    requests = [request(endpoint, text=line.partition("\t")[0], **format) for line in lines]
    with serving("--prior", prior) as server:
        asyncio.run(measure(server.port, requests, 1, 0.5, False))  # to warm up
        load = asyncio.run(measure(server.port, requests, connections, seconds, beside_large))
    times = median(load.times), quantiles(load.times, n=100)[-1]
    row = [
        str(connections),
        f"{len(load.times) / seconds:,.0f}",
        *(f"{1000 * t:.0f}" for t in times),
    ]
    header = ["Connections", "Requests a second", "Median ms", "99% within", "Errors"]
    publish("server", table(header, [[*row, str(load.errors)]], 0))
    sys.exit(bool(load.errors))


if __name__ == "__main__":
    main()
