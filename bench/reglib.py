"""How much of HoDoKu's regression library `steps --technique` finds."""

import sys
from collections.abc import Iterator
from typing import NamedTuple

import ninefold
from bench.figures import Figure
from bench.setup import Setup, sample

# The library's names are wider than ours here, so a case may be found under any of these.
_LOOPS, _GROUPED = ("nice-loop", "aic"), ("grouped-nice-loop", "grouped-aic", "als-aic")
_BY_KEY = {
    "LOCKED_CANDIDATES_1": ("pointing",),
    "LOCKED_CANDIDATES_2": ("claiming",),
    "NAKED_QUADRUPLE": ("naked-quad",),
    "HIDDEN_QUADRUPLE": ("hidden-quad",),
    "SIMPLE_COLORS": ("simple-colours",),
    "MULTI_COLORS": ("multi-colours",),
    "TEMPLATE_DEL": ("template-delete",),
    "NICE_LOOP": _LOOPS,
    "GROUPED_NICE_LOOP": _GROUPED,
}


class Case(NamedTuple):
    number: int
    code: str
    techniques: tuple[str, ...]
    text: str
    expected: set[str]


def cases(setup: Setup) -> Iterator[Case]:
    rows = [line.split("\t") for line in setup.corpus("reglib-codes.tsv").read_text().splitlines()]
    keys = {row[0]: row[2] for row in rows}
    for number, line in enumerate(setup.corpus("reglib.txt").read_text().splitlines(), 1):
        _start, code, _digits, _grid, _removed, eliminations, placements, *_rest = line.split(":")
        id_ = keys[code].lower().replace("_", "-").replace("uniqueness", "unique-rectangle")
        expected = {f"r{r}c{c}<>{d}" for d, r, c in map(tuple, eliminations.split())}
        expected |= {f"r{r}c{c}={d}" for d, r, c in map(tuple, placements.split())}
        yield Case(number, code, _BY_KEY.get(keys[code], (id_,)), line, expected)


def shortfall(case: Case) -> str:
    """Why the case fails, or nothing."""
    answer = ninefold.steps(case.text, case.techniques)
    found = {result for step in answer for result in step.eliminations + step.placements}
    if case.code.endswith("-x"):
        return f"must find nothing, but found {answer.step}" if found else ""
    missing = " ".join(sorted(case.expected - found))
    budget = " (out of budget)" if answer.out_of_budget else ""
    return f"{answer.status}; missing {missing}{budget}" if missing else ""


def regression_library(setup: Setup) -> Iterator[Figure]:
    everything = list(cases(setup))
    must_not = [case for case in everything if case.code.endswith("-x")]
    must = [case for case in everything if case not in must_not]
    must = sample(must, setup.scaled(len(must)))
    misses = {case.number: why for case in must + must_not if (why := shortfall(case))}
    for number, why in misses.items():
        print(f"reglib.txt, line {number}: {why}", file=sys.stderr)
    found = 100 * sum(case.number not in misses for case in must) / len(must)
    yield Figure(f"Found, of {len(must)} cases", found, "%", at_least=97)
    wrong = sum(case.number in misses for case in must_not)
    yield Figure(f"Found, of {len(must_not)} that must not be", wrong, at_most=0)


MEASUREMENTS = (regression_library,)
