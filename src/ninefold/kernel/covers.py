"""Finds n things that have only n places between them, which others must then give up."""

from enum import IntEnum

from ninefold.grid.position import Position
from ninefold.kernel.library import lib
from ninefold.kernel.records import Records

_COVERS = Records("3I")


class View(IntEnum):
    """What is chosen and what it covers. The comments describe each result of `covers`."""

    CELLS_TO_DIGITS = 0  # (house, indices into the house's cells, digits)
    DIGITS_TO_CELLS = 1  # (house, digits, indices into the house's cells)
    SEGMENT_CELLS_TO_DIGITS = 2  # as the first, for cells of a box that share a line too
    LINES_TO_LINES = 3  # (digit, houses, houses), as are the next two
    BOXES_TO_LINES = 4
    LINES_TO_BOXES = 5


def covers(pos: Position, view: View, size: int) -> list[tuple[int, int, int]]:
    """Every cover of this size that eliminates something, as (subject, chosen, covered) with
    the last two as bit sets. Above size 1, a thing with only one place is never chosen."""
    if not 1 <= size <= 8:
        raise ValueError(f"no cover has size {size}")
    return _COVERS.collect(lib.ninefold_covers, pos.packed, view, size)
