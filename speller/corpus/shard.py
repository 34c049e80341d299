"""A counted part of a corpus. Parts can be counted on different machines, and added."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from speller.corpus.counts import Counts
from speller.results import Source

SAMPLE_SIZE = 400_000  # characters of prose, by which the context's concentrations are chosen


@dataclass(frozen=True, eq=False, repr=False)
class Shard:
    """`a + b` is what counting a's text and then b's would give. It pickles."""

    counts: Counts = field(default_factory=Counts)
    sources: list[Source] = field(default_factory=list)
    sample: list[str] = field(default_factory=list)

    def __add__(self, other: Shard) -> Shard:
        return merged([self, other])

    def __radd__(self, zero: int) -> Shard:
        """For `sum`."""
        return self if zero == 0 else NotImplemented

    def __repr__(self) -> str:
        return f"<counts of {self.counts.total:,.0f} words>"


def merged(shards: Iterable[Shard]) -> Shard:
    whole, room = Shard(), SAMPLE_SIZE
    for shard in shards:
        if not isinstance(shard, Shard):
            raise TypeError(f"counts must come from Prior.count, not be {type(shard).__name__}")
        whole.counts.merge(shard.counts)
        for source in shard.sources:
            if whole.sources and whole.sources[-1][:2] == source[:2]:
                source = source._replace(words=whole.sources.pop().words + source.words)
            whole.sources.append(source)
        for text in shard.sample:
            if room > 0:
                whole.sample.append(text[:room])
                room -= len(text)
    return whole
