"""Each kind of chain: the links that it may use, and how its conclusion is drawn.

A finder lists the shortest chain to each conclusion. With `greedy` it gives only the one that
eliminates most, which brings ratings close to HoDoKu's.
"""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import TypeAlias

from ninefold.grid.position import Position
from ninefold.grid.sets import DIGITS_IN, Cell, cells_of, digits_in, first, members, union
from ninefold.kernel.chains import (
    GROUPS,
    LOOPS,
    MOST_ELIMINATIONS,
    MOST_NODES,
    ONE_PAIR,
    ONE_TARGET,
    RETURN_ELIMINATES,
    RETURN_PROVES,
    SETS,
    SHORTEST_ONLY,
    SINGLE_ENDS,
    STRONG_IN_CELLS,
    STRONG_IN_HOUSES,
    WEAK_IN_CELLS,
    Node,
    Route,
    best_chains,
)
from ninefold.kernel.templates import doomed_by_digit
from ninefold.techniques.als.sets import admit_missing_sets, set_table
from ninefold.techniques.chains.findings import Chain, RemotePair, close_loop
from ninefold.techniques.chains.links import ruled_out_by_either, weakly_linked
from ninefold.techniques.finding import Finding

Conclude: TypeAlias = Callable[[Position, Node, tuple[Node, ...]], Chain]
"""Makes a finding from a candidate and the nodes of the chain that decides it."""


_EVERY_LINK = STRONG_IN_CELLS | STRONG_IN_HOUSES | WEAK_IN_CELLS
_X_CYCLE = STRONG_IN_HOUSES | LOOPS | RETURN_PROVES
_NICE_LOOP = _EVERY_LINK | LOOPS | RETURN_PROVES | ONE_TARGET
_AIC = _EVERY_LINK | LOOPS


_ANY_LENGTH = range(4, MOST_NODES + 1)
_GREEDY_MOST_NODES = 20  # in X-Chains and XY-Chains: the limit in HoDoKu's default settings


def x_chains(pos: Position, greedy: bool = False) -> Iterator[Chain]:
    """A chain on one digit, which is at one end or the other."""
    return _chains(pos, STRONG_IN_HOUSES, _open_chain, greedy, _lengths(4, greedy))


def xy_chains(pos: Position, greedy: bool = False) -> Iterator[Chain]:
    """Three or more cells of two digits, each forcing the next, with one digit at both ends."""
    return _chains(pos, STRONG_IN_CELLS, _open_chain, greedy, _lengths(6, greedy))


def _open_chain(pos: Position, target: Node, nodes: tuple[Node, ...]) -> Chain:
    return Chain(nodes, eliminations=ruled_out_by_either(pos, nodes[0], nodes[-1]))


def remote_pairs(pos: Position, greedy: bool = False) -> Iterator[Chain]:
    """Four or more cells with the same two digits: an odd number of steps apart, two cells hold
    both digits between them."""
    if not _may_have_remote_pair(pos):
        return iter(())
    return _chains(pos, STRONG_IN_CELLS | ONE_PAIR, _remote_pair, greedy, _lengths(8, greedy))


def _may_have_remote_pair(pos: Position) -> bool:
    """Four cells have one pair, and two of them each see two others, as a chain's middle must."""
    pairs = sorted([digits for digits in pos.candidates if digits.bit_count() == 2])
    for digits in {one for one, later in zip(pairs, pairs[3:], strict=False) if one == later}:
        x, y = DIGITS_IN[digits]
        cells = pos.places[x] & pos.places[y] & pos.bivalue
        if sum((pos.rules.peers[cell] & cells).bit_count() > 1 for cell in members(cells)) > 1:
            return True
    return False


def _remote_pair(pos: Position, target: Node, nodes: tuple[Node, ...]) -> Chain:
    """Any two cells that are three, five or more steps apart hold both digits between them."""
    peers = [pos.rules.peers[first(node.cells)] for node in nodes[::2]]
    targets = union(one & other for at, one in enumerate(peers) for other in peers[at + 3 :: 2])
    eliminations = pos.marks & digits_in(1 << nodes[0].digit | 1 << nodes[1].digit, targets)
    return RemotePair(nodes, eliminations=eliminations)


def aics(pos: Position, greedy: bool = False) -> Iterator[Chain]:
    """An alternating inference chain on any digits: whatever conflicts with both ends is false."""
    return _chains(pos, _AIC, _chain_or_loop, greedy)


def _chain_or_loop(pos: Position, target: Node, nodes: tuple[Node, ...]) -> Chain:
    if weakly_linked(pos, nodes[0], nodes[-1]):
        return close_loop(pos, nodes)
    return _open_chain(pos, target, nodes)


