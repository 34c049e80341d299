"""Safe words for a terminal."""

import os
import sys

import click

FOUND, ERROR = 1, 2  # exit statuses


def printable(text: str) -> str:
    """Users' text with its control characters spelled out, so that it cannot drive a terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def has_colour() -> bool:
    wanted = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return wanted and sys.stdout.isatty()


def shown(text: str, colour: str | None) -> str:
    """Printable, and in that colour if the terminal and its user allow."""
    return click.style(printable(text), colour) if colour and has_colour() else printable(text)


def report(message: str) -> int:
    click.echo(f"speller: {printable(message)}", err=True)
    return ERROR
