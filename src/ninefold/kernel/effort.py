"""How much searching a puzzle takes a person, found by playing it as one might.

A *single* costs the number of empty cells over the visibility of all the singles that are open,
where one that is hidden in a box counts 1. That is averaged over eight plays, which choose among
them by lot.

At a *stall*, each wrong candidate is followed, a round of singles at a time, until it breaks the
grid. Those that do so soonest are struck, at a cost of the empty cells times (rounds + 1 / ways)².
If none does within twelve rounds, a cell is given away, as if there were one way of thirteen.
Clues that tell something come first, and count for 0.25, or 1 by the rule of 45.

The arithmetic is exact, and a cell's luck comes from its surroundings and not its place. So
the result is the same on every machine and in every disguise.
"""

import ctypes
from typing import NamedTuple

from ninefold.grid.position import Position
from ninefold.kernel.library import kernel_with_sums, packed_loosely

_UNIT = 64
_Found = ctypes.c_uint64 * 3


class Visibility(NamedTuple):
    """Of a single, in twentieths of one that is hidden in a box. Each is at least 1."""

    in_a_line: int
    naked: int


class Effort(NamedTuple):
    singles: float
    stalls: float
    fewest_open: int = 0
    """In any play, at any moment while some empty cell is not open. It is 0 at a stall."""


def effort_of(pos: Position, solution: bytes, visibility: Visibility) -> Effort:
    """`solution` must be the position's only one, as `Position.values`."""
    kernel, found = kernel_with_sums(pos.rules), _Found()
    position, is_whole = packed_loosely(pos, kernel), len(solution) == len(pos.values)
    if not (is_whole and kernel.lib.ninefold_effort(position, solution, *visibility, found)):
        raise ValueError("that is not the position's solution")
    return Effort(found[0] / _UNIT, found[1] / _UNIT, found[2])
