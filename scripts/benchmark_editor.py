"""Times `speller lsp` from each keystroke to its diagnostics, through real pipes.

The document is the first --words words of the FILES, which are all of one format.
"""

from __future__ import annotations

import re
import subprocess
import sys
import time
from itertools import islice
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import click
from measure.editor import Editor

TYPED = "Here is a new sentense, which we beleive has a mistkae or two, typed a letter at a time. "


@click.command(help=__doc__)
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--words", default=10_000, show_default=True)
def main(files: tuple[Path, ...], words: int) -> None:
    text = "\n\n".join(file.read_text("utf-8") for file in files)
    if not (last := next(islice(re.finditer(r"\S+", text), words - 1, None), None)):
        raise click.UsageError(f"the files have fewer than {words:,} words")
    text = text[: last.end()]
    middle = text.find("\n\n", len(text) // 2) + 2
    command, pipe = [sys.executable, "-m", "speller", "lsp"], subprocess.PIPE
    started = time.perf_counter()
    with (
        TemporaryDirectory() as folder,
        subprocess.Popen(command, stdin=pipe, stdout=pipe) as server,
    ):
        assert server.stdin and server.stdout
        editor, uri = Editor(server.stdin, server.stdout), Path(folder, files[0].name).as_uri()
        marks = len(editor.open(uri, text))
        first, times = time.perf_counter() - started, []
        for size in range(1, len(TYPED) + 1):
            started = time.perf_counter()
            editor.change(uri, text[:middle] + TYPED[:size] + text[middle:])
            times.append(1000 * (time.perf_counter() - started))
    print(f"{words:,} words, {marks} diagnostics, the first {first:.2f} s after the start")
    print(f"An edit: median {median(times):.1f} ms, 95% within {quantiles(times, n=20)[-1]:.1f} ms")


if __name__ == "__main__":
    main()
