"""New puzzles, the dailies and the classics. Each is a `Puzzle` that knows a little more."""

import datetime
import os
from collections.abc import Iterator
from itertools import islice
from typing import Any, TypedDict, cast

from ninefold import formats
from ninefold.api.answers import Rating, RatingJson, SeRatingJson
from ninefold.api.kinds import kind_of
from ninefold.api.orders import Collection, PatternLike, excluding, order_for, puzzles_in
from ninefold.api.puzzle import Puzzle
from ninefold.api.solving import Names, rate, rating_of
from ninefold.errors import InputError
from ninefold.formats import RuleNames
from ninefold.generator import classics as famous
from ninefold.generator import seeds
from ninefold.generator.dailies import daily_puzzle
from ninefold.generator.effort import Miss, Watch
from ninefold.generator.givens import Clues
from ninefold.generator.ladder import Minutes
from ninefold.generator.orders import Order
from ninefold.generator.series import make, series, shortage
from ninefold.generator.verdicts import Made
from ninefold.grid.caching import Remembered
from ninefold.grid.position import Position, as_line
from ninefold.i18n import _
from ninefold.kernel.brute import search
from ninefold.solver.bands import Band, band_named
from ninefold.solver.preconditions import Diagnosis
from ninefold.solver.rating import rate as rate_position
from ninefold.techniques.catalogue import CATALOGUE

MOST_DAYS = 3660


class GeneratedJson(SeRatingJson):
    symmetry: str
    technique: str | None
    position: str | None
    on_path: bool | None
    solution: str


class DailyJson(RatingJson):
    date: str
    solution: str


class ClassicJson(TypedDict):
    puzzle: str
    name: str
    author: str


class RatedPuzzle(Puzzle):
    """A puzzle that is rated when first asked, which takes longer than making it did."""

    @Remembered
    def rating(self) -> Rating:
        return rate(self)

    @property
    def band(self) -> Band | None:
        return self.rating.band

    @property
    def score(self) -> int | None:
        return self.rating.score

    @property
    def minutes(self) -> float | None:
        return self.rating.minutes

    @property
    def solution(self) -> str:
        """Every cell, in the form of `givens`."""
        return as_line(self._solved)

    @Remembered
    def _solved(self) -> bytes:
        return search(self._position, limit=1).grids[0]


class Generated(RatedPuzzle):
    """A new puzzle. If it was made for a technique, `practice` is where to use it.

    The technique is the very next step there, unless `on_path` is False: that marks a technique
    which the solve order never reaches, shown in a position where easier steps exist too.
    """

    def __init__(self, made: Made, order: Order) -> None:
        super().__init__(made.puzzle)
        self.symmetry: str = made.symmetry.value
        self.technique = order.technique.id if order.technique else None
        self.practice = Puzzle(made.practice) if made.practice else None
        self.on_path = made.on_path if made.practice else None
        self._rated, self._se = made.rated, made.se

    @Remembered
    def rating(self) -> Rating:
        """An order for a band or a technique has rated it already."""
        sound = Diagnosis(None, unique_givens=True, solution=self._solved)
        rating = rating_of(self, sound, self._rated or rate_position(self._position))
        return rating._with_se(self._se) if self._se else rating

    def to_json(self) -> GeneratedJson:
        return {
            **cast(SeRatingJson, self.rating.to_json()),
            "symmetry": self.symmetry,
            "technique": self.technique,
            "position": written(self.practice, "library") if self.practice else None,
            "on_path": self.on_path,
            "solution": self.solution,
        }


class Daily(RatedPuzzle):
    def __init__(self, date: datetime.date, puzzle: Position) -> None:
        super().__init__(puzzle)
        self.date = date

    def to_json(self) -> DailyJson:
        return {**self.rating.to_json(), "date": self.date.isoformat(), "solution": self.solution}


