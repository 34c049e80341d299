"""Token sequences as one tree, so that a prefix which they share is computed once.

The model reads the nodes as a single sequence. Each node has its depth as its position, and
attends only to its ancestors, so it gets the state that it would have had in its own sequence.
"""

from collections.abc import Sequence

ROOT = -1


class Tree:
    def __init__(self) -> None:
        self.tokens: list[int] = []
        self.parents: list[int] = []
        self.depths: list[int] = []
        self._children: dict[tuple[int, int], int] = {}

    def add(self, tokens: Sequence[int]) -> list[int]:
        """Returns each token's node."""
        nodes, parent = [], ROOT
        for depth, token in enumerate(tokens):
            node = self._children.setdefault((parent, token), len(self.tokens))
            if node == len(self.tokens):
                self.tokens.append(token)
                self.parents.append(parent)
                self.depths.append(depth)
            nodes.append(node)
            parent = node
        return nodes
