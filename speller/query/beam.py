"""Finds the likeliest ways through a lattice, with the words before each as its context."""

from typing import Final

import cython

from speller.query.readings import Change, Reading

if not cython.compiled:
    from cython.cimports.cpython.unicode import PyUnicode_FromKindAndData

    from speller.channel.queries import log_spacing
    from speller.core.records import (
        BEAM_WIDTH,
        GOOD_CONTEXT,
        QUERY_TERMS,
        Arc,
        Array,
        Path,
        Word,
    )
    from speller.query.lattice import Lattice
    from speller.query.terms import set_terms

WITHIN: Final = 12.0  # nats behind the best path to the same place
SERIOUS: Final = 6.0  # and at the end
FAINT: Final = 1000.0
CONTENT_WORD: Final = -8.0  # ln P in English; a commoner word makes no title of a pair
OWN_WORD: Final = -12.5  # and the respelled one must be as rare as "kart"


class Beam:
    paths: Array[Path]  # BEAM_WIDTH for each place among the letters, the best first
    sizes: Array[int]
    chain: Array[int]  # the arcs of one path
    nothing: Word

    def __init__(self, lattice: Lattice) -> None:
        self.lattice = lattice

    def readings(self, wider: int, if_doubtful: bool) -> list[Reading]:
        """Of the query that the lattice has started on. The first is the query as typed.

        With `if_doubtful`, there are none if that is also the likeliest by far.
        """
        self.lattice.fill(wider)
        self._run(WITHIN + wider)
        last = self.lattice.query.length * BEAM_WIDTH
        found = []
        for n in range(self.sizes[self.lattice.query.length]):
            if self.paths[last + n].score < self.paths[last].score - (FAINT if wider else SERIOUS):
                break
            count = self._trace(last + n)
            if (
                count != self.lattice.query.count
                or self.chain[0] >= count
                or not self._is_as_typed()
            ):
                found.append(self._reading(count))
        if if_doubtful and not found:
            return found
        return [self.as_typed(), *found]

    def as_typed(self) -> Reading:
        for i in range(self.lattice.query.count):
            self.chain[i] = i
        return self._reading(self.lattice.query.count)

    def _run(self, within: float) -> None:
        for at in range(self.lattice.query.length + 1):
            self.sizes[at] = 0
        self.sizes[0], self.paths[0].score, self.paths[0].arc, self.paths[0].glued = 1, 0, -1, 0
        for at in range(self.lattice.query.length):
            for a in range(self.lattice.count if self.sizes[at] else 0):
                if self.lattice.arcs[a].first == at:
                    self._extend(at, a, within)

    def _extend(self, at: int, a: int, within: float) -> None:
        arc, path = self.lattice.arcs + a, cython.declare(Path)
        missing = not self.lattice.is_boundary(arc.last)
        context = cython.declare(cython.float[4])
        for n in range(self.sizes[at]):
            before = self.paths + at * BEAM_WIDTH + n
            if before.score < self.paths[at * BEAM_WIDTH].score - within:
                break
            previous = self.lattice.arcs + before.arc if at else cython.NULL
            earlier = cython.NULL
            if at and previous.first:
                earlier = (
                    self.lattice.arcs + self.paths[previous.first * BEAM_WIDTH + before.back].arc
                )
            self._set_context(earlier, previous, arc, context)
            path.arc, path.back, path.glued = a, n, before.glued + missing
            path.score = before.score + arc.score + log_spacing(path.glued, 0)
            path.score -= log_spacing(before.glued, 0)
            for term in range(4):
                path.score += self.lattice.weights[GOOD_CONTEXT + term] * context[term]
            self._insert(arc.last, cython.address(path))

    def _set_context(self, earlier: Arc, previous: Arc, arc: Arc, context: Array[float]) -> None:
        """The four terms from GOOD_CONTEXT on."""
        context[0] = context[1] = context[2] = context[3] = 0
        if previous:
            word, last = cython.address(arc.word), cython.address(previous.word)
            first = cython.address(earlier.word) if earlier else cython.address(self.nothing)
            lift = self.lattice.model.lift(first, last, word)
            context[0], context[1] = max(lift, 0), min(lift, 0)
            context[2] = word.counted and last.counted and self.lattice.model.pairs(last, word) > 0
            if context[2] and arc.is_respelled != previous.is_respelled:
                term = word if arc.is_respelled else last
                is_worded = min(arc.letters[0], previous.letters[0]) > ord("9")
                is_title = max(word.background, last.background) < CONTENT_WORD
                context[3] = is_worded and is_title and term.background < OWN_WORD

    def _insert(self, at: int, path: Path) -> None:
        paths, n = self.paths + at * BEAM_WIDTH, self.sizes[at]
        if n == BEAM_WIDTH:
            if path.score <= paths[n - 1].score:
                return
            n -= 1
        self.sizes[at] = n + 1
        while n and paths[n - 1].score < path.score:
            paths[n] = paths[n - 1]
            n -= 1
        paths[n] = path[0]

    def _trace(self, at: int) -> int:
        """Fills `chain` with the arcs of the path there, and returns their number."""
        count = 0
        while self.paths[at].arc >= 0:
            self.chain[count] = self.paths[at].arc
            at = self.lattice.arcs[self.paths[at].arc].first * BEAM_WIDTH + self.paths[at].back
            count += 1
        for n in range(count // 2):
            self.chain[n], self.chain[count - 1 - n] = self.chain[count - 1 - n], self.chain[n]
        return count

    def _is_as_typed(self) -> bool:
        same = 0
        while same < self.lattice.query.count and self.chain[same] == same:
            same += 1
        return same == self.lattice.query.count

    def _reading(self, count: int) -> Reading:
        terms = cython.declare(cython.float[QUERY_TERMS])
        sums = cython.declare(cython.float[QUERY_TERMS])
        for term in range(QUERY_TERMS):
            sums[term] = 0
        changes, words = [], []
        log_likelihood, missing, strays, first = 0.0, 0, 0, 0
        earlier = previous = cython.NULL
        for n in range(count):
            arc = self.lattice.arcs + self.chain[n]
            set_terms(arc, self.lattice.model.depth > 0, terms)
            self._set_context(earlier, previous, arc, terms + GOOD_CONTEXT)
            for term in range(QUERY_TERMS):
                sums[term] += terms[term]
            log_likelihood, strays = log_likelihood + arc.log_likelihood, strays + arc.strays
            earlier, previous = previous, arc
            if not arc.is_typed:
                words.append(PyUnicode_FromKindAndData(2, arc.letters, arc.length))
            if not self.lattice.is_boundary(arc.last):
                missing += 1
                continue
            if words:
                start, end = self.lattice.query.starts[first], self.lattice.query.ends[arc.last - 1]
                changes.append(tuple.__new__(Change, (start, end, " ".join(words))))
            first, words = arc.last, []
        log_prior = 0.0
        for term in range(QUERY_TERMS):
            log_prior += self.lattice.weights[term] * sums[term]
        log_likelihood += log_spacing(missing, strays)
        return tuple.__new__(Reading, (tuple(changes), log_prior, log_likelihood, sums))
