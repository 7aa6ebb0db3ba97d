"""Short patterns of one digit, built on houses where it has only two places."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple, TypeVar

from ninefold.grid.houses import (
    BOX_OF,
    COLUMN_OF,
    COLUMNS,
    HOUSE,
    LINES,
    PEERS,
    ROW_OF,
    ROWS,
    House,
)
from ninefold.grid.position import Position, per_position, per_position_and
from ninefold.grid.sets import Cell, Cells, Digit, digit_in, first, members
from ninefold.kernel.templates import doomed_by_digit
from ninefold.proof.truths import Proof, house_truths
from ninefold.techniques.finding import Finding


class Pair(NamedTuple):
    """A *conjugate pair*: a digit's only two places in a house, so that one of them is true."""

    house: House
    start: Cell
    end: Cell

    def reversed(self) -> "Pair":
        return Pair(self.house, self.end, self.start)


class Form(Enum):
    SKYSCRAPER = auto()  # parallel lines, joined along a line
    KITE = auto()  # a row and a column, joined in a box
    OTHER = auto()


@dataclass(frozen=True, slots=True)
class TurbotFish(Finding):
    """Two pairs whose starts see each other, so that one of their ends is true."""

    digit: Digit
    pairs: tuple[Pair, Pair]
    form: Form

    def proof(self, pos: Position) -> Proof:
        return Proof.of(house_truths(self.digit, (pair.house for pair in self.pairs)))


@dataclass(frozen=True, slots=True)
class EmptyRectangle(Finding):
    """A box whose places for a digit all lie on two crossing lines."""

    digit: Digit
    box: House
    entry: House  # the line of the cross on which the pair starts
    exit: House  # the other, which holds the target
    pair: Pair

    def proof(self, pos: Position) -> Proof:
        return Proof.of(house_truths(self.digit, (self.pair.house, self.box)))


@dataclass(frozen=True, slots=True)
class Dual(Finding):
    """Two kites or two empty rectangles that turn on the same cells of one box."""

    halves: tuple[TurbotFish | EmptyRectangle, TurbotFish | EmptyRectangle]

    def proof(self, pos: Position) -> Proof:
        return Proof.of(*(half.proof(pos).truths for half in self.halves))


Half = TypeVar("Half", TurbotFish, EmptyRectangle)


@per_position_and
def conjugate_pairs(pos: Position, digit: Digit) -> list[Pair]:
    """By house. Two cells that are a pair in both a line and a box are listed for each."""
    places = pos.places[digit]
    return [
        Pair(house, first(both), both.bit_length() - 1)
        for house, cells in enumerate(HOUSE)
        if (both := places & cells).bit_count() == 2
    ]


def skyscrapers(pos: Position) -> Iterator[TurbotFish]:
    """Two parallel pairs stand on one line, so one of their tops is true."""
    found = [fish for fish in _turbots(pos) if fish.form is Form.SKYSCRAPER]
    return iter(sorted(found, key=lambda fish: fish.pairs[0].house in COLUMNS))


def two_string_kites(pos: Position) -> Iterator[TurbotFish | Dual]:
    """A row's pair and a column's start in one box, so one of their far ends is true."""
    kites = (fish for fish in _turbots(pos) if fish.form is Form.KITE)
    return _with_duals(kites, lambda kite: {pair.start for pair in kite.pairs})


def turbot_fish(pos: Position) -> Iterator[TurbotFish]:
    """Any other two pairs that start in one house."""
    return (fish for fish in _turbots(pos) if fish.form is Form.OTHER)


def empty_rectangles(pos: Position) -> Iterator[EmptyRectangle | Dual]:
    """If a pair's start is true, it pushes a box's digit onto one line; if not, its end is true.

    The cell on that line that sees the end loses either way.
    """
    # In a dual, the two pairs share their end.
    return _with_duals(
        _empty_rectangles(pos), lambda found: (found.box, {found.entry, found.exit}, found.pair.end)
    )


def _with_duals(halves: Iterable[Half], hinge: Callable[[Half], object]) -> Iterator[Half | Dual]:
    found: list[Half] = []
    for half in halves:
        found.append(half)
        yield half
    for one, other in combinations(found, 2):
        if (one.digit, hinge(one)) == (other.digit, hinge(other)) and not (
            one.eliminations & other.eliminations
        ):
            yield Dual((one, other), eliminations=one.eliminations | other.eliminations)


@per_position
def _turbots(pos: Position) -> list[TurbotFish]:
    found: dict[tuple[Digit, Cells, Cells], TurbotFish] = {}
    for digit, doomed in doomed_by_digit(pos):
        arms = [
            (house, start, end, seen)
            for house, a, b in conjugate_pairs(pos, digit)
            for start, end in ((a, b), (b, a))
            if (seen := doomed & PEERS[end] & ~(1 << start))
        ]
        for (house, a, b, seen), (other_house, c, d, also_seen) in combinations(arms, 2):
            if (targets := seen & also_seen) and PEERS[a] >> c & 1 and len({a, b, c, d}) == 4:
                pairs = Pair(house, a, b), Pair(other_house, c, d)
                fish = TurbotFish(
                    digit, pairs, _form(*pairs), eliminations=digit_in(digit, targets)
                )
                # Lines come first, so a pair in both a line and a box counts as the line's.
                found.setdefault((digit, 1 << a | 1 << c, 1 << b | 1 << d), fish)
    return sorted(found.values(), key=lambda fish: (fish.digit, *(p.house for p in fish.pairs)))


def _form(one: Pair, other: Pair) -> Form:
    for lines, across in ((ROWS, COLUMN_OF), (COLUMNS, ROW_OF)):
        if one.house in lines and other.house in lines:
            level_starts = across[one.start] == across[other.start]
            level_ends = across[one.end] == across[other.end]
            return Form.SKYSCRAPER if level_starts and not level_ends else Form.OTHER
    if one.house in ROWS and other.house in COLUMNS and BOX_OF[one.start] == BOX_OF[other.start]:
        return Form.KITE
    return Form.OTHER


def _empty_rectangles(pos: Position) -> Iterator[EmptyRectangle]:
    for digit, doomed in doomed_by_digit(pos):
        found = [
            rectangle
            for pair in conjugate_pairs(pos, digit)
            if pair.house in LINES
            for arm in (pair, pair.reversed())
            for rectangle in _rectangles_from(pos, digit, arm, doomed)
        ]
        yield from sorted(found, key=lambda found: (found.box, found.entry))


def _rectangles_from(
    pos: Position, digit: Digit, pair: Pair, doomed: Cells
) -> Iterator[EmptyRectangle]:
    """The pair, the target and the middle of the cross are the corners of a rectangle."""
    along, across = (ROW_OF, COLUMN_OF) if pair.house in ROWS else (COLUMN_OF, ROW_OF)
    entry = across[pair.start]
    for target in members(doomed & HOUSE[across[pair.end]] & ~(1 << pair.end)):
        exit_ = along[target]
        box = BOX_OF[first(HOUSE[entry] & HOUSE[exit_])]
        inside = pos.places[digit] & HOUSE[box]
        off_entry, off_exit = inside & ~HOUSE[entry], inside & ~HOUSE[exit_]
        outside = not HOUSE[box] & (1 << pair.start | 1 << target)
        if outside and off_entry and off_exit and not off_entry & off_exit:
            removed = digit_in(digit, 1 << target)
            yield EmptyRectangle(digit, box, entry, exit_, pair, eliminations=removed)
