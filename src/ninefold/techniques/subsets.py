"""Subsets: n cells of a house and n digits that belong to each other.

    12   12   1235  345  | 245 ...     Naked: the first two cells need both the 1 and the 2,
              --           -           so the house's other cells lose them.

    127  128  789   79   | 89  ...     Hidden: 1 and 2 fit only the first two cells, and need
      -    -                           both of them, so those cells lose their other digits.

Each is the other seen from outside: the cells that a naked subset leaves form a hidden one.
So no subset needs more than four cells.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from ninefold.grid.houses import BOXES, HOUSE, House, cells_at, cells_in, houses_holding
from ninefold.grid.position import Position
from ninefold.grid.sets import ALL_DIGITS, DIGITS_IN, Cells, Digits, digits_in
from ninefold.kernel.covers import View, covers
from ninefold.proof.truths import Proof, cell_truths, house_truth
from ninefold.techniques.finding import Finding


@dataclass(frozen=True, slots=True)
class NakedSubset(Finding):
    cells: Cells
    digits: Digits
    houses: tuple[House, ...]  # those that lose candidates: two if the subset is locked

    def proof(self, pos: Position) -> Proof:
        return Proof.of(cell_truths(self.cells))


def naked_subsets(pos: Position, size: int) -> Iterator[NakedSubset]:
    """n cells with only n digits between them use those digits up for their house."""
    seen = set()
    for house, indices, digits in _boxes_first(covers(pos, View.CELLS_TO_DIGITS, size)):
        cells = cells_at(house, indices)
        rivals = pos.places_of(digits) & ~cells
        houses = _houses_cleared(cells, rivals)
        if cells not in seen and len(houses) == 1:
            seen.add(cells)
            eliminations = pos.marks & digits_in(digits, rivals & HOUSE[houses[0]])
            yield NakedSubset(cells, digits, houses, eliminations=eliminations)


def locked_subsets(pos: Position, size: int) -> Iterator[NakedSubset]:
    """A naked subset where a box crosses a line clears both at once."""
    for box, indices, digits in covers(pos, View.SEGMENT_CELLS_TO_DIGITS, size):
        cells = cells_at(box, indices)
        rivals = pos.places_of(digits) & ~cells
        if len(houses := _houses_cleared(cells, rivals)) == 2:
            eliminations = pos.marks & digits_in(digits, rivals & cells_in(houses))
            yield NakedSubset(cells, digits, houses, eliminations=eliminations)


def _houses_cleared(cells: Cells, rivals: Cells) -> tuple[House, ...]:
    """Cells may share both a line and a box. Each counts if it has rivals that the other lacks."""
    houses = houses_holding(cells)
    line, box = houses[0], houses[-1]
    if not rivals & HOUSE[line] & ~HOUSE[box]:
        return (box,)
    return (line, box) if rivals & HOUSE[box] & ~HOUSE[line] else (line,)


@dataclass(frozen=True, slots=True)
class HiddenSubset(Finding):
    cells: Cells
    digits: Digits
    house: House

    def proof(self, pos: Position) -> Proof:
        return Proof.of(house_truth(digit, self.house) for digit in DIGITS_IN[self.digits])


def hidden_subsets(pos: Position, size: int) -> Iterator[HiddenSubset]:
    """n digits with only n places in a house leave no room there for any other."""
    seen = set()
    for house, digits, indices in _boxes_first(covers(pos, View.DIGITS_TO_CELLS, size)):
        cells = cells_at(house, indices)
        if (cells, digits) not in seen:
            seen.add((cells, digits))
            others = pos.marks & digits_in(ALL_DIGITS ^ digits, cells)
            yield HiddenSubset(cells, digits, house, eliminations=others)


def _boxes_first(found: list[tuple[House, int, int]]) -> list[tuple[House, int, int]]:
    return sorted(found, key=lambda cover: cover[0] not in BOXES) if len(found) > 1 else found
