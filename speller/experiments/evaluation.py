"""How well one prior and channel do on test pairs, and why they miss."""

from collections import Counter
from collections.abc import Iterable

from speller.api.corrector import CAUTION
from speller.experiments.causes import CAUSES, mistakes_in
from speller.experiments.pairs import PairSource, load_pairs
from speller.experiments.progress import tracked
from speller.experiments.rates import calibration, text_scores
from speller.experiments.scoring import run
from speller.experiments.setups import Path, PriorSource, Record, setups
from speller.experiments.suggestions import standings, word_scores
from speller.experiments.verdicts import best_rival


def evaluate(
    pairs: PairSource,
    prior: PriorSource = "english",
    channel: Path = "learned",
    caution: float = CAUTION,
    words: Iterable[str] = (),
    progress: bool = False,
    format: str = "text",
) -> Record:
    """One record of scores. Its `calibration` and `mistakes` are lists of records.

    `pairs` is a file, (typed, meant) strings, or what `load_pairs` or `synthesize` returns.
    With `format="query"`, each is corrected as a search query.
    """
    test = load_pairs(pairs, channel=channel, progress=progress).read_as(format)
    [setup] = setups([prior], [channel], caution, words, progress)
    result = run(setup.speller, test.rows, "correcting", progress, test.format)
    mistakes, guesses = [], []
    for at, row in enumerate(tracked(test.rows, "finding causes", progress)):
        account = setup.speller.engine.account(row.typed, test.format)
        verdicts = [verdict for verdict in account.verdicts if not verdict.protection]
        found = mistakes_in(
            setup.speller, row, result.changes[at], result.wrong[at], verdicts, test.format
        )
        mistakes += [{"row": at + 1, **mistake} for mistake in found]
        for rival in filter(None, map(best_rival, verdicts)):
            guesses.append((rival.probability, bool(row.mended_by(*rival[:3]))))
    record = {"prior": setup.prior, "channel": setup.channel, "caution": caution}
    record |= test.facts() | text_scores(result)
    if test.kind == "words":
        ranked = standings(setup.speller, test.rows, "suggesting", progress)
        record |= word_scores(ranked)
        guesses = [(standing.confidence, standing.rank == 1) for standing in ranked]
    causes = Counter(mistake["cause"] for mistake in mistakes)
    record |= {cause: causes[cause] for cause in CAUSES}
    return record | calibration(guesses) | {"mistakes": mistakes}
