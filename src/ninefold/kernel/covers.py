"""Finds n things that have only n places between them, which others must then give up."""

import ctypes
from enum import IntEnum

from ninefold.grid.position import Position
from ninefold.kernel.library import lib

_USUAL_CAPACITY = 32
_UsualBuffer = ctypes.c_uint32 * (3 * _USUAL_CAPACITY)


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
    # Not through `Records`: a rating asks forty times, and mostly for nothing.
    found = _UsualBuffer()
    count = lib.ninefold_covers(pos.packed, view, size, found, _USUAL_CAPACITY)
    if not count:
        return []
    if count > _USUAL_CAPACITY:
        found = (ctypes.c_uint32 * (3 * count))()
        lib.ninefold_covers(pos.packed, view, size, found, count)
    end = 3 * count
    return list(zip(found[0:end:3], found[1:end:3], found[2:end:3], strict=True))
