"""Runs the main jobs with the installed speller, from an empty folder. Fails if one goes wrong."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

JOBS = [
    (["correct", "-t", "Speling is hard."], "Spelling is hard."),
    (["correct", "notes.md"], "A **misspelled** word, and `recieve`."),
    (["build", "notes.md", "-o", "notes.prior"], ""),
    (["suggest", "--prior", "medicine", "-n", "1", "diabeties"], "diabeties: diabetes"),
]

with TemporaryDirectory() as folder:
    Path(folder, "notes.md").write_text("A **mispelled** word, and `recieve`.\n", "utf-8")
    for arguments, expected in JOBS:
        command = [sys.executable, "-I", "-m", "speller", *arguments]
        output = subprocess.check_output(command, cwd=folder, text=True)
        if not output.startswith(expected):
            sys.exit(f"speller {' '.join(arguments)} printed {output!r}")
print("The installed speller works.")
