"""What every finder yields."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from ninefold.grid.position import Position
from ninefold.grid.sets import Candidates
from ninefold.proof.truths import Proof


@dataclass(frozen=True, slots=True, kw_only=True)
class Finding:
    """What follows from a pattern. Each family adds fields that record the pattern itself."""

    placements: Candidates = 0
    eliminations: Candidates = 0

    def proof(self, pos: Position) -> Proof:
        """The truths that the pattern rests on, in the position where it was found."""
        raise NotImplementedError


Finder: TypeAlias = Callable[[Position], Iterator[Finding]]
"""Yields every instance of a technique that achieves something, simplest first and always in
the same order. If it runs out of its counted budget, it ends by raising `OutOfBudgetError`."""

F = TypeVar("F", bound=Finding)


def distinct(findings: Iterable[F]) -> Iterator[F]:
    """Where several patterns eliminate the same candidates, only the first of them."""
    seen = set()
    for finding in findings:
        if finding.eliminations not in seen:
            seen.add(finding.eliminations)
            yield finding
