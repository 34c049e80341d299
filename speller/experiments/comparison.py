"""Several priors or channels on the same test pairs."""

from collections.abc import Iterable

from speller.api.corrector import CAUTION
from speller.experiments.pairs import Pairs, PairSource, load_pairs
from speller.experiments.rates import probability_better, text_scores
from speller.experiments.scoring import Row, run
from speller.experiments.setups import Channels, Priors, Record, Setup, named, rivals
from speller.experiments.suggestions import standings, word_scores

Failures = set[tuple[int, int]]  # a row, and a place in it
EXAMPLES = 5


def compare_pairs(
    pairs: PairSource,
    priors: Priors = "english",
    channels: Channels = "learned",
    caution: float = CAUTION,
    words: Iterable[str] = (),
    progress: bool = False,
    format: str = "text",
) -> list[Record]:
    """A record of scores for each prior with each channel. One alone is set against "flat".

    By each other setup's name, `wins` counts the words or queries that only this one got right, and
    `probability_better` is the belief that it would win more than it loses on more such pairs.
    `examples` has the first rows with such a win, and what each of the two made of them.
    """
    by_channel = named(channels)
    compared = rivals(priors, by_channel, caution, words, progress)
    test = load_pairs(pairs, channel=next(iter(by_channel.values())), progress=progress)
    test = test.read_as(format)
    results = {setup.name: scored(setup, test, progress) for setup in compared}
    records = []
    for setup in compared:
        scores, failed = results[setup.name]
        others = {name: theirs for name, (_, theirs) in results.items() if name != setup.name}
        wins = {name: len(theirs - failed) for name, theirs in others.items()}
        better = {n: probability_better(wins[n], len(failed - others[n])) for n in others}
        names = {"setup": setup.name, "prior": setup.prior, "channel": setup.channel}
        examples = {
            o.name: _examples(test, others[o.name] - failed, setup, o)
            for o in compared
            if o is not setup
        }
        paired = {"wins": wins, "probability_better": better, "examples": examples}
        records.append(names | test.facts() | scores | paired)
    return records


def _examples(test: Pairs, won: Failures, winner: Setup, loser: Setup) -> list[Record]:
    def output(setup: Setup, typed: str) -> str:
        if test.kind == "words":
            return next((each.word for each in setup.speller.suggest(typed, 1)), typed)
        return setup.speller.correct(typed, test.format)

    rows = sorted({row for row, _ in won})[:EXAMPLES]
    return [
        {"row": row + 1, "typed": typed, "meant": meant}
        | {"output": output(winner, typed), "other_output": output(loser, typed)}
        for row in rows
        for typed, meant in [test.pairs[row]]
    ]


def scored(setup: Setup, test: Pairs, progress: bool) -> tuple[Record, Failures]:
    """The scores, and where it failed: at a text's words, a query, or a word's top suggestion."""
    result = run(setup.speller, test.rows, setup.name, progress, test.format)
    scores = text_scores(result)
    if test.format == "query":  # its words are chosen together, so they are one trial
        right = map(Row.is_right_after, test.rows, result.changes, strict=True)
        return scores, {(row, 0) for row, is_right in enumerate(right) if not is_right}
    if test.kind == "text":
        return scores, {(row, at) for row, wrong in enumerate(result.wrong) for at in wrong}
    ranked = standings(setup.speller, test.rows, setup.name, progress)
    return scores | word_scores(ranked), {(row, 0) for row, s in enumerate(ranked) if s.rank != 1}
