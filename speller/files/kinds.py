"""What a file holds, going by its name or, where that is ambiguous, by how it starts."""

import os
import re

lazy from identify.identify import tags_from_filename

from speller.files.opening import COMPRESSED
from speller.markup import format_of

TABLES = {".csv": "csv", ".tsv": "tsv", ".tab": "tsv", ".jsonl": "jsonl", ".ndjson": "jsonl"}
CODE = "code"  # or data: any text that is known not to be prose
BINARY = "binary"
FOR_PROGRAMS = re.compile(
    r"(cmakelists|robots|(.*[-_.])?(requirements|constraints)([-_.].*)?)\.txt"
)
PROSE_NAMES = {"changes", "history", "install", "notes", "todo", "faq"}  # beyond identify's
NAMES = {"Rakefile": "ruby", "Gemfile": "ruby", "Vagrantfile": "ruby", "SConstruct": "python"}
HEAD = 16_384  # bytes
# A directive, which may define a substitution; a link's target; or a PEP's header.
RST = rb"(?m)^(?:\.\. (?:(?:\|[^|\n]+\| +)?[\w:-]+::|_[^:\n]+:)|Content-Type: text/x-rst)"
# A sign in the file's head, the kind with it, and the kind without.
AMBIGUOUS = {
    ".txt": (RST, "rst", "text"),
    ".ts": (rb"\0|\A\W*<\?xml", CODE, "typescript"),  # video, or Qt's translations
    ".lagda": (rb"\\(?:documentclass|chapter|(?:sub)*section)\b", "latex", "markdown"),
}
SHEBANG = rb"#![ \t]*(?:\S*/)?(?:env[ \t]+(?:-\S+[ \t]+)*)?([a-z]*)"
INTERPRETERS = {
    **{name: name for name in ("python", "ruby", "php", "lua", "julia", "elixir")},
    **{"sh": "shell", "bash": "shell", "dash": "shell", "node": "javascript"},
}


def kind_of(path: str) -> str | None:
    """A format of document or table, CODE, BINARY, or None if the name does not say."""
    name = COMPRESSED.sub("", os.path.basename(path))
    if FOR_PROGRAMS.fullmatch(name.lower()):
        return CODE
    extension = os.path.splitext(name)[1].lower()
    if extension in AMBIGUOUS:
        sign, with_it, without = AMBIGUOUS[extension]
        if re.search(sign, _head(path)):
            return with_it
        return format_of(name) or without
    if known := format_of(name) or TABLES.get(extension) or NAMES.get(name):
        return known
    if name.isupper() and name.lower() in PROSE_NAMES:
        return "text"
    tags = tags_from_filename(name)
    if "binary" in tags:
        return BINARY
    if tags - {"text", "plain-text"}:
        return CODE
    if not tags and (script := re.match(SHEBANG, _head(path))):
        return INTERPRETERS.get(script[1].decode(), CODE)
    return "text" if "plain-text" in tags else None


def _head(path: str) -> bytes:
    if not os.path.isfile(path):  # reading would use up a pipe
        return b""
    try:
        with open(path, "rb") as file:
            return file.read(HEAD)
    except OSError:  # whoever reads it reports that
        return b""
