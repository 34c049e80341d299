"""The routes. A request passes `guard`, is read by `questions`, and is answered by `answers`."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib.resources import files

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from speller import __version__
from speller.api.threads import usable_cores
from speller.errors import InputError
from speller.markup import FORMATS
from speller.serve.answers import ENDPOINTS, Endpoint
from speller.serve.guard import Guard
from speller.serve.priors import Served
from speller.serve.questions import body_of, question_in
from speller.serve.replies import HEADERS, refusal, reply

SMALL = 1024  # bytes of body
SMALL_THREADS = 4
PAGE = {
    "/": ("index.html", "text/html"),
    "/page.css": ("page.css", "text/css"),
    "/page.js": ("page.js", "text/javascript"),
}


def app_for(
    priors: Sequence[Served],
    hosts: Sequence[str],
    origins: Sequence[str],
    say: Callable[[str], object],
) -> Starlette:
    """The first prior is the default. `say` is never given a request's text."""
    names = [prior.name for prior in priors]
    by_name = {key: prior for prior in priors for key in (prior.source, prior.name)}
    # Large requests queue apart, so that small ones never wait behind them.
    small, large = ThreadPoolExecutor(SMALL_THREADS), ThreadPoolExecutor(max(usable_cores() - 1, 1))

    def answer(endpoint: Endpoint, body: bytes) -> Response:
        question = question_in(body, endpoint.keys, endpoint.longest)
        if not (prior := by_name.get(names[0] if question.prior is None else question.prior)):
            return refusal(400, f'"prior" must be one of {", ".join(names)}')
        if question.format not in FORMATS:
            return refusal(400, f'"format" must be one of {", ".join(FORMATS)}')
        try:
            return reply(endpoint.answer(prior.current(), question))
        except InputError as error:
            return refusal(400, str(error))
        except Exception as error:  # its message may quote the text, so no traceback is logged
            say(f"a request failed with {type(error).__name__}")
            return refusal(500, f"speller failed with {type(error).__name__}")

    async def post(endpoint: Endpoint, request: Request) -> Response:
        body = await body_of(request)
        threads = small if len(body) <= SMALL else large
        return await asyncio.wrap_future(threads.submit(answer, endpoint, body))

    async def health(request: Request) -> Response:
        return reply({"status": "ok", "version": __version__, "priors": names})

    routes = [
        *(Route(path, partial(post, each), methods=["POST"]) for path, each in ENDPOINTS.items()),
        Route("/health", health),
        *(_file_route(path, *file) for path, file in PAGE.items()),
    ]
    middleware = [Middleware(Guard, hosts, origins)]
    if origins:
        middleware.append(Middleware(CORSMiddleware, origins, ["GET", "POST"]))
    app = Starlette(False, routes, middleware, {HTTPException: _refused})
    app.router.redirect_slashes = False
    return app


def _file_route(path: str, name: str, kind: str) -> Route:
    content = files("speller.serve").joinpath("page", name).read_bytes()

    async def get(request: Request) -> Response:
        return Response(content, 200, HEADERS, kind)

    return Route(path, get)


async def _refused(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    hint = f": POST JSON to {', '.join(ENDPOINTS)}" * (error.status_code in (404, 405))
    return refusal(error.status_code, error.detail + hint, error.headers)
