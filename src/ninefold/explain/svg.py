"""Draws positions and shapes as SVG, 100 units to a cell. `board.css` styles them."""

import math
import os
import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from itertools import product

from ninefold.explain.drawings import Drawing, group, is_fine, text, unit
from ninefold.explain.keypad import keypad_of
from ninefold.explain.margins import margins_of
from ninefold.explain.outlines import CELL_SIZE, Point, centre, outline, walls_path, xy
from ninefold.explain.rule_drawings import all_drawings, layered, rules_drawn, spotlight
from ninefold.explain.shapes import Band, Link, Mark, Role, Shade, Shape, Spotlight, Stroke
from ninefold.grid.caching import remembered
from ninefold.grid.position import Position
from ninefold.grid.rules import Rules
from ninefold.grid.sets import Candidate, Candidates, cell_of, digit_of, digits_in, members, union
from ninefold.grid.variants import GivenMarks
from ninefold.i18n import _

_ARROW_LENGTH = 15


@cache
def stylesheet(name: str = "board.css") -> str:
    """With each custom property at its default, since only browsers can look one up."""
    with open(os.path.join(os.path.dirname(__file__), name), encoding="utf-8") as file:
        rules = re.sub(r"/\*.*?\*/", "", file.read(), flags=re.DOTALL)
    return re.sub(r"var\(--[\w-]+, ([^)]+)\)", r"\1", " ".join(rules.split()))


def board_svg(
    pos: Position,
    shapes: Iterable[Shape] = (),
    candidates: bool = True,
    size: int | None = None,
    artwork: Sequence[Drawing] = (),
) -> str:
    """A picture that stands alone, with its rows and columns numbered and its rules named.

    `size` is its height in pixels; by default, enough to read its candidates.
    """
    rules = pos.rules
    tints, marks = overlay(rules, shapes)
    left, top, width, height, around = margins_of(rules, artwork)
    beneath, above = layered([*all_drawings(rules), *artwork]) if artwork else rules_drawn(rules)
    scale = size / height if size else 0.62 if is_fine(rules) else min(0.6, 440 / _span(rules))
    is_plain = rules.is_classic and not artwork
    style = stylesheet() + ("" if is_plain else " " + stylesheet("variants.css"))
    shown = pos.marks if candidates else pos.marks & _set_by_the_puzzle(rules)
    styles = f"nf-board {keypad_of(rules).style}".strip()
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="{styles}" '
        f'viewBox="{left} {top} {width} {height}" '
        f'width="{scale * width:.0f}" height="{scale * height:.0f}" '
        'role="img" text-anchor="middle">'
        f"<title>{_('Sudoku board')}</title><style>{style}</style>"
        f'<rect class="nf-paper" x="{left}" y="{top}" width="{width}" height="{height}"/>'
        f"{beneath}{tints}{_grid(rules)}{above}{around}{_digits(pos)}"
        f"{_candidates(rules, shown)}{marks}</svg>"
    )


def view_box(rules: Rules) -> str:
    """For a layer that lies over `board_svg`."""
    return " ".join(map(str, margins_of(rules)[:4]))


def _span(rules: Rules) -> int:
    """The width without outside clues, which make the picture larger and not its cells smaller."""
    return CELL_SIZE * rules.size + 55


def overlay(rules: Rules, shapes: Iterable[Shape], aside: Sequence[Shape] = ()) -> tuple[str, str]:
    """The markup that goes under a board's digits, and the markup that goes over them.

    An aside has a group of its own in each, so that a page can hide it again.
    """
    under, over = _layers(rules, shapes)
    if not aside:
        return under, over
    also_under, also_over = (f'<g class="nf-aside">{layer}</g>' for layer in _layers(rules, aside))
    return under + also_under, over + also_over


