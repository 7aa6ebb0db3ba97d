"""Minimal puzzles beside `qqwing --generate`; and the wait for a band or a technique."""

from collections.abc import Iterator
from functools import partial
from statistics import median

from bench.figures import Figure
from bench.setup import Setup
from bench.timing import NINEFOLD, cpu_seconds, run_timed
from ninefold.api.generating import generate, practice_techniques
from ninefold.solver.bands import Band

QQWING_SYMMETRIES = {"none": "none", "180": "rotate180"}


def beside_qqwing(setup: Setup) -> Iterator[Figure]:
    """Command against command. qqwing's puzzles are minimal too, and are not rated either."""
    ours, theirs = setup.scaled(20_000), setup.scaled(200, least=5)
    for symmetry, their_name in QQWING_SYMMETRIES.items():
        command = ["generate", "--count", str(ours), "--jobs", "1", "--symmetry", symmetry]
        rate = ours / run_timed([*NINEFOLD, *command])[0]
        yield Figure(f"Minimal puzzles, symmetry {symmetry}", rate, "/s")
        qqwing = [setup.qqwing(), "--generate", str(theirs), "--one-line", "--symmetry", their_name]
        times = rate * run_timed(qqwing)[0] / theirs
        yield Figure(f"Minimal puzzles, symmetry {symmetry}: against qqwing", times, "×", 20)


def waits(setup: Setup) -> Iterator[Figure]:
    def wait(band: Band | None, technique: str | None) -> float:
        runs = (partial(generate, band, technique=technique, seed=n) for n in seeds)
        _importing_the_finders, *times = map(cpu_seconds, runs)
        return 1000 * median(times)

    seeds = range(1 + setup.scaled(11))
    for kind, medians in {
        "band": {str(band): wait(band, None) for band in Band},
        "technique": {id_: wait(None, id_) for id_ in practice_techniques()},
    }.items():
        slowest = max(medians, key=medians.__getitem__)
        yield Figure(f"Median wait, the middle {kind}", median(medians.values()), "ms")
        name = f"Median wait, the slowest {kind} ({slowest})"
        yield Figure(name, medians[slowest], "ms", at_most=50)
    yield Figure("Techniques offered for practice", len(practice_techniques()), at_least=70)


MEASUREMENTS = (beside_qqwing, waits)
