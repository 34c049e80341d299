"""Times `speller lsp` from each keystroke to its diagnostics, through real pipes.

Each document is the first --words words of the files of one format under FOLDER.
"""

import re
import subprocess
import sys
import time
from itertools import islice
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import click
from figures.manual import publish, table, write_option
from measure.editor import Editor

FORMATS = {
    "Markdown": ".md",
    "reStructuredText": ".rst",
    "LaTeX": ".tex",
    "Python": ".py",
    "Rust": ".rs",
    "JavaScript": ".js",
}
TYPED = "Here is a new sentense, which we beleive has a mistkae or two, typed a letter at a time. "


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--words", default=10_000, show_default=True)
@write_option
def main(folder: Path, words: int) -> None:
    rows = []
    for name, ending in FORMATS.items():
        files = filter(Path.is_file, sorted(folder.rglob(f"*{ending}")))
        text = "\n\n".join(file.read_text("utf-8") for file in files)
        if last := next(islice(re.finditer(r"\S+", text), words - 1, None), None):
            rows.append([name, *_times(text[: last.end()], f"document{ending}")])
    publish("editor", table(["", "First marks, s", "An edit, median ms", "95% within"], rows))


def _times(text: str, name: str) -> list[str]:
    middle = text.find("\n\n", len(text) // 2) + 2
    command, pipe = [sys.executable, "-m", "speller", "lsp"], subprocess.PIPE
    started = time.perf_counter()
    with (
        TemporaryDirectory() as folder,
        subprocess.Popen(command, stdin=pipe, stdout=pipe) as server,
    ):
        assert server.stdin and server.stdout
        editor, uri = Editor(server.stdin, server.stdout), Path(folder, name).as_uri()
        editor.open(uri, text)
        first, times = time.perf_counter() - started, []
        for size in range(1, len(TYPED) + 1):
            started = time.perf_counter()
            editor.change(uri, text[:middle] + TYPED[:size] + text[middle:])
            times.append(1000 * (time.perf_counter() - started))
    return [f"{first:.1f}", f"{median(times):.0f}", f"{quantiles(times, n=20)[-1]:.0f}"]


if __name__ == "__main__":
    main()
