"""Ranks priors by their evidence: the probability that each gives to a sample's words.

Every prior scores every word, spelling out the ones that it lacks, and its probabilities sum to one
over all spellings. So the terms are equal, whatever the vocabularies. Context is left out because
it would not keep them equal: pruned n-grams lose probability, by an amount that differs by prior.

Let M be the probability that a prior gives to all the sample's distinct words together. Then

    P(sample) = P(sample | only those words) · M ** words

The first factor is the fit. The second is Occam's: what the prior pays for also expecting others.
"""

from collections import Counter
from math import exp, log

from speller.api.priors import Prior, as_prior
from speller.core.records import MISSPELLING
from speller.core.store import built_in
from speller.errors import InputError
from speller.experiments.progress import tracked
from speller.experiments.samples import Sample, name_of_sample, words_in
from speller.experiments.setups import BASELINE, Priors, Record, named

BIT = log(2)
OTHER_ALPHABET = 0.001  # the share of words with a letter that a prior has never seen


def select(sample: Sample, priors: Priors = (), progress: bool = False) -> list[Record]:
    """A record for each prior, best first. By default they are the built-in ones.

    `sample` is a file, a folder or a list of strings. `bits_per_word` is `fit_bits` plus
    `spread_bits`, and `posterior` is the belief in each prior if all start equal.
    """
    sources = named(priors) or named(built_in("prior"))
    if len(sources) == 1:
        sources = {BASELINE: BASELINE} | sources
    opened = {name: as_prior(source, progress) for name, source in sources.items()}
    for name, prior in opened.items():
        if prior.language_model:
            raise InputError(f"{name} scores only doubtful words, so use `compare` for it")
    counts = Counter(words_in(sample, progress))
    records: list[Record] = [
        {"prior": name, "source": name_of_sample(sample)} | _evidence(prior, counts)
        for name, prior in tracked(opened.items(), "scoring", progress)
    ]
    records.sort(key=lambda record: -record["log_evidence"])
    odds = [exp(record["log_evidence"] - records[0]["log_evidence"]) for record in records]
    return [r | {"posterior": o / sum(odds)} for r, o in zip(records, odds, strict=True)]


def _evidence(prior: Prior, counts: Counter[str]) -> Record:
    words, letters = counts.total(), len(set("".join(counts)))
    model, _ = prior.compiled()
    log_evidence = on_sample = unknown = 0.0
    for word, count in counts.items():
        probability, status, *_ = model.describe(word)
        if status <= MISSPELLING:
            unknown += count
            if not model.can_spell(word):  # every prior pays the same, for letters drawn at random
                probability = OTHER_ALPHABET * (letters + 1) ** -(len(word) + 1)
        log_evidence += count * log(probability)
        on_sample = min(on_sample + probability, 1)
    bits, spread = -log_evidence / words / BIT, abs(log(on_sample)) / BIT
    return {
        "words": words,
        "log_evidence": log_evidence,
        "bits_per_word": bits,
        "perplexity": 2**bits,
        "fit_bits": bits - spread,
        "spread_bits": spread,
        "on_sample": on_sample,
        "unknown": unknown / words,
    }
