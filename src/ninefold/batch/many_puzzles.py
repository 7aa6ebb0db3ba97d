"""The library's calls for many puzzles: reading a file of them, and answering on every core."""

import os
from collections.abc import Callable, Iterable, Iterator, Sized
from functools import partial
from typing import TypeVar

from ninefold.analysis.findings import LIMIT
from ninefold.api.analysing import Analysis, analyse, check_bounds, parse_drafts
from ninefold.api.answers import Rating, Solution
from ninefold.api.puzzle import Puzzle, PuzzleLike
from ninefold.api.several import OnError, in_chunks, parse_each, puzzles_among
from ninefold.api.solving import Names, choose_profile, rate, solve
from ninefold.batch.pool import ordered_map
from ninefold.batch.rows import entry_in
from ninefold.batch.source import open_source
from ninefold.errors import InputError
from ninefold.formats import RuleNames
from ninefold.i18n import _
from ninefold.solver.profile import Profile

AnyAnswer = TypeVar("AnyAnswer")


def read_puzzles(
    path: str | os.PathLike[str],
    *,
    column: str | None = None,
    rules: RuleNames = (),
    on_error: OnError = None,
) -> Iterator[Puzzle]:
    """The puzzles in any file that the commands read: text, a table or Parquet, also in gzip.

    `column` names a table's puzzles, if they are not found by themselves. For `on_error`, see
    `parse_all`.
    """
    with open(path, "rb") as file:
        rows = open_source(file, column, rules=rules).rows
        yield from puzzles_among(map(entry_in, rows), on_error)


def rate_many(
    puzzles: Iterable[PuzzleLike],
    *,
    up_to: str | None = None,
    without: Names = (),
    profile: str | Profile = "default",
    rules: RuleNames = (),
    se: bool = False,
    jobs: int | None = None,
) -> Iterator[Rating]:
    """`rate` for each puzzle, in order, on `jobs` processes (by default, one for each core)."""
    work = partial(rate, profile=choose_profile(profile, up_to, without), se=se)
    return _answers(work, _checked(puzzles, rules, jobs), jobs, chunk_size=8 if se else 128)


def solve_many(
    puzzles: Iterable[PuzzleLike],
    *,
    up_to: str | None = None,
    without: Names = (),
    profile: str | Profile = "default",
    rules: RuleNames = (),
    short: bool = False,
    jobs: int | None = None,
) -> Iterator[Solution]:
    """`solve` for each puzzle, as `rate_many` does it."""
    work = partial(solve, profile=choose_profile(profile, up_to, without), short=short)
    return _answers(work, _checked(puzzles, rules, jobs), jobs, chunk_size=8)


def analyse_many(
    puzzles: Iterable[PuzzleLike],
    *,
    limit: int = LIMIT,
    ratings: bool = True,
    effort: float = 1,
    rules: RuleNames = (),
    jobs: int | None = None,
) -> Iterator[Analysis]:
    """`analyse` for each draft, as `rate_many` does it."""
    check_bounds(limit, effort)
    work = partial(analyse, limit=limit, ratings=ratings, effort=effort)
    return _answers(work, _checked(puzzles, rules, jobs, parse_drafts), jobs, chunk_size=16)


def _checked(
    puzzles: Iterable[PuzzleLike],
    rules: RuleNames,
    jobs: int | None,
    reader: Callable[[Iterable[PuzzleLike], RuleNames], Iterator[Puzzle]] = parse_each,
) -> Iterable[Puzzle]:
    """A list or a column is read at once, so that a bad item near its end wastes no work."""
    if jobs is not None and jobs < 1:
        raise InputError(_("the number of jobs must be at least 1"))
    read = reader(puzzles, rules)
    return list(read) if isinstance(puzzles, Sized) else read


def _answers(
    work: Callable[[Puzzle], AnyAnswer],
    puzzles: Iterable[Puzzle],
    jobs: int | None,
    chunk_size: int,
) -> Iterator[AnyAnswer]:
    held: list[Exception] = []  # a stream's error waits for the answers that are under way

    def chunks() -> Iterator[list[Puzzle]]:
        try:
            yield from in_chunks(puzzles, chunk_size)
        except Exception as error:
            held.append(error)

    for answers in ordered_map(partial(_answer_all, work), chunks(), jobs):
        yield from answers
    if held:
        raise held[0]


def _answer_all(work: Callable[[Puzzle], AnyAnswer], puzzles: list[Puzzle]) -> list[AnyAnswer]:
    return list(map(work, puzzles))
