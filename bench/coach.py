"""Hints and crediting in Chromium. Times are the clock's, so use a quiet machine."""

from collections.abc import Iterator
from statistics import median, quantiles

import ninefold
from bench.chromium import measure
from bench.figures import Figure
from bench.setup import Setup
from ninefold.generator.classics import CLASSICS
from ninefold.grid.position import Position
from ninefold.service.coaching.lessons import HintRequest
from ninefold.service.shapes import position_data
from ninefold.solver.path import Deducer
from ninefold.solver.profile import DEFAULT

FRAME_MS = 1000 / 60


def _requests(puzzle: str) -> Iterator[HintRequest]:
    """One for each position of the solve."""
    for step in Deducer(DEFAULT).path(Position.from_line(puzzle)):
        position = position_data(step.position)
        yield HintRequest(position=position, marked=True, uniqueness=True, practising=None)


def hints(setup: Setup) -> Iterator[Figure]:
    puzzles = setup.puzzles("hard-rated.tsv")
    times = measure("hints", requests=[one for puzzle in puzzles for one in _requests(puzzle)])
    name = f"A hint at {len(times):,} positions of hard-rated"
    yield Figure(f"{name}: median", median(times), "ms", at_most=100)
    yield Figure(f"{name}: 99th percentile", quantiles(times, n=100)[-1], "ms", at_most=1000)


def crediting(setup: Setup) -> Iterator[Figure]:
    """A key that loses less than a frame to crediting cannot be seen to be late."""
    escargot = next(classic for classic in CLASSICS if classic.name == "AI Escargot")
    solution = ninefold.count(escargot.line).solution
    waits = measure("crediting", runs=setup.scaled(5, least=2), solution=solution)
    idle, busy = waits["idle"], waits["credit"]
    yield Figure(f"Key to paint with the worker idle, median of {len(idle)}", median(idle), "ms")
    name = f"Key to paint while it credits, median of {len(busy)}"
    yield Figure(name, median(busy), "ms", at_most=median(idle) + FRAME_MS)


MEASUREMENTS = (hints, crediting)
