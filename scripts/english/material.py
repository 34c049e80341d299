"""What the decision is fitted on: real files, injected mistakes, and other priors and channels.

The models that it is fitted beside have not seen the repositories that it is fitted on, and those
for the injected mistakes know two misspellings in three, since users will bring new ones.
"""

import random
from array import array
from collections.abc import Callable, Iterator
from typing import NamedTuple
from zlib import crc32

from english.confusions import confusions
from english.copies import copies
from english.examples import Examples
from english.habits import habits
from english.injected_examples import add_samples
from english.mentions import mentions
from english.messy_text import Sample, Typist
from english.models import Data, Models
from english.novels import novels
from english.package_examples import add_package, read_packages
from english.plain_slips import plain_slips
from english.real_examples import add_repositories
from english.repositories import FOLDS, files, paragraphs
from english.swapped import Trial, trials
from english.verbal_nouns import verbal_nouns
from speller.api.engine import Engine
from speller.channel.base import Channel
from speller.channel.learned import LearnedChannel
from speller.channel.train import Example
from speller.core.store import ModelFile, locate
from speller.prior.model import Model

REAL_WEIGHT = 20.0  # there are six times as many injected examples, and real files matter most


class Fold(NamedTuple):
    model: Model
    channel: Channel


def fold_of(prior: bytes, ngrams: bytes, channel: bytes) -> Fold:
    cloze = ModelFile.open(locate("english", "cloze"), "cloze")
    model = Model(ModelFile(prior, "prior", "a fold"), ModelFile(ngrams, "ngrams", "a fold"), cloze)
    return Fold(model, LearnedChannel(ModelFile(channel, "channel", "a fold")))


def held_out(data: Data) -> Iterator[Fold]:
    for fold in range(FOLDS):
        models = Models(
            data,
            lambda text, fold=fold: text.fold != fold,  # type: ignore[misc]
            lambda typed, fold=fold: fold > 0 or crc32(typed.encode()) % 3 > 0,  # type: ignore[misc]
        )
        yield fold_of(models.prior(), models.trigrams.data, models.channel())


class Material:
    """`real` are all the known misspellings, and `samples` the text that has them injected."""

    def __init__(
        self, data: Data, folds: list[Fold], real: list[Example], samples: list[Sample]
    ) -> None:
        self._data, self._folds = data, folds
        typist = Typist(real, random.Random(1))
        made = [*samples, *mentions(typist), *plain_slips(samples), *copies(samples)]
        made += [*novels(data.corpora, typist), *habits(samples, typist), *verbal_nouns(samples)]
        self._trials = [Trial(*folds[0], made)]
        self._trials += trials(data.corpora, typist, folds[0].channel, samples)
        self._known = {example.typed for example in real} | {typed for _, typed in confusions()}

    def examples(
        self,
        engine_of: Callable[[Model, Channel], Engine],
        kind: type[Examples] = Examples,
        file_step: int = 1,
        sample_step: int = 1,
    ) -> list[Examples]:
        real, injected = kind(), kind()
        for number, fold in enumerate(self._folds):
            texts = [text for text in files(self._data.repositories) if text.fold == number]
            fixed = paragraphs(self._data.fixes)
            engine = engine_of(*fold)
            add_repositories(real, engine, texts[::file_step], fixed[::file_step])
            for package in read_packages(self._data.packages)[::file_step]:
                if package[0].fold == number:
                    add_package(real, engine, package)
        share = REAL_WEIGHT * file_step / sample_step
        real.weights = array("f", (share * weight for weight in real.weights))
        for model, channel, some in self._trials:
            add_samples(injected, engine_of(model, channel), some[::sample_step], self._known)
        return [real, injected]
