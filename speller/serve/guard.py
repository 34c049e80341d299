"""Keeps other sites' pages from using the server through a visitor's browser.

Such a page can send a request to any address, which its Origin header gives away. It can also point
its own name at this machine, to pass for the same origin, which the Host header gives away.
"""

import re
from collections.abc import Iterable

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from speller.serve.replies import refusal

# Nobody can point these elsewhere. Starlette's own check knows neither any address nor IPv6.
FIXED = re.compile(r"localhost|\d+\.\d+\.\d+\.\d+|\[[\da-f:.]+\]|")
PORT = re.compile(r":\d*$")
ANY = "*"


class Guard:
    def __init__(self, app: ASGIApp, hosts: Iterable[str], origins: Iterable[str]) -> None:
        self._app, self._origins = app, set(origins)
        self._hosts = {PORT.sub("", host.lower()) for host in hosts}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        reason = self._objection(Headers(scope=scope)) if scope["type"] == "http" else None
        await (refusal(403, reason) if reason else self._app)(scope, receive, send)

    def _objection(self, headers: Headers) -> str | None:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        name = PORT.sub("", host)
        if not FIXED.fullmatch(name) and self._hosts.isdisjoint([name, ANY]):
            return "this host name is not allowed: start the server with --allow-host NAME"
        is_own = origin in (None, f"http://{host}", f"https://{host}")
        if not is_own and self._origins.isdisjoint([origin, ANY]):
            return "this page's origin is not allowed: start the server with --allow-origin URL"
        return None