def _layers(rules: Rules, shapes: Iterable[Shape]) -> tuple[str, str]:
    tints: list[str] = []
    links: list[str] = []
    roles: dict[Candidate, Role] = {}
    # Shapes of different kinds can be equal as tuples, hence the type in the key.
    for shape in {(type(shape), shape): shape for shape in shapes}.values():
        match shape:
            case Band(house, role):
                tints.append(_tint(rules)(rules.house[house], f"nf-band nf-{role}", inset=5))
            case Shade(shaded, role):
                style = f"nf-shade nf-{role}"
                tints += [_tint(rules)(1 << cell, style, inset=1) for cell in members(shaded)]
            case Mark(marked, role):
                roles |= dict.fromkeys(members(marked), role)
            case Spotlight():
                tints.append(spotlight(rules, shape.clue, f"nf-spotlight nf-{shape.role}"))
            case Link():
                links.append(_link(rules, shape))
    marks = [_mark(rules, marked, role) for marked, role in roles.items()]
    return "".join(tints), group(keypad_of(rules).style, "".join(links + marks))


@remembered
def _tint(rules: Rules) -> Callable[..., str]:
    """Hints draw the same few houses and cells again and again."""
    return cache(partial(outline, rules))


def _anchor(rules: Rules, candidate: Candidate) -> Point:
    return centre(rules, cell_of(candidate)) + keypad_of(rules).offsets[digit_of(candidate) - 1]


def _set_by_the_puzzle(rules: Rules) -> Candidates:
    listing = (rule for rule in rules.extras if isinstance(rule, GivenMarks))
    return union(digits_in(rule.digits, 1 << rule.cell) for rule in listing)


def _grid(rules: Rules) -> str:
    side = CELL_SIZE * rules.size
    thin = "".join(f"M{at},0V{side}M0,{at}H{side}" for at in range(CELL_SIZE, side, CELL_SIZE))
    return f'<path class="nf-thin" d="{thin}"/><path class="nf-thick" d="{walls_path(rules)}"/>'


def _digits(pos: Position) -> str:
    return "".join(
        text(
            centre(pos.rules, cell),
            pos.values[cell],
            "nf-given" if pos.givens >> cell & 1 else "nf-entry",
        )
        for cell in members(pos.filled)
    )


def _candidates(rules: Rules, shown: Candidates) -> str:
    return "".join(_small_digit(rules, one, "nf-candidate") for one in members(shown))


def _small_digit(rules: Rules, candidate: Candidate, style: str = "") -> str:
    digit = digit_of(candidate)
    return text(_anchor(rules, candidate), digit, style + " nf-wide" * (digit > 9))


def _mark(rules: Rules, candidate: Candidate, role: Role) -> str:
    at, radius = _anchor(rules, candidate), keypad_of(rules).radius
    x, y, reach = at.real, at.imag, radius - 2
    disc = f'<circle cx="{x:g}" cy="{y:g}" r="{radius}"/>'
    strike = f'<line x1="{x - reach:g}" y1="{y + reach:g}" x2="{x + reach:g}" y2="{y - reach:g}"/>'
    strike = strike if role is Role.REMOVED else ""
    return f'<g class="nf-mark nf-{role}">{disc}{_small_digit(rules, candidate)}{strike}</g>'


def _link(rules: Rules, link: Link) -> str:
    starts, ends = ([_anchor(rules, one) for one in members(side)] for side in link[:2])
    start, end = min(product(starts, ends), key=lambda pair: abs(pair[0] - pair[1]) or math.inf)
    length, radius = abs(end - start), keypad_of(rules).radius
    if length < 2.2 * radius:
        return ""  # the two discs touch, which shows the link well enough
    # A slight bow keeps the line off the candidates that lie straight between its ends.
    control = (start + end) / 2 + (end - start) / length * 1j * min(14 + length / 14, 44)
    leaving, arriving = unit(control - start), unit(end - control)
    tail, tip = start + leaving * radius, end - arriving * (radius + 1)
    head = ""
    if link.stroke is not Stroke.TIE:
        neck, wing = tip - arriving * _ARROW_LENGTH, arriving * 0.45j * _ARROW_LENGTH
        head = f'<polygon points="{xy(tip)} {xy(neck + wing)} {xy(neck - wing)}"/>'
        tip = neck
    curve = f'<path d="M{xy(tail)}Q{xy(control)} {xy(tip)}"/>'
    return f'<g class="nf-link nf-{link.stroke}">{curve}{head}</g>'
