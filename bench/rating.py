"""Time to rate, beside hodoku-py, and how well the `hodoku` profile agrees with HoDoKu."""

import csv
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import mean, median

import ninefold
from bench.figures import Figure
from bench.setup import MissingError, Setup, sample
from bench.timing import cpu_seconds, run_timed

_PEER = """
import sys, time
from hodoku import Solver
solver = Solver()
start = time.process_time()
for puzzle in sys.stdin.read().split():
    solver.rate(puzzle)
print(time.process_time() - start)
"""


def random_puzzles(setup: Setup) -> Iterator[Figure]:
    return _speed(setup, "random-rated", for_peer=300)


def hard_puzzles(setup: Setup) -> Iterator[Figure]:
    return _speed(setup, "hard-rated", for_peer=30)


def agreement(setup: Setup) -> Iterator[Figure]:
    with setup.corpus("random-rated.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    if not rows or "hodoku_score" not in rows[0]:
        raise MissingError("random-rated.tsv has no hodoku_score and hodoku_level columns")
    rows = sample(rows, setup.scaled(len(rows)))
    level = close = exact = 0
    for row in rows:
        ours, theirs = ninefold.rate(row["puzzle"], profile="hodoku"), int(row["hodoku_score"])
        level += ours.band == row["hodoku_level"]
        close += abs((ours.score or 0) - theirs) <= theirs / 10
        exact += ours.score == theirs
    yield Figure("random-rated: HoDoKu's level", 100 * level / len(rows), "%", at_least=98)
    yield Figure("random-rated: its score within 10%", 100 * close / len(rows), "%", at_least=88)
    yield Figure("random-rated: its exact score", 100 * exact / len(rows), "%", at_least=55)


def _speed(setup: Setup, name: str, for_peer: int) -> Iterator[Figure]:
    """The peer is slow, so the ratio is over a sample that both rate."""
    puzzles = setup.puzzles(f"{name}.tsv")
    _times(sample(puzzles, 20))  # imports the finders
    times = _times(puzzles)
    yield Figure(f"{name}: median time to rate", 1000 * median(times), "ms")
    yield Figure(f"{name}: mean time to rate", 1000 * mean(times), "ms")
    times = _times(puzzles, ninefold.rate)
    yield Figure(f"{name}: median time, without `minutes`", 1000 * median(times), "ms")
    yield Figure(f"{name}: mean time, without `minutes`", 1000 * mean(times), "ms")
    shared = setup.puzzles(f"{name}.tsv", for_peer)
    ratio = hodoku_seconds(setup, shared) / sum(_times(shared))
    yield Figure(f"{name}: against hodoku-py, on {len(shared)}", ratio, "×", at_least=100)


def hodoku_seconds(setup: Setup, puzzles: Sequence[str]) -> float:
    return float(run_timed([setup.hodoku_python(), "-c", _PEER], "\n".join(puzzles))[1])


def _rate(puzzle: str) -> object:
    return ninefold.rate(puzzle).minutes  # which is worked out only when it is read


def _times(puzzles: Sequence[str], rate: Callable[[str], object] = _rate) -> list[float]:
    return [cpu_seconds(partial(rate, puzzle)) for puzzle in puzzles]


MEASUREMENTS = (random_puzzles, hard_puzzles, agreement)
