"""What a file holds, going by its name."""

from __future__ import annotations

import os
import re

from speller.files.opening import COMPRESSED
from speller.markup import format_of

TABLES = {".csv": "csv", ".tsv": "tsv", ".tab": "tsv", ".jsonl": "jsonl", ".ndjson": "jsonl"}
CODE = "code"  # or data: any text that is known not to be prose
BINARY = "binary"
FOR_PROGRAMS = re.compile(
    r"(cmakelists|robots|(.*[-_.])?(requirements|constraints)([-_.].*)?)\.txt"
)
PROSE_NAMES = {"changes", "history", "install", "notes", "todo", "faq"}  # beyond identify's


def kind_of(path: str) -> str | None:
    """A format of document or table, CODE, BINARY, or None if the name does not say."""
    name = COMPRESSED.sub("", os.path.basename(path))
    if FOR_PROGRAMS.fullmatch(name.lower()):
        return CODE
    if known := format_of(name) or TABLES.get(os.path.splitext(name)[1].lower()):
        return known
    if name.isupper() and name.lower() in PROSE_NAMES:
        return "text"
    from identify.identify import tags_from_filename

    tags = tags_from_filename(name)
    if "binary" in tags:
        return BINARY
    if tags - {"text", "plain-text"} or (not tags and _is_script(path)):
        return CODE
    return "text" if "plain-text" in tags else None


def _is_script(path: str) -> bool:
    if not (os.path.isfile(path) and os.access(path, os.R_OK)):  # reading would use up a pipe
        return False
    with open(path, "rb") as file:
        return file.read(2) == b"#!"