def x_cycles(pos: Position, greedy: bool = False) -> Iterator[Chain]:
    """A loop on one digit. It is continuous, or two weak links meet at a false candidate, or two
    strong links meet at a true one."""
    return _chains(pos, _X_CYCLE, _x_cycle, greedy)


def _x_cycle(pos: Position, target: Node, nodes: tuple[Node, ...]) -> Chain:
    if nodes[0] == nodes[-1]:
        return Chain(nodes, placements=target.candidates)
    return _chain_or_loop(pos, target, nodes)


def nice_loops(pos: Position, greedy: bool = False) -> Iterator[Chain]:
    """A loop on any digits. Where it breaks at a false candidate, so does any other that could
    stand in its place; but HoDoKu takes a step for each."""
    return _chains(pos, _NICE_LOOP, _one_target if greedy else _nice_loop, greedy)


def _nice_loop(pos: Position, target: Node, nodes: tuple[Node, ...]) -> Chain:
    if nodes[0] == nodes[-1]:
        others = digits_in(pos.rules.all_digits ^ 1 << target.digit, target.cells)
        return Chain(nodes, eliminations=pos.marks & others)
    return _chain_or_loop(pos, target, nodes)


def _one_target(pos: Position, target: Node, nodes: tuple[Node, ...]) -> Chain:
    if nodes[0] == nodes[-1] or weakly_linked(pos, nodes[0], nodes[-1]):
        return _nice_loop(pos, target, nodes)
    return Chain(nodes, eliminations=target.candidates)


def grouped_x_cycles(pos: Position, greedy: bool = False) -> Iterator[Chain]:
    """An X-Cycle in which a digit's places where a box crosses a line act as one node."""
    return _chains(pos, _X_CYCLE | GROUPS, _x_cycle, greedy)


def grouped_nice_loops(pos: Position, greedy: bool = False) -> Iterator[Chain]:
    """A Nice Loop through at least one group."""
    return _chains(pos, _NICE_LOOP | GROUPS, _one_target if greedy else _nice_loop, greedy)


def grouped_aics(pos: Position, greedy: bool = False) -> Iterator[Chain]:
    """An AIC through at least one group. HoDoKu's never end on one."""
    return _chains(pos, _AIC | GROUPS | (SINGLE_ENDS if greedy else 0), _chain_or_loop, greedy)


def als_aics(pos: Position, greedy: bool = False) -> Iterator[Chain]:
    """An AIC through almost locked sets: one that loses a digit must hold each of the others."""
    yield from _chains(pos, _AIC | GROUPS | SETS | RETURN_ELIMINATES, _chain_or_loop, greedy)
    admit_missing_sets(pos)


def _lengths(fewest_nodes: int, greedy: bool) -> range:
    return range(fewest_nodes, (_GREEDY_MOST_NODES if greedy else MOST_NODES) + 1)


def _chains(
    pos: Position,
    options: int,
    conclude: Conclude,
    greedy: bool,
    lengths: range = _ANY_LENGTH,
) -> Iterator[Chain]:
    if not options & STRONG_IN_CELLS and not doomed_by_digit(pos):
        return iter(())  # a chain on one digit can only remove what fits no template of it
    search = _most_eliminations if greedy else _shortest_first
    return search(pos, options, conclude, lengths)


def _shortest_first(
    pos: Position, options: int, conclude: Conclude, lengths: range
) -> Iterator[Chain]:
    """Leaves out the chains that add nothing to what earlier ones have concluded."""
    decided = 0
    for extent in (SHORTEST_ONLY, 0):  # a hint needs only the first search, which is far quicker
        for target, nodes, _gain in _routes(pos, options | extent, lengths):
            if target.candidates & decided:
                continue
            chain = conclude(pos, target, nodes)
            if (conclusions := chain.placements | chain.eliminations) & ~decided:
                yield chain
            decided |= conclusions | target.candidates
        if not decided:
            return


def _most_eliminations(
    pos: Position, options: int, conclude: Conclude, lengths: range
) -> Iterator[Chain]:
    routes = _routes(pos, options | MOST_ELIMINATIONS, lengths)
    for _gain, tied in groupby(routes, key=lambda route: route.gain):
        yield min((conclude(pos, route.target, route.nodes) for route in tied), key=greedy_rank)
        return


def greedy_rank(finding: Finding) -> tuple[int, list[Cell]]:
    """The most eliminations; of equals, the one that a reader of the board comes to first."""
    return -finding.eliminations.bit_count(), members(cells_of(finding.eliminations))


def _routes(pos: Position, options: int, lengths: range) -> Iterator[Route]:
    return best_chains(pos, options, lengths, set_table(pos) if options & SETS else None)
