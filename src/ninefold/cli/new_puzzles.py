"""Ordering new puzzles and having them made, which `generate` and `print` share."""

import itertools
from collections.abc import Callable, Generator, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, groupby, islice
from typing import Any, NamedTuple, TypeVar

import click

from ninefold.api.generating import Generated, seed_or_random
from ninefold.api.orders import excluding, order_for
from ninefold.batch.pool import ordered_map
from ninefold.cli.help import ORDER, VARIANTS, Option
from ninefold.cli.inputs import Input
from ninefold.cli.options import (
    ANY_PATH,
    BANDS,
    TECHNIQUES_AND_FAMILIES,
    Bundle,
    option,
    whole,
)
from ninefold.cli.order_files import drawing_in, excluded_in
from ninefold.cli.output import Exit, complain
from ninefold.cli.progress import Pacer, with_progress
from ninefold.errors import OutOfBudgetError
from ninefold.generator.effort import NOTHING, Miss
from ninefold.generator.kinds import RULE_NAMES
from ninefold.generator.orders import Order
from ninefold.generator.series import form_of, is_in_turn, make, series
from ninefold.generator.symmetry import Symmetry
from ninefold.generator.verdicts import Made
from ninefold.grid.position import Position
from ninefold.i18n import _
from ninefold.solver.bands import Band
from ninefold.techniques.catalogue import CATALOGUE

T = TypeVar("T")


class New(NamedTuple):
    """What new puzzles are to be like. It equals `New()` if no option was given."""

    band: tuple[str, ...] = ()
    size: int | None = None
    technique: tuple[str, ...] = ()
    se: str | None = None
    minutes: str | None = None
    minimal: bool = False
    clues: str | None = None
    pattern: str | None = None
    up_to: str | None = None
    without: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    symmetry: str | None = None
    seed: int | None = None

    def orders(self, rules: tuple[str, ...]) -> list[Order]:
        """One for each band."""
        bands: list[str | None] = [name for listed in self.band for name in listed.split(",")]
        asked: dict[str, Any] = self._asdict() | {"rules": rules}
        asked["pattern"] = None if self.pattern is None else drawing_in(self.pattern)
        del asked["band"], asked["exclude"], asked["seed"]
        orders = [order_for(band, **asked) for band in bands or [None]]
        if not self.exclude:
            return orders
        earlier = chain.from_iterable(map(excluded_in, self.exclude))
        excluded = excluding(orders[0], earlier).excluded
        return [replace(order, excluded=excluded) for order in orders]

    def refuse_as_output(self, output: str | None) -> None:
        """None is standard output."""
        for name in filter(None, (self.pattern, *self.exclude)):
            Input(name).refuse_as_output(output, is_read_first=True)


def rules_to_make(text: str = "Any mix of {names}.") -> Option:
    return option("--rules A,B...", text.format(names=", ".join(RULE_NAMES)), VARIANTS, RULE_NAMES)


