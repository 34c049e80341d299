"""Keeps a source file's syntax tree, so that after an edit only what changed is read again."""

from bisect import bisect_left

lazy from tree_sitter import Tree

Span = tuple[int, int, int]  # its start, its kind and its end


class LastParse:
    """Offsets are in characters, each of which is two bytes to the parser."""

    def __init__(self) -> None:
        self._text = ""
        self._tree: Tree | None = None
        self._spans: list[Span] = []
        self._edit = 0, 0, 0  # its start, its old end and its new end
        # A parser may recover from an error in another way when it starts from an older tree.
        self.may_differ = False

    def edited(self, text: str) -> Tree | None:
        """The last tree, told how `text` differs."""
        old, tree, self._tree = self._text, self._tree, None
        if tree is None:
            return None
        shorter = min(len(old), len(text))
        start = bisect_left(range(shorter), True, key=lambda n: not text.startswith(old[: n + 1]))
        same = bisect_left(range(shorter - start), True, key=lambda n: not text.endswith(old[~n:]))
        old_end, new_end = len(old) - same, len(text) - same
        points = _point(old, start), _point(old, old_end), _point(text, new_end)
        tree.edit(2 * start, 2 * old_end, 2 * new_end, *points)
        self._edit, self.may_differ = (start, old_end, new_end), True
        return tree

    def outside_changes(self, old: Tree, new: Tree) -> tuple[list[Span], int, int]:
        """The spans that still hold, in their new places, and the range to be read again."""
        start, old_end, end = self._edit
        shift = end - old_end
        for changed in old.changed_ranges(new):
            start, end = min(start, changed.start_byte >> 1), max(end, changed.end_byte >> 1)
        kept = [span for span in self._spans if span[2] < start]
        kept += [(a + shift, kind, b + shift) for a, kind, b in self._spans if a + shift > end]
        return kept, max(start - 1, 0), end + 1

    def keep(self, text: str, tree: Tree, spans: list[Span]) -> None:
        self._text, self._tree, self._spans = text, tree, spans

    def forget(self) -> None:
        self._tree, self.may_differ = None, False


def _point(text: str, at: int) -> tuple[int, int]:
    return text.count("\n", 0, at), 2 * (at - text.rfind("\n", 0, at) - 1)
