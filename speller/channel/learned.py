"""The learned channel: substring edits in context, after Brill and Moore (2000).

    P(w|c) = P(a typo) · the product of P(edit | the letters around it, a typo)

over the likeliest way to turn c into w. An edit replaces up to three letters with up to three
others, and starts where the words stop agreeing. Its cost, -ln P, is a base cost plus a term for
each context: one letter to the left, to the right or both, and two to the left or to the right.
A whole pair whose rate is known, such as "its" for "it's", has that rate if it is higher.

A file may also name three habits of weak spellers, which lists of typos understate: a cost for
changing the first letter, one for each letter added, and the share that counts of any cost
past WILD.
"""

from math import exp, log, prod
from typing import Final

import cython

from speller.core.store import ModelFile
from speller.results import Edit
from speller.text.characters import word_key

if not cython.compiled:
    from speller.channel.base import Channel
    from speller.channel.unseen import NEVER, unseen_cost
    from speller.core.records import GRID_WIDTH, MAX_LETTERS, Array, Cell, Grid, Spelling
    from speller.core.table import Table, address_of, combine, key_of
    from speller.text.characters import spell

LONGEST_EDIT: Final = 3
EDGE: Final = 1  # stands for the letters beyond a word's ends
COST_STEP: Final = 1.0 / 64
CHEAPEST_EDIT: Final = 0.5
LEAST_PER_LETTER: Final = 2.4  # changing a letter seldom costs less than this
WILD: Final = 12.0  # a cost that marks a weak speller, whose further edits are less surprising
REPEAT: Final = -2.7  # ln of doubled words for each non-word, in the fixes of 90 repositories
CEILING_ONE: Final = -2.5
CEILING_TWO: Final = -9.0
CEILING_STEP: Final = -2.6


def packed(letters: str) -> int:
    """Up to four letters as one number."""
    spelling = cython.declare(Spelling)
    spell(letters, cython.address(spelling))
    return _pack(spelling.letters, spelling.length)


def _pack(letters: Array[int], length: int) -> int:
    number = cython.cast(cython.ulonglong, 0)
    for i in range(length):
        number = number << 16 | letters[i]
    return number


def context_key(edit: int, left: int, right: int) -> int:
    """The key of an edit's term for the packed letters on each side of it."""
    return combine(edit, left << 32 | right)


def _letter(letters: Array[int], length: int, at: int) -> int:
    return letters[at] if 0 <= at < length else EDGE


def pack_cost(cost: float) -> int:
    return 1 << 16 | round(cost / COST_STEP) & 0xFFFF


def _cost(value: int) -> float:
    return COST_STEP * cython.cast(cython.short, value & 0xFFFF)


def _lay_out(grid: Grid, typed: Spelling, meant: Array[int], length: int) -> None:
    """Cell (i, j) stands for having typed j letters for the first i meant.

    Its `to_go` is the fewest letters that must still change. Only ways that change no more than
    that are tried, which leaves few. The letters that both words start or end with need no cells.
    """
    start = 0
    while start < min(length, typed.length) and meant[start] == typed.letters[start]:
        start += 1
    rows, columns = length, typed.length
    while min(rows, columns) > start and meant[rows - 1] == typed.letters[columns - 1]:
        rows, columns = rows - 1, columns - 1
    if min(rows, columns) > start:  # the last edit may be of a doubled letter's second half
        spare = min(length - rows, 2)
        rows, columns = rows + spare, columns + spare
    for i in range(rows, start - 1, -1):
        for j in range(columns, start - 1, -1):
            cell = grid.cells + i * GRID_WIDTH + j
            cell.cost = NEVER
            if i == rows or j == columns:
                cell.to_go = rows - i + columns - j
            else:
                skipping = min(cell[1].to_go, cell[GRID_WIDTH].to_go) + 1
                differ = meant[i] != typed.letters[j]
                cell.to_go = min(skipping, cell[GRID_WIDTH + 1].to_go + differ)
    grid.start, grid.rows, grid.columns = start, rows, columns
    grid.cells[start * GRID_WIDTH + start].cost = 0


def _reach(cell: Cell, cost: float, source: int) -> None:
    if cost < cell.cost:
        cell.cost, cell.source = cost, source


