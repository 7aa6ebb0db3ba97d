"""What holds all over the board: the size, the boxes, and the rules that are on or off."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ninefold.editor.draft import Draft, Numbering, blank, numbered
from ninefold.errors import InputError
from ninefold.formats.clues.kinds import FLAGS, NEGATIVE
from ninefold.grid.layout import boxes
from ninefold.grid.rule import Rule
from ninefold.grid.variants import windows
from ninefold.i18n import N_, _

_NAMES = {"diagonal-": N_("the falling diagonal"), "diagonal+": N_("the rising diagonal")}


class Switch(NamedTuple):
    name: str  # untranslated
    rules: list[Rule]

    def is_on(self, draft: Draft) -> bool:
        return all(rule in draft.extras for rule in self.rules)


def switches_of(size: int) -> dict[str, Switch]:
    found = {key: Switch(_NAMES.get(key, FLAGS[key].title), [FLAGS[key]]) for key in _NAMES | FLAGS}
    with suppress(InputError):  # most sizes have none
        found["windoku"] = Switch(N_("windoku"), [*windows(size)])
    return found | {key: Switch(rule.title, [rule]) for key, rule in NEGATIVE.items()}


def switched(draft: Draft, key: str, *, on: bool) -> Draft:
    rules = switches_of(draft.size)[key].rules
    return draft.swapping((), rules) if on else draft.swapping(rules)


def resized(draft: Draft, size: int) -> Draft:
    """An empty board, with those of the draft's switches that it can have."""
    kept = (key for key, switch in switches_of(draft.size).items() if switch.is_on(draft))
    switches = switches_of(size)
    return blank(size).swapping((), (x for k in kept if k in switches for x in switches[k].rules))


def is_bare(draft: Draft) -> bool:
    """It has nothing but switches."""
    bare = resized(draft, draft.size)
    return (bare.values, bare.numbering, {*bare.extras}) == (
        draft.values,
        draft.numbering,
        {*draft.extras},
    )


def tilings_of(size: int) -> dict[int, Numbering]:
    """By the boxes' height, which is 0 for none."""
    heights = (height for height in range(2, size) if size % height == 0)
    found = {height: numbered(size, boxes(height, size // height)) for height in heights}
    return found | {0: numbered(size, ())}


def tiling_name(size: int, height: int) -> str:
    if not height:
        return _("No regions")
    return _("Boxes of {rows} × {columns}").format(rows=height, columns=size // height)


def tiled(draft: Draft, height: int) -> Draft:
    return replace(draft, numbering=tilings_of(draft.size)[height])
