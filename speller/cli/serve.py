"""speller serve."""

import os
import re
from functools import partial
from importlib.util import find_spec

import click

from speller.api.corrector import Speller
from speller.cli.options import SpellersWith, encoding_option, with_spellers_by_prior
from speller.cli.terminal import printable, report
from speller.errors import how_to_install
lazy from speller.datasets.inputs import reading_as
lazy from speller.experiments.setups import shortened
lazy from speller.serve.app import app_for
lazy from speller.serve.listening import listen, run, url_of
lazy from speller.serve.priors import Served

ORIGIN = re.compile(r"\*|https?://[^/\s]+")


@click.command()
@click.option(
    "--prior",
    "priors",
    multiple=True,
    metavar="NAME|PATH",
    help="A prior to serve, as for `correct`. Repeat it for each; the first is the default."
    "  [default: english]",
)
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    metavar="N",
    help="0 picks a free one.  [default: 8000]",
)
@click.option(
    "--allow-host",
    "hosts",
    multiple=True,
    metavar="NAME",
    help="A name by which clients may reach it, besides localhost and any address.",
)
@click.option(
    "--allow-origin",
    "origins",
    multiple=True,
    metavar="URL",
    help="A site whose pages may call it, such as https://shop.example.",
)
@encoding_option(passed=True)
@with_spellers_by_prior
def serve(
    spellers_with: SpellersWith,
    priors: tuple[str, ...],
    host: str,
    port: int,
    hosts: tuple[str, ...],
    origins: tuple[str, ...],
    encoding: str | None,
) -> None:
    """Answer over HTTP, and show a page that compares the priors.

    POST {"text": ...} to /correct, /check, /suggest, /complete or /explain. A prior whose file is
    replaced is reloaded. No text is logged.
    """
    if not (find_spec("starlette") and find_spec("uvicorn")):
        raise click.ClickException(
            f"the server needs Starlette and uvicorn: {how_to_install('serve')}"
        )
    origins = tuple(origin.lower().removesuffix("/") for origin in origins)
    if not all(map(ORIGIN.fullmatch, origins)):
        raise click.UsageError("--allow-origin takes a site with no path, as https://shop.example")

    def load(source: str) -> Speller:
        with reading_as(encoding):  # a reload is on another thread
            return spellers_with(source if priors else None).here()

    settings = spellers_with(None).projects.in_folder(os.getcwd()).settings
    sources = list(dict.fromkeys(priors)) or [settings.prior or "english"]
    with listen(host, port) as listener:
        served = [Served(shortened(s, sources), s, partial(load, s), report) for s in sources]
        app = app_for(served, [host, *hosts], origins, report)
        names = ", ".join(prior.name for prior in served)
        click.echo(printable(f"Serving {names} at {url_of(listener)}"), err=True)
        run(app, listener)
