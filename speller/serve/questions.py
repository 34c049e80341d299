"""Reads a request's body, or refuses it with a status and a reason."""

import asyncio
import json
import re
from collections.abc import Collection
from typing import Any, NamedTuple

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request

LARGEST_BODY = 1 << 20  # bytes
PATIENCE = 10  # seconds, for the whole body
MOST_SUGGESTIONS = 100
SURROGATE = re.compile("[\ud800-\udfff]")


class Question(NamedTuple):
    text: str
    prior: str | None = None
    format: str = "text"
    n: int = 5
    at: int | None = None


async def body_of(request: Request) -> bytes:
    too_large = HTTPException(413, f"the body is over {LARGEST_BODY:,} bytes")
    if float(request.headers.get("content-length", 0)) > LARGEST_BODY:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(PATIENCE):
            async for chunk in request.stream():
                body += chunk
                if len(body) > LARGEST_BODY:
                    raise too_large
    except TimeoutError, ClientDisconnect:
        raise HTTPException(408, f"the body did not come within {PATIENCE} seconds") from None
    return bytes(body)


def question_in(body: bytes, keys: Collection[str], longest: int) -> Question:
    """`keys` are those allowed besides "text" and "prior". A null is as good as no key."""
    given = {key: value for key, value in _object_in(body).items() if value is not None}
    allowed = ["text", "prior", *keys]
    if "text" not in given:
        raise HTTPException(400, 'the body has no "text"')
    for key, value in given.items():
        if key not in allowed:
            raise HTTPException(
                400, f"there is no key {key[:40]!r}; there are {', '.join(allowed)}"
            )
        kind, name = (int, "a whole number") if key in ("n", "at") else (str, "a string")
        if type(value) is not kind:
            raise HTTPException(400, f'"{key}" must be {name}')
    question = Question(**given)
    if len(question.text) > longest:
        raise HTTPException(413, f'"text" is over {longest:,} characters')
    if SURROGATE.search(question.text):
        raise HTTPException(400, '"text" has half of a surrogate pair')
    if not 1 <= question.n <= MOST_SUGGESTIONS:
        raise HTTPException(400, f'"n" must be from 1 to {MOST_SUGGESTIONS}')
    if question.at is not None and not 0 <= question.at < len(question.text):
        raise HTTPException(400, '"at" must be an offset into "text"')
    return question


def _object_in(body: bytes) -> dict[str, Any]:
    try:
        value = json.loads(body)
    except UnicodeError:
        raise HTTPException(400, "the body is not UTF-8") from None
    except json.JSONDecodeError as error:
        raise HTTPException(400, f"the body is not JSON: {error}") from None
    except ValueError, RecursionError:
        raise HTTPException(400, "the body nests too deeply, or has a huge number") from None
    if not isinstance(value, dict):
        raise HTTPException(400, 'the body must be a JSON object, such as {"text": "speling"}')
    return value
