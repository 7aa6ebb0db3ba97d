"""The search behind every finned, Franken, mutant and Kraken fish of one digit."""

import ctypes
import struct
from collections.abc import Sequence
from typing import NamedTuple

from ninefold.grid.rules import Houses, Rules
from ninefold.grid.sets import Cells
from ninefold.kernel.library import kernel_for, wide

BUDGET = 60_000_000
"""Choices of a house or a fin allowed in one search."""
CAPACITY = 30_000
"""Fish allowed in one search."""

_RECORD = struct.Struct("32s32s32s32s")
_LESSER_CAPACITIES = (64, 1024)  # clearing room for all would take longer than most searches


class Catch(NamedTuple):
    bases: Houses
    covers: Houses
    fins: Cells
    targets: Cells


def search_fish(
    rules: Rules,
    places: Cells,
    targets: Cells,
    size: int,
    max_fins: int,
    bases: Houses,
    covers: Houses,
    sight: Sequence[Cells] = (),
) -> tuple[list[Catch], bool]:
    """The fish that remove any of `targets`, and whether the search was finished.

    Each has `size` of the `bases`, all with two places or more, and as many other houses from
    `covers`. Every cover holds a base candidate that no other does, and holds either a target or
    candidates of two bases; anything else is a smaller fish with padding. `sight` gives, for each
    cell, the targets that it would rule out as a fin: by default, its peers.
    """
    if (
        not 1 <= size <= 8
        or (bases | covers) >> len(rules.houses)
        or len(sight) not in (0, len(rules.cells))
    ):
        raise ValueError("not a fish that can be searched for")
    lib, _build, tables, *_rest = kernel_for(rules)
    sets = wide(places & rules.all_cells, targets, bases, covers, *sight)
    question = (tables, sets, bool(sight), size, max_fins, BUDGET)
    for capacity in (*[less for less in _LESSER_CAPACITIES if less < CAPACITY], CAPACITY):
        found = (ctypes.c_char * (capacity * _RECORD.size))()
        if (count := lib.ninefold_fish(*question, found, capacity)) != ~capacity:
            break
    if not count:
        return [], True
    records = _RECORD.iter_unpack(memoryview(found)[: max(count, ~count) * _RECORD.size])
    catches = [Catch(*[int.from_bytes(one, "little") for one in record]) for record in records]
    return catches, count >= 0
