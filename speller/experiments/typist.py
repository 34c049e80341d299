"""Runs the channel forwards: given the word meant, it draws a spelling in proportion to P(w|c).

The spellings on offer are those one edit away. Some typos then get a second edit.
"""

from collections import Counter
from math import exp
from random import Random

import regex

from speller.channel.load import load_channel
from speller.experiments.progress import tracked
from speller.experiments.setups import Path
from speller.results import Correction
from speller.text.patch import fold, patch, restyle

# Plain words only: nobody's corrector should touch an address or an identifier.
WORD = regex.compile(
    r"(?<![^\s(\"“‘])(?:\p{L}\p{M}*){2,24}(?:['’]\p{L}{1,2})?(?=[.,;:!?)\"”]*(?:\s|$))"
)
TWO_EDITS = 0.2  # of typos in words of six letters or more, about as in learners' essays
LETTERS = 32  # the text's commonest, which are the ones that get typed by mistake


class Typist:
    def __init__(self, channel: Path, sample: str, random: Random) -> None:
        self._channel, self._random = load_channel(channel), random
        letters = Counter(filter(str.isalpha, fold(sample)))
        keys = {letter for letter, _ in letters.most_common(LETTERS)}
        if any(map(str.isascii, keys)):
            keys |= set("abcdefghijklmnopqrstuvwxyz")
        self._keys = sorted(keys | {mark[-1] for mark in self._channel.marks})

    def misspell(self, word: str, times: int) -> list[str]:
        """That many draws of a folded word, none of them the word itself."""
        typos = self._slips(word, times)
        for at, typo in enumerate(typos):
            if len(word) >= 6 and self._random.random() < TWO_EDITS:
                [worse] = self._slips(typo, 1)
                typos[at] = typo if worse == word else worse
        return typos

    def _slips(self, word: str, times: int) -> list[str]:
        cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
        near = [head + tail[1:] for head, tail in cuts]
        near += [head + tail[1::-1] + tail[2:] for head, tail in cuts]
        near += [head + key + tail for head, tail in cuts for key in self._keys]
        near += [head + key + tail[1:] for head, tail in cuts[:-1] for key in self._keys]
        near += [word.replace(c, w, 1) for w, c in self._channel.rewrites if c]
        near = [spelling for spelling in dict.fromkeys(near) if spelling and spelling != word]
        weights = map(exp, self._channel.log_likelihoods(near, word, 1))
        return self._random.choices(near, [weight + 1e-300 for weight in weights], k=times)


def mistyped(rows: list[str], channel: Path, rate: float, seed: int, progress: bool) -> list[str]:
    """The rows with that share of their words misspelled, and at least one."""
    random = Random(seed)
    typist = Typist(channel, " ".join(rows[:2000]), random)
    places = [
        (at, *word.span())
        for at, row in enumerate(rows)
        for word in WORD.finditer(row)
        if word[0][1:].islower() or not word[0][0].isupper()
    ]
    by_word: dict[str, list[tuple[int, int, int]]] = {}
    for at, start, end in random.sample(places, round(rate * len(places)) or len(places[:1])):
        by_word.setdefault(fold(rows[at][start:end]), []).append((at, start, end))
    changes: list[list[Correction]] = [[] for _ in rows]
    for word, chosen in tracked(by_word.items(), "mistyping", progress):
        for (at, start, end), typo in zip(chosen, typist.misspell(word, len(chosen)), strict=True):
            right = rows[at][start:end]
            changes[at].append(Correction(start, end, right, restyle(typo, right, False), 1))
    return [patch(row, sorted(made)) for row, made in zip(rows, changes, strict=True)]
