"""Cuts a stream's blocks again, at places where no word's context is lost."""

import re
from collections.abc import Callable, Iterable, Iterator

from speller.files.text import BLOCK, Block
from speller.markup import LARGEST_DOCUMENT

LONGEST_PIECE = 1 << 23  # characters; with no place to cut by then, a piece ends at a space
LOOK_BACK = 16  # characters, which PASSAGE_END needs at most
# Line ends at which the scanner is sure to end a passage: after a blank line or a sentence.
BLANK = r"(?<=\n\n)|(?<=\n\r\n)|(?<=\r\r)(?=[^\n])"
SENTENCE = "|".join(
    rf"(?<={stop}{closing}{line_end})"
    for stop in (r"[!?]", r"[a-z]{3}\.", r" [a-z]{2}\.")
    for closing in ("", '[ ")”]')
    for line_end in (r"\n", r"\r\n")
)
# These are compiled at their first use, which a short file never makes.
NEXT_PASSAGE_END = rf"[\r\n](?:{BLANK}|{SENTENCE})"
PASSAGE_END = f"(?s).*{NEXT_PASSAGE_END}"
LINE_SENTENCE_OR_WORD_END = r"(?s).*\n|.*[.!?] |.*\s"


def passages(blocks: Iterable[Block]) -> Iterator[Block]:
    """Pieces of plain text, which give the same result apart as together."""
    return _cut(blocks, _passage_end, LONGEST_PIECE)


def lines(blocks: Iterable[Block], longest: float = LONGEST_PIECE) -> Iterator[Block]:
    """Pieces that end at the end of a line, unless one is longer than `longest`."""
    return _cut(blocks, _line_end, longest)


def first_passage_end(before: str, piece: str, at: int) -> int:
    """Where one of `passages`' pieces could have ended, from `at` on, or zero."""
    before = before[-LOOK_BACK:]
    found = re.compile(NEXT_PASSAGE_END).search(f"{before}{piece} ", len(before) + max(at - 1, 0))
    return found.end() - len(before) if found else 0


def whole(blocks: Iterable[Block]) -> Block:
    """A document as one block. Its encoding may show only in the last."""
    last: list[Block] = []

    def texts() -> Iterator[str]:
        for block in blocks:
            last[:] = [block]
            yield block.text

    text = joined(texts())
    return last[0]._replace(text=text)


def joined(texts: Iterable[str]) -> str:
    """A whole document. It stops a little past the largest, which the readers then refuse."""
    kept, size = [], 0
    for text in texts:
        kept.append(text)
        size += len(text)
        if size > LARGEST_DOCUMENT:
            break
    return "".join(kept)


def _cut(blocks: Iterable[Block], end_in: Callable[[str], int], longest: float) -> Iterator[Block]:
    """A piece for each block, which is empty if the block has no place to cut."""
    held: list[str] = []
    before, size, room = "", 0, longest
    for block in blocks:
        text = block.text
        size += len(text)
        end = len(text) if block.last else max(end_in(before + text) - len(before), 0)
        before = (before + text[-LOOK_BACK:])[-LOOK_BACK:]
        if end:
            room = longest
        elif size > room:
            forced = re.match(LINE_SENTENCE_OR_WORD_END, text)
            end = forced.end() if forced else len(text) // 2  # far from either end of the non-word
            room = BLOCK  # the rest of this giant passage need not pile up
        if end or block.last:
            piece = "".join([*held, text[:end]])
            held, size = [text[end:]], len(text) - end
        else:
            piece = ""
            held.append(text)
        yield block._replace(text=piece)


def _passage_end(text: str) -> int:
    found = re.compile(PASSAGE_END).match(text, 0, max(text.rfind("\n"), text.rfind("\r")) + 2)
    return found.end() if found else 0


def _line_end(text: str) -> int:
    """A carriage return at the very end may be half of a line end."""
    return max(text.rfind("\n"), text.rfind("\r", 0, -1)) + 1
