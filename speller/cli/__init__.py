"""The command line. Each command is a thin layer over the Python interface."""

import gc
import os
import signal
import sys
import warnings
from io import TextIOWrapper
lazy from typing import Any

from speller.errors import InputWarning
lazy from speller.cli.commands import run
lazy from speller.cli.terminal import report


def main() -> None:
    gc.set_threshold(50_000)  # imports and parsers make many objects, and few cycles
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
        status = max([run(), *faults])
        sys.stdout.flush()
    except OSError as error:
        status = report(f"{error.filename or 'cannot write the output'}: {error.strerror}")
    # Python's own way out takes a tenth of a short run, and would try a failed flush again.
    os._exit(status)
