"""The priors and channels under test, with the names that their results go by."""

import os
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from speller.api.corrector import Speller
from speller.api.priors import Prior, as_prior

Path = str | os.PathLike[str]
PriorSource = Path | Prior
Priors = PriorSource | Iterable[PriorSource] | Mapping[str, PriorSource]
Channels = Path | Iterable[Path] | Mapping[str, Path]
Record = dict[str, Any]

BASELINE = "flat"


class Setup(NamedTuple):
    name: str
    prior: str
    channel: str
    caution: float
    speller: Speller


def named(sources: Priors | Channels) -> dict[str, Any]:
    """A name or path stands for itself. A mapping gives names to Prior objects."""
    if isinstance(sources, Mapping):
        return dict(sources)
    result: dict[str, Any] = {}
    for source in [sources] if isinstance(sources, str | os.PathLike | Prior) else sources:
        name = "custom" if isinstance(source, Prior) else os.fspath(source)
        result[f"{name} ({len(result) + 1})" if name in result else name] = source
    return result


def shortened(name: str, among: Iterable[str] = ()) -> str:
    """A path without its folders, if that tells it from the others. Results get shared."""
    short, *others = (os.path.basename(os.path.normpath(path)) for path in [name, *among])
    return short if os.path.exists(name) and others.count(short) < 2 else name


def setups(
    priors: Priors, channels: Channels, caution: float, words: Iterable[str], progress: bool
) -> list[Setup]:
    """Each prior with each channel."""
    by_prior, by_channel = named(priors), named(channels)
    if not (by_prior and by_channel):
        raise ValueError("there must be at least one prior and one channel")
    words = words if isinstance(words, str) else list(words)  # Speller refuses a bare string
    made = []
    for prior_name, prior in by_prior.items():
        prior = as_prior(prior, progress)  # so that a corpus is built only once
        for channel_name, channel in by_channel.items():
            parts = [shortened(prior_name, by_prior)] * (len(by_prior) > 1 or len(by_channel) == 1)
            parts += [shortened(channel_name, by_channel)] * (len(by_channel) > 1)
            speller = Speller(prior, channel, caution, words)
            made.append(Setup(" + ".join(parts), prior_name, channel_name, caution, speller))
    return made


def rivals(
    priors: Priors, channels: Channels, caution: float, words: Iterable[str], progress: bool
) -> list[Setup]:
    """Like `setups`, but one on its own is set against the flat prior."""
    by_prior, by_channel = named(priors), named(channels)
    if len(by_prior) == len(by_channel) == 1:
        by_prior = {BASELINE: BASELINE} | by_prior
        by_prior |= {"english": "english"} if len(by_prior) == 1 else {}
    return setups(by_prior, by_channel, caution, words, progress)
