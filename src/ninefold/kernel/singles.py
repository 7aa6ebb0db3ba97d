"""Plays singles until none is left, without a position or a step for each.

Full houses go first, then naked singles, then hidden singles; and of the last two kinds, the one
that has waited longest. Their age is found by replaying the position from an empty board: digits
are placed in reading order, then candidates struck likewise. The order matters because it decides
how many singles are hidden, which changes the score.
"""

import ctypes
import struct
from functools import cache
from typing import NamedTuple

from ninefold.grid.position import Position
from ninefold.grid.sets import Candidate, candidate
from ninefold.kernel.builds import WIDE
from ninefold.kernel.library import kernel_for, packed, packed_loosely


class Run(NamedTuple):
    reached: Position
    counts: tuple[int, ...]
    """How many were of each kind: 0 full houses, 1 naked singles, 2 hidden singles."""
    record: bytes

    def played(self) -> list[tuple[int, Candidate]]:
        """Each single's kind and placement, in order."""
        record = self.record[: 3 * sum(self.counts)]
        return [(kind, candidate(c, digit)) for kind, c, digit in struct.iter_unpack("3B", record)]


def run_singles(pos: Position) -> Run:
    kernel, (layout, buffer_type) = kernel_for(pos.rules), _layout(pos.rules.size)
    buffer = buffer_type()
    kernel.lib.ninefold_run_singles(packed_loosely(pos, kernel), buffer)
    fields = layout.unpack(buffer)
    record, marks, values = fields[-3:]
    reached = Position(pos.rules, values, int.from_bytes(marks, "little"), pos.givens)
    reached.candidates = fields[3:-3]  # known already, and slow to work out
    return Run(reached, fields[:3], record)


def count_singles(pos: Position) -> int:
    """How many cells a naked or a hidden single fills at once."""
    lib, position = packed(pos)
    count: int = lib.ninefold_count_singles(position)
    return count


@cache
def _layout(size: int) -> "tuple[struct.Struct, type[ctypes.Array[ctypes.c_char]]]":
    cells = size * size
    layout = struct.Struct(f"=3I{cells}I{3 * cells}s8x{WIDE * size}s{cells}s")
    return layout, ctypes.c_char * layout.size
