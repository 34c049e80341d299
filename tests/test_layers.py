"""Imports run one way, and correcting text loads no builder."""

import re
import subprocess
import sys
from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "speller"
# A part may import only from those on the lines above its own.
LAYERS = [
    "errors results",
    "core bayes",
    "text",
    "markup",
    "files prior channel",
    "datasets search",
    "rank",
    "corpus neural query",
    "api",
    "__init__",
    "project experiments",
    "lsp serve",
    "cli",
    "__main__",
]


def test_imports_run_one_way():
    level = {part: number for number, parts in enumerate(LAYERS) for part in parts.split()}
    for path in [*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.pxd")]:
        part = path.relative_to(PACKAGE).parts[0].split(".")[0]
        for imported in re.findall(r"from speller\.(\w+)", path.read_text("utf-8")):
            assert imported == part or level[imported] < level[part], f"{path} imports {imported}"


def test_correcting_loads_no_builder():
    program = "import speller, sys; speller.Speller('medicine').correct('teh'); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert "speller.rank.decoder" in loaded
    assert not loaded & {"numpy", "scipy", "tqdm", "click", "speller.corpus"}
