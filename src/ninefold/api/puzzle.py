"""Puzzles as the library's users hold them."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from ninefold import formats
from ninefold.errors import InputError
from ninefold.formats import RuleNames
from ninefold.formats.cells import in_rows
from ninefold.formats.entries import Document
from ninefold.formats.reading import read_with_document
from ninefold.formats.writing import holds
from ninefold.grid.position import Position
from ninefold.grid.sets import DIGITS_IN
from ninefold.i18n import _


class Puzzle:
    """A puzzle, with any progress made on it. `Puzzle(text)` is the same as `parse(text)`."""

    __slots__ = ("_document", "_position")

    def __init__(self, puzzle: "PuzzleLike | Position", *, rules: RuleNames = ()) -> None:
        self._position, self._document = _read(puzzle, rules)

    @property
    def size(self) -> int:
        """How many rows, columns and digits it has."""
        return self._position.rules.size

    @property
    def rules(self) -> dict[str, Any] | None:
        """The whole puzzle as an f-puzzles object, givens included; None for classic 9x9."""
        pos = self._position
        return None if pos.rules.is_classic else formats.puzzle_object(pos)

    @property
    def givens(self) -> str:
        """The clues as a character each, 1 to 9 and then A to G, with `.` for the other cells."""
        return self._position.start().line

    @property
    def grid(self) -> str:
        """Every filled cell, clue or not, in the same form."""
        return self._position.line

    @property
    def rows(self) -> list[list[int]]:
        """The filled cells as rows of numbers, with 0 for an empty cell."""
        return list(map(list, in_rows(self._position.values)))

    def candidates(self, row: int, column: int) -> tuple[int, ...]:
        """The digits left for a cell, counted from 1 as in r4c7; none if it is filled."""
        pos, size = self._position, self.size
        if not (1 <= row <= size and 1 <= column <= size):
            raise InputError(_("rows and columns are counted from 1 to {size}").format(size=size))
        return DIGITS_IN[pos.candidates[pos.rules.cell_at(row - 1, column - 1)]]

    def svg(self) -> str:
        """The board, with its candidates once any has been eliminated."""
        from ninefold.explain.svg import board_svg

        return board_svg(self._position, candidates=self._has_eliminations())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and self._position == other._position

    def __hash__(self) -> int:
        return hash(self._position)

    def __repr__(self) -> str:
        rules = formats.rules_in_words(self._position.rules)
        return f"<Puzzle {self.grid} with {rules}>" if rules else f"<Puzzle {self.grid}>"

    def __str__(self) -> str:
        """Text that reads back as the puzzle."""
        pos = self._position
        name = "marks" if self._has_eliminations() else "grid"
        return formats.write(pos, name if holds(name, pos) else "json")

    def _repr_svg_(self) -> str:
        return self.svg()

    def _require_whole(self, added: RuleNames) -> None:
        """A scan may lack some of its rules, and then refuses to be used."""

    def _has_eliminations(self) -> bool:
        return self._position.marks != self._position.allowed


PuzzleLike: TypeAlias = (
    Puzzle | str | bytes | Sequence[int] | Sequence[Sequence[int]] | Mapping[str, Any]
)


def parse(puzzle: PuzzleLike, *, rules: RuleNames = ()) -> Puzzle:
    """Read one puzzle in any known format, or from rows of numbers with 0 for an empty cell.

    A dict is an f-puzzles object. `rules` adds some by name, as in `"diagonal,antiknight"`.
    Text is never taken as a path or fetched.
    """
    if not isinstance(puzzle, Puzzle) or rules:
        return Puzzle(puzzle, rules=rules)
    puzzle._require_whole(())
    return puzzle


def as_set(pos: Position) -> Position:
    """The puzzle without a player's progress. With no entries, its candidates are part of it."""
    return pos.start() if pos.has_entries() else pos


def puzzle_in(entry: formats.Entry) -> Puzzle | None:
    if entry.position is None:
        return None
    puzzle = Puzzle(entry.position)
    puzzle._document = entry.document
    return puzzle


def _read(puzzle: PuzzleLike | Position, rules: RuleNames) -> tuple[Position, Document | None]:
    if isinstance(puzzle, Position):
        return formats.with_rules(puzzle, formats.rule_names(rules)) if rules else puzzle, None
    if isinstance(puzzle, Puzzle):
        puzzle._require_whole(rules)
        return _read(puzzle._position, rules)[0], puzzle._document
    if isinstance(puzzle, Mapping):
        import json

        return read_with_document(json.dumps(dict(puzzle), default=_plain), rules)
    if hasattr(puzzle, "as_py"):  # an item of a pyarrow column
        return _read(puzzle.as_py(), rules)
    if isinstance(puzzle, str | bytes):
        return read_with_document(puzzle, rules)
    rows = puzzle.tolist() if hasattr(puzzle, "tolist") else puzzle  # a NumPy array
    if isinstance(rows, list | tuple):
        return read_with_document(str([_plain(row) for row in rows]), rules)
    problem = f"a puzzle is text, bytes, rows, a dict or a Puzzle, not {type(puzzle).__name__}"
    if isinstance(rows, int | float) and rows > 9:  # it has lost its leading zeros, or more
        problem += "; read the puzzles as text, as with dtype=str in pandas"
    elif hasattr(puzzle, "__fspath__"):
        problem += "; `read_puzzles` reads a file"
    raise TypeError(problem)


def _plain(row: object) -> object:
    """NumPy's numbers would print with their types."""
    if hasattr(row, "tolist"):
        return row.tolist()
    return [_plain(cell) for cell in row] if isinstance(row, list | tuple) else row
