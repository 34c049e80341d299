"""Finishes a partly typed query: by a catalogue's entries, or else by the prior's words."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from functools import cached_property
from heapq import nlargest
from math import exp, log
from threading import Lock

import numpy as np

from speller.channel.base import Channel
from speller.prior.entries import Branch, Entries
from speller.prior.model import Model
from speller.results import Suggestion
from speller.text.patch import fold, restyle
from speller.text.queries import Query, glued

ONE_EDIT, TWO_EDITS = 4, 7  # letters, from which so many are allowed for
FROM_INSIDE = log(0.1)  # most people type a title from its first word
OTHER_SPACES = log(0.05)
KEPT = 50  # of each range of entries, so that a probability does not depend on how many are asked
MOST_BRANCHES = 40
MOST_WORDS = 2000  # with one beginning, that are weighed in their context
LONGEST = 300  # characters
LAST_WORD = re.compile(r"(?:[^\W_][\u0300-\u036f]*['’]?)*\Z")


class Completer:
    """Threads can share it. `correct` fixes the words that are already whole."""

    def __init__(
        self,
        model: Model,
        channel: Channel,
        catalogues: list[Entries],
        correct: Callable[[str], str],
    ) -> None:
        self._model, self._channel, self._catalogues = model, channel, catalogues
        self._correct, self._query, self._lock = correct, Query(), Lock()
        self._chosen: dict[str, list[str]] = {}

    def complete(self, text: str, n: int) -> list[Suggestion]:
        if len(text) > LONGEST:
            return []
        with self._lock:
            if self._catalogues:
                found = dict(self._entries(text, max(n, KEPT)))
                if not found and (fixed := self._correct(text)) != text:
                    found = dict(self._entries(fixed, max(n, KEPT)))
            if not (self._catalogues and found):
                found = dict(self._words(text))
        best = sorted(found, key=lambda each: (-sum(found[each]), each))
        shares = [exp(sum(found[each]) - sum(found[best[0]])) for each in best]
        total = sum(shares)
        return [
            Suggestion(each, p / total, *found[each])
            for each, p in zip(best[:n], shares, strict=False)
        ]

    def _entries(self, text: str, kept: int) -> Iterator[tuple[str, tuple[float, float]]]:
        """Each with its ln P(c) and ln P(w|c). An entry's best match comes last."""
        words = self._query.words_in(text)
        letters = glued("".join(words))
        most = (len(letters) >= ONE_EDIT) + (len(letters) >= TWO_EDITS)
        matches = []
        for catalogue in self._catalogues:
            branches = catalogue.branches(letters, most) if letters else []
            if not text.strip():
                branches = [("", 0, 0, len(catalogue.file.section("suffixes", 4)) // 4)]
            scored = [(self._log_likelihood(letters, branch), branch) for branch in branches]
            for log_likelihood, (_, _, low, high) in nlargest(MOST_BRANCHES, scored):
                for number, log_prior in _most_popular(catalogue, low, high, kept):
                    matches.append(
                        (log_prior + log_likelihood, log_prior, catalogue.written(number))
                    )
        typed = " " + " ".join(map(glued, words)) + " " * text[-1:].isspace()
        rescored = []
        for score, log_prior, entry in nlargest(2 * kept, matches):
            spaced = f" {' '.join(map(glued, self._query.words_in(entry)))} "
            is_respaced = typed not in spaced and letters in spaced.replace(" ", "")
            rescored.append((score + OTHER_SPACES * is_respaced, log_prior, entry))
        for score, log_prior, entry in sorted(rescored):
            yield entry, (log_prior, score - log_prior)

    def _log_likelihood(self, typed: str, branch: Branch) -> float:
        meant, edits, *_ = branch
        if not edits:
            return 0.0
        return max(self._channel.log_likelihoods([typed], meant, edits, -40)[0], -12.0 * edits)

    def _words(self, text: str) -> Iterator[tuple[str, tuple[float, float]]]:
        """The query with its last word finished, or with one more after a space."""
        words = self._query.words_in(text)
        if not words:
            return
        head = LAST_WORD.sub("", text)
        last = text[len(head) :]
        head, typed = self._correct(head), fold(last)
        previous = "".join(self._query.words_in(head)[-1:])
        starts = {typed: 0.0}
        if len(typed) >= ONE_EDIT and not self._commonest(typed):
            near = filter(self._commonest, sorted(set(self._one_edit_from(typed))))
            starts = {start: self._log_likelihood(typed, (start, 1, 0, 0)) for start in near}
        for start in sorted(starts, key=starts.__getitem__):
            for word in self._commonest(start):
                log_prior = log(self._model.probability(word)) + self._model.pair_lift(
                    previous, word
                )
                yield (
                    head + (restyle(word, last, False) if last else word),
                    (log_prior, starts[start]),
                )

    def _one_edit_from(self, typed: str) -> Iterator[str]:
        """After the first letter, and with only such new letters as some word has there."""
        words = self._vocabulary[1]
        for cut in range(1, len(typed)):
            head, tail = typed[:cut], typed[cut:]
            yield from (head + tail[1:], head + tail[1:2] + tail[0] + tail[2:])
            at = bisect_right(words, head)
            while at < len(words) and words[at].startswith(head):
                grown = words[at][: cut + 1]
                yield from (grown + tail, grown + tail[1:])
                at = bisect_left(words, grown + "\uffff", at + 1)

    def _commonest(self, start: str) -> list[str]:
        """Of the words that start so. They are remembered where there are many to choose from."""
        if start in self._chosen:
            return self._chosen[start]
        ranked, words = self._vocabulary
        found = words[bisect_left(words, start) : bisect_left(words, start + "\uffff")]
        if len(found) > MOST_WORDS:
            found = self._chosen[start] = nlargest(MOST_WORDS, found, ranked.__getitem__)
        return found

    @cached_property
    def _vocabulary(self) -> tuple[dict[str, float], list[str]]:
        """The words that can be proposed, with their probabilities, and in order."""
        described = ((word, self._model.describe(word)) for word in self._model.proposable())
        ranked = {word: facts.probability for word, facts in described if not facts.offensive}
        return ranked, sorted(ranked)


def _most_popular(
    catalogue: Entries, low: int, high: int, kept: int
) -> Iterator[tuple[int, float]]:
    """Of the entries with those suffixes: each one's number and ln P."""
    places = np.frombuffer(catalogue.file.section("suffixes", 4), "<u4")[low:high]
    starts = np.asarray(catalogue.starts)
    numbers = np.searchsorted(starts, places, "right").clip(1) - 1
    logs = np.log(np.asarray(catalogue.weights)[numbers] / catalogue.total)
    logs += FROM_INSIDE * (starts[numbers] != places)
    best = np.argpartition(-logs, kept)[:kept] if len(logs) > kept else slice(None)
    return zip(numbers[best].tolist(), logs[best].tolist(), strict=True)
