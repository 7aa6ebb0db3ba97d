"""Counting solutions by brute force."""

from collections.abc import Iterable
from typing import NamedTuple, TypedDict

from ninefold.api.puzzle import Puzzle, PuzzleLike, as_set, parse
from ninefold.grid.position import as_line
from ninefold.kernel.brute import search, search_many


class CountJson(TypedDict):
    puzzle: str
    solutions: int
    at_limit: bool
    solution: str | None


class Count(NamedTuple):
    puzzle: str
    """The givens, as 81 characters."""
    solutions: int
    at_limit: bool
    """Counting stopped at the limit, so there may be more."""
    solution: str | None
    """The first one found."""

    def to_json(self) -> CountJson:
        return {
            "puzzle": self.puzzle,
            "solutions": self.solutions,
            "at_limit": self.at_limit,
            "solution": self.solution,
        }


def count(puzzle: PuzzleLike, limit: int = 2) -> Count:
    """How many solutions the puzzle has as it was set, stopping at `limit`."""
    pos = as_set(parse(puzzle)._position)
    total, grids = search(pos, limit)
    return Count(pos.line, total, total == limit, as_line(grids[0]) if grids else None)


def count_many(puzzles: Iterable[PuzzleLike], limit: int = 2) -> list[Count]:
    """`count` for each of many puzzles, at the kernel's full speed."""
    if isinstance(puzzles, str | bytes | Puzzle):
        raise TypeError("count_many takes several puzzles; `parse_all` reads them from one text")
    positions = [as_set(parse(puzzle)._position) for puzzle in puzzles]
    values = b"".join([pos.values for pos in positions])
    totals, solutions = search_many(values, limit)
    givens, solved = as_line(values), as_line(solutions)
    counts = [
        Count(givens[at : at + 81], total, total == limit, solved[at : at + 81] if total else None)
        for at, total in zip(range(0, len(values), 81), totals, strict=True)
    ]
    for index, pos in enumerate(positions):
        if not pos.is_untouched():  # the batch call knows nothing of struck candidates
            counts[index] = count(Puzzle(pos), limit)
    return counts
