"""Profiles: which techniques are tried, in what order, and what each costs."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import groupby

from ninefold.grid.caching import Remembered
from ninefold.grid.rules import Rules
from ninefold.solver.bands import EIGHT_BANDS, FIVE_LEVELS, Scale
from ninefold.techniques.catalogue import CATALOGUE, Technique, Weight
from ninefold.techniques.premises import Premise, premises_of

RATING_VERSION = 2
"""The default profile's. A profile's is raised whenever a release changes any of its scores."""

Stage = tuple[Technique, ...]
"""Techniques of equal order. The best of their first findings is taken."""


@dataclass(frozen=True, eq=False, repr=False)
class Profile:
    name: str
    weights: Mapping[Technique, Weight]
    scale: Scale
    greedy_chains: bool = False  # take the chain that eliminates most, instead of the shortest
    rating_version: int = RATING_VERSION

    @Remembered
    def techniques(self) -> tuple[Technique, ...]:
        """Those enabled, in the order in which they are tried."""
        enabled = (technique for technique, weight in self.weights.items() if weight.enabled)
        return tuple(sorted(enabled, key=self.order_of))

    @Remembered
    def stages(self) -> tuple[Stage, ...]:
        return tuple(tuple(tied) for _order, tied in groupby(self.techniques, self.order_of))

    @Remembered
    def without_uniqueness(self) -> "Profile":
        return self.without(t for t in self.techniques if t.assumes_uniqueness)

    def stages_under(self, rules: Rules) -> tuple[Stage, ...]:
        """Without the techniques that do not hold there."""
        if (premises := premises_of(rules)) not in self._stages_by_premises:
            held = [technique for technique in self.techniques if technique.needs in premises]
            stages = tuple(tuple(tied) for _order, tied in groupby(held, self.order_of))
            self._stages_by_premises[premises] = stages
        return self._stages_by_premises[premises]

    @Remembered
    def _stages_by_premises(self) -> dict[frozenset[Premise], tuple[Stage, ...]]:
        return {}

    @Remembered
    def order_of(self) -> Callable[[Technique], int]:
        return {technique: weight.order for technique, weight in self.weights.items()}.__getitem__

    def without(self, techniques: Iterable[Technique]) -> "Profile":
        return self._switched(techniques, enabled=False)

    def only(self, techniques: Iterable[Technique]) -> "Profile":
        """Just these, even if they are off by default."""
        return self.without(self.techniques)._switched(techniques, enabled=True)

    def up_to(self, last: Technique) -> "Profile":
        """Nothing that comes after `last`, which is switched on if it was off."""
        later = (t for t in self.techniques if self.order_of(t) > self.order_of(last))
        return self.without(later)._switched([last], enabled=True)

    def __repr__(self) -> str:
        return f"<Profile {self.name}>"

    def _switched(self, techniques: Iterable[Technique], enabled: bool) -> "Profile":
        changed = {t: self.weights[t]._replace(enabled=enabled) for t in techniques}
        return replace(self, weights={**self.weights, **changed})


DEFAULT = Profile("default", {t: t.weight for t in CATALOGUE.values()}, EIGHT_BANDS)
HODOKU = Profile(
    "hodoku",
    {t: t.hodoku_weight or t.weight._replace(enabled=False) for t in CATALOGUE.values()},
    FIVE_LEVELS,
    greedy_chains=True,
    rating_version=2,
)
BUILT_IN = {profile.name: profile for profile in (DEFAULT, HODOKU)}
