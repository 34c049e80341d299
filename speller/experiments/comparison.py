"""Several priors or channels on the same test pairs."""

from __future__ import annotations

from collections.abc import Iterable

from speller.api.corrector import CAUTION
from speller.experiments.pairs import Pairs, PairSource, load_pairs
from speller.experiments.rates import probability_better, text_scores
from speller.experiments.scoring import run
from speller.experiments.setups import Channels, Priors, Record, Setup, named, rivals
from speller.experiments.suggestions import standings, word_scores

Failures = set[tuple[int, int]]  # a row, and a place in it


def compare_pairs(
    pairs: PairSource,
    priors: Priors = "english",
    channels: Channels = "learned",
    caution: float = CAUTION,
    words: Iterable[str] = (),
    progress: bool = False,
) -> list[Record]:
    """A record of scores for each prior with each channel. One alone is set against "flat".

    By each other setup's name, `wins` counts the words that only this one got right, and
    `probability_better` is the belief that it would win more than it loses on more such pairs.
    """
    by_channel = named(channels)
    compared = rivals(priors, by_channel, caution, words, progress)
    test = load_pairs(pairs, channel=next(iter(by_channel.values())), progress=progress)
    results = {setup.name: scored(setup, test, progress) for setup in compared}
    records = []
    for setup in compared:
        scores, failed = results[setup.name]
        others = {name: theirs for name, (_, theirs) in results.items() if name != setup.name}
        wins = {name: len(theirs - failed) for name, theirs in others.items()}
        better = {n: probability_better(wins[n], len(failed - others[n])) for n in others}
        names = {"setup": setup.name, "prior": setup.prior, "channel": setup.channel}
        records.append(names | test.facts() | scores | {"wins": wins, "probability_better": better})
    return records


def scored(setup: Setup, test: Pairs, progress: bool) -> tuple[Record, Failures]:
    """The scores, and where it failed: at words of the text, or in a word's top suggestion."""
    result = run(setup.speller, test.rows, setup.name, progress)
    scores = text_scores(result)
    if test.kind == "text":
        return scores, {(row, at) for row, wrong in enumerate(result.wrong) for at in wrong}
    ranked = standings(setup.speller, test.rows, setup.name, progress)
    return scores | word_scores(ranked), {(row, 0) for row, s in enumerate(ranked) if s.rank != 1}
