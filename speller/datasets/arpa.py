"""Reads an ARPA language model, as KenLM and SRILM write it, back into counts.

The model gives P(word | context), so an n-gram's count is its context's count times that. Orders
above three, and backoff weights, are not needed.
"""

import re
from collections.abc import Iterable, Iterator

from speller.errors import InputError

HEADING = re.compile(r"\\(\d+)-grams:")
GAP = re.compile("[ \t]+")  # a token may hold any other white space
NEVER = -98  # log10; toolkits write -99 for a word that is never predicted
RAREST_COUNT = 5  # the model's author has already sifted its words
LARGEST_CORPUS = 1e8
SENTENCE_STARTS = 0.05  # of the words; models give <s> no probability


def is_arpa(lines: list[str]) -> bool:
    return "\\data\\" in map(str.strip, lines)


def read_arpa(name: str, lines: Iterable[str]) -> dict[tuple[str, ...], float]:
    counts: dict[tuple[str, ...], float] = {}
    for words, probability in _ngrams(name, lines):
        if len(words) == 1:
            counts[words] = SENTENCE_STARTS if words == ("<s>",) else probability
        elif words[:-1] in counts:
            counts[words] = counts[words[:-1]] * probability
    shares = (p for words, p in counts.items() if len(words) == 1 and words[0][0] != "<")
    rarest = min(filter(None, shares), default=1)
    size = min(RAREST_COUNT / rarest, LARGEST_CORPUS)
    return {words: share * size for words, share in counts.items() if share}


def _ngrams(name: str, lines: Iterable[str]) -> Iterator[tuple[tuple[str, ...], float]]:
    order = 0
    for number, line in enumerate((line.strip(" \t") for line in lines), 1):
        if line == "\\end\\":
            return
        if heading := HEADING.fullmatch(line):
            order = int(heading[1][:9])
        elif line and 1 <= order <= 3:
            first, *rest = GAP.split(line)
            try:
                if not (float(first) <= 0 and order <= len(rest) <= order + 1):
                    raise ValueError
            except ValueError:
                expected = f"a log probability and {order} word{'s' * (order > 1)}"
                raise InputError(f"{name}, line {number}: expected {expected}") from None
            yield tuple(rest[:order]), 10 ** float(first) if float(first) > NEVER else 0.0
    raise InputError(f"{name} is cut short: an ARPA model ends with \\end\\")
