"""Opens a channel by name or path."""

import os

from speller.channel.base import Channel
from speller.channel.learned import LearnedChannel
from speller.core.store import ModelFile, locate
lazy from speller.channel.distance import DistanceChannel
lazy from speller.channel.mixture import Mixture

NAMES = ("learned", "distance")


def open_channel(source: str | os.PathLike[str]) -> ModelFile:
    return ModelFile.open(locate(source, "channel"), "channel")


def load_channel(source: str | os.PathLike[str] | ModelFile) -> Channel:
    if source == "distance":
        return DistanceChannel()
    file = source if isinstance(source, ModelFile) else open_channel(source)
    channel = LearnedChannel(file)
    with file.reading():
        share = file.facts.get("share", 1)
        file.require(0 < share <= 1, "share")
    return channel if share == 1 else Mixture(channel, load_channel("learned"), share)
