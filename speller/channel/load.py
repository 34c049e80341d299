"""Opens a channel by name or path."""

from __future__ import annotations

import os

from speller.channel.base import Channel
from speller.channel.distance import DistanceChannel
from speller.channel.learned import LearnedChannel
from speller.store import ModelFile, locate


def load_channel(source: str | os.PathLike[str]) -> Channel:
    if source == "distance":
        return DistanceChannel()
    return LearnedChannel(ModelFile.open(locate(source, "channel"), "channel"))
