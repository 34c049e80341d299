"""A user's word list: reading it, and adding to it."""

import os
import re

from speller.datasets.inputs import sure
from speller.errors import InputError
from speller.files.text import Block, Chunk, can_hold, decoded, encoded, is_binary
lazy from speller.files.saving import save

COMMENT_OR_FLAGS = re.compile(r"(?:^|(?<=\s))#[^\r\n]*|/\w*")  # Hunspell writes word/FLAGS
SEPARATOR = re.compile("[,;|]")


def read_word_list(path: str) -> str:
    """The words, with white space between them."""
    return SEPARATOR.sub("\n", COMMENT_OR_FLAGS.sub("", _read(path).text.removeprefix("\ufeff")))


def add_to_word_list(path: str, word: str) -> None:
    """In the file's own encoding and line ends. The file need not exist."""
    text, encoding = _read(path)[:2] if os.path.exists(path) else ("", "utf_8")
    if not can_hold(encoding, word):
        raise InputError(f"{path}: its encoding cannot hold {word!r}")
    line_end = "\r\n" if "\r\n" in text else "\n"
    gap = line_end * (text[-1:] not in "\r\n\ufeff")
    save(path, encoded(text + gap + word + line_end, encoding))


def _read(path: str) -> Block:
    try:
        with open(path, "rb") as file:
            block = next(sure(decoded([Chunk(file.read(), False, True)]), "save it as UTF-8"))
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    if is_binary(block.text):
        raise InputError(f"{path} is not a text file")
    return block
