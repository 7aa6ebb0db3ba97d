"""What a proof is made of.

A *truth* is a set of candidates of which exactly one holds: a cell's digits (`r4c7`), or a
digit's places in a house (`7r3`, `7c3`, `7b3`).
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple, TypeAlias

from ninefold.errors import InputError
from ninefold.grid.houses import HOUSE, HOUSES, HOUSES_OF, House
from ninefold.grid.names import cell_name, house_name
from ninefold.grid.sets import (
    ALL_DIGITS,
    CELLS,
    DIGITS,
    Candidate,
    Candidates,
    Cell,
    Cells,
    Digit,
    cell_of,
    digit_in,
    digit_of,
    digits_in,
    members,
)
from ninefold.i18n import _

Truth: TypeAlias = int
"""0 to 80 for the cells, then nine for each house."""

OPTIONS: tuple[Candidates, ...] = (
    *(digits_in(ALL_DIGITS, 1 << cell) for cell in CELLS),
    *(digit_in(digit, HOUSE[house]) for house in HOUSES for digit in DIGITS),
)
"""Each truth's nine candidates on an empty board."""


class Lemma(NamedTuple):
    """Candidates that fall under the step's assumption, given the lemmas before this one."""

    eliminations: Candidates
    truths: tuple[Truth, ...]


class Proof(NamedTuple):
    """The truths that a pattern rests on, and no more.

    `deadly` cells must not end up with digits that could be rearranged among them, as the
    puzzle would then have a second solution. `truths` includes those of the `lemmas`.
    """

    truths: tuple[Truth, ...]
    deadly: Cells = 0
    lemmas: tuple[Lemma, ...] = ()

    @classmethod
    def of(
        cls, *groups: Iterable[Truth], deadly: Cells = 0, lemmas: tuple[Lemma, ...] = ()
    ) -> "Proof":
        """Gather truths in order, each once."""
        every = (*groups, *(lemma.truths for lemma in lemmas))
        return cls(tuple(dict.fromkeys(t for group in every for t in group)), deadly, lemmas)


def cell_truth(cell: Cell) -> Truth:
    return cell


def cell_truths(cells: Cells) -> list[Truth]:
    return members(cells)


def house_truth(digit: Digit, house: House) -> Truth:
    return 81 + 9 * house + digit - 1


def house_truths(digit: Digit, houses: Iterable[House]) -> list[Truth]:
    return [house_truth(digit, house) for house in houses]


def truths_with(candidate: Candidate) -> list[Truth]:
    """The four that it is an option of: its cell, then its digit in each of its houses."""
    cell = cell_of(candidate)
    return [cell_truth(cell), *house_truths(digit_of(candidate), HOUSES_OF[cell])]


def is_cell(truth: Truth) -> bool:
    return truth < 81


def digit_and_house(truth: Truth) -> tuple[Digit, House]:
    """The reverse of `house_truth`."""
    house, offset = divmod(truth - 81, 9)
    return offset + 1, house


def truth_name(truth: Truth) -> str:
    if is_cell(truth):
        return cell_name(truth)
    digit, house = digit_and_house(truth)
    return f"{digit}{house_name(house)}"


def parse_truth(text: str) -> Truth:
    if (truth := _truths_by_name().get(text)) is None:
        raise InputError(_("“{text}” is not a truth such as r4c7 or 7r3").format(text=text))
    return truth


@cache
def _truths_by_name() -> dict[str, Truth]:
    return {truth_name(truth): truth for truth in range(len(OPTIONS))}
