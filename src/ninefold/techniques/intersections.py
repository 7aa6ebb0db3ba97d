"""Locked candidates: a digit that one house confines to where it crosses another.

    x x . | - - - | - - -       Box 1 has its x in row 1, wherever exactly that is.
    . . . |                     So row 1 has no room for another.
    . . . |

In these diagrams `x` is a place for the digit, `.` is a cell without it, and `-` is a target.

Beyond plain boxes, a cell can see all of a house's places without sharing one house with them.
It is their *common peer*, and is a target just the same.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from operator import itemgetter

from ninefold.grid.position import Position
from ninefold.grid.rules import House
from ninefold.grid.sets import Candidates, Digit, cells_with, digit_in, first
from ninefold.kernel.covers import View, covers
from ninefold.proof.truths import Proof, Truth, digit_and_house, house_truth, is_cell, truth_options
from ninefold.techniques.finding import Finding


@dataclass(frozen=True, slots=True)
class LockedCandidates(Finding):
    digit: Digit
    base: House  # all its places for the digit lie in `cover`
    cover: House

    def proof(self, pos: Position) -> Proof:
        return Proof((house_truth(self.digit, self.base),))


def pointing(pos: Position) -> Iterator[LockedCandidates]:
    """A box has a digit in only one line, so the rest of that line cannot have it."""
    return _locked_candidates(pos, View.REGION_TO_HOUSE)


def claiming(pos: Position) -> Iterator[LockedCandidates]:
    """A line has a digit in only one box, so the rest of that box cannot have it. A diagonal or
    any other house can stand in for either."""
    return _locked_candidates(pos, View.OTHER_TO_HOUSE)


_BY_BASE = itemgetter(1, 0, 2)


def _locked_candidates(pos: Position, view: View) -> Iterator[LockedCandidates]:
    house = pos.rules.house
    for digit, base, cover in sorted(covers(pos, view, 1), key=_BY_BASE):
        targets = cells_with(digit, pos.marks) & house[cover] & ~house[base]
        yield LockedCandidates(digit, base, cover, eliminations=digit_in(digit, targets))


@dataclass(frozen=True, slots=True)
class CommonPeers(Finding):
    truth: Truth  # each of its options conflicts with every target

    def proof(self, pos: Position) -> Proof:
        return Proof((self.truth,))


def common_peers(pos: Position) -> Iterator[CommonPeers]:
    """A digit has a few places in a house, or a cell a few digits, and all rule out the target."""
    options = truth_options(pos.rules)
    left = {truth: options[truth] & pos.marks for truth in _worth_a_look(pos)}
    seen = set()
    for count, truth in sorted((own.bit_count(), truth) for truth, own in left.items()):
        if count > 1 and left[truth] not in seen:
            seen.add(left[truth])
            targets = pos.rules.conflicting_with_all(left[truth], pos.marks ^ left[truth])
            if targets and targets & ~_locked_out(pos, truth, left[truth]):
                yield CommonPeers(truth, eliminations=targets)


def _worth_a_look(pos: Position) -> Iterable[Truth]:
    """Unless a rule sets different digits against each other, a target has the truth's digit."""
    rules = pos.rules
    if rules.bans:
        return range(len(truth_options(rules)))
    return [
        house_truth(digit, house)
        for digit in rules.digits
        for house, cells in enumerate(rules.house)
        if (places := pos.places[digit] & cells)
        and rules.peers[places.bit_length() - 1]
        & rules.peers[first(places)]
        & pos.places[digit]
        & ~cells
    ]


def _locked_out(pos: Position, truth: Truth, options: Candidates) -> Candidates:
    """What pointing and claiming already remove."""
    if is_cell(truth):
        return 0
    digit, _house = digit_and_house(truth)
    return digit_in(digit, pos.rules.cells_in(pos.rules.houses_holding(cells_with(digit, options))))
