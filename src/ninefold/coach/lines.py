"""Lines of play: the steps that a conclusion rests on, and no others.

A proof lists its truths, so a step depends on exactly those earlier steps that took an option
out of one of them. Following that backwards cuts a solve path down to what matters.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TypeAlias

from ninefold.errors import OutOfBudgetError
from ninefold.grid.houses import HOUSES_OF
from ninefold.grid.position import Position
from ninefold.grid.sets import Candidate, Candidates, cell_of, digit_of, union
from ninefold.proof.truths import OPTIONS, Truth, cell_truth, cell_truths, house_truths
from ninefold.solver.path import SINGLES, Deducer, Deduction
from ninefold.solver.profile import Profile
from ninefold.techniques.catalogue import Level, Technique

Line: TypeAlias = list[Deduction]
Goal: TypeAlias = Callable[[Position], Candidates]
"""Of a position that reaches the goal, the candidates whose absence does it; otherwise none."""

MOST_FINDINGS = 300
"""How many of one technique's findings are looked through for a particular one."""


def struck(candidate: Candidate) -> Goal:
    return lambda pos: 1 << candidate & ~pos.marks


def settled(candidate: Candidate) -> Goal:
    """It is placed, or is a single."""
    bit = 1 << candidate
    truths = [OPTIONS[truth] for truth in truths_with(candidate)]

    def rivals(pos: Position) -> Candidates:
        alone = (options ^ bit for options in truths if options & pos.marks == bit)
        return bit & ~pos.marks or next(alone, 0)

    return rivals


def truths_with(candidate: Candidate) -> list[Truth]:
    cell = cell_of(candidate)
    return [cell_truth(cell), *house_truths(digit_of(candidate), HOUSES_OF[cell])]


def up_to_level(profile: Profile, hardest: Level) -> Profile:
    allowed = list(Level)[: list(Level).index(hardest) + 1]
    return profile.without(t for t in profile.techniques if t.weight.level not in allowed)


def findings(technique: Technique, pos: Position) -> Iterator[Deduction]:
    try:
        for finding in islice(technique.find(pos), MOST_FINDINGS):
            yield Deduction(technique, finding, pos)
    except OutOfBudgetError:
        return


def single_for(pos: Position, candidate: Candidate) -> Deduction | None:
    """The easiest single that places a candidate."""
    singles = (one for technique in SINGLES for one in findings(technique, pos))
    return next((one for one in singles if one.finding.placements == 1 << candidate), None)


def path_to(pos: Position, goal: Goal, profile: Profile, most_stalls: int) -> Line | None:
    """The solve path as far as a goal, if that takes few enough steps other than singles."""
    path: Line = []
    steps = Deducer(profile).path(pos)
    while not goal(pos):
        if not most_stalls or not (step := next(steps, None)):
            return None
        most_stalls -= step.technique not in SINGLES
        path.append(step)
        pos = step.after()
    return path


def needed(path: Line, goal: Goal) -> Line:
    """Those steps of a path that its reaching the goal rests on."""
    wanted = goal(path[-1].after()) if path else 0
    kept = []
    for step in reversed(path):
        if wanted & step.position.marks & ~step.after().marks:
            kept.append(step)
            wanted |= relies_on(step)
    return kept[::-1]


def relies_on(step: Deduction) -> Candidates:
    """The candidates that must be gone for the step's proof to hold."""
    proof = step.finding.proof(step.position)
    truths = (*proof.truths, *cell_truths(proof.deadly))
    return union(OPTIONS[truth] for truth in truths) & ~step.position.marks


def replayed(pos: Position, line: Iterable[Deduction]) -> Line | None:
    """A line's steps found again with nothing else played between them, if they can be."""
    again = []
    for step in line:
        if not (same := step if step.position == pos else _found_again(step, pos)):
            return None
        again.append(same)
        pos = same.after()
    return again


def _found_again(step: Deduction, pos: Position) -> Deduction | None:
    placements, eliminations = step.finding.placements, step.finding.eliminations & pos.marks
    if step.technique in SINGLES:
        return single_for(pos, placements.bit_length() - 1)
    return next(
        (
            other
            for other in findings(step.technique, pos)
            if not placements & ~other.finding.placements
            and not eliminations & ~other.finding.eliminations
        ),
        None,
    )
