"""Twinned XY-Chains, after Nils Leder: two loops of four cells that share a side.

    14 | 125 | 26       Each digit keeps to one row or column, so it can fill only one cell.
    34 | 35  | 36       If that makes six digits for the six cells, every one is used.

So the top row loses its other 1s and 2s, the bottom row its 3s, and each column its own digit.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from ninefold.grid.position import Position
from ninefold.grid.rules import CLASSIC
from ninefold.grid.sets import DIGITS_IN, Cells, Digits, digit_in, members, set_of, union
from ninefold.proof.truths import Proof, cell_truths
from ninefold.techniques.finding import Finding

_PARALLEL_LINES = [
    (one, other)
    for lines in (CLASSIC.rows, CLASSIC.columns)
    for one, other in sorted(combinations(lines, 2), key=lambda pair: pair[1] - pair[0])
]
"""The closest first."""


@dataclass(frozen=True, slots=True)
class TwinnedChains(Finding):
    cells: Cells
    digits: Digits

    def proof(self, pos: Position) -> Proof:
        return Proof.of(cell_truths(self.cells))


def twinned_xy_chains(pos: Position) -> Iterator[TwinnedChains]:
    """Two by three cells have six digits, none of which can repeat there. So all six are used."""
    small = pos.bivalue | pos.with_count[3]
    candidates = pos.candidates
    along, houses_of, first_column = [0] * len(CLASSIC.lines), CLASSIC.houses_of, CLASSIC.columns[0]
    for cell in members(small):
        row, column, _box = houses_of[cell]
        along[row] |= 1 << column - first_column
        along[column] |= 1 << row
    for line, other_line in _PARALLEL_LINES:
        if (facing := along[line] & along[other_line]).bit_count() < 3:
            continue
        near, far = CLASSIC.cells_along[line], CLASSIC.cells_along[other_line]
        # A rung is two cells that face each other and share a digit.
        rungs = [
            (at, one | other, one ^ other)
            for at in DIGITS_IN[facing]
            if (one := candidates[near[at]]) & (other := candidates[far[at]])
        ]
        for (a, in_a, odd_a), (b, in_b, odd_b), (c, in_c, odd_c) in combinations(rungs, 3):
            # A digit that only one cell of a rung has must be in another rung too.
            in_two = in_a & in_b | in_a & in_c | in_b & in_c
            digits, lone = in_a | in_b | in_c, (odd_a | odd_b | odd_c) & ~in_two
            if not lone and digits.bit_count() == 6:
                six = near[a], near[b], near[c], far[a], far[b], far[c]
                yield from _if_locked(pos, set_of(six), digits)


def _if_locked(pos: Position, cells: Cells, digits: Digits) -> Iterator[TwinnedChains]:
    eliminations = 0
    for digit in DIGITS_IN[digits]:
        places = pos.places[digit] & cells
        if places.bit_count() < 2 or not CLASSIC.houses_holding(places):
            return
        eliminations |= digit_in(digit, pos.places[digit] & CLASSIC.seeing_all(places))
    if eliminations and not _has_locked_part(pos, cells):
        yield TwinnedChains(cells, digits, eliminations=eliminations)


def _has_locked_part(pos: Position, cells: Cells) -> bool:
    options = [pos.candidates[cell] for cell in members(cells)]
    return any(
        union(part).bit_count() == size
        for size in (2, 3, 4)
        for part in combinations(options, size)
    )
