"""Brute force with a uniqueness check, beside qqwing; and what `ninefold count` adds to it."""

import tempfile
from collections.abc import Iterator
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import ninefold
from bench.figures import Figure
from bench.setup import Setup
from bench.timing import NINEFOLD, cpu_seconds, run_timed
from ninefold.grid.position import Position
from ninefold.kernel.brute import search_many


def seventeen_clues(setup: Setup) -> Iterator[Figure]:
    return _beside_qqwing(setup, "17-clue", count=1000, target=30)


def top1465(setup: Setup) -> Iterator[Figure]:
    return _beside_qqwing(setup, "top1465", count=300, target=50)


def hardest(setup: Setup) -> Iterator[Figure]:
    return _beside_qqwing(setup, "hardest", count=100, target=60)


def long_file(setup: Setup) -> Iterator[Figure]:
    """Start-up is included."""
    lines = list(islice(cycle(setup.puzzles("17-clue.txt")), setup.scaled(100_000)))
    solving = cpu_seconds(partial(search_many, _values(lines)))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "puzzles.txt")
        path.write_text("\n".join(lines) + "\n")
        for command in ("count", "count --json"):
            arguments = [*NINEFOLD, *command.split(), str(path), "--jobs", "1"]
            total = min(run_timed(arguments)[0] for _run in range(setup.scaled(3)))
            each = (total - solving) / len(lines) * 1e6
            yield Figure(f"`{command}` adds, over {len(lines):,} puzzles", each, "µs", at_most=10)


def _beside_qqwing(setup: Setup, name: str, count: int, target: int) -> Iterator[Figure]:
    """Both are timed on the same sample, which is small since qqwing is slow."""
    puzzles = setup.puzzles(f"{name}.txt", count)
    values = _values(puzzles)
    kernel = cpu_seconds(partial(search_many, values * 10), repeat=3) / 10
    ours = cpu_seconds(lambda: list(ninefold.count_many(puzzles * 10)), repeat=3) / 10
    yield Figure(f"{name}: the kernel alone", len(puzzles) / kernel, "/s")
    yield Figure(f"{name}: `count_many`, with a uniqueness check", len(puzzles) / ours, "/s")
    qqwing = [setup.qqwing(), "--solve", "--count-solutions", "--one-line"]
    theirs, printed = run_timed(qqwing, "\n".join(puzzles) + "\n")
    expected = [line for line in printed.splitlines() if line.isdigit()]
    assert search_many(values) == ([1] * len(puzzles), _values(expected)), "the two disagree"
    yield Figure(f"{name}: against qqwing", theirs / ours, "×", at_least=target)


def _values(puzzles: list[str]) -> bytes:
    return b"".join(Position.from_line(puzzle).values for puzzle in puzzles)


MEASUREMENTS = (seventeen_clues, top1465, hardest, long_file)
