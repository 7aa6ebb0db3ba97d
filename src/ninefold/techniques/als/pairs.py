"""ALS-XZ: two almost locked sets that cannot both hold a digit.

    {z ... x} - {x ... z}

Every x of one set sees every x of the other. So one of the sets goes without x, and must then
hold its z. Whatever sees every z in both is not z.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from ninefold.grid.position import Position
from ninefold.grid.sets import DIGITS_IN, Digits, members, set_of
from ninefold.proof.truths import Proof, cell_truths
from ninefold.techniques.als.sets import (
    AlmostLockedSet,
    admit_missing_sets,
    robbing_all,
    set_at,
    set_table,
)
from ninefold.techniques.finding import Finding, distinct


@dataclass(frozen=True, slots=True)
class LinkedPair(Finding):
    a: AlmostLockedSet
    b: AlmostLockedSet
    links: Digits  # the restricted commons: two if the sets are doubly linked

    def proof(self, pos: Position) -> Proof:
        return Proof.of(cell_truths(self.a.cells), cell_truths(self.b.cells))


def als_xzs(pos: Position) -> Iterator[LinkedPair]:
    """At most one of two sets holds their restricted common x, so the other is locked: any
    further digit z that they share is in one of them.

    With two restricted commons each set goes without one, so both are locked.
    """
    yield from distinct(_linked_pair(pos, a, b) for a, b in _pairs(pos))
    admit_missing_sets(pos)


def _pairs(pos: Position) -> Iterator[tuple[int, int]]:
    """Smallest first, but overlapping sets last. Those are sound too: a cell does not see
    itself, so a restricted common is never in the overlap."""
    table = set_table(pos)
    overlapping = []
    for b, partners in enumerate(table.partners()):
        for a in members(partners):
            if table.place(a)[0] & table.place(b)[0]:
                overlapping.append((a, b))
            else:
                yield a, b
    yield from overlapping


def _linked_pair(pos: Position, a: int, b: int) -> LinkedPair:
    table = set_table(pos)
    set_a, set_b = set_at(pos, a), set_at(pos, b)
    common = set_a.digits & set_b.digits
    links = set_of(digit for digit in DIGITS_IN[common] if table.linked(a, digit) >> b & 1)
    if links.bit_count() == 1:
        eliminations = robbing_all(pos, (a, b), common ^ links)
    else:
        eliminations = robbing_all(pos, (a, b), links)
        eliminations |= robbing_all(pos, (a,), set_a.digits ^ links)
        eliminations |= robbing_all(pos, (b,), set_b.digits ^ links)
    return LinkedPair(set_a, set_b, links, eliminations=eliminations)
