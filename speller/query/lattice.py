"""Finds the words that each stretch of a query's letters may stand for, whatever its spaces.

Arc i is piece i as it was typed. The others are words spelled by part of a piece or by several
pieces, and the search's rivals of those stretches that look mistyped.
"""

from typing import Final

import cython

if not cython.compiled:
    from speller.channel.queries import in_a_hurry, log_spacing
    from speller.core.records import (
        DIGIT,
        LISTED,
        MAX_ARCS,
        MAX_LETTERS,
        MISSPELLING,
        PAIR_SHIFT,
        PINNED,
        QUERY_TERMS,
        RESPELLED,
        STANDARD,
        Arc,
        Array,
        Piece,
        Spelling,
        Word,
    )
    from speller.core.table import GOLDEN, finished, hashed, key_of
    from speller.prior.model import Model
    from speller.query.terms import set_terms
    from speller.rank.morphology import other_number
    from speller.search.cache import Cache
    from speller.search.candidates import SHORT_WORD
    from speller.text.characters import append, traits
    from speller.text.edits import Ruler
    from speller.text.queries import Query
    from speller.text.sound import sound_alike

NOWHERE: Final = -1e6
# ln P of a number that the prior lacks, of each of its characters, and of its ending a word.
NUMBER: Final = -3.0
EACH_CHARACTER: Final = -2.3
MODEL_NUMBER: Final = -2.0
SHORTEST_NAME: Final = 4  # letters before a digit; with fewer it is a size or a model number
# How far, in nats, a rival may trail a word of the corpus, another everyday word, and the rest.
COUNTED_MARGIN: Final = 10
STANDARD_MARGIN: Final = 10
UNUSUAL_MARGIN: Final = 11
RARE: Final = -14.0  # ln P; a commoner everyday word is never cut up
ODD_PAIR: Final = -22.0  # two pieces that score less may be one mistyped word
SHORTEST_GUESS: Final = 4  # letters of a stretch inside a piece that is searched around
LONGEST_GUESS: Final = 14
GUESSES: Final = 3
EACH_GUESSED: Final = -1.2  # for a letter, in choosing those stretches
MOST_SHARED: Final = 8.0  # nats
MOST_SEARCHES: Final = 200  # so that the cache's room lasts


