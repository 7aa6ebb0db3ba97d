"""Chooses the build of the kernel that suits the rules, and packs them and positions for it."""

import ctypes
import struct
from typing import NamedTuple

from ninefold.grid.caching import remembered
from ninefold.grid.position import Position
from ninefold.grid.rules import Rules
from ninefold.grid.sets import Candidates
from ninefold.grid.sums import Terms, added_up, constraint_term, derived_sums
from ninefold.kernel.builds import CLASSIC_BUILD, GENERAL_BUILD, WIDE, Build
from ninefold.kernel.graphs import NO_CLUES, Clues, packed_clues
from ninefold.kernel.loading import classic_lib, load

_PAIRING = struct.Struct("19I")
_MOST_DERIVED = 500


class Kernel(NamedTuple):
    """A build, with the tables of some rules."""

    lib: ctypes.CDLL
    build: Build
    tables: "ctypes.Array[ctypes.c_char] | None" = None
    address: bytes = bytes(8)  # of the tables
    pairings: bytes = b""  # which the tables point at, as they do at the clues
    clues: Clues = NO_CLUES


@remembered
def kernel_for(rules: Rules) -> Kernel:
    if rules.is_classic:
        return Kernel(classic_lib, CLASSIC_BUILD)
    return _compiled(rules, packed_clues(rules, rules.constraints))


@remembered
def terms_in_nets(rules: Rules) -> list[Terms]:
    """The rules' constraints, and then the sums that follow from them."""
    stated = map(constraint_term, range(len(rules.constraints)))
    return [*stated, *derived_sums(rules)[:_MOST_DERIVED]] if rules.constraints else []


@remembered
def kernel_with_sums(rules: Rules) -> Kernel:
    """With all of `terms_in_nets`, which take longer to derive than most puzzles do to count."""
    if not (derived := terms_in_nets(rules)[len(rules.constraints) :]):
        return kernel_for(rules)
    sums = (added_up(rules, terms) for terms in derived)
    return _compiled(rules, packed_clues(rules, (*rules.constraints, *sums)))


def _compiled(rules: Rules, clues: Clues) -> Kernel:
    lib = load(GENERAL_BUILD)
    tables = ctypes.create_string_buffer(lib.ninefold_rules_space())
    groups = [*rules.house, *(cells for cells, _label in rules.small_groups)]
    pairings = [
        _PAIRING.pack(cell, other, *bans, *[0] * (GENERAL_BUILD.most_digits - rules.size))
        for cell, paired in sorted(rules.bans.items())
        for other, bans in paired
    ]
    address = ctypes.addressof(tables).to_bytes(8, "little")
    kernel = Kernel(lib, GENERAL_BUILD, tables, address, b"".join(pairings), clues)
    lib.ninefold_compile_rules(
        *(tables, rules.size, len(rules.regions), len(rules.houses), wide(*groups), len(groups)),
        *(rules.starting.to_bytes(WIDE * rules.size, "little"), kernel.pairings, len(pairings)),
        *(clues.records, len(clues.graphs), len(rules.constraints)),
    )
    return kernel


def wide(*sets: int) -> bytes:
    return b"".join([one.to_bytes(WIDE, "little") for one in sets])


@remembered
def packed(pos: Position) -> tuple[ctypes.CDLL, bytes]:
    """The build to call, and the position as it reads one."""
    kernel = kernel_for(pos.rules)
    return kernel.lib, _packed(pos, kernel, pos.marks)


def packed_loosely(pos: Position, kernel: Kernel) -> bytes:
    """For the functions that strike what the filled cells rule out, far faster than Python."""
    return _packed(pos, kernel, pos.unstruck)


def packed_classic(pos: Position) -> bytes:
    """For the functions that only the classic build has."""
    if not pos.rules.is_classic:
        raise ValueError("the position must be classic")
    return packed(pos)[1]


@remembered
def packed_with_sums(pos: Position) -> tuple[ctypes.CDLL, bytes]:
    kernel = kernel_with_sums(pos.rules)
    return kernel.lib, _packed(pos, kernel, pos.marks)


def _packed(pos: Position, kernel: Kernel, marks: Candidates) -> bytes:
    """Where the rules' tables are, each digit's places, and the values."""
    return kernel.address + marks.to_bytes(WIDE * pos.rules.size, "little") + pos.values
