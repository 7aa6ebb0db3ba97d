"""Locked candidates: a digit that one house confines to where it crosses another.

    x x . | - - - | - - -       Box 1 has its x in row 1, wherever exactly that is.
    . . . |                     So row 1 has no room for another.
    . . . |

In these diagrams `x` is a place for the digit, `.` is a cell without it, and `-` is a target.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from ninefold.grid.houses import HOUSE, House
from ninefold.grid.position import Position
from ninefold.grid.sets import Digit, digit_in, first
from ninefold.kernel.covers import View, covers
from ninefold.proof.truths import Proof, house_truth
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
    return _locked_candidates(pos, View.BOXES_TO_LINES)


def claiming(pos: Position) -> Iterator[LockedCandidates]:
    """A line has a digit in only one box, so the rest of that box cannot have it."""
    return _locked_candidates(pos, View.LINES_TO_BOXES)


def _locked_candidates(pos: Position, view: View) -> Iterator[LockedCandidates]:
    found = [(first(base), digit, first(cover)) for digit, base, cover in covers(pos, view, 1)]
    for base, digit, cover in sorted(found):
        places = pos.places[digit]
        if (places & HOUSE[base]).bit_count() > 1:
            targets = places & HOUSE[cover] & ~HOUSE[base]
            yield LockedCandidates(digit, base, cover, eliminations=digit_in(digit, targets))
