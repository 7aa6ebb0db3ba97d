"""Which technique a player's own move deserves credit for."""

from enum import StrEnum
from typing import NamedTuple

from ninefold.coach import lines
from ninefold.coach.lines import Goal, Line
from ninefold.coach.moves import Move, corrected
from ninefold.grid.position import Position
from ninefold.grid.sets import Candidate, members
from ninefold.solver.path import SINGLES, deductions
from ninefold.solver.profile import Profile
from ninefold.techniques.catalogue import Level, Technique

MOST_STALLS = 20
"""Steps other than singles that are followed before a move counts as a guess."""
MOST_DIGITS_AHEAD = 3
"""A move that rests on more digits than this, none of them written in yet, is a guess."""
MOST_HARD_STEPS = 5
"""And so is one that rests on more unwritten steps than this from the Hard level up."""


class Kind(StrEnum):
    EARNED = "earned"
    GUESS = "guess"  # right, but nothing within reach justifies it
    WRONG = "wrong"
    IDLE = "idle"  # it only strikes what the digits on the board rule out


class Credit(NamedTuple):
    kind: Kind
    technique: Technique | None = None


def credit(pos: Position, move: Move, solution: Position, profile: Profile) -> Credit:
    """The easiest technique that justifies a move; of one in several cells, all of it."""
    if move.is_wrong(solution):
        return Credit(Kind.WRONG)
    pos = corrected(pos, solution)
    parts = members((move.placements | move.eliminations) & pos.marks)
    earned = []
    for part in parts:
        if not (technique := _justified_by(pos, part, bool(move.placements >> part & 1), profile)):
            return Credit(Kind.GUESS)
        earned.append(technique)
    return Credit(Kind.EARNED, max(earned, key=profile.order_of)) if parts else Credit(Kind.IDLE)


def is_use_of(technique: Technique, pos: Position, move: Move, solution: Position) -> bool:
    """Does a move draw a conclusion of the technique, or place a digit that one leaves single?"""
    if move.is_wrong(solution):
        return False
    pos = corrected(pos, solution)
    placed = [lines.settled(candidate) for candidate in members(move.placements)]
    goals = [goal for goal in placed if not goal(pos)]  # a single needed no technique
    return any(
        step.finding.placements & move.placements
        or step.finding.eliminations & move.eliminations
        or any(goal(step.after()) for goal in goals)
        for step in deductions(technique, pos)
    )


def _justified_by(
    pos: Position, candidate: Candidate, placed: bool, profile: Profile
) -> Technique | None:
    if placed and (single := lines.single_for(pos, candidate)):
        return single.technique
    goal = lines.settled(candidate) if placed else lines.struck(candidate)
    profile = profile.without(t for t in profile.techniques if t.id == "nested-forcing-net")
    line = _line(pos, goal, profile)
    if not line:
        # The solver plays singles first, but a player may reason from the marks alone.
        line = _line(pos, goal, lines.up_to_level(profile, Level.HARD).without(SINGLES))
    hardest = max((step.technique for step in line), key=profile.order_of, default=None)
    # Steps played on the way can spoil an easier pattern, or go a long way round one.
    # Some chain gives away many a digit, so only a strike is taken as a sign of seeing one.
    within_sight = Level.HARD if placed and not hardest else Level.UNFAIR
    for technique in lines.up_to_level(profile, within_sight).techniques:
        if hardest and profile.order_of(technique) >= profile.order_of(hardest):
            break
        if any(goal(step.after()) for step in deductions(technique, pos)):
            return technique
    return hardest


def _line(pos: Position, goal: Goal, profile: Profile) -> Line:
    """The steps that reach a goal, or none if they are more than anyone keeps in their head."""
    path = lines.path_to(pos, goal, profile, MOST_STALLS)
    line = lines.needed(path, goal) if path else []
    digits_ahead = sum(step.finding.placements.bit_count() for step in line[:-1])
    hard = sum(step.technique.weight.level not in (Level.EASY, Level.MEDIUM) for step in line)
    return line if digits_ahead <= MOST_DIGITS_AHEAD and hard <= MOST_HARD_STEPS else []
