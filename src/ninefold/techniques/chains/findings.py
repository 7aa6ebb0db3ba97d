"""The shapes that a chain can take, and what follows from each."""

from dataclasses import dataclass

from ninefold.grid.position import Position
from ninefold.grid.sets import DIGITS_IN, Candidates, union
from ninefold.kernel.chains import Node
from ninefold.proof.truths import Proof
from ninefold.techniques.als.sets import AlmostLockedSet
from ninefold.techniques.chains.links import (
    Strength,
    ruled_out_by,
    ruled_out_by_either,
    strength,
    truths_of,
)
from ninefold.techniques.finding import Finding


@dataclass(frozen=True, slots=True)
class Chain(Finding):
    """If the first node is false, the second is true, the third false, and so on to the last,
    which is true. So one end is true; if both ends are the same node, that node is."""

    nodes: tuple[Node, ...]

    def strong_links(self, pos: Position) -> list[tuple[Node, Node, Strength]]:
        pairs = zip(self.nodes[::2], self.nodes[1::2], strict=True)
        return [(one, other, strength(pos, one, other)) for one, other in pairs]

    def proof(self, pos: Position) -> Proof:
        return Proof.of(*(truths_of(reason) for _one, _other, reason in self.strong_links(pos)))


@dataclass(frozen=True, slots=True)
class Loop(Chain):
    """A continuous loop: the ends are weakly linked. Cut at any weak link it is still a chain,
    so every weak link has a true end."""


@dataclass(frozen=True, slots=True)
class RemotePair(Chain):
    """Cells with the same two digits, each seeing the next, take those digits in turn."""


def close_loop(pos: Position, nodes: tuple[Node, ...]) -> Loop:
    weak_links = zip(nodes[1::2], nodes[2::2] + nodes[:1], strict=True)
    eliminations = union(ruled_out_by_either(pos, one, other) for one, other in weak_links)
    for one, other in zip(nodes[::2], nodes[1::2], strict=True):
        if one.digit != other.digit:
            eliminations |= locked_out(pos, one, other, strength(pos, one, other))
    return Loop(nodes, eliminations=eliminations)


def locked_out(pos: Position, one: Node, other: Node, reason: Strength) -> Candidates:
    """A set in a loop goes without one of its two linking digits, so it holds all the rest."""
    if not isinstance(reason, AlmostLockedSet):
        return 0
    return union(
        ruled_out_by(pos, Node(digit, pos.places[digit] & reason.cells))
        for digit in DIGITS_IN[reason.digits]
        if digit not in (one.digit, other.digit)
    )
