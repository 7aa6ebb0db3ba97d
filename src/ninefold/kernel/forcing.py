"""Follows assumptions through the moves that they force.

In a *chain* each move rests on the one before alone, so only a truth that starts with two options
can force one. A *net* remembers all that it has struck, so any truth can. A move costs 1 plus
what it rests on, and the cheapest is made first, which keeps every argument short. A net also
makes a pass over each constraint that has lost a candidate, and over their derived sums.
"""

import ctypes
from array import array
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from ninefold.grid.position import Position
from ninefold.grid.rules import MOST_HOUSES
from ninefold.grid.sets import LARGEST_SIZE, MOST_CELLS, Candidate, Candidates, set_of
from ninefold.kernel.builds import WIDE
from ninefold.kernel.library import kernel_for, packed_with_sums

NONE, ASSUMED, PRIOR, BY_CLUE = -1, -2, -3, -4

FIRST_CLUE = _TRUTHS = MOST_CELLS + LARGEST_SIZE * MOST_HOUSES
ANY_ENDING = b"\1" * _TRUTHS
"""For each truth, whether leaving it with no option ends the search."""
NO_ENDING = bytes(_TRUTHS)


class Trail(NamedTuple):
    struck_by: Sequence[int]
    """For each candidate, the true one that rules it out; or NONE, or PRIOR; or BY_CLUE less
    the place in `terms_in_nets` of the constraint that does."""
    forced_by: Sequence[int]
    """For each candidate, the truth that forces it; or NONE, or ASSUMED."""
    broken: int
    """The truth left with no option, or FIRST_CLUE plus a constraint's place, or NONE."""
    struck_at: Sequence[int]
    """Where there are constraints: for each candidate, the moment when it was struck."""
    broken_at: int
    buffer: "ctypes.Array[ctypes.c_int16]"


def follow(
    pos: Position,
    assumed: Iterable[Candidate],
    net: bool,
    endings: bytes = ANY_ENDING,
    prior: Mapping[Candidate, int] | None = None,
) -> Trail:
    """`prior` has candidates already known to be false, each with the cost of relying on that."""
    premises = dict.fromkeys(assumed, 0) | dict(prior or {})
    if set_of(premises) & ~pos.marks:
        raise ValueError("only candidates of the position can be assumed or struck")
    pairs = array("I", chain.from_iterable(premises.items())).tobytes()
    (lib, position), room = (
        packed_with_sums(pos),
        MOST_CELLS * kernel_for(pos.rules).build.most_digits,
    )
    buffer = (ctypes.c_int16 * (3 * room + 2))()
    endings = endings.ljust(_TRUTHS, b"\0")
    broken = lib.ninefold_follow(position, net, endings, pairs, len(premises), buffer)
    fields = memoryview(buffer).cast("B").cast("h")
    return Trail(fields[:room], fields[room:], broken, fields[2 * room :], fields[-1], buffer)


def reached_by(
    pos: Position, assumed: Iterable[Candidate], prior: Mapping[Candidate, int]
) -> Position:
    """Where a net ends that breaks nothing."""
    (lib, position), width = packed_with_sums(pos), WIDE * pos.rules.size
    found = ctypes.create_string_buffer(width + len(pos.values))
    lib.ninefold_reached(position, follow(pos, assumed, True, prior=prior).buffer, found)
    raw = found.raw
    return Position(pos.rules, raw[width:], int.from_bytes(raw[:width], "little"), pos.givens)


def needed_by_pass(
    pos: Position, trail: Trail, clue: int, moment: int, targets: Candidates
) -> Candidates:
    """Few of the candidates struck before a moment, without which a constraint rules out the
    targets. With no targets, it is left with no filling."""
    (lib, position), width = packed_with_sums(pos), WIDE * pos.rules.size
    found = ctypes.create_string_buffer(width)
    lib.ninefold_needed(
        position, trail.buffer, clue, moment, targets.to_bytes(width, "little"), found
    )
    return int.from_bytes(found.raw, "little")


def refutable(pos: Position, net: bool, endings: bytes = ANY_ENDING) -> dict[Candidate, int]:
    """The candidates that break a truth if assumed, with the cost of showing it, cheapest first."""
    lib, position = packed_with_sums(pos)
    found = (ctypes.c_uint32 * (len(pos.values) * pos.rules.size))()
    count = lib.ninefold_refutable(position, net, endings.ljust(_TRUTHS, b"\0"), found)
    return {entry & 4095: entry >> 12 for entry in sorted(found[:count])}


def reaches(pos: Position) -> Sequence[int]:
    """For each candidate, how many others a net from it strikes before anything breaks."""
    lib, position = packed_with_sums(pos)
    found = (ctypes.c_uint16 * (MOST_CELLS * pos.rules.size))()
    lib.ninefold_reaches(position, ANY_ENDING, found)
    return found[:]
