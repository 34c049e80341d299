"""Responses, with the headers that keep a browser from running or fetching anything else."""

import json
from collections.abc import Mapping

from starlette.responses import Response

from speller.project.shapes import Shape

HEADERS = {
    "content-security-policy": "default-src 'none'; script-src 'self'; style-src 'self';"
    " connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none';"
    " frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
}


def reply(shape: Shape, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    body = json.dumps(shape, allow_nan=False) + "\n"
    return Response(body, status, {**HEADERS, **(headers or {})}, "application/json")


def refusal(status: int, reason: str, headers: Mapping[str, str] | None = None) -> Response:
    return reply({"error": reason}, status, headers)
