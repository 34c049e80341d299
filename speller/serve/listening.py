"""Opens the port, and runs uvicorn on it."""

import os
import signal
import socket
import sys

import uvicorn
from starlette.types import ASGIApp

from speller.errors import InputError

GRACE = 5  # seconds, for the requests in hand when it is told to stop
SWITCH = 0.0005  # seconds; at Python's 5 ms, each step of a small request waits for a large one


def listen(host: str, port: int) -> socket.socket:
    """Opened here, since uvicorn would report a failure in its log and exit."""
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(address, family=family)
    except (OSError, UnicodeError) as error:
        reason = getattr(error, "strerror", None) or "it is not a host name"
        raise InputError(f"cannot listen on {host}:{port}: {reason.split(' (')[0]}") from error
    # asyncio does this only for sockets that it made. Without it, each answer is 40 ms late.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_of(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def run(app: ASGIApp, listener: socket.socket) -> None:
    if os.name == "posix":  # or a client that hangs up would end the server, as it ends a filter
        signal.signal(signal.SIGPIPE, signal.SIG_IGN)
    sys.setswitchinterval(SWITCH)
    config = uvicorn.Config(
        app,
        access_log=False,  # a URL may hold text
        log_level="error",
        lifespan="off",
        ws="none",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=GRACE,
    )
    uvicorn.Server(config).run([listener])
