"""Counting, solving and hinting over a file of variants, for the benchmarks that share them.

The targets for counting are Interactive Sudoku Solver's published times. It is not run here.
"""

import csv
import time
from collections.abc import Iterable, Iterator
from functools import partial
from statistics import median, quantiles
from typing import TypeAlias

import ninefold
from bench.figures import Figure
from bench.setup import Setup, sample
from bench.timing import cpu_seconds, stopped_after
from ninefold.grid.position import Position
from ninefold.techniques.catalogue import CATALOGUE

Rows: TypeAlias = list[dict[str, str]]
_HINTS_IN_A_SOLVE = 20


def rows_of(setup: Setup, name: str, killers: bool | None = None) -> Rows:
    with setup.corpus(f"variants/{name}.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    rows = [row for row in rows if killers in (None, "killer" in row["rules"])]
    return sample(rows, setup.scaled(len(rows), least=2))


def counted(
    name: str, rows: Rows, median_ms: float | None = None, total_s: float | None = None
) -> Iterator[Figure]:
    """From text to answer. Each is counted once, so its rules are new to the engine."""
    times, right = [], 0
    for row in rows:
        started = time.process_time()
        found = ninefold.count(row["puzzle"])
        times.append(time.process_time() - started)
        right += (found.solutions, found.solution) == (1, row["solution"])
    yield Figure(f"{name}: counted right", right, at_least=len(rows))
    yield Figure(f"{name}: median count", 1000 * median(times), "ms", at_most=median_ms)
    yield Figure(f"{name}: all the counts", sum(times), "s", at_most=total_s)


def solved(
    name: str,
    rows: Rows,
    share: float = 1,
    median_s: float | None = None,
    hints_ms: tuple[float, float | None] | None = None,
    most_s: int = 60,
) -> Iterator[Figure]:
    """Each step is checked and put into words, but for the lemmas that it cites.

    `share` of the solves should be finished. The times leave out any that is stopped at `most_s`.
    """
    times, finished, without_trial = [], 0, 0
    hints: list[float] = []
    for row in rows:
        started, solution = time.process_time(), None
        with stopped_after(most_s):
            solution = ninefold.solve(row["puzzle"])
        if solution is None:
            continue
        is_finished = _worded(solution.steps) and solution.grid == row["solution"]
        times.append(time.process_time() - started)
        finished += is_finished
        has_trial = any(CATALOGUE[used].tries_assumptions for used in solution.techniques)
        without_trial += is_finished and not has_trial
        if hints_ms:
            hints += _hint_times(
                x.before._position for x in sample(solution.steps, _HINTS_IN_A_SOLVE)
            )
    yield Figure(
        f"{name}: finished with proofs", finished, at_least=round(share * len(rows)) or None
    )
    yield Figure(f"{name}: of those, with no contradiction or net", without_trial)
    yield Figure(f"{name}: stopped after {most_s} s", len(rows) - len(times))
    if not times:
        return
    yield Figure(f"{name}: median solve", median(times), "s", at_most=median_s)
    yield Figure(f"{name}: slowest solve", max(times), "s")
    if hints_ms:
        name, (usual, rare) = f"{name}: a hint at {len(hints):,} positions", hints_ms
        yield Figure(f"{name}, median", median(hints), "ms", at_most=usual)
        yield Figure(f"{name}, 99th percentile", quantiles(hints, n=100)[-1], "ms", at_most=rare)


def _worded(steps: Iterable[ninefold.Step]) -> bool:
    return all(step.notation and step.explanation for step in steps)


def _hint_times(positions: Iterable[Position]) -> list[float]:
    """The puzzle has been counted already, as it has for a player's second hint."""

    def hint(pos: Position) -> None:
        fresh = Position(pos.rules, pos.values, pos.marks, pos.givens)  # it has remembered nothing
        _worded(ninefold.hint(ninefold.Puzzle(fresh)).steps)

    return [1000 * cpu_seconds(partial(hint, pos)) for pos in positions]
