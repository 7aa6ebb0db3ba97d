"""Refuses filled cells that break a rule, and says which."""

from ninefold.errors import InputError
from ninefold.grid.names import label_words
from ninefold.grid.position import Position
from ninefold.grid.rule import Rule
from ninefold.grid.sets import Cell, candidate
from ninefold.i18n import _


def check_filled_cells(pos: Position) -> None:
    if clash := pos.first_clash():
        raise InputError(_clash_in_words(pos, *clash))
    for rule in pos.rules.extras:
        for cell, digits in rule.limits(pos.rules):
            if (digit := pos.values[cell]) and not digits >> digit & 1:
                message = _("{cell} holds {digit}, which breaks the rule of {rule}")
                where = pos.rules.cell_name(cell)
                raise InputError(message.format(cell=where, digit=digit, rule=_(rule.title)))


def _clash_in_words(pos: Position, earlier: Cell, later: Cell) -> str:
    from ninefold.grid.clues.clue import Clue

    rules, values = pos.rules, pos.values
    why = rules.why_in_conflict(
        candidate(earlier, values[earlier]), candidate(later, values[later])
    )
    cell, other = rules.cell_name(later), rules.cell_name(earlier)
    if isinstance(why, Rule) and why.bond:
        message = _("{cell} cannot hold {digit} while {other} holds {held}: it is {bond}")
        return message.format(
            cell=cell,
            digit=values[later],
            other=other,
            held=values[earlier],
            bond=_(why.bond).format(cell=other),
        )
    if isinstance(why, Clue):
        message = _("{cell} cannot hold {digit} while {other} holds {held}, by the rule of {rule}")
        names = {"cell": cell, "digit": values[later], "other": other, "held": values[earlier]}
        return message.format(rule=_(why.title), **names)
    both = 1 << earlier | 1 << later
    labels = (label for cells, label in rules.small_groups if label and not both & ~cells)
    where = rules.names.house_words(why) if isinstance(why, int) else label_words(next(labels))
    message = _("{cell} repeats the {digit} of {other} in {house}")
    return message.format(cell=cell, digit=values[later], other=other, house=where)