class Classic(RatedPuzzle):
    def __init__(self, entry: famous.Entry) -> None:
        super().__init__(Position.from_line(entry.line))
        self.name, self.author = entry.name, entry.author

    def to_json(self) -> ClassicJson:
        """Without the rating, which for some of these takes seconds."""
        return {"puzzle": self.grid, "name": self.name, "author": self.author}

    def __repr__(self) -> str:
        return f"<Classic {self.name}, by {self.author}>"


def generate(
    band: str | None = None,
    *,
    rules: RuleNames = (),
    size: int | None = None,
    technique: Names | None = None,
    se: str | float | None = None,
    minutes: Minutes | None = None,
    minimal: bool = False,
    clues: Clues | None = None,
    pattern: PatternLike | None = None,
    up_to: str | None = None,
    without: Names = (),
    exclude: Collection | None = None,
    symmetry: str | None = None,
    seed: int | None = None,
    number: int = 0,
) -> Generated:
    """A puzzle with one solution: in a band, needing a technique, both or neither.

    A classic one is minimal, though a Beginner or an Easy one need not be unless `minimal` asks.
    `rules`, such as "killer,diagonal", and `size` make any other kind.
    `minutes` is a typical player's time: "5-8", (5, 8), "20+", or 10 for within a tenth of that.
    Given several techniques, it needs them all, and is practice for the hardest.
    `se` is Sudoku Explainer's rating, or a range such as "7.0-7.5" or "9+".
    `clues` is how many givens it has: 24, "30-34" or (30, 34). `pattern` is where they stand: a
    grid as text with x for each, rows of truth values, or a puzzle. `solve` finishes it with the
    same `up_to` and `without`. It is none of the puzzles in `exclude`, even in disguise.
    Without `size` it is 9x9, or the pattern's size.
    `symmetry` is "180" (the default), "90", "mirror", "diagonal" or "none". A `seed` stands for
    a series of essentially different puzzles, the same everywhere, and `number` picks one of them.
    Raises `OutOfBudgetError` if a bounded search finds no such puzzle.

    >>> generate("hard", seed=1).band.value
    'Hard'
    >>> generate("easy", rules="jigsaw", size=6, seed=1).size
    6
    >>> 81 - generate(clues=20, seed=1).givens.count(".")
    20
    """
    order = order_for(
        band,
        rules=rules,
        size=size,
        technique=technique,
        se=se,
        minutes=minutes,
        minimal=minimal,
        clues=clues,
        pattern=pattern,
        up_to=up_to,
        without=without,
        symmetry=symmetry,
    )
    return _generated(excluding(order, puzzles_in(exclude)), seed, number)


def generate_within(
    share: float, exclude: Collection, seed: int | None, number: int, **asked: Any
) -> Generated:
    """As `generate`, for one who cannot wait for more than a share of the search's budget."""
    order = excluding(order_for(**asked), puzzles_in(exclude))

    def watch(spent: float, nearest: Miss) -> None:
        if spent > share:
            raise shortage(order, 0, 1, nearest)

    return _generated(order, seed, number, watch)


def _generated(order: Order, seed: int | None, number: int, watch: Watch = None) -> Generated:
    if number < 0:
        raise InputError(_("the puzzles of a series are numbered from 0"))
    return Generated(make(order, seed_or_random(seed), 0 if seed is None else number, watch), order)


def generate_many(
    count: int,
    band: str | None = None,
    *,
    rules: RuleNames = (),
    size: int | None = None,
    technique: Names | None = None,
    se: str | float | None = None,
    minutes: Minutes | None = None,
    minimal: bool = False,
    clues: Clues | None = None,
    pattern: PatternLike | None = None,
    up_to: str | None = None,
    without: Names = (),
    exclude: Collection | None = None,
    symmetry: str | None = None,
    seed: int | None = None,
) -> Iterator[Generated]:
    """The first `count` puzzles of a series, made as they are needed. See `generate`.

    No two are the same, and no classic one is another in disguise. If there are too few,
    `OutOfBudgetError` follows the last.
    """
    order = order_for(
        band,
        rules=rules,
        size=size,
        technique=technique,
        se=se,
        minutes=minutes,
        minimal=minimal,
        clues=clues,
        pattern=pattern,
        up_to=up_to,
        without=without,
        symmetry=symmetry,
    )
    if count < 0:
        raise InputError(_("the number of puzzles cannot be negative"))
    order = excluding(order, puzzles_in(exclude))
    made = islice(series(order, seed_or_random(seed), count), count)
    return (Generated(one, order) for one in made)


