"""Cells, digits and candidates, and sets of them as the bits of an integer.

So `a & b` is what two sets share, `a | b` is both together, and `a & ~b` is `a` without `b`.
`1 << cell` is the set of just that cell, and `cells >> cell & 1` asks whether a set has it.
"""

from collections.abc import Iterable
from typing import TypeAlias

Cell: TypeAlias = int
"""0 (r1c1) to 80 (r9c9), row by row."""
Digit: TypeAlias = int
"""1 to 9."""
Candidate: TypeAlias = int
"""A digit in a cell: 0 to 728, all the 1s first."""

Cells: TypeAlias = int
"""Holds a cell if bit `1 << cell` is set."""
Digits: TypeAlias = int
"""Holds a digit if bit `1 << digit` is set; bit 0 is unused."""
Candidates: TypeAlias = int
"""Holds a candidate if bit `1 << candidate` is set."""

CELLS = range(81)
DIGITS = range(1, 10)
ALL_CELLS: Cells = (1 << 81) - 1
ALL_DIGITS: Digits = 0b1111111110
ALL_CANDIDATES: Candidates = (1 << 729) - 1


def members(bits: int) -> list[int]:
    """The members of any bit set, lowest first.

    >>> members(0b10110)
    [1, 2, 4]
    """
    found = []
    while bits:
        highest = bits.bit_length() - 1
        found.append(highest)
        bits ^= 1 << highest
    found.reverse()
    return found


def set_of(items: Iterable[int]) -> int:
    bits = 0
    for item in items:
        bits |= 1 << item
    return bits


def union(sets: Iterable[int]) -> int:
    bits = 0
    for one in sets:
        bits |= one
    return bits


def in_several(sets: Iterable[int]) -> int:
    """The members that two or more of the sets have.

    >>> members(in_several([0b0110, 0b1100, 0b0001]))
    [2]
    """
    once = twice = 0
    for one in sets:
        twice |= once & one
        once |= one
    return twice


def first(bits: int) -> int:
    """The lowest member of a set that is not empty."""
    return (bits & -bits).bit_length() - 1


def _digit_tuples() -> tuple[tuple[Digit, ...], ...]:
    tuples: list[tuple[Digit, ...]] = [()]
    for bit in range(10):
        tuples += [(*lower, bit) for lower in tuples]
    return tuple(tuples)


DIGITS_IN = _digit_tuples()
"""`members` of a set of digits, as a table for inner loops."""


def candidate(cell: Cell, digit: Digit) -> Candidate:
    return 81 * (digit - 1) + cell


def cell_of(candidate: Candidate) -> Cell:
    return candidate % 81


def digit_of(candidate: Candidate) -> Digit:
    return candidate // 81 + 1


def digit_in(digit: Digit, cells: Cells) -> Candidates:
    """One digit in each of some cells."""
    return cells << 81 * (digit - 1)


def digits_in(digits: Digits, cells: Cells) -> Candidates:
    """Each of some digits in each of some cells, whether or not a position still has them."""
    found = 0
    for digit in DIGITS_IN[digits]:
        found |= cells << 81 * (digit - 1)
    return found


def cells_with(digit: Digit, candidates: Candidates) -> Cells:
    return candidates >> 81 * (digit - 1) & ALL_CELLS


def cells_of(candidates: Candidates) -> Cells:
    return union(cells_with(digit, candidates) for digit in DIGITS)


def digits_of(candidates: Candidates) -> Digits:
    return set_of(digit for digit in DIGITS if cells_with(digit, candidates))
