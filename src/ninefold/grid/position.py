"""A moment in a solve: the rules, the filled cells and the candidates left."""

from __future__ import annotations

from ninefold.grid.caching import Remembered
from ninefold.grid.rules import CLASSIC, Rules
from ninefold.grid.sets import (
    DIGITS_IN,
    MOST_CELLS,
    Candidates,
    Cell,
    Cells,
    Digits,
    cell_of,
    digit_of,
    digits_in,
    first,
    members,
)

SYMBOLS = ".123456789ABCDEFG"
"""How a line writes an empty cell, and each digit."""

_TO_TEXT = bytes.maketrans(bytes(range(len(SYMBOLS))), SYMBOLS.encode())
_TO_VALUES = bytes.maketrans(b"0" + SYMBOLS.encode(), bytes([0, *range(len(SYMBOLS))]))
_TO_BINARY = b"0" + b"1" * 255
_TO_MASK = bytes.maketrans(b"01", b"\0\xff")


def as_line(values: bytes) -> str:
    """Cells' values as text, one of `SYMBOLS` for each."""
    return values.translate(_TO_TEXT).decode()


class Position:
    """Never changed once made, so whatever is derived from it is computed once and shared.

    `values` has a byte for each cell, 0 if it is empty. By default every filled cell is a
    given and the marks are all that the filled cells allow. Marks passed in must be among those.
    """

    def __init__(
        self,
        rules: Rules,
        values: bytes,
        marks: Candidates | None = None,
        givens: Cells | None = None,
    ) -> None:
        self.rules = rules
        self.values = values
        self._marks = marks
        self._givens = givens

    @classmethod
    def from_line(cls, line: str, rules: Rules = CLASSIC) -> Position:
        """From text known to have a symbol for each cell; `formats` reads users' text."""
        return cls(rules, line.encode().translate(_TO_VALUES))

    @Remembered
    def filled(self) -> Cells:
        return int(self.values.translate(_TO_BINARY)[::-1], 2)

    @Remembered
    def empty(self) -> Cells:
        return self.rules.all_cells ^ self.filled

    @property
    def givens(self) -> Cells:
        return self.filled if self._givens is None else self._givens

    @Remembered
    def holding(self) -> list[Cells]:
        """For each digit, the cells that are filled with it. Index 0 is unused."""
        found = [0] * (self.rules.size + 1)
        for cell, digit in enumerate(self.values):
            if digit:
                found[digit] |= 1 << cell
        return found

    @Remembered
    def placed(self) -> Candidates:
        """The filled cells' digits, as candidates."""
        return _joined(self.holding)

    @Remembered
    def allowed(self) -> Candidates:
        """The empty cells' candidates before any elimination."""
        rules, peers = self.rules, self.rules.peers
        closed = [self.filled] * (rules.size + 1)
        for cell, digit in enumerate(self.values):
            if digit:
                closed[digit] |= peers[cell]
        ruled_out = _joined(closed)
        for cell, paired in rules.bans.items():
            for other, banned in paired:
                ruled_out |= digits_in(banned[self.values[cell]], 1 << other)
        return rules.starting ^ rules.starting & ruled_out

    @Remembered
    def marks(self) -> Candidates:
        """The candidates left in the empty cells."""
        return self.allowed if self._marks is None else self._marks

    @property
    def unstruck(self) -> Candidates:
        """The marks, and perhaps candidates that the filled cells rule out. It costs nothing."""
        return self.rules.starting if self._marks is None else self._marks

    @Remembered
    def places(self) -> tuple[Cells, ...]:
        """For each digit, the empty cells that can still take it. Index 0 is unused."""
        marks, cells = self.marks, self.rules.all_cells
        shifts = range(0, MOST_CELLS * self.rules.size, MOST_CELLS)
        return (0, *[marks >> shift & cells for shift in shifts])

    @Remembered
    def candidates(self) -> tuple[Digits, ...]:
        """For each cell, the digits that it can still take; none if it is filled."""
        found = [0] * len(self.values)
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
        """The position once digits are placed, which clears what they conflict with, or struck."""
        marks, values = self.marks, self.values
        gone = eliminations | placements
        if placements:
            filled = bytearray(values)
            for placed in members(placements):
                filled[cell_of(placed)] = digit_of(placed)
                gone |= self.rules.conflicts[placed]
            values = bytes(filled)
        return Position(self.rules, values, marks ^ marks & gone, self.givens)

    def start(self) -> Position:
        """The givens alone."""
        if not self.has_entries():
            return self if self._marks is None else Position(self.rules, self.values)
        kept = f"{self.givens:0{len(self.values)}b}".encode().translate(_TO_MASK)
        given = int.from_bytes(kept, "big") & int.from_bytes(self.values, "little")
        return Position(self.rules, given.to_bytes(len(self.values), "little"))

    def is_untouched(self) -> bool:
        """Has nothing been entered or struck since the start?"""
        return not self.has_entries() and not self.has_eliminations()

    def has_entries(self) -> bool:
        return self._givens is not None and self._givens != self.filled

    def has_eliminations(self) -> bool:
        return self._marks is not None and self._marks != self.allowed

    def first_clash(self) -> tuple[Cell, Cell] | None:
        """Two filled cells whose digits conflict, if there are any; the earlier comes first."""
        peers, bans, values = self.rules.peers, self.rules.bans, self.values
        earlier = [0] * (self.rules.size + 1)
        for cell, digit in enumerate(values):
            if digit:
                if seen := earlier[digit] & peers[cell]:
                    return first(seen), cell
                earlier[digit] |= 1 << cell
        for cell, paired in bans.items():
            for other, banned in paired:
                if banned[values[cell]] >> values[other] & 1:
                    return min(cell, other), max(cell, other)
        return None

    @property
    def line(self) -> str:
        return as_line(self.values)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._state() == other._state()

    def __hash__(self) -> int:
        return hash(self._state()[1:])

    def __reduce__(self) -> tuple[type[Position], tuple[object, ...]]:
        return Position, (self.rules, self.values, self._marks, self._givens)

    def __repr__(self) -> str:
        return f"<Position {self.line}>"

    def _state(self) -> tuple[Rules, bytes, Candidates, Cells]:
        return self.rules, self.values, self.marks, self.givens


def _joined(by_digit: list[Cells]) -> Candidates:
    found = 0
    for cells in by_digit[:0:-1]:
        found = found << MOST_CELLS | cells
    return found
