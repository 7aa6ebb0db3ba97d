"""The list of benchmarks, and running one."""

import sys
import traceback
from importlib import import_module
from typing import NamedTuple

from bench.figures import Figure
from bench.setup import MissingError, Setup

BENCHMARKS = {
    "count": "brute force, beside qqwing",
    "rating": "time to rate, beside hodoku-py, and agreement with HoDoKu",
    "minutes": "the time estimate against players' times, and the ladder of the bands",
    "se": "Sudoku Explainer's rating: agreement, time beside hodoku-py, and proofs",
    "solving": "proved solves, hints and start-up",
    "short": "short solves beside the usual path, and their forum posts",
    "variants": "other rules and sizes: counting, proved solves and hints",
    "clues": "killers and setters' puzzles: counting, proved solves and hints",
    "reglib": "HoDoKu's regression library",
    "generate": "new puzzles, beside qqwing",
    "setting": "the wait for a variant, beside Solo",
    "book": "a book of 200 new puzzles",
    "analyse": "a setter's drafts: unique, loose, clashing and sparse",
    "reading": "reading collections, and refusing input past the limits",
    "batches": "a million puzzles, two cores and a cluster",
    "daily": "the server under load and failure",
    "scan": "photos",
    "device": "scanning in Chromium",
    "studio": "the studio's size and speed in Chromium",
    "coach": "hints in Chromium",
}


class Outcome(NamedTuple):
    figures: list[Figure]
    skipped: list[str]
    broken: list[str]


def run(name: str, setup: Setup) -> Outcome:
    """Tells of each figure as it comes, and goes on past a measurement that cannot be made."""
    outcome = Outcome([], [], [])
    try:
        measurements = import_module(f"bench.{name}").MEASUREMENTS
    except ModuleNotFoundError as error:
        return Outcome([], [f"{name}: it needs the Python package {error.name}"], [])
    for measurement in measurements:
        label = f"{name} ({measurement.__name__.replace('_', ' ')})"
        try:
            for figure in measurement(setup):
                outcome.figures.append(figure)
                print(f"{name}: {figure.name}: {figure.cells()[1]}", file=sys.stderr)
        except MissingError as missing:
            outcome.skipped.append(f"{label}: {missing}")
        except Exception as error:
            traceback.print_exc()
            outcome.broken.append(f"{label}: {error!r}")
    return outcome
