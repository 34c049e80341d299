"""How fast a corrector is. Each is loaded afresh and sees each input once, so no cache answers."""

from collections.abc import Callable, Iterable
from pathlib import Path
from time import perf_counter

from measure.sets import WORDS, pairs

SENTENCE = "Speling is hard, but we beleive in you."
WARM_UP = "Thiss sentense is nowhere in the benchmarck."


def microseconds_per_word(bench: Path, fix: Callable[[str], str]) -> float:
    words = list(dict.fromkeys(typed.lower() for name in WORDS for typed, _ in pairs(bench, name)))
    return 1e6 * seconds_for(fix, words) / len(words)


def microseconds_in_text(bench: Path, fix: Callable[[str], str]) -> float:
    rows = [typed for name in ("ewt", "clean") for typed, _ in pairs(bench, name)]
    return 1e6 * seconds_for(fix, rows) / sum(len(row.split()) for row in rows)


def seconds_for(fix: Callable[[str], str], inputs: Iterable[str]) -> float:
    fix(WARM_UP)
    start = perf_counter()
    for text in inputs:
        fix(text)
    return perf_counter() - start
