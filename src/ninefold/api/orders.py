"""From what a user asks of a new puzzle to an order for it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeAlias

from ninefold.api.kinds import kind_of
from ninefold.api.puzzle import Puzzle, PuzzleLike
from ninefold.api.several import parse_all, skim_each
from ninefold.api.solving import Names, techniques_in
from ninefold.formats import RuleNames
from ninefold.generator.givens import Clues, clue_range
from ninefold.generator.ladder import Minutes, window_of
from ninefold.generator.orders import Order
from ninefold.generator.refusals import checked
from ninefold.generator.se_ranges import se_range
from ninefold.generator.symmetry import symmetry_named
from ninefold.grid.position import Position
from ninefold.solver.bands import band_named
from ninefold.solver.profile import DEFAULT
from ninefold.techniques.catalogue import technique_named

PatternLike: TypeAlias = PuzzleLike | Sequence[str] | Sequence[Sequence[object]]
Collection: TypeAlias = Iterable[PuzzleLike] | str | bytes | Puzzle
"""Puzzles one by one, or a text that holds any number."""


def order_for(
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
    symmetry: str | None = None,
) -> Order:
    """One that is known to be impossible raises an `InputError` that says why."""
    listed = [technique] if isinstance(technique, str) else technique or ()
    named = {technique_named(name) for names in listed for name in names.split(",")}
    techniques = sorted(named, key=DEFAULT.order_of)
    drawn = None
    if pattern is not None:
        from ninefold.api.patterns import pattern_of

        drawn = pattern_of(pattern)
    order = Order(
        None if band is None else band_named(band),
        techniques[-1] if techniques else None,
        None if symmetry is None else symmetry_named(symmetry),
        easier=tuple(techniques[:-1]),
        kind=kind_of(rules, (drawn.size if drawn else 9) if size is None else size),
        se=None if se is None else se_range(se),
        minutes=None if minutes is None else window_of(minutes),
        minimal=minimal,
        clues=None if clues is None else clue_range(clues),
        pattern=drawn,
        up_to=None if up_to is None else technique_named(up_to),
        without=tuple(techniques_in(without or ())),
    )
    return checked(order)


def excluding(order: Order, puzzles: Iterable[Position | bytes] | None) -> Order:
    if puzzles is None:
        return order
    from ninefold.generator.exclusion import Excluded

    excluded = Excluded(order.kind, puzzles)
    return replace(order, excluded=excluded) if excluded.count else order


def puzzles_in(collection: Collection | None) -> Iterable[Position | bytes] | None:
    if collection is None:
        return None
    if hasattr(collection, "__fspath__"):
        raise TypeError("puzzles are needed here, not a path; `read_puzzles` reads a file")
    found: Iterable[Puzzle | bytes]
    if isinstance(collection, str | bytes):
        found = parse_all(collection) if collection.strip() else ()
    else:
        found = skim_each([collection] if isinstance(collection, Puzzle | Mapping) else collection)
    return (one if isinstance(one, bytes) else one._position for one in found)
