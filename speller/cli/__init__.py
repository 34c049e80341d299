"""The command line. Each command is a thin layer over the Python interface."""

import gc
import os
import signal
import sys
import warnings
from importlib import import_module
from io import TextIOWrapper
from typing import Any

import click

from speller import InputError, ModelError, __version__
from speller.cli.terminal import ERROR, report
from speller.errors import InputWarning

# The module of each command. Only the one that runs is imported, so that it starts sooner.
COMMANDS = {
    "correct": "correct",
    "check": "check",
    "suggest": "suggest",
    "complete": "suggest",
    "explain": "explain",
    "lsp": "lsp",
    "serve": "serve",
    "build": "build",
    "learn": "build",
    "info": "build",
    "train-channel": "build",
    "evaluate": "evaluate",
    "compare": "compare",
    "select": "select",
    "curve": "curve",
    "sequence": "sequence",
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = import_module(f"speller.cli.{COMMANDS[cmd_name]}")
        return getattr(module, cmd_name.replace("-", "_"))


@click.group(
    cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.version_option(__version__, "-V", "--version", prog_name="speller")
def speller() -> None:
    """Correct spelling, and change nothing else.

    \b
      speller correct -t "Speling is hard."
      speller check docs/
      speller correct --write draft.md
      speller correct --column review reviews.csv > fixed.csv
      speller suggest sichuashun
      speller explain "a peace of cake"
      speller correct --prior my-corpus.txt -t "mario cart"

    Exit status: 0 when done, 1 if `check` found typos, 2 on an error.
    """


def main() -> None:
    gc.set_threshold(50_000)  # parsers make many small objects, and few cycles
    # Ctrl-C and a closed pipe end the process as they end any Unix filter: at once, and silently.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if os.name == "posix":
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    if sys.stdout is None:
        sys.exit(report("standard output is closed"))
    if isinstance(sys.stdout, TextIOWrapper):  # for a terminal or a pipe that lacks a character
        sys.stdout.reconfigure(errors="backslashreplace")
    sys.stdin = sys.stdin or open(os.devnull)  # noqa: SIM115 - a closed input is an empty one
    faults: list[int] = []
    show_warning = warnings.showwarning

    def show(message: Warning | str, category: type[Warning], *rest: Any, **named: Any) -> None:
        if issubclass(category, InputWarning):  # the command goes on, but not all went well
            faults.append(report(str(message)))
        else:
            show_warning(message, category, *rest, **named)

    warnings.showwarning = show
    warnings.simplefilter("always", InputWarning)
    try:
        status = max([_run(), *faults])
        sys.stdout.flush()
    except OSError as error:
        status = report(f"{error.filename or 'cannot write the output'}: {error.strerror}")
    # Python's own way out takes a tenth of a short run, and would try a failed flush again.
    os._exit(status)


def _run() -> int:
    try:
        # On Windows, click would expand %TEMP%, $$ and * in the text that is to be corrected.
        done = speller.main(prog_name="speller", standalone_mode=False, windows_expand_args=False)
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return ERROR
    except click.ClickException as error:
        return report(error.format_message())
    except (InputError, ModelError) as error:
        return report(str(error))
    return done or 0
