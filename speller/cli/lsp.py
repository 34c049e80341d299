"""speller lsp."""

from importlib.util import find_spec

import click

from speller.cli.options import with_spellers
from speller.errors import how_to_install
from speller.project.spellers import Spellers
lazy from speller.lsp.server import server_for


@click.command()
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # some editors add it
@with_spellers
def lsp(spellers: Spellers) -> None:
    """Run a language server for an editor, on standard input and output.

    It marks typos and doubts as you type, with the settings that `check` has, and offers fixes.
    """
    if not find_spec("pygls"):
        raise click.ClickException(f"the language server needs pygls: {how_to_install('lsp')}")
    server_for(spellers).start_io()