def declared(bands: str = "{bands}.") -> Bundle:
    """The command gets them as `new`."""
    members: list[click.Parameter] = [
        option("--band NAME...", bands.format(bands=BANDS), offers=Band),
        option("--minutes RANGE", "A typical player's time, such as 10, 5-8 or 20+."),
        option("--seed N", "The same seed gives the same puzzles.", type=whole()),
        option(
            "--size N",
            "Rows, columns and digits, from 4 to 16.  [default: 9]",
            VARIANTS,
            type=whole(),
        ),
        option("--clues RANGE", "How many givens, such as 24 or 30-34.", ORDER),
        option(
            "--pattern GRID",
            "Where the givens stand: a grid, or its file, with x for each and . for the rest.",
            ORDER,
            type=ANY_PATH,
        ),
        option(
            "--symmetry NAME",
            "Of givens and cages: 180 or 90 (turns), mirror, diagonal or none.  [default: 180]",
            ORDER,
            Symmetry,
        ),
        option("--minimal", "No clue to spare, even in a Beginner or an Easy puzzle.", ORDER),
        option(
            "--technique ID...",
            "A puzzle that needs this technique, with nothing harder before it. "
            "Repeat it for a puzzle that needs several.",
            ORDER,
            CATALOGUE,
        ),
        option(
            "--up-to ID",
            "A puzzle that needs nothing after this technique in the solve order.",
            ORDER,
            CATALOGUE,
        ),
        option(
            "--without ID...",
            "A puzzle that does not need this technique or family. May be repeated.",
            ORDER,
            TECHNIQUES_AND_FAMILIES,
        ),
        option(
            "--se RANGE",
            "Sudoku Explainer's rating, such as 7.2, 7.0-7.5 or 9+. Classic puzzles only.",
            ORDER,
        ),
        option(
            "--exclude FILE...",
            "None of the puzzles in this file, even in disguise. May be repeated.",
            ORDER,
            type=ANY_PATH,
        ),
    ]
    return Bundle("new", New, members)


class Watcher:
    """Tells of a search for a puzzle that is slow to find."""

    def __init__(self) -> None:
        self._share, self._pacer = 1.0, Pacer()

    def __call__(self, share: float, nearest: Miss) -> None:
        if share < self._share:  # the next search has begun
            self._pacer = Pacer()
        self._share = share
        if self._pacer.is_due():
            text = _("Searching: {share:.0%} of the budget is spent").format(share=share)
            self._pacer.say(text if nearest == NOTHING else f"{text} ({nearest})")


def in_turn(order: Order, seed: int, count: int, jobs: int | None) -> Generator[Made, None, None]:
    """The series, with its searches shared among the processes."""
    yield from series(order, seed, count, partial(ordered_map, jobs=jobs), Watcher())


def made(
    orders: list[Order],
    seed: int | None,
    count: int,
    jobs: int | None,
    finish: Callable[[Generated], T],
) -> tuple[list[T], Exit]:
    """The orders share the count, in turn. Progress and any shortage are told on the way.

    `finish` may run in the process that made the puzzle, so it and its result are pickled.
    """
    seed = seed_or_random(seed)
    turns = (orders[number * len(orders) // count] for number in range(count))
    shares = [(order, len(list(run))) for order, run in groupby(turns)]
    seen: set[Position] = set()
    complaints: list[str] = []

    def share(order: Order, wanted: int) -> Iterator[T]:
        """Without those of another share, since a disguise can move a puzzle's band."""
        try:
            for form, puzzle in _finished(order, seed, wanted, jobs, finish):
                if form not in seen:
                    seen.add(form)
                    yield puzzle
        except OutOfBudgetError as error:
            complaints.append(
                f"{_(order.band)}: {error}" if orders[1:] and order.band else str(error)
            )

    every = chain.from_iterable(islice(share(order, wanted), wanted) for order, wanted in shares)
    puzzles = list(with_progress(every, _("Puzzles"), count))
    for complaint in complaints:
        complain(complaint)
    return puzzles, Exit.NEGATIVE if complaints else Exit.DONE


def _finished(
    order: Order, seed: int, count: int, jobs: int | None, finish: Callable[[Generated], T]
) -> Iterator[tuple[Position, T]]:
    """It goes on past the count."""
    if count == 1 or is_in_turn(order, count - 1):
        return map(partial(_finish, order, finish), in_turn(order, seed, count, jobs))
    work = partial(_make, order, seed, finish)
    return chain(ordered_map(work, range(count), jobs), map(work, itertools.count(count)))


def _make(
    order: Order, seed: int, finish: Callable[[Generated], T], number: int
) -> tuple[Position, T]:
    return _finish(order, finish, make(order, seed, number))


def _finish(order: Order, finish: Callable[[Generated], T], one: Made) -> tuple[Position, T]:
    return form_of(one.puzzle), finish(Generated(one, order))
