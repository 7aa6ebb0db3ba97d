"""Singles: a truth with one candidate left, which must then be true.

A *naked* single is a cell with one digit left. A *hidden* single is a digit with one place left
in a house, though the cell may have other candidates. A *full house* is both at once.

Singles place nearly every digit. Harder techniques mostly eliminate, until a single appears.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from ninefold.grid.houses import HOUSE, HOUSES, House
from ninefold.grid.position import Position
from ninefold.grid.sets import DIGITS, Cell, Digit, digit_in, first, members
from ninefold.proof.truths import Proof, cell_truth, house_truth
from ninefold.techniques.finding import Finding


@dataclass(frozen=True, slots=True)
class NakedSingle(Finding):
    cell: Cell
    digit: Digit

    def proof(self, pos: Position) -> Proof:
        return Proof((cell_truth(self.cell),))


@dataclass(frozen=True, slots=True)
class HiddenSingle(Finding):
    cell: Cell
    digit: Digit
    house: House

    def proof(self, pos: Position) -> Proof:
        return Proof((house_truth(self.digit, self.house),))


@dataclass(frozen=True, slots=True)
class FullHouse(HiddenSingle):
    """The last empty cell of its house."""


def full_houses(pos: Position) -> Iterator[FullHouse]:
    """A house with one empty cell lacks one digit."""
    unreported = pos.with_count[1]
    for house in HOUSES:
        empty = pos.empty & HOUSE[house]
        if empty & unreported and empty.bit_count() == 1:
            unreported ^= empty
            cell = first(empty)
            digit = first(pos.candidates[cell])
            yield FullHouse(cell, digit, house, placements=digit_in(digit, empty))


def naked_singles(pos: Position) -> Iterator[NakedSingle]:
    """A cell with one candidate must take it."""
    for cell in members(pos.with_count[1]):
        digit = first(pos.candidates[cell])
        yield NakedSingle(cell, digit, placements=digit_in(digit, 1 << cell))


def hidden_singles(pos: Position) -> Iterator[HiddenSingle]:
    """A digit with one place left in a house must go there."""
    # Boxes come last, so where there is a choice the box is named: it is the easiest to see.
    house_of: dict[tuple[Cell, Digit], House] = {
        (first(places), digit): house
        for digit in DIGITS
        for house in HOUSES
        if (places := pos.places[digit] & HOUSE[house]).bit_count() == 1
    }
    for (cell, digit), house in sorted(house_of.items()):
        yield HiddenSingle(cell, digit, house, placements=digit_in(digit, 1 << cell))
