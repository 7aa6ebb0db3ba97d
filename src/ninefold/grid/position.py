"""A moment in a solve: the filled cells and the candidates left."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import Any, Generic, TypeVar

from ninefold.grid.houses import CONFLICTS, HOUSES_OF, House
from ninefold.grid.sets import (
    ALL_CANDIDATES,
    ALL_CELLS,
    DIGITS_IN,
    Candidates,
    Cell,
    Cells,
    Digits,
    candidate,
    cell_of,
    digit_of,
    members,
    set_of,
)

T = TypeVar("T")

_TO_TEXT = bytes.maketrans(bytes(range(10)), b".123456789")
_TO_VALUES = bytes.maketrans(b".0123456789", bytes([0, *range(10)]))
_TO_BINARY = bytes.maketrans(bytes(range(10)), b"0111111111")


def as_line(values: bytes) -> str:
    """Cells' values as text, with `.` for the empty ones."""
    return values.translate(_TO_TEXT).decode()


class Remembered(Generic[T]):
    """`functools.cached_property` without its lock, which costs more than most of these do."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self.compute = compute
        self.name = compute.__name__
        self.__doc__ = compute.__doc__

    def __get__(self, instance: object, _owner: type | None = None) -> T:
        if instance is None:
            return self  # type: ignore[return-value]
        value = instance.__dict__[self.name] = self.compute(instance)
        return value


class Position:
    """Never changed once made, so whatever is derived from it is computed once and shared.

    `values` has a byte for each cell, 0 if it is empty. By default every filled cell is a
    given and the marks are all that the filled cells allow. Marks passed in must be among those.
    """

    def __init__(
        self, values: bytes, marks: Candidates | None = None, givens: Cells | None = None
    ) -> None:
        self.values = values
        if marks is not None:
            self.__dict__["marks"] = marks
        if givens is not None:
            self.__dict__["givens"] = givens

    @classmethod
    def from_line(cls, line: str) -> Position:
        """From 81 characters known to be digits and dots; `formats` reads users' text."""
        return cls(line.encode().translate(_TO_VALUES))

    @Remembered
    def filled(self) -> Cells:
        return int(self.values.translate(_TO_BINARY)[::-1], 2)

    @Remembered
    def empty(self) -> Cells:
        return ALL_CELLS ^ self.filled

    @Remembered
    def givens(self) -> Cells:
        return self.filled

    @Remembered
    def placed(self) -> Candidates:
        """The filled cells' digits, as candidates."""
        return set_of(candidate(cell, digit) for cell, digit in enumerate(self.values) if digit)

    @Remembered
    def allowed(self) -> Candidates:
        """The empty cells' candidates before any elimination."""
        ruled_out = self.placed
        for placed in members(self.placed):
            ruled_out |= CONFLICTS[placed]
        return ALL_CANDIDATES & ~ruled_out

    @Remembered
    def marks(self) -> Candidates:
        """The candidates left in the empty cells."""
        return self.allowed

    @Remembered
    def places(self) -> tuple[Cells, ...]:
        """For each digit, the empty cells that can still take it. Index 0 is unused."""
        marks = self.marks
        return (0, *[marks >> shift & ALL_CELLS for shift in range(0, 729, 81)])

    @Remembered
    def candidates(self) -> tuple[Digits, ...]:
        """For each cell, the digits that it can still take; none if it is filled."""
        found = [0] * 81
        for digit, cells in enumerate(self.places):
            for cell in members(cells):
                found[cell] |= 1 << digit
        return tuple(found)

    @Remembered
    def with_count(self) -> tuple[Cells, Cells, Cells, Cells, Cells]:
        """The empty cells with exactly 0, 1, 2, 3 and 4 candidates."""
        one = two = three = four = five = 0  # the cells with at least that many
        for cells in self.places:
            five |= four & cells
            four |= three & cells
            three |= two & cells
            two |= one & cells
            one |= cells
        return self.empty ^ one, one ^ two, two ^ three, three ^ four, four ^ five

    @Remembered
    def bivalue(self) -> Cells:
        """The cells with exactly two candidates."""
        return self.with_count[2]

    @Remembered
    def packed(self) -> bytes:
        """As the kernel reads it: 96 bytes of marks, then the values."""
        return self.marks.to_bytes(96, "little") + self.values

    def digits_among(self, cells: Cells) -> Digits:
        """The digits that are candidates somewhere in `cells`."""
        found = 0
        for cell in members(cells):
            found |= self.candidates[cell]
        return found

    def places_of(self, digits: Digits) -> Cells:
        """The cells that can take at least one of `digits`."""
        found = 0
        for digit in DIGITS_IN[digits]:
            found |= self.places[digit]
        return found

    def after(self, placements: Candidates = 0, eliminations: Candidates = 0) -> Position:
        """The position once digits are placed, which clears them from their peers, or struck."""
        values = bytearray(self.values)
        gone = eliminations | placements
        for placed in members(placements):
            values[cell_of(placed)] = digit_of(placed)
            gone |= CONFLICTS[placed]
        return Position(bytes(values), self.marks & ~gone, self.givens)

    def start(self) -> Position:
        """The givens alone."""
        if not self.has_entries():
            return Position(self.values)
        given = (digit if self.givens >> cell & 1 else 0 for cell, digit in enumerate(self.values))
        return Position(bytes(given))

    def is_untouched(self) -> bool:
        """Has nothing been entered or struck since the start?"""
        return not self.has_entries() and ("marks" not in vars(self) or self.marks == self.allowed)

    def has_entries(self) -> bool:
        # Asking first whether the defaults were overridden spares batches from computing them.
        return "givens" in vars(self) and self.givens != self.filled

    def first_repeat(self) -> tuple[Cell, Cell, House] | None:
        """Two cells of one house that hold the same digit, if there are any."""
        holder: dict[tuple[House, int], Cell] = {}
        for cell, digit in enumerate(self.values):
            for house in HOUSES_OF[cell] if digit else ():
                if (earlier := holder.setdefault((house, digit), cell)) != cell:
                    return earlier, cell, house
        return None

    @property
    def line(self) -> str:
        return as_line(self.values)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._state() == other._state()

    def __hash__(self) -> int:
        return hash(self._state())

    def __reduce__(self) -> tuple[type[Position], tuple[bytes, Candidates, Cells]]:
        return Position, self._state()

    def __repr__(self) -> str:
        return f"<Position {self.line}>"

    def _state(self) -> tuple[bytes, Candidates, Cells]:
        return self.values, self.marks, self.givens


def per_position(compute: Callable[[Position], T]) -> Callable[[Position], T]:
    """Compute something once for each position, however many finders ask for it.

    Threads may share a position. Only a finished result is stored, so at worst two compute it.
    """
    key = f"{compute.__module__}.{compute.__qualname__}"

    @wraps(compute)
    def remembered(pos: Position) -> T:
        memory: dict[str, T] = pos.__dict__
        if key not in memory:
            memory[key] = compute(pos)
        return memory[key]

    return remembered


def per_position_and(compute: Callable[[Position, int], T]) -> Callable[[Position, int], T]:
    """As `per_position`, for something that depends on a digit or a size too."""
    key = f"{compute.__module__}.{compute.__qualname__}"

    @wraps(compute)
    def remembered(pos: Position, number: int) -> T:
        memory: dict[int, T] = pos.__dict__.setdefault(key, {})
        if number not in memory:
            memory[number] = compute(pos, number)
        return memory[number]

    return remembered