class Lattice:
    arcs: Array[Arc]
    weights: Array[float]
    piece_at: Array[int]  # of each letter, and of the end
    forward: Array[float]  # the best score of words that spell a piece up to each letter
    backward: Array[float]  # and from each letter on

    def __init__(self, model: Model, cache: Cache, weights: list[float]) -> None:
        self.model, self.cache, self.query, self.ruler = model, cache, Query(), Ruler()
        for term in range(QUERY_TERMS):
            self.weights[term] = weights[term]

    def start(self) -> bool:
        """Takes the pieces as they are. Says whether the corpus has them word for word."""
        self.count, self.searches, is_known = 0, 0, self.model.depth > 0
        self.cache.make_room()
        for i in range(self.query.count):
            piece = self.query.pieces + i
            arc = self._new(piece.first, piece.last)
            self._look_up(piece, cython.address(arc.word))
            arc.is_typed = True
            self._keep(arc)
            is_known = is_known and arc.word.counted != 0 and (i == 0 or self._is_pair(i))
        for i in range(2, self.query.count if is_known else 0):
            earlier, previous = self.arcs + i - 2, self.arcs + i - 1
            is_known &= self.model.has_trigram(
                earlier.word.key, previous.word.key, self.arcs[i].word.key
            )
        return is_known

    def fill(self, wider: int) -> None:
        for i in range(self.query.count):
            for at in range(self.query.pieces[i].first, self.query.pieces[i].last):
                self.piece_at[at], self.forward[at], self.backward[at] = i, NOWHERE, NOWHERE
        self.piece_at[self.query.length] = self.query.count
        for i in range(self.query.count):
            piece = self.query.pieces + i
            if piece.fixed:
                continue
            self.forward[piece.first] = 0
            for at in range(piece.first, piece.last):
                if self.forward[at] > NOWHERE:
                    self._add_spelled(at)
            if self._is_loose(i) and piece.last - piece.first > SHORTEST_GUESS + 2:
                self._guess_inside(piece)
            self._add_rivals(i, wider)

    def is_boundary(self, at: int) -> bool:
        return at == self.query.length or self.query.pieces[self.piece_at[at]].first == at

    def _look_up(self, piece: Piece, word: Word) -> None:
        spelling, size = cython.declare(Spelling), piece.last - piece.first
        self._spell(piece.first, piece.last, cython.address(spelling))
        key = key_of(self.query.letters + piece.first, size)
        if not piece.digits and size <= MAX_LETTERS:
            entry = self.cache.recall(key, cython.address(spelling))
            word[0] = entry.word
            piece.fixed |= not entry.spellable or word.status == PINNED
            if word.status == MISSPELLING:  # its frequency is that of a typo
                word.log_probability = self.model.unknown.log_probability(cython.address(spelling))
            return
        if self.model.find(key, word) and word.status >= LISTED:
            piece.fixed = True
            return
        word.log_probability = NUMBER + EACH_CHARACTER * (size - piece.lead)
        if SHORTEST_NAME <= piece.lead <= MAX_LETTERS:
            spelling.length = piece.lead
            name = self.cache.recall(key_of(spelling.letters, piece.lead), cython.address(spelling))
            word.log_probability += MODEL_NUMBER + name.word.log_probability
            word.status = name.word.status
            piece.fixed |= not name.spellable or word.status == PINNED
        else:
            word.log_probability += EACH_CHARACTER * piece.lead
            word.status = STANDARD if piece.lead < SHORTEST_NAME else word.status
            piece.fixed |= piece.lead < SHORTEST_NAME and not self._has_stray_digit(piece)

    def _add_other_number(self, arc: Arc) -> None:
        spelling, other = cython.declare(Spelling), cython.declare(Word)
        spelling.length = 0
        append(cython.address(spelling), arc.letters, min(arc.length, MAX_LETTERS))
        self.model.find(other_number(cython.address(spelling)), cython.address(other))
        if other.counted:
            arc.other_number = min(
                max(other.log_probability - arc.word.log_probability, 0), MOST_SHARED
            )

    def _has_stray_digit(self, piece: Piece) -> bool:
        """As "n9ickel" has."""
        size = piece.last - piece.first
        return piece.digits == 1 and size > 5 and 0 < piece.lead < size - 1

    def _is_pair(self, i: int) -> bool:
        """Whether the corpus has piece i after the one before."""
        if not 0 < i < self.query.count:
            return False
        return (
            self.model.pairs(
                cython.address(self.arcs[i - 1].word), cython.address(self.arcs[i].word)
            )
            > 0
        )

    def _makes_pair(self, at: int, word: Word) -> bool:
        """Whether the corpus has the word beside a neighbour of the piece there."""
        i = self.piece_at[at]
        if i and self.model.pairs(cython.address(self.arcs[i - 1].word), word):
            return True
        return (
            i + 1 < self.query.count
            and self.model.pairs(word, cython.address(self.arcs[i + 1].word)) > 0
        )

    def _is_loose(self, i: int) -> bool:
        """Whether a word may start or end inside it."""
        word, piece = cython.address(self.arcs[i].word), self.query.pieces + i
        if piece.digits:
            return piece.lead >= SHORTEST_NAME
        return not word.counted and (word.status < STANDARD or word.log_probability < RARE)

    def _may_cut(self, at: int) -> bool:
        return self.is_boundary(at) or (
            self._is_loose(self.piece_at[at])
            and not (self._is_digit(at - 1) and self._is_digit(at))
        )

    def _is_digit(self, at: int) -> bool:
        return traits(cython.cast(cython.Py_UCS4, self.query.letters[at])) & DIGIT != 0

    def _joins_on(self, i: int) -> bool:
        """Whether the space before piece i may be a stray one."""
        piece = self.query.pieces + i
        return piece.spaced and not (piece.fixed or piece.digits or (piece - 1).digits)

    def _add_spelled(self, first: int) -> None:
        """The words that the letters from there spell exactly."""
        state, is_number, i = GOLDEN, True, self.piece_at[first]
        for last in range(first + 1, min(first + MAX_LETTERS, self.query.length) + 1):
            if (
                last > first + 1
                and self.is_boundary(last - 1)
                and not self._joins_on(self.piece_at[last - 1])
            ):
                break
            state = hashed(state, self.query.letters + last - 1, 1)
            is_number = is_number and self._is_digit(last - 1)
            is_whole = first == self.query.pieces[i].first and last == self.query.pieces[i].last
            if is_whole or not self._may_cut(last):
                continue
            if is_number or self.model.standard.may_hold(finished(state)):
                arc = self._new(first, last)
                is_known = self.model.find(finished(state), cython.address(arc.word))
                if is_number and not (is_known and arc.word.counted):
                    arc.word.log_probability = NUMBER + EACH_CHARACTER * arc.length
                    arc.word.status = STANDARD
                if is_number or (is_known and self._stands_apart(arc)):
                    self._keep(arc)
                    if not self.is_boundary(last):
                        score = self.forward[first] + arc.score
                        self.forward[last] = max(self.forward[last], score)

    def _stands_apart(self, arc: Arc) -> bool:
        word = cython.address(arc.word)
        if word.status < STANDARD or (word.offensive and not word.counted):
            return False
        return arc.length > 2 or word.counted != 0 or word.log_probability > SHORT_WORD

    def _guess_inside(self, piece: Piece) -> None:
        """Searches around the few stretches that known words on either side best leave over."""
        for first in range(piece.last - 1, piece.first, -1):
            self._add_endings(piece, first)
        tried = cython.declare(cython.int[3])
        for guess in range(GUESSES):
            best, tried[guess] = NOWHERE / 2, 0
            for first in range(piece.first, piece.last - SHORTEST_GUESS + 1):
                for last in range(first + 1, min(first + LONGEST_GUESS, piece.last) + 1):
                    if self.forward[first] == NOWHERE or self._is_digit(last - 1):
                        break
                    rest = 0 if last == piece.last else self.backward[last]
                    score = self.forward[first] + rest + EACH_GUESSED * (last - first)
                    code = first << 8 | last
                    is_new = last - first < piece.last - piece.first
                    for earlier in range(guess):
                        is_new &= tried[earlier] != code
                    if is_new and last - first >= SHORTEST_GUESS and score > best:
                        best, tried[guess] = score, code
            if best < self.arcs[self.piece_at[piece.first]].score - 2:
                break
            self._search(tried[guess] >> 8, tried[guess] & 255, UNUSUAL_MARGIN - 4, 0)
            for at in range(tried[guess] & 255, piece.last):  # what follows it can now be reached
                if self.forward[at] == NOWHERE and self.backward[at] > NOWHERE:
                    self.forward[at] = NOWHERE / 2
                    self._add_spelled(at)

    def _add_endings(self, piece: Piece, first: int) -> None:
        """Sets `backward` there, from the words that start there."""
        word, state, is_number = cython.declare(Word), GOLDEN, True
        if not self._may_cut(first):
            return
        for last in range(first + 1, min(first + MAX_LETTERS, piece.last) + 1):
            state = hashed(state, self.query.letters + last - 1, 1)
            is_number = is_number and self._is_digit(last - 1)
            rest = 0 if last == piece.last else self.backward[last]
            if rest == NOWHERE:
                continue
            if is_number:
                self.backward[first] = max(self.backward[first], rest + NUMBER)
            elif (
                last - first > 1
                and self.model.standard.may_hold(finished(state))
                and self.model.find(finished(state), cython.address(word))
            ):
                self.backward[first] = max(self.backward[first], rest + word.log_probability)

    def _add_rivals(self, i: int, wider: int) -> None:
        piece, word = self.query.pieces + i, cython.address(self.arcs[i].word)
        size = piece.last - piece.first
        margin = STANDARD_MARGIN if word.status >= STANDARD else UNUSUAL_MARGIN
        if word.counted:
            margin = 0 if self._is_pair(i) or self._is_pair(i + 1) else COUNTED_MARGIN
        if (margin or wider) and size > 1 and (not piece.digits or self._has_stray_digit(piece)):
            self._search(piece.first, piece.last, (margin or COUNTED_MARGIN) + wider, 0)
        if i + 1 < self.query.count and self._joins_on(i + 1) and not self._is_pair(i + 1):
            apart = self.arcs[i].score + self.arcs[i + 1].score
            is_odd = self._is_loose(i) or self._is_loose(i + 1)
            is_new = self.model.depth > 0 and not (word.counted and self.arcs[i + 1].word.counted)
            if apart < ODD_PAIR and (is_odd or is_new):
                self._search(piece.first, (piece + 1).last, 0, apart)

    def _search(self, first: int, last: int, margin: int, apart: float) -> None:
        """With `apart`, the rivals must come near that score of the pieces as they stand."""
        if last - first > MAX_LETTERS or self.searches == MOST_SEARCHES:
            return
        self.searches += 1
        spelling = cython.declare(Spelling)
        meant = cython.declare(Spelling)
        self._spell(first, last, cython.address(spelling))
        key = key_of(spelling.letters, spelling.length)
        word = cython.declare(Word, self.cache.recall(key, cython.address(spelling)).word)
        if apart:  # as an everyday word's, the search stays near
            word.log_probability, word.status, margin = 2 * RARE, STANDARD, 0
        elif word.status == MISSPELLING:
            margin += 4
        slack = 0 if word.status >= STANDARD else 3
        found = self.cache.rivals(
            cython.address(spelling),
            cython.address(word),
            margin,
            False,
            self.model.depth > 0,
            slack,
        )
        self.ruler.measure_from(cython.address(spelling))
        # Nobody needs a right plural changed to the singular, or the other way about.
        renumbered = other_number(cython.address(spelling)) if word.status >= STANDARD else 0
        pair = self.model.traits.get(key) >> PAIR_SHIFT  # nor "molding" to "moulding"
        for r in range(found.start, found.start + found.count):
            rival = self.cache.candidates + r
            if pair and self.model.traits.get(rival.first.key) >> PAIR_SHIFT == pair:
                continue
            if (
                rival.origin == RESPELLED
                and rival.first.key != renumbered
                and (rival.first.counted or not rival.first.offensive)
            ):
                if word.counted and not (
                    apart or self._makes_pair(first, cython.address(rival.first))
                ):
                    continue  # a word of the corpus gives way only to one of its phrases
                arc = self._new(first, last)
                arc.word, arc.letters, arc.length = rival.first, rival.letters, rival.length
                arc.is_respelled = True
                if word.status < LISTED and rival.first.counted:
                    meant.length = 0
                    append(cython.address(meant), rival.letters, rival.length)
                    arc.sounds_alike = sound_alike(cython.address(spelling), cython.address(meant))
                edits = self.ruler.distance(rival.letters, rival.length)
                arc.log_likelihood = in_a_hurry(
                    rival.log_likelihood,
                    cython.address(spelling),
                    rival.letters,
                    rival.length,
                    edits,
                )
                self._keep(arc)

    def _spell(self, first: int, last: int, spelling: Spelling) -> None:
        spelling.length = 0
        append(spelling, self.query.letters + first, min(last - first, MAX_LETTERS))

    def _new(self, first: int, last: int) -> Arc:
        arc = self.arcs + self.count
        arc.first, arc.last, arc.letters, arc.length = (
            first,
            last,
            self.query.letters + first,
            last - first,
        )
        arc.is_typed = arc.is_respelled = arc.sounds_alike = arc.strays = 0
        arc.log_likelihood = arc.other_number = 0
        return arc

    def _keep(self, arc: Arc) -> None:
        terms = cython.declare(cython.float[QUERY_TERMS])
        if self.model.depth and arc.length > 3 and arc.word.status >= LISTED:
            self._add_other_number(arc)
        set_terms(arc, self.model.depth > 0, terms)
        if not arc.is_typed:
            arc.strays = self.piece_at[arc.last - 1] - self.piece_at[arc.first]
        arc.score = arc.log_likelihood + log_spacing(0, arc.strays)
        for term in range(QUERY_TERMS):
            arc.score += self.weights[term] * terms[term]
        self.count += self.count < MAX_ARCS - 1
