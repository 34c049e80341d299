"""How a belief sharpens as evidence arrives. Each record is a Beta, and the next one's prior."""

from bisect import bisect_left
from collections.abc import Iterable

from speller.api.corrector import CAUTION
from speller.api.priors import Prior, as_prior
from speller.bayes import Beta
from speller.errors import InputError
from speller.experiments.comparison import scored
from speller.experiments.pairs import PairSource, load_pairs
from speller.experiments.samples import Sample, texts_in, words_in
from speller.experiments.setups import Path, PriorSource, Record, setups
from speller.text.patch import fold
from speller.text.scanner import Scanner

STEPS = 200  # a longer sequence is recorded at about this many places, in equal ratios


def trial_sequence(outcomes: Iterable[int], start: Beta | None = None) -> list[Record]:
    """The belief about a rate before any trial, and after each that came out 1 or 0."""
    outcomes = list(outcomes)
    belief, done, successes, records = start or Beta(), 0, 0, []
    for step in _steps(len(outcomes)):
        belief = belief.update(outcomes[done:step])
        done, successes = step, successes + outcomes[done:step].count(1)
        records.append(_described(belief, step, successes))
    return records


def fix_sequence(
    pairs: PairSource,
    prior: PriorSource = "english",
    channel: Path = "learned",
    start: Beta | None = None,
    progress: bool = False,
) -> list[Record]:
    """The same, where a trial is whether an error is fixed, or a word's top suggestion right."""
    test = load_pairs(pairs, channel=channel, progress=progress)
    [setup] = setups([prior], [channel], CAUTION, (), progress)
    _, failed = scored(setup, test, progress)
    places = (sorted(row.errors) if test.kind == "text" else [0] for row in test.rows)
    outcomes = [(row, at) not in failed for row, found in enumerate(places) for at in found]
    if not outcomes:
        raise InputError(f"there are no errors in {test.source} to fix")
    return [record | test.facts() for record in trial_sequence(outcomes, start)]


def word_sequence(
    corpus: Sample,
    words: Iterable[str],
    base: PriorSource = "english",
    concentration: float | None = None,
    progress: bool = False,
) -> list[Record]:
    """Each word's probability as the corpus is read: a trial is a word, and a success is this one.

    One word's share of a Dirichlet is a Beta, whose mean is (count + α·base) / (total + α).
    By default α is the one that `Prior.from_texts` chooses for the whole corpus.
    """
    places: dict[str, list[int]] = {}
    for word in [words] if isinstance(words, str) else words:
        if Scanner().words_in(word) != [word]:
            raise ValueError(f"{word!r} is not one word")
        places[fold(word)] = []
    if not places:
        raise ValueError("there must be a word to follow")
    texts, start = list(texts_in(corpus)), as_prior(base, progress)
    chosen = Prior.from_texts(texts, start, concentration).info().concentration
    alpha, total = chosen.words if chosen else 1, 0
    for total, word in enumerate(words_in(texts, progress), 1):
        if word in places:
            places[word].append(total)
    records = []
    for word, found in places.items():
        usual = start.probability(word)
        for step in _steps(total):
            count = bisect_left(found, step + 1)
            belief = Beta(alpha * usual + count, alpha * (1 - usual) + step - count)
            records.append({"word": word} | _described(belief, step, count))
    return records


def _steps(total: int) -> list[int]:
    if total <= STEPS:
        return list(range(total + 1))
    return sorted({0, *(round(total ** (step / STEPS)) for step in range(STEPS + 1))})


def _described(belief: Beta, trials: int, successes: int) -> Record:
    low, high = belief.interval()
    shape = {"alpha": belief.alpha, "beta": belief.beta}
    mean = {"mean": belief.mean(), "mean_low": low, "mean_high": high}
    return {"trials": trials, "successes": successes} | shape | mean