class LearnedChannel(Channel):
    def __init__(self, file: ModelFile) -> None:
        self.costs = Table(file, "edits")
        self.pairs = Table(file, "pairs")
        self.sources = Table(file, "sources", optional=True)
        if file.has("sources"):
            meant = file.section("meant", 2)
            self.meant, self.meant_size = (
                cython.cast("const Letter*", address_of(meant)),
                len(meant) // 2,
            )
        with file.reading():
            file.require(0 < file.facts["typo_rate"] <= 1, "typo rate")
            self.typo_cost = -log(file.facts["typo_rate"])
            self.marks = [before + mark for before, mark in file.facts.get("marks", [])]
            self.rewrites = [(str(w), str(c)) for w, c in file.facts.get("rewrites", [])]
            self.parted = list(map(str, file.facts.get("parted", [])))
            self.letters_per_edit = 2 if self.marks else 1  # OCR reads one letter as two
            self.least_per_letter = LEAST_PER_LETTER / self.letters_per_edit
            self.checksum = file.checksum
            self.first_letter, self.extra_letter, self.wild_share = file.facts.get(
                "habits", [0, 0, 1]
            )
            file.require(0 < self.wild_share <= 1, "habits")

    def log_likelihood(
        self, typed: Spelling, meant: Array[int], length: int, edits: int, floor: float
    ) -> float:
        pair = combine(key_of(meant, length), key_of(typed.letters, typed.length))
        self.pairs.expect(pair)
        grid = cython.declare(Grid)
        cost = self.typo_cost + self.extra_letter * (typed.length - length)
        if typed.letters[0] != meant[0]:
            cost += self.first_letter
        budget = -floor if -floor < WILD else WILD + (-floor - WILD) / self.wild_share
        cost += self._align(
            typed, meant, length, min(budget - cost, NEVER - 1), cython.address(grid)
        )
        cost = min(cost, WILD + (cost - WILD) * self.wild_share)
        listed = self.pairs.get(pair)
        return -min(cost, _cost(listed)) if listed else -cost

    def ceiling(self, edits: int) -> float:
        edits = (edits + self.letters_per_edit - 1) // self.letters_per_edit
        return CEILING_ONE if edits < 2 else CEILING_TWO + CEILING_STEP * (edits - 2)

    def log_repeat(self) -> float:
        return REPEAT - self.typo_cost

    def meant_by(self, key: int, number: int) -> Array[int]:
        at = self.sources.get(combine(key, number))
        if not 0 < at < self.meant_size:
            return cython.NULL
        fits = 0 < self.meant[at - 1] <= MAX_LETTERS and at + self.meant[at - 1] <= self.meant_size
        return self.meant + at - 1 if fits else cython.NULL

    def edits(self, typed: str, meant: str) -> list[Edit]:
        [whole] = Channel.edits(self, typed, meant)
        steps = self._steps(typed, meant)
        listed = self.pairs.get(combine(word_key(meant), word_key(typed)))
        if not steps or (listed and abs(_cost(listed) + log(whole.probability)) < COST_STEP / 2):
            return [whole]
        factors = [Edit("", "", "typo", exp(-self.typo_cost))]
        factors += [Edit(meant[a:b], typed[c:d], "edit", exp(-cost)) for a, b, c, d, cost in steps]
        habits = whole.probability / prod(factor.probability for factor in factors)
        return factors + [Edit("", "", "habits", habits)] * (abs(log(habits)) > COST_STEP)

    def alignment(self, typed: str, meant: str) -> list[tuple[int, int, int, int]]:
        """The likeliest edits, in order, as (start, end) in `meant` and then in `typed`."""
        return [step[:4] for step in self._steps(typed, meant)]

    def _steps(self, typed: str, meant: str) -> list[tuple[int, int, int, int, float]]:
        w = cython.declare(Spelling)
        c = cython.declare(Spelling)
        grid = cython.declare(Grid)
        if not (spell(typed, cython.address(w)) and spell(meant, cython.address(c))):
            return []
        self._align(cython.address(w), c.letters, c.length, NEVER - 1, cython.address(grid))
        edits = []
        i, j = grid.rows, grid.columns
        while i > grid.start or j > grid.start:
            cell = grid.cells[i * GRID_WIDTH + j]
            if cell.cost >= NEVER:
                return []
            if (cost := cell.cost - grid.cells[cell.source].cost) > 0:
                edits.append((cell.source // GRID_WIDTH, i, cell.source % GRID_WIDTH, j, cost))
            i, j = cell.source // GRID_WIDTH, cell.source % GRID_WIDTH
        return edits[::-1]

    def _align(
        self, typed: Spelling, meant: Array[int], length: int, budget: float, grid: Grid
    ) -> float:
        """The least cost of the edits, or NEVER if it is over budget."""
        _lay_out(grid, typed, meant, length)
        rows, columns = grid.rows, grid.columns
        for i in range(grid.start, rows + 1):
            for j in range(grid.start, columns + 1):
                cell = grid.cells + i * GRID_WIDTH + j
                if cell.cost + self.least_per_letter * cell.to_go > budget:
                    continue
                if i < rows and j < columns and meant[i] == typed.letters[j]:
                    _reach(cell + GRID_WIDTH + 1, cell.cost, i * GRID_WIDTH + j)
                    continue
                for p in range(min(LONGEST_EDIT, rows - i) + 1):
                    for q in range(p == 0, min(LONGEST_EDIT, columns - j) + 1):
                        target = cell + p * GRID_WIDTH + q
                        if target.to_go + max(p, q) > cell.to_go:
                            continue
                        edit = combine(_pack(meant + i, p), _pack(typed.letters + j, q))
                        value = self.costs.get(edit)
                        if value:
                            cost = _cost(value) + self._in_context(edit, meant, length, i, i + p)
                        else:
                            cost = unseen_cost(
                                meant + i, p, typed.letters + j, q, self.letters_per_edit > 1
                            )
                        _reach(target, cell.cost + max(cost, CHEAPEST_EDIT), i * GRID_WIDTH + j)
        return grid.cells[rows * GRID_WIDTH + columns].cost

    def _in_context(self, edit: int, meant: Array[int], length: int, start: int, end: int) -> float:
        left, right = _letter(meant, length, start - 1), _letter(meant, length, end)
        two_left = _letter(meant, length, start - 2) << 16 | left
        two_right = right << 16 | _letter(meant, length, end + 1)
        keys = cython.declare(cython.ulonglong[5])
        keys[0], keys[1] = context_key(edit, left, 0), context_key(edit, 0, right)
        keys[2] = context_key(edit, left, right)
        keys[3], keys[4] = context_key(edit, two_left, 0), context_key(edit, 0, two_right)
        for n in range(5):
            self.costs.expect(keys[n])
        cost = 0.0
        for n in range(5):
            cost += _cost(self.costs.get(keys[n]))
        return cost
