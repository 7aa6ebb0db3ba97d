"""Batches at scale: time and memory at two sizes, two cores against one, and a cluster.

The puzzles are disguises of the corpora's, so no two lines are the same.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from importlib.util import find_spec
from itertools import islice
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from bench.figures import Figure
from bench.setup import MissingError, Setup
from bench.timing import NINEFOLD
from ninefold.grid.isomorphism import Isomorphism
from tools.cluster import running_cluster

RANDOM, EASY = "random-rated.tsv", "kaggle-1000.csv"
MOST_MEGABYTES = 200
LEAST_GAIN = 1.8
_BYTES_A_UNIT = 1 if sys.platform == "darwin" else 1024  # of ru_maxrss
# Enough for about fifteen seconds on one core, so that starting up does not decide the ratio.
FOR_ONE_CORE = {
    "count": 3_000_000,
    "tally": 500_000,
    "generate": 25_000,
    "rate": 15_000,
    "solve": 1500,
}


class Usage(NamedTuple):
    clock: float
    processor: float
    megabytes: float
    """Of the largest process."""


def count_at_a_million(setup: Setup) -> Iterator[Figure]:
    return _at_two_sizes(setup, "count", RANDOM, "counted.csv")


def parquet_at_a_million(setup: Setup) -> Iterator[Figure]:
    _require("pyarrow")
    return _at_two_sizes(setup, "count", RANDOM, "counted.parquet")


def tally_at_a_million(setup: Setup) -> Iterator[Figure]:
    return _at_two_sizes(setup, "tally", RANDOM, "trees.txt")


def rate_at_a_million(setup: Setup) -> Iterator[Figure]:
    return _at_two_sizes(setup, "rate", EASY, "rated.csv")


def stats(setup: Setup) -> Iterator[Figure]:
    return _at_two_sizes(setup, "stats", EASY, "report.html", many=300_000)


def two_cores(setup: Setup) -> Iterator[Figure]:
    """By the clock, so this needs a quiet machine."""
    if (os.cpu_count() or 1) < 2:
        raise MissingError("this machine has one core")
    for command, enough in FOR_ONE_CORE.items():
        count = setup.scaled(enough)
        with _collection(setup, RANDOM, count) as source:
            given = ["--count", count, "--seed", 1] if command == "generate" else [source]
            output = source.with_name("output.jsonl")
            one, two = (_run(command, *given, "--jobs", n, output=output) for n in (1, 2))
            gain = one.clock / two.clock
            name = f"`{command}`, random puzzles to .jsonl"
            yield Figure(f"{name}: on one core", count / one.processor, "/s")
            yield Figure(f"{name}: 100 million", one.processor / count * 1e8 / 3600, "core-hours")
            yield Figure(f"{name}: two cores against one (clock)", gain, "×", LEAST_GAIN)
            if gain < LEAST_GAIN:  # is it the program, or all that this machine can give?
                both = _side_by_side(command, *given, "--jobs", 1, folder=source.parent)
                yield Figure(f"{name}: two separate runs at once", 2 * one.clock / both, "×")


def cluster(setup: Setup) -> Iterator[Figure]:
    _require("distributed")
    count = setup.scaled(1_000_000)
    with _collection(setup, RANDOM, count) as source, running_cluster(source.parent) as dask:
        output = source.with_name("counted.csv")
        client = _run("count", source, "--scheduler", dask.address, output=output)
        sizes = {"the command": client.megabytes, "the scheduler": _stop(dask.scheduler)}
        sizes["a worker"] = max(map(_stop, dask.workers.values()))
    for who, megabytes in sizes.items():
        name = f"`count` of {count:,} on Dask: memory of {who}"
        yield Figure(name, megabytes, "MB", at_most=MOST_MEGABYTES)


def _at_two_sizes(
    setup: Setup, command: str, corpus: str, output: str, many: int = 1_000_000
) -> Iterator[Figure]:
    def usage(count: int) -> Usage:
        with _collection(setup, corpus, count) as source:
            return _run(command, source, "--jobs", 2, output=source.with_name(output))

    few, many = setup.scaled(many / 10), setup.scaled(many)
    small, large = usage(few), usage(many)
    name = f"`{command}` of {many:,} from {Path(corpus).stem} to {Path(output).suffix}"
    yield Figure(f"{name}: time", large.processor, "s")
    # Linear would be 10; the rest is room for noise.
    yield Figure(f"{name}: against {few:,}", large.processor / small.processor, "×", at_most=11)
    yield Figure(f"{name}: largest process", large.megabytes, "MB", at_most=MOST_MEGABYTES)


def _require(package: str) -> None:
    if not find_spec(package):
        raise MissingError(f"{package} is missing: pip install '.[batch]'")


@contextmanager
def _collection(setup: Setup, corpus: str, count: int) -> Iterator[Path]:
    """A file of puzzles, alone in a scratch folder."""
    lines = islice(_disguises(setup.puzzles(corpus)), count)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "puzzles.txt")
        with path.open("w") as file:
            file.writelines(f"{line}\n" for line in lines)
        yield path


def _disguises(puzzles: Sequence[str]) -> Iterator[str]:
    dice = random.Random(8)

    def lines() -> list[int]:
        return [
            3 * chute + n for chute in dice.sample(range(3), 3) for n in dice.sample(range(3), 3)
        ]

    while True:
        moved = itemgetter(*Isomorphism.of(lines(), lines()).cell_map)
        names = str.maketrans("123456789", "".join(dice.sample("123456789", 9)))
        yield from ("".join(moved(puzzle.translate(names))) for puzzle in puzzles)


def _run(*arguments: object, output: Path) -> Usage:
    option = "--html" if output.suffix == ".html" else "--output"
    command = [*NINEFOLD, *map(str, arguments), option, str(output), "--overwrite"]
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    processor, megabytes = _wait_for(process)
    assert process.returncode == 0, f"{command} failed"
    return Usage(time.perf_counter() - started, processor, megabytes)


def _side_by_side(*arguments: object, folder: Path) -> float:
    """Seconds by the clock for two runs that share nothing."""
    with ThreadPoolExecutor(2) as threads:
        runs = threads.map(lambda name: _run(*arguments, output=folder / f"{name}.jsonl"), "ab")
        return max(usage.clock for usage in runs)


def _stop(process: subprocess.Popen[bytes]) -> float:
    """Gives the most megabytes that it held."""
    process.kill()
    return _wait_for(process)[1]


def _wait_for(process: subprocess.Popen[bytes]) -> tuple[float, float]:
    """Its processor time and its megabytes, with those of its children."""
    _pid, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * _BYTES_A_UNIT / 1e6


MEASUREMENTS = (
    count_at_a_million,
    parquet_at_a_million,
    tally_at_a_million,
    rate_at_a_million,
    stats,
    two_cores,
    cluster,
)
