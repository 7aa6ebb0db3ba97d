"""HoDoKu's library string: `:type:digits:cells:deleted:eliminations:placements:extra`."""

import re

from ninefold.errors import InputError, shown
from ninefold.formats.cells import position_with_entries
from ninefold.grid.position import Position
from ninefold.grid.rules import CLASSIC
from ninefold.grid.sets import Candidates, candidate, cell_of, digit_of, members
from ninefold.i18n import _

LIBRARY_STRING = (
    r":(?<!\w:)[\w-]{0,16}+:\w{0,9}+:(?P<cells>[^:\s,;|\"]{16,})(?::(?P<deleted>[^:]*))?"
)
"""The later fields describe a step not yet taken, so they are left alone."""


def read_library(cells: str, deleted: str) -> Position:
    if "+" in cells and re.search(r"\+(?![1-9])", cells):
        raise InputError(_("a library string's cells are digits and dots, with + before an entry"))
    pos, removed = position_with_entries(cells), read_codes(deleted.split())
    return pos.after(eliminations=removed) if removed else pos


def read_codes(codes: list[str]) -> Candidates:
    """Candidates written as digit, row and column: `418` is the 4 of r1c8."""
    found = 0
    for code in dict.fromkeys(codes):
        if not re.fullmatch("[1-9]{3}", code):
            message = _("“{code}” is not a removed candidate, written as digit, row and column")
            raise InputError(message.format(code=shown(code)))
        digit, row, column = map(int, code)
        found |= 1 << candidate(CLASSIC.cell_at(row - 1, column - 1), digit)
    return found


def write_library(pos: Position) -> str:
    entries = pos.filled & ~pos.givens
    cells = "".join("+" * (entries >> cell & 1) + text for cell, text in enumerate(pos.line))
    codes = []
    for removed in sorted(members(pos.allowed & ~pos.marks), key=cell_of):
        row, column = pos.rules.coordinates(cell_of(removed))
        codes.append(f"{digit_of(removed)}{row + 1}{column + 1}")
    return f":0000:x:{cells}:{' '.join(codes)}::"
