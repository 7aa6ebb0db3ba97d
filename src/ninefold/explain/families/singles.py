"""Words and drawings for singles."""

from collections.abc import Sequence

from ninefold.explain.clues.mentions import clue_meaning, held_by
from ninefold.explain.conflicts import (
    noted,
    plain_peers,
    tightest_clue,
    why_absent,
)
from ninefold.explain.dispatch import ideas, pattern
from ninefold.explain.shapes import Band, Idea, Role, Shade, Spotlight, idea
from ninefold.explain.words import all_cells, all_digits, already_gone, being, so
from ninefold.grid.position import Position
from ninefold.grid.rule import Rule
from ninefold.grid.sets import (
    Candidates,
    Cell,
    Cells,
    Digits,
    cells_with,
    digit_in,
    digits_in,
    digits_of,
    first,
    members,
    set_of,
    union,
)
from ninefold.i18n import _, ngettext
from ninefold.techniques.singles import FullHouse, HiddenSingle, NakedSingle

_FEW_PARTNERS = 4


@pattern.register
def _named_by_its_result(single: FullHouse | NakedSingle, pos: Position) -> str:
    return ""


@pattern.register
def _hidden_pattern(single: HiddenSingle, pos: Position) -> str:
    return f"{single.digit} in {pos.rules.names.house(single.house)}"


@ideas.register
def _full_house(single: FullHouse, pos: Position) -> list[Idea]:
    sentence = _("{cell} is the last empty cell in {house}, and {digit} is the digit missing.")
    names = {
        "cell": pos.rules.cell_name(single.cell),
        "house": pos.rules.names.house_words(single.house),
    }
    return [idea(sentence.format(digit=single.digit, **names), Band(single.house))]


@ideas.register
def _naked_single(single: NakedSingle, pos: Position) -> list[Idea]:
    rules, cell = pos.rules, single.cell
    peers = plain_peers(rules)[cell]
    blockers = set_of(first(held & peers) for held in pos.holding if held & peers)
    seen = set_of(pos.values[blocker] for blocker in members(blockers))
    unseen = digits_in(rules.all_digits ^ seen ^ 1 << single.digit, 1 << cell)
    names = {"cell": rules.cell_name(cell), "digit": str(single.digit)}
    if (tie := tightest_clue(pos, cell, digits_of(unseen))) and tie[2].bit_count() <= _FEW_PARTNERS:
        return _by_a_clue(single, pos, *tie, unseen)
    if struck := digits_of(unseen & pos.allowed):
        names["struck"] = all_digits(struck)
        sentence = _("With {struck} already ruled out, {digit} is the only digit left for {cell}.")
    elif unseen:
        sentence = _("Every other digit is ruled out for {cell}, so it must be {digit}.")
    elif rules.has_boxes:
        sentence = _(
            "{cell} sees every other digit in its row, column or box, so it must be {digit}."
        )
    elif cell in rules.box_of:
        sentence = _(
            "{cell} sees every other digit in its row, column or region, so it must be {digit}."
        )
    else:
        sentence = _("{cell} sees every other digit in its row or column, so it must be {digit}.")
    notes, cited = why_absent(pos, unseen & ~pos.allowed)
    told = noted(sentence.format(**names), notes)
    if unseen and seen:
        told = f"{_seeing(pos, cell, seen)} {told}"
    return [idea(told, Shade(1 << cell), Shade(blockers | cited, Role.SECOND))]


def _seeing(pos: Position, cell: Cell, digits: Digits) -> str:
    return _("{cell} sees {digits}.").format(
        cell=pos.rules.cell_name(cell), digits=all_digits(digits)
    )


def _by_a_clue(
    single: NakedSingle, pos: Position, clue: Rule, partner: Cell, left: Digits, unseen: Candidates
) -> list[Idea]:
    """A clue that ties the cell to a filled one leaves it few digits, or just one."""
    from ninefold.grid.clues.totals import Cage

    rules, cell = pos.rules, single.cell
    tied = so([being(rules, 1 << pos.values[partner], partner)], being(rules, left, cell))
    shapes = Spotlight(clue), Shade(1 << cell), Shade(1 << partner, Role.SECOND)
    words = f"{clue_meaning(rules, clue)} {tied}"
    if isinstance(clue, Cage):  # its name has its total
        words = so([held_by(rules, clue, {partner: pos.values[partner]})], being(rules, left, cell))
    told = [idea(words, *shapes)]
    if others := left ^ 1 << single.digit:
        notes, cited = why_absent(pos, unseen & digits_in(others, 1 << cell) & ~pos.allowed)
        cited |= plain_peers(rules)[cell] & union(pos.holding[digit] for digit in members(others))
        sentence = _("With {struck} already ruled out, {digit} is the only digit left for {cell}.")
        names = {"struck": all_digits(others), "digit": single.digit, "cell": rules.cell_name(cell)}
        told.append(idea(noted(sentence.format(**names), notes), Shade(cited, Role.SECOND)))
    return told


@ideas.register
def _hidden_single(single: HiddenSingle, pos: Position) -> list[Idea]:
    rules, digit = pos.rules, single.digit
    others = pos.empty & rules.house[single.house] & ~(1 << single.cell)
    blockers, unseen = _fewest_blockers(plain_peers(rules), pos.holding[digit], others)
    struck = unseen & cells_with(digit, pos.allowed)
    notes, cited = why_absent(pos, digit_in(digit, unseen ^ struck))
    names = {
        "digit": digit,
        "cell": rules.cell_name(single.cell),
        "house": rules.names.house_words(single.house),
    }
    if not cited & ~pos.holding[digit] and not (unseen ^ struck) & ~rules.seeing_any(cited):
        blockers |= cited
    if blockers:
        sentence = ngettext(
            "The {digit} in {blockers} leaves {cell} as the only place for {digit} in {house}.",
            "The {digit}s in {blockers} leave {cell} as the only place for {digit} in {house}.",
            blockers.bit_count(),
        ).format(blockers=all_cells(pos, blockers), **names)
    else:
        sentence = _("{cell} is the only place left for {digit} in {house}.").format(**names)
    if struck:
        sentence = f"{already_gone(pos, digit_in(digit, struck))} {sentence}"
    return [idea(noted(sentence, notes), Band(single.house), Shade(blockers | cited, Role.SECOND))]


def _fewest_blockers(peers: Sequence[Cells], holders: Cells, cells: Cells) -> tuple[Cells, Cells]:
    """Few of `holders` that see as many of `cells` as all of them do, and the cells left unseen."""
    chosen, listed = 0, members(holders)
    while seeing := [holder for holder in listed if peers[holder] & cells]:
        best = max(seeing, key=lambda holder: (peers[holder] & cells).bit_count())
        chosen |= 1 << best
        cells &= ~peers[best]
    return chosen, cells
