"""Gives each piece of a long plain text the counts of the text around it.

A file is counted from its start. A pipe cannot be read ahead, so it is counted as far as it has
come, at places that depend on the text alone and not on how it arrives.
"""

from collections.abc import Iterable, Iterator
from itertools import chain

from speller.files.pieces import first_passage_end
from speller.files.text import Block
from speller.prior.census import MOST_COUNTED, Census

FIRST_COUNT = 200  # characters
GROWTH = 1.25  # so that all the counts together read the text five times

Counted = tuple[Block, Census, int]  # a piece, the counts for it, and its offset


def counted_ahead(pieces: Iterable[Block]) -> Iterator[Counted]:
    pieces, head, size = iter(pieces), [], 0
    for piece in pieces:
        head.append(piece)
        size += len(piece.text)
        if size > MOST_COUNTED:
            break
    census, offset = Census("".join(piece.text for piece in head)), 0
    for piece in chain(_emptying(head), pieces):
        yield piece, census, offset
        offset += len(piece.text)


def counted_behind(pieces: Iterable[Block]) -> Iterator[Counted]:
    census, before, offset, due = Census(""), "", 0, FIRST_COUNT
    for piece in pieces:
        text = piece.text
        while max(due, offset) <= MOST_COUNTED and (
            end := first_passage_end(before, text, due - offset)
        ):
            yield piece._replace(text=text[:end], last=False), census, offset
            before, text, offset = before + text[:end], text[end:], offset + end
            census, due = Census(before), int(offset * GROWTH) + 1
        yield piece._replace(text=text), census, offset
        before += text[: max(MOST_COUNTED - offset, 0)]
        offset += len(text)


def _emptying(pieces: list[Block]) -> Iterator[Block]:
    pieces.reverse()
    while pieces:
        yield pieces.pop()
