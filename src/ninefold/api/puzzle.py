"""Puzzles as the library's users hold them."""

from collections.abc import Iterator, Sequence
from typing import BinaryIO, TypeAlias

from ninefold import formats
from ninefold.errors import InputError
from ninefold.grid.houses import cell_at
from ninefold.grid.position import Position
from ninefold.grid.sets import DIGITS_IN
from ninefold.i18n import _


class Puzzle:
    """A puzzle, with any progress made on it. Make one with `parse`."""

    __slots__ = ("_position",)

    def __init__(self, position: Position) -> None:
        self._position = position

    @property
    def givens(self) -> str:
        """The clues as 81 characters, with `.` for the other cells."""
        return self._position.start().line

    @property
    def grid(self) -> str:
        """Every filled cell, clue or not, in the same form."""
        return self._position.line

    def candidates(self, row: int, column: int) -> tuple[int, ...]:
        """The digits left for a cell, counted from 1 as in r4c7; none if it is filled."""
        if not (1 <= row <= 9 and 1 <= column <= 9):
            raise InputError(_("rows and columns are counted from 1 to 9"))
        return DIGITS_IN[self._position.candidates[cell_at(row - 1, column - 1)]]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and self._position == other._position

    def __hash__(self) -> int:
        return hash(self._position)

    def __repr__(self) -> str:
        return f"<Puzzle {self.grid}>"

    def __str__(self) -> str:
        return formats.write(self._position, "marks" if self._has_eliminations() else "grid")

    def _repr_svg_(self) -> str:
        from ninefold.explain.svg import board_svg

        return board_svg(self._position, candidates=self._has_eliminations())

    def _has_eliminations(self) -> bool:
        return self._position.marks != self._position.allowed


PuzzleLike: TypeAlias = Puzzle | str | bytes | Sequence[int] | Sequence[Sequence[int]]


def parse(text: PuzzleLike) -> Puzzle:
    """Read one puzzle in any known format, or from rows of numbers with 0 for an empty cell.

    Text is never taken as a path or fetched.
    """
    if isinstance(text, Puzzle):
        return text
    if isinstance(text, str | bytes):
        return Puzzle(formats.read_one(text))
    rows = text.tolist() if hasattr(text, "tolist") else text  # a NumPy array
    if not isinstance(rows, list | tuple):
        raise TypeError(f"a puzzle is text, bytes, rows or a Puzzle, not {type(text).__name__}")
    return Puzzle(formats.read_one(str([list(r) if isinstance(r, tuple) else r for r in rows])))


def parse_all(source: str | bytes | BinaryIO) -> Iterator[Puzzle]:
    """Read a collection as it is needed. An unreadable puzzle raises, naming its line."""
    for entry in formats.read_all(source):
        if entry.position is None:
            raise InputError(_("line {line}: {error}").format(line=entry.line, error=entry.error))
        yield Puzzle(entry.position)


def as_set(pos: Position) -> Position:
    """The puzzle without a player's progress. With no entries, its candidates are part of it."""
    return pos.start() if pos.has_entries() else pos
