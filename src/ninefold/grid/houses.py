"""The shape of the board: houses, peers and where boxes cross lines.

Finders ask here and never divide by 9 or 3, so that other shapes of sudoku can be added.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple, TypeAlias

from ninefold.grid.sets import (
    ALL_CANDIDATES,
    ALL_CELLS,
    ALL_DIGITS,
    CELLS,
    DIGITS,
    DIGITS_IN,
    Candidates,
    Cell,
    Cells,
    digit_in,
    digits_in,
    members,
    set_of,
    union,
)

House: TypeAlias = int
"""Nine cells that hold each digit once: rows 0 to 8, columns 9 to 17, boxes 18 to 26."""
Houses: TypeAlias = int
"""Holds a house if bit `1 << house` is set."""

HOUSES = range(27)
ROWS = range(9)
COLUMNS = range(9, 18)
BOXES = range(18, 27)
LINES = range(18)

ROW_OF: tuple[House, ...] = tuple(ROWS[cell // 9] for cell in CELLS)
COLUMN_OF: tuple[House, ...] = tuple(COLUMNS[cell % 9] for cell in CELLS)
BOX_OF: tuple[House, ...] = tuple(BOXES[cell // 27 * 3 + cell % 9 // 3] for cell in CELLS)
HOUSES_OF: tuple[tuple[House, House, House], ...] = tuple(
    zip(ROW_OF, COLUMN_OF, BOX_OF, strict=True)
)

CELLS_IN: tuple[tuple[Cell, ...], ...] = tuple(
    tuple(cell for cell in CELLS if house in HOUSES_OF[cell]) for house in HOUSES
)
"""Each house's cells in reading order."""
HOUSE: tuple[Cells, ...] = tuple(set_of(cells) for cells in CELLS_IN)
"""Each house's cells as a set."""

BOX_ORDER: tuple[Cell, ...] = tuple(cell for box in BOXES for cell in CELLS_IN[box])
"""The cells box by box. It is its own inverse, so it also gives each cell's index."""

PEERS: tuple[Cells, ...] = tuple(
    (HOUSE[row] | HOUSE[column] | HOUSE[box]) ^ 1 << cell
    for cell, (row, column, box) in enumerate(HOUSES_OF)
)
"""The twenty cells that each cell *sees*: they share a house, so they cannot share a digit."""

_EVERY_DIGIT = digits_in(ALL_DIGITS, 1)
CONFLICTS: tuple[Candidates, ...] = tuple(
    (digit_in(digit, PEERS[cell]) | _EVERY_DIGIT << cell) ^ digit_in(digit, 1 << cell)
    for digit in DIGITS
    for cell in CELLS
)
"""For each candidate, those that are false if it is true."""


class Segment(NamedTuple):
    """The three cells where a box crosses a line."""

    box: House
    line: House
    cells: Cells


SEGMENTS: tuple[Segment, ...] = tuple(
    Segment(box, line, HOUSE[box] & HOUSE[line])
    for box in BOXES
    for line in LINES
    if HOUSE[box] & HOUSE[line]
)


class Chute(NamedTuple):
    """Three boxes and the three lines that run through them: a band or a stack."""

    lines: tuple[House, ...]
    boxes: tuple[House, ...]
    cells: Cells


CHUTES: tuple[Chute, ...] = tuple(
    Chute(
        (line, line + 1, line + 2),
        tuple(box for box in BOXES if HOUSE[box] & HOUSE[line]),
        HOUSE[line] | HOUSE[line + 1] | HOUSE[line + 2],
    )
    for line in LINES[::3]
)
BANDS, STACKS = CHUTES[:3], CHUTES[3:]


def cell_at(row: int, column: int) -> Cell:
    """The cell in a row and column, both counted from 0."""
    return 9 * row + column


def coordinates(cell: Cell) -> tuple[int, int]:
    """A cell's row and column, both counted from 0."""
    return divmod(cell, 9)


def cells_at(house: House, indices: int) -> Cells:
    """The cells of a house that a set of indices into `CELLS_IN` stands for."""
    return set_of(CELLS_IN[house][index] for index in DIGITS_IN[indices])


def indices_in(house: House, cells: Cells) -> int:
    """The reverse of `cells_at`, for those of `cells` that are in the house."""
    return _indices_by_cells(house)[cells & HOUSE[house]]


@cache
def _indices_by_cells(house: House) -> dict[Cells, int]:
    subsets = [0]
    for cell in CELLS_IN[house]:
        subsets += [cells | 1 << cell for cells in subsets]
    return {cells: indices for indices, cells in enumerate(subsets)}


def cells_in(houses: Iterable[House]) -> Cells:
    return union(HOUSE[house] for house in houses)


def seeing_all(cells: Cells) -> Cells:
    """The cells that see every one of `cells`."""
    seeing = ALL_CELLS
    while cells:
        cell = cells.bit_length() - 1
        seeing &= PEERS[cell]
        cells ^= 1 << cell
    return seeing


def seeing_any(cells: Cells) -> Cells:
    """The cells that see at least one of `cells`."""
    return union(PEERS[cell] for cell in members(cells))


def conflicting_with_all(candidates: Candidates) -> Candidates:
    """Those that are false if any one of `candidates` is true."""
    conflicting = ALL_CANDIDATES
    for one in members(candidates):
        conflicting &= CONFLICTS[one]
    return conflicting


def houses_holding(cells: Cells) -> list[House]:
    """The houses that contain all of `cells`, which is not empty; lines come first."""
    return [house for house in HOUSES_OF[cells.bit_length() - 1] if not cells & ~HOUSE[house]]
