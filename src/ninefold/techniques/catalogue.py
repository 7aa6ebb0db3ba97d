"""Every technique, read from the one table in `catalogue.tsv`.

A row names its finder, which is imported on first use: an easy puzzle never loads the rest.
"""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import NamedTuple

from ninefold.errors import InputError
from ninefold.grid.caching import Remembered
from ninefold.grid.rules import Rules
from ninefold.i18n import _
from ninefold.techniques.difficulty import Difficulty
from ninefold.techniques.finding import Finder, Finding
from ninefold.techniques.premises import Premise, premises_of


class Level(Difficulty):
    EASY = "Easy"
    MEDIUM = "Medium"
    HARD = "Hard"
    UNFAIR = "Unfair"
    EXTREME = "Extreme"


class Weight(NamedTuple):
    """Where a technique stands in a solve order, and what a step of it costs."""

    order: int
    level: Level
    score: int
    enabled: bool


@dataclass(frozen=True, eq=False, repr=False)
class Technique:
    id: str
    name: str  # in English, as notation needs it
    family: str
    finder: str  # its module within `techniques`, and its function
    size: int | None  # passed to a finder that serves several sizes
    needs: Premise
    weight: Weight
    hodoku_weight: Weight | None

    @Remembered
    def find(self) -> Finder:
        module, function = self.finder.rsplit(".", 1)
        finder, size = getattr(import_module(f"ninefold.techniques.{module}"), function), self.size
        return (lambda pos: finder(pos, size)) if size else finder

    @Remembered
    def find_greedily(self) -> Finder:
        """As `find`, but of chains only the one that eliminates most."""
        finder: Callable[..., Iterator[Finding]] = self.find
        return partial(finder, greedy=True) if self.finder.startswith("chains.finders.") else finder

    def holds_under(self, rules: Rules) -> bool:
        """If not, its finder must not be asked."""
        return self.needs in premises_of(rules)

    @property
    def assumes_uniqueness(self) -> bool:
        return self.family == "uniqueness"

    @property
    def tries_assumptions(self) -> bool:
        return self.finder.startswith("forcing.")

    def __repr__(self) -> str:
        return f"<Technique {self.id}>"

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return technique_named, (self.id,)


def _weight(order: str, level: str, score: str, enabled: str) -> Weight:
    return Weight(int(order), Level(level), int(score), enabled == "yes")


def _technique(id_: str, name: str, family: str, finder: str, size: str, *rest: str) -> Technique:
    """A technique that HoDoKu lacks needs none of the last four columns."""
    needs, ours, hodokus = Premise(rest[0]), rest[1:5], rest[5:]
    hodoku_weight = _weight(*hodokus) if any(hodokus) else None
    return Technique(
        id_, name, family, finder, int(size) if size else None, needs, _weight(*ours), hodoku_weight
    )


def _read_table() -> dict[str, Technique]:
    with open(os.path.join(os.path.dirname(__file__), "catalogue.tsv"), encoding="utf-8") as table:
        rows = [_technique(*line.split("\t")) for line in table.read().splitlines()[1:]]
    return {row.id: row for row in sorted(rows, key=lambda row: row.weight.order)}


CATALOGUE = _read_table()
"""By id, in the default solve order."""

_FAMILY_GROUPS = {
    "fish": [family for family in {t.family for t in CATALOGUE.values()} if "fish" in family],
    "chains": ["chains-and-loops"],
    "als": ["almost-locked-sets"],
    "coloring": ["colouring"],
}
FAMILIES = sorted({technique.family for technique in CATALOGUE.values()} | set(_FAMILY_GROUPS))


def technique_named(name: str) -> Technique:
    if technique := CATALOGUE.get(_as_id(name)):
        return technique
    raise _unknown(name, CATALOGUE)


def techniques_named(name: str) -> list[Technique]:
    """One technique, or all of a family."""
    key = _as_id(name)
    families = _FAMILY_GROUPS.get(key, [key])
    if found := [t for t in CATALOGUE.values() if t.id == key or t.family in families]:
        return found
    raise _unknown(name, [*CATALOGUE, *FAMILIES])


def _as_id(name: str) -> str:
    return "-".join(name.lower().replace("_", " ").split())


def _unknown(name: str, known: Iterable[str]) -> InputError:
    from difflib import get_close_matches

    if close := get_close_matches(_as_id(name), list(known), n=1):
        message = _("there is no technique “{name}”; did you mean {guess}?")
        return InputError(message.format(name=name, guess=close[0]))
    message = _("there is no technique “{name}”; `ninefold techniques` lists them")
    return InputError(message.format(name=name))
