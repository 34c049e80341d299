"""Reads a document inside another, such as a notebook's cell or the body of a directive."""

from bisect import bisect_right

from speller.markup import fill
from speller.markup.prose import Prose

DEEPEST = 5  # excerpts within excerpts, each of which reads its text again


class Excerpt:
    """Text that is pieced together from a source, and where each piece came from."""

    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._starts: list[int] = []
        self._origins: list[int] = []
        self._length = 0

    def add(self, text: str, origin: int) -> None:
        """Where the source spells it otherwise, as with an escape, it must be one character."""
        if text:
            self._pieces.append(text)
            self._starts.append(self._length)
            self._origins.append(origin)
            self._length += len(text)

    def read(self, outer: Prose, format: str, language: str) -> None:
        """Adds its prose to that of the document that it came from."""
        if outer.muted or not self._pieces or outer.depth >= DEEPEST:
            return
        inner = Prose("".join(self._pieces), format, outer.extras)
        inner.depth, inner.names = outer.depth + 1, outer.names
        fill(inner, language)
        outer.extend(inner, self._starts, self._origins)
        outer.listings += inner.listings
        outer.references = outer.references or inner.references
        for name in ("comments", "titles", "fitted", "quoted", "frozen"):
            getattr(outer, name).extend(
                (self._origin(start), self._origin(end - 1) + 1, *rest)
                for start, end, *rest in getattr(inner, name)
                if end > start
            )

    def _origin(self, at: int) -> int:
        piece = bisect_right(self._starts, at) - 1
        return self._origins[piece] + at - self._starts[piece]
