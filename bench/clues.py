"""Killers, and real setters' puzzles with every kind of clue."""

from collections.abc import Iterator

from bench.figures import Figure
from bench.setup import Setup
from bench.variant_files import counted, rows_of, solved


def killers(setup: Setup) -> Iterator[Figure]:
    for name, file in (("killers", "killers"), ("Solo's killers", "solo")):
        rows = rows_of(setup, file, killers=True)
        yield from counted(name, rows, median_ms=1.5)
        yield from solved(name, rows, median_s=0.1)


def setters(setup: Setup) -> Iterator[Figure]:
    rows = rows_of(setup, "setters")
    yield from counted("setters", rows, median_ms=2.5)
    yield from solved("setters", rows, share=103 / 108, hints_ms=(20, 2000), most_s=40)


def extreme_killers(setup: Setup) -> Iterator[Figure]:
    rows = rows_of(setup, "extreme-killers")
    yield from counted("extreme-killers", rows, total_s=34)
    yield from solved("extreme-killers", rows, share=0, most_s=20)


MEASUREMENTS = (killers, setters, extreme_killers)
