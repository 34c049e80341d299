"""The kinds of place that text is read from. Only PROSE and COMMENT are ever rewritten."""

from bisect import bisect_left

PROSE, COMMENT, STRING, IDENTIFIER = range(4)


def zone_at(zones: list[tuple[int, int]], at: int) -> int:
    """`zones` has the offset at which each zone starts, in order."""
    before = bisect_left(zones, (at + 1,))
    return zones[before - 1][1] if before else PROSE
