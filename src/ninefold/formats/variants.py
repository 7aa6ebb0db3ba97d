"""The rules that are read, by the names that people and formats give them."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeAlias

from ninefold.errors import InputError, shown
from ninefold.formats.cells import check_position
from ninefold.grid.layout import box_shape
from ninefold.grid.position import Position
from ninefold.grid.rule import Rule
from ninefold.grid.rules import Rules, rules_of
from ninefold.grid.sets import Cells
from ninefold.i18n import N_, _

RuleNames: TypeAlias = str | Iterable[str]

NAMED = {
    "diagonal": "diagonals?|(?:is)?x",
    "windoku": "windoku|windows?|hyper",
    "disjoint": "disjoint(?:groups?|sets?)?",
    "antiknight": "(?:anti)?knights?(?:move)?",
    "antiking": "(?:anti)?kings?(?:move)?",
    "nonconsecutive": "(?:non|anti)consec(?:utive)?",
}
"""The rules that a name alone states, each with its spellings."""

JIGSAW, BOXLESS = N_("irregular regions (jigsaw)"), N_("no boxes (a Latin square)")


def name_of(spelling: str) -> str | None:
    """
    >>> name_of("Anti-Knight"), name_of("Sudoku X"), name_of("killer"), name_of("diagonal+")
    ('antiknight', 'diagonal', None, None)
    """
    plain = re.sub(r"sudoku|[\s_'’]|-(?=.)", "", spelling.lower())
    return next((name for name, ways in NAMED.items() if re.fullmatch(ways, plain)), None)


def rule_names(names: RuleNames) -> tuple[str, ...]:
    """The keys of `NAMED` that a user's text with commas, or list of such, stands for."""
    refusal = N_("“{name}” is not a rule that a name alone can add; choose from {names}")
    return tuple(sorted(names_listed(names, name_of, refusal, NAMED)))


def names_listed(
    names: RuleNames | None, read: Callable[[str], str | None], refusal: str, known: Iterable[str]
) -> set[str]:
    """Spaces part two names only where they do not belong to one, as in `anti knight`."""
    found = set()
    listed = names if isinstance(names, Iterable) and not isinstance(names, str) else [names]
    for part in filter(None, ",".join(map(str, listed)).split(",")):
        for spelling in [part] if read(part) else part.split():
            if not (name := read(spelling)):
                raise InputError(
                    _(refusal).format(name=shown(part.strip()), names=", ".join(known))
                )
            found.add(name)
    return found


def named_rules(names: Iterable[str], size: int) -> list[Rule]:
    from ninefold.grid import variants  # which a classic puzzle need not wait for

    return [rule for name in names for rule in variants.BY_NAME[name](size)]


def with_rules(pos: Position, names: Iterable[str]) -> Position:
    """With more rules, by their keys in `NAMED`."""
    if not (extras := named_rules(names, pos.rules.size)):
        return pos
    rules = pos.rules.adding(extras)
    ruled = Position(rules, pos.values, None, pos.givens)
    check_position(ruled)
    return ruled.after(eliminations=pos.allowed ^ pos.marks) if pos.has_eliminations() else ruled


@lru_cache
def box_numbers(size: int) -> list[int]:
    """The region that f-puzzles takes each cell to be in. At a prime size that is its row."""
    height, width = box_shape(size)
    return [row // height * height + at // width for row in range(size) for at in range(size)]


@lru_cache
def usual_regions(size: int) -> tuple[Cells, ...]:
    """None at a prime size."""
    return rules_of(size).regions


def has_usual_boxes(rules: Rules) -> bool:
    return rules.has_boxes and rules.regions == usual_regions(rules.size)


def titles_of(rules: Rules) -> list[str]:
    """Untranslated, for all that is not a matter of size or of the boxes' shape."""
    layout = [] if rules.has_boxes else [JIGSAW if rules.regions else BOXLESS]
    return list(dict.fromkeys([*layout, *(rule.title for rule in rules.extras)]))


def rules_in_words(rules: Rules) -> str:
    """All in which they differ from the classic ones.

    >>> from ninefold.grid.layout import boxes
    >>> rules_in_words(rules_of(6, boxes(3, 2), named_rules(["antiking"], 6)))
    '6x6 cells, tall boxes, anti-king'
    """
    size = rules.size
    words = [_("{size}x{size} cells").format(size=size)] if size != 9 else []
    if rules.has_boxes and not has_usual_boxes(rules):
        is_tall = rules.regions[0].bit_length() > size * (box_shape(size)[0] + 1) - size
        words.append(_("tall boxes") if is_tall else _("flat boxes"))
    return ", ".join([*words, *map(_, titles_of(rules))])


def require_classic(pos: Position, what: str) -> None:
    if not pos.rules.is_classic:
        message = _("{what} is only for classic 9x9 sudoku, and this puzzle has {rules}")
        raise InputError(message.format(what=what, rules=rules_in_words(pos.rules)))
