"""Lists a position's almost locked sets, links them, and finds where the links lead somewhere.

A candidate *robs* a set if it sees all of the set's candidates for its digit. The searches here
only point at what is worth a look; `techniques/als` works out the patterns themselves.
"""

import ctypes
import struct
from typing import TypeAlias

from ninefold.grid.houses import House, cells_at
from ninefold.grid.position import Position
from ninefold.grid.sets import Candidate, Cell, Cells, Digit
from ninefold.kernel.library import lib
from ninefold.kernel.records import Records

Sets: TypeAlias = int
"""Holds the set at an index of the table if bit `1 << index` is set."""

MAX_SETS = 512

_SETS_BYTES = MAX_SETS // 8
_LOSSES_BYTES = 9 * _SETS_BYTES
_SEEING_BYTES = 16
_SET_BYTES = _LOSSES_BYTES + 10 * _SEEING_BYTES
_FIRST_SET = 729 * _SETS_BYTES
_EMPTIED = Records("H")
_Keys = ctypes.c_uint32 * (27 * 511)


class SetTable:
    """The sets by index, smallest first; if there are over `MAX_SETS`, it is not `complete`.

    Left out are those that contain a locked set, which add nothing to what is left without it,
    and those in which fewer than two digits can be robbed, which can pass nothing on.
    """

    def __init__(self, pos: Position) -> None:
        self._packed = pos.packed
        found = _Keys()
        total = lib.ninefold_list_sets(self._packed, found)
        self._keys: list[int] = sorted(found[:total])[:MAX_SETS]
        self.count = len(self._keys)
        self.complete = total <= MAX_SETS
        self._table = ctypes.create_string_buffer(_FIRST_SET + self.count * _SET_BYTES)
        self._bytes = memoryview(self._table)
        # For other parts of the kernel: `size << 24 | house << 16 | indices` for each set.
        self.packed_keys = struct.pack(f"{self.count}I", *self._keys)
        lib.ninefold_link_sets(self._packed, self.packed_keys, self.count, self._table)

    def place(self, index: int) -> tuple[Cells, House]:
        """A set's cells, and the first house that holds them."""
        house, indices = divmod(self._keys[index] & 0xFFFFFF, 1 << 16)
        return cells_at(house, indices), house

    def size(self, index: int) -> int:
        return self._keys[index] >> 24

    def robbed_by(self, candidate: Candidate) -> Sets:
        return _read(self._bytes, candidate * _SETS_BYTES)

    def linked(self, index: int, digit: Digit) -> Sets:
        """The sets with which `digit` is a *restricted common* of this one: all its candidates
        in one set see all those in the other, so at most one of the two can hold it."""
        return _read(self._bytes, _FIRST_SET + index * _SET_BYTES + (digit - 1) * _SETS_BYTES)

    def seeing(self, index: int, digit: Digit) -> Cells:
        """The cells in which `digit` would rob this set."""
        start = _FIRST_SET + index * _SET_BYTES + _LOSSES_BYTES + (digit - 1) * _SEEING_BYTES
        return _read(self._bytes, start, _SEEING_BYTES)

    def partners(self) -> list[Sets]:
        """For each set, the earlier ones with which it makes a linked pair that eliminates
        something. The list is empty if there is no such pair."""
        found = ctypes.create_string_buffer(self.count * _SETS_BYTES)
        if not lib.ninefold_set_pairs(self._table, self.count, found):
            return []
        view = memoryview(found)
        return [_read(view, start) for start in range(0, len(view), _SETS_BYTES)]

    def chain_lengths(self, longest: int) -> dict[Candidate, int]:
        """The candidates that rob both ends of a chain of at most `longest` sets, each with the
        length of its shortest. Such a chain may still pass through one set twice."""
        lengths = ctypes.create_string_buffer(729)
        if not lib.ninefold_chain_lengths(self._table, longest, _rounds(longest), lengths):
            return {}
        return {target: length for target, length in enumerate(lengths.raw) if length}

    def losses(self, target: Candidate, count: int) -> list[list[Sets]]:
        """What follows from `target`, as `losses[round][digit]`: the sets that have lost the digit
        by then. In round 0 they are the sets that it robs; each round follows one more link."""
        if not 0 <= target < 729:
            raise ValueError(f"there is no candidate {target}")
        rounds = _rounds(count)
        lib.ninefold_follow_sets(self._table, target, count, False, rounds)
        view = memoryview(rounds)
        return [
            [0, *[_read(view, at) for at in range(start, start + _LOSSES_BYTES, _SETS_BYTES)]]
            for start in range(_LOSSES_BYTES, len(view), _LOSSES_BYTES)
        ]

    def emptied_cells(self, direct: bool) -> list[tuple[Candidate, Cell]]:
        """Each candidate with each other cell that the sets it robs would leave without a digit.
        With `direct`, the candidate also takes its own digit from the cells that it sees."""
        found = _EMPTIED.collect(lib.ninefold_emptied_cells, self._packed, self._table, direct)
        return [divmod(code, 81) for (code,) in found]


def _rounds(count: int) -> "ctypes.Array[ctypes.c_char]":
    if count < 1:
        raise ValueError(f"cannot follow {count} rounds")
    return ctypes.create_string_buffer((count + 1) * _LOSSES_BYTES)


def _read(view: memoryview, start: int, size: int = _SETS_BYTES) -> int:
    return int.from_bytes(view[start : start + size], "little")
