"""Forced moves, trimmed to those that an argument needs.

A true candidate strikes all that conflict with it, and a truth that is left with one option forces
that one. In a net, a constraint that has lost candidates strikes those that no filling has left.
The kernel plays this out and leaves a *trail* of what struck or forced each candidate.
"""

from typing import NamedTuple

from ninefold.grid.position import Position
from ninefold.grid.sets import Candidate, Candidates, members, set_of
from ninefold.kernel.forcing import ASSUMED, BY_CLUE, FIRST_CLUE, PRIOR, Trail, needed_by_pass
from ninefold.kernel.library import terms_in_nets
from ninefold.proof.truths import Truth, clue_truth, truth_options


class Move(NamedTuple):
    """A candidate that must be true, because it is the last option of a truth."""

    candidate: Candidate
    truth: Truth


class Trim(NamedTuple):
    """Candidates that a constraint rules out, once those that it rests on are false."""

    struck: Candidates
    truth: Truth
    rests_on: Candidates


class Reasons(NamedTuple):
    moves: tuple[Move | Trim, ...]  # each after those that it rests on
    prior: Candidates  # those known beforehand to be false that the moves rely on


def reasons_against(pos: Position, trail: Trail, struck: Candidates) -> Reasons:
    """Walk a trail backwards from candidates that it strikes, keeping only what led there."""
    moves: dict[Candidate, Move] = {}
    trims: dict[int, Trim] = {}  # by their moments
    made_at: list[int] = []  # each move's moment
    options, marks, prior = truth_options(pos.rules), pos.marks, 0

    def account_for(candidates: Candidates) -> None:
        nonlocal prior
        for candidate in members(candidates):
            striker = trail.struck_by[candidate]
            if striker == PRIOR:
                prior |= 1 << candidate
            elif striker <= BY_CLUE:
                earlier = trims.get(moment := trail.struck_at[candidate], Trim(0, 0, 0))
                if not earlier.struck >> candidate & 1:
                    struck, truth, rests_on = _trim(pos, trail, candidate, candidates)
                    trims[moment] = Trim(
                        earlier.struck | struck, truth, earlier.rests_on | rests_on
                    )
                    account_for(rests_on)
            elif striker not in moves and (truth := trail.forced_by[striker]) != ASSUMED:
                account_for(options[truth] & marks ^ 1 << striker)
                moves[striker] = Move(striker, truth)
                made_at.append(trail.struck_at[candidate])

    account_for(struck)
    if not trims:
        return Reasons(tuple(moves.values()), prior)
    # One pass may serve several moves, so these are told in the order in which they happened.
    moment_of: dict[Move | Trim, int] = dict(zip(moves.values(), made_at, strict=True))
    moment_of |= {trim: moment for moment, trim in trims.items()}
    return Reasons(tuple(sorted(moment_of, key=moment_of.__getitem__)), prior)


def _trim(pos: Position, trail: Trail, struck: Candidate, wanted: Candidates) -> Trim:
    """The pass that struck a candidate, with any others that are wanted of the same pass."""
    index, moment = BY_CLUE - trail.struck_by[struck], trail.struck_at[struck]
    together = set_of(one for one in members(wanted) if trail.struck_at[one] == moment)
    truth = clue_truth(terms_in_nets(pos.rules)[index])
    return Trim(together, truth, needed_by_pass(pos, trail, index, moment, together))


def breaking(pos: Position, trail: Trail) -> tuple[Truth, Candidates]:
    """The truth that a trail breaks, and the candidates whose loss does that."""
    if (index := trail.broken - FIRST_CLUE) < 0:
        return trail.broken, truth_options(pos.rules)[trail.broken] & pos.marks
    truth = clue_truth(terms_in_nets(pos.rules)[index])
    return truth, needed_by_pass(pos, trail, index, trail.broken_at, 0)
