"""The words of one text that priors or channels correct differently, and each one's sum."""

from collections.abc import Iterable, Iterator
from math import exp
from typing import NamedTuple

from speller.api.corrector import CAUTION, FEWEST_RIVALS
from speller.experiments.mixing import flip
from speller.experiments.progress import tracked
from speller.experiments.setups import Channels, Priors, Record, Setup, rivals
from speller.experiments.verdicts import context, corrected, looked_into, within
from speller.rank.verdict import Hypothesis, Verdict
from speller.results import Correction

SERIOUS = 0.1  # the posterior at which a candidate is shown even if nobody chose it


class Sum(NamedTuple):
    """One setup's candidates for a span, by how the span would read."""

    candidates: dict[str, Hypothesis]
    evidence: float  # the posterior's denominator
    roughness: float = 0.0


def compare_text(
    text: str,
    priors: Priors = "english",
    channels: Channels = "learned",
    caution: float = CAUTION,
    words: Iterable[str] = (),
    format: str = "text",
    progress: bool = False,
) -> list[Record]:
    """A record for each disputed word, under each setup, for each candidate.

    `posterior` is `prior_probability` times `likelihood` over `evidence`. A word's priors share
    one scale, on which the largest setup's sum to one. The first two are None for a candidate that
    the setup does not propose. `flips_at` is the least weight of this setup, mixed into the first,
    that changes the first's choice.
    """
    return disputes(text, rivals(priors, channels, caution, words, progress), format, progress)


def disputes(text: str, compared: list[Setup], format: str, progress: bool) -> list[Record]:
    changes = [s.speller.check(text, format) for s in tracked(compared, "correcting", progress)]
    spans = [span for span in _changed(text, changes) if len(set(span[2])) > 1]
    verdicts = [setup.speller.weigh(text) if spans else [] for setup in compared]
    records = []
    for start, end, chosen in tracked(spans, "weighing", progress):
        word = {"start": start, "end": end, "typed": text[start:end]}
        word["context"] = context(text, start, end)
        doubted = [within(found, start, end) for found in verdicts]
        shown = [text[start:end], *chosen]
        for found in doubted:
            candidates = _sum(text, start, end, found).candidates
            shown += [
                c for c, hypothesis in candidates.items() if hypothesis.probability >= SERIOUS
            ]
        sums = [
            _full_sum(setup, text, start, end, found, shown)
            for setup, found in zip(compared, doubted, strict=True)
        ]
        scale = max(sum(exp(r.log_prior) for r in each.candidates.values()) for each in sums) or 1
        views = [
            [
                word
                | {"setup": setup.name, "caution": setup.caution, "chosen": choice}
                | _terms(each, candidate, scale)
                for candidate in dict.fromkeys(shown)
            ]
            for setup, choice, each in zip(compared, chosen, sums, strict=True)
        ]
        for view in views:
            weight = flip(views[0], view)
            records += [record | {"flips_at": weight} for record in view]
    return records


def _changed(text: str, changes: list[list[Correction]]) -> Iterator[tuple[int, int, list[str]]]:
    """Each stretch that anyone changed, and what each made of it."""
    groups: list[list[tuple[Correction, int]]] = []
    reach = 0
    for change, by in sorted((c, by) for by, made in enumerate(changes) for c in made):
        if change.start >= reach:
            groups.append([])
        groups[-1].append((change, by))
        reach = max(reach, change.end)
    for group in groups:
        start, end = group[0][0].start, max(change.end for change, _ in group)
        own = ([change for change, by in group if by == each] for each in range(len(changes)))
        yield start, end, [corrected(text, start, end, made) for made in own]


def _sum(text: str, start: int, end: int, verdicts: list[Verdict]) -> Sum:
    if not verdicts:
        return Sum({}, 0)
    verdict = max(verdicts, key=lambda verdict: verdict.choice > 0)
    hypotheses = verdict.hypotheses
    top = max(hypotheses, key=lambda hypothesis: hypothesis.probability)
    candidates = {
        text[start : hypothesis.start] + hypothesis.word + text[hypothesis.end : end]: hypothesis
        for hypothesis in sorted(hypotheses, key=lambda hypothesis: hypothesis.probability)
        if hypothesis.end <= end and not hypothesis.offensive
    }
    return Sum(
        candidates, exp(top.log_prior + top.log_likelihood) / top.probability, verdict.roughness
    )


def _full_sum(
    setup: Setup, text: str, start: int, end: int, doubted: list[Verdict], shown: list[str]
) -> Sum:
    """Adds the candidates that were too unlikely for this setup to keep."""
    found = _sum(text, start, end, doubted)
    if found.candidates.keys() >= set(shown):
        return found
    wider = _sum(text, start, end, looked_into(setup.speller, text, start, end, FEWEST_RIVALS))
    if not doubted:
        return wider
    # One that is far from negligible was overlooked, and had no part in the choice.
    posteriors = {
        c: exp(hypothesis.log_prior + hypothesis.log_likelihood) / found.evidence
        for c, hypothesis in wider.candidates.items()
    }
    dropped = {
        c: wider.candidates[c]._replace(probability=posteriors[c])
        for c in shown
        if posteriors.get(c, 1) < SERIOUS / 10
    }
    return found._replace(candidates=dropped | found.candidates)


def _terms(each: Sum, candidate: str, scale: float) -> Record:
    hypothesis = each.candidates.get(candidate)
    return {
        "candidate": candidate,
        "prior_probability": exp(hypothesis.log_prior) / scale if hypothesis else None,
        "likelihood": exp(hypothesis.log_likelihood) if hypothesis else None,
        "evidence": each.evidence / scale,
        "roughness": each.roughness,
        "posterior": hypothesis.probability if hypothesis else 0.0,
    }