def practice_techniques() -> dict[str, bool]:
    """The techniques that `generate` has puzzles for, in solve order, each with its `on_path`."""
    return {id_: not seeds.is_off_path(id_) for id_ in CATALOGUE if seeds.on_shelf(id_)}


def daily(
    date: datetime.date | str | None = None, band: str | None = None, *, rules: RuleNames = ()
) -> Daily:
    """The puzzle that everybody gets on a date (today, where you are), or that day's in a band.

    With `rules="killer"`, it is that day's killer.
    """
    day, kind = _date_of(date), kind_of(rules)
    if kind.is_classic:
        return Daily(day, daily_puzzle(day, None if band is None else band_named(band)))
    if kind.names != ("killer",):
        message = _("a daily is classic or a killer, so it cannot have the rules {names}")
        raise InputError(message.format(names=", ".join(kind.names)))
    if band is not None:
        raise InputError(_("there is one killer a day, so its band cannot be chosen"))
    from ninefold.generator.setting.dailies import daily_killer

    return Daily(day, daily_killer(day))


def dailies(
    first: datetime.date | str,
    last: datetime.date | str,
    band: str | None = None,
    *,
    rules: RuleNames = (),
) -> list[Daily]:
    """Those of every date from `first` to `last`, both included. See `daily`.

    >>> [one.date.day for one in dailies("2027-01-30", "2027-02-01")]
    [30, 31, 1]
    """
    return [daily(day, band, rules=rules) for day in dates_from(first, last)]


def dates_from(first: datetime.date | str, last: datetime.date | str) -> list[datetime.date]:
    start, end = _date_of(first), _date_of(last)
    if end < start:
        message = _("the range {text} runs backwards; write its lower end first")
        raise InputError(message.format(text=f"{start}..{end}"))
    if (days := (end - start).days + 1) > MOST_DAYS:
        message = _("this range has {count:,} days; the limit is {most:,}")
        raise InputError(message.format(count=days, most=MOST_DAYS))
    return [start + datetime.timedelta(offset) for offset in range(days)]


def classics() -> list[Classic]:
    """A dozen famous puzzles, with their authors."""
    return list(map(Classic, famous.CLASSICS))


def classic(name: str) -> Classic:
    """A famous puzzle by its name, or by a part that only one name has.

    >>> classic("escargot")
    <Classic AI Escargot, by Arto Inkala>
    """
    return Classic(famous.named(name))


def written(puzzle: Puzzle, classic: str = "line") -> str:
    """On one line: in that format if it is classic, and else with its rules."""
    pos = puzzle._position
    return formats.write(pos, classic if pos.rules.is_classic else "json")


def seed_or_random(seed: int | None) -> int:
    return int.from_bytes(os.urandom(16), "little") if seed is None else seed


def _date_of(date: datetime.date | str | None) -> datetime.date:
    if isinstance(date, datetime.date):
        return datetime.date(date.year, date.month, date.day)  # drops a datetime's time
    offsets = {"yesterday": -1, "today": 0, "tomorrow": 1}
    text = "today" if date is None else date.strip().lower()
    if text in offsets:
        return datetime.date.today() + datetime.timedelta(offsets[text])
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        message = _("“{text}” is not a date; write it as year-month-day, like 2027-01-31")
        raise InputError(message.format(text=text[:40])) from None
