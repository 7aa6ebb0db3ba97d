"""Rating: the sum of the scores along the solve path."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from ninefold.grid.position import Position
from ninefold.grid.rules import Rules
from ninefold.kernel.singles import Run
from ninefold.solver.bands import Band
from ninefold.solver.path import SINGLES, Deducer, Deduction
from ninefold.solver.profile import DEFAULT, Profile
from ninefold.techniques.catalogue import Level, Technique


class Tally:
    """The steps of a solve so far, counted."""

    def __init__(self, profile: Profile, rules: Rules) -> None:
        self._cells = len(rules.cells)
        self.profile = profile
        self.uses: dict[Technique, int] = {}
        self.score = 0
        self._by_level: dict[Level, int] = {}

    def add(self, technique: Technique, times: int = 1) -> None:
        _order, level, score, _enabled = self.profile.weights[technique]
        self.uses[technique] = self.uses.get(technique, 0) + times
        self._by_level[level] = self._by_level.get(level, 0) + times
        self.score += score * times

    @property
    def band(self) -> Band:
        return self.profile.scale.band(self.score, self._by_level, self._cells)

    @property
    def in_order(self) -> Mapping[Technique, int]:
        return {t: self.uses[t] for t in sorted(self.uses, key=self.profile.order_of)}

    @property
    def hardest(self) -> Technique | None:
        """The technique used that comes last in the solve order."""
        return max(self.uses, key=self.profile.order_of, default=None)


class Rated(NamedTuple):
    solved: bool  # if not, the solver was stuck or went past the ceiling
    tally: Tally
    deductions: list[Deduction]  # unproved, and without the singles that the kernel played
    out_of_budget: list[Technique]


def rate(pos: Position, profile: Profile = DEFAULT, ceiling: Band | None = None) -> Rated:
    """Follow the solve path of a position that has one solution, giving up past `ceiling`."""
    deducer = Deducer(_within(profile, ceiling, len(pos.values)) if ceiling else profile)
    tally, empty = Tally(profile, pos.rules), pos.values.count(0)
    deductions: list[Deduction] = []
    for move in deducer.moves(pos):
        if isinstance(move, Run):
            for kind, count in enumerate(move.counts):
                if count:
                    tally.add(SINGLES[kind], count)
                    empty -= count
        else:
            tally.add(move.technique)
            deductions.append(move)
            empty -= move.finding.placements.bit_count()
        if ceiling is not None and tally.band > ceiling:
            return Rated(False, tally, deductions, deducer.out_of_budget)
    return Rated(not empty, tally, deductions, deducer.out_of_budget)


@lru_cache(maxsize=64)
def _within(profile: Profile, ceiling: Band, cells: int) -> Profile:
    """Drop the last stages, as long as a step from them would go past the ceiling."""

    def fits(technique: Technique) -> bool:
        weight = profile.weights[technique]
        return profile.scale.band(weight.score, {weight.level: 1}, cells) <= ceiling

    too_hard = takewhile(lambda stage: not any(map(fits, stage)), reversed(profile.stages))
    return profile.without(technique for stage in too_hard for technique in stage)
