"""Examples from text with injected mistakes: learners', children's and chat text, and queries."""

from collections.abc import Collection, Iterable

from english.dictionary import dictionary
from english.examples import RIGHT, Examples, weighed
from english.messy_text import Sample
from english.sources import frequencies
from speller.api.corrector import FEWEST_RIVALS
from speller.api.engine import Engine
from speller.core.records import ARTICLE
from speller.prior.census import Census
from speller.rank.evidence import Evidence
from speller.rank.verdict import Verdict

TEXTBOOK_TYPO = -8.0  # ln P(w|c)
ASKED = 4  # one lone word in this many is asked about, as by `suggest`
# The weight of a lone word that is in no dictionary, and is right all the same.
RIGHT_ALONE, RIGHT_WHEN_ASKED = 0.4, 0.05


def add_samples(
    examples: Examples,
    engine: Engine,
    samples: Iterable[Sample],
    known: Collection[str],
) -> None:
    """`known` are the misspellings that clean text may hold unmarked."""
    for number, sample in enumerate(samples):
        is_alone = " " not in sample.text
        is_asked = is_alone and number % ASKED == 0
        verdicts, _ = engine.decoders.weighed(
            sample.text, _evidence(sample), FEWEST_RIVALS * is_asked
        )
        for verdict in weighed(verdicts):
            typed = verdict.hypotheses[0]
            meant = sample.mistakes.get(typed.start)
            if sample.unedited and _is_unreliable(verdict, meant is not None, known):
                continue
            if meant is not None:
                examples.add_mistake(verdict, meant, sample.weight, 0.2)
            elif sample.meant_as_typed or not _is_plain_typo(verdict, known):
                listed = (
                    typed.spelling in dictionary().words or typed.spelling in dictionary().names
                )
                share = RIGHT_WHEN_ASKED if is_asked else RIGHT_ALONE if is_alone else 1
                examples.add(verdict, RIGHT, 1 if listed else share)


def _evidence(sample: Sample) -> Evidence | None:
    if not sample.others:
        return None
    files = [sample.text, *sample.others]
    project = Census(None, sum(map(len, files)))
    for text in files:
        project.add(text)
    project.finish()
    return Evidence(None, None, project)


def _is_unreliable(verdict: Verdict, injected: bool, known: Collection[str]) -> bool:
    """Unedited text has unmarked typos, which would teach the network to let typos be.

    So it teaches only about names, and about slang and jargon that others use too.
    """
    typed = verdict.hypotheses[0]
    if typed.spelling in dictionary().words or (
        typed.word.islower() and typed.spelling not in frequencies()
    ):
        return True
    return not injected and typed.spelling in known


def _is_plain_typo(verdict: Verdict, known: Collection[str]) -> bool:
    """Even edited text has a few, and made-up jargon hits on some by chance."""
    typed, *rivals = verdict.hypotheses
    if typed.terms[ARTICLE] == 1:
        return True
    if not (typed.word.islower() and len(typed.word) > 4) or typed.word in dictionary().words:
        return False
    is_near = any(r.log_likelihood > TEXTBOOK_TYPO and " " not in r.word for r in rivals)
    return typed.word in known or (is_near and typed.word not in frequencies())
