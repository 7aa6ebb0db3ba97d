"""The fast path for long lists: a whole batch of plain lines is read and checked at once."""

import re
from collections.abc import Iterable

from ninefold.formats.captions import PROGRESS, SOLUTION
from ninefold.formats.search.one_line import MAYBE_LINK
from ninefold.formats.unread_rules import WORDS
from ninefold.grid.rules import CLASSIC

# One match for every line, with the cells captured only where the rest cannot matter: after an
# optional id, and before an optional solution and a remark too short to hold another board, and
# that does not make the line a row of a table.
_LINES = re.compile(
    r"""^(?:(?:[0-9a-f]{1,16}+ ++)?\ *+"?([.0-9]{81})"?(?: [1-9]{81})?"""
    r"(?:(?![-\d ]*\d{3}[-\d ]*(?:\#|$))"
    r"(?:[ \#][ -+\--9<-{}~]{0,58}|(?: ?\#| [A-Za-z]{2})[\t -9;-~]{0,56})|[,;\t]*)$|.*)",
    re.MULTILINE | re.ASCII,
)
_SECOND_GRIDS = re.compile(r"^(?:.{81,100}? ([1-9]{81}))?.*", re.MULTILINE)
_TELLING = "|".join([MAYBE_LINK, WORDS, SOLUTION, PROGRESS]).replace(r"\d", "")
"""For a remark without its digits. Few differ in anything else, so each is searched only once."""
_BARE = b".0123456789"
_TO_VALUES = bytes.maketrans(b".0123456789", bytes([0, *range(10)]))
_DIGIT_BITS = (
    bytes.maketrans(bytes(range(10)), bytes([0, 1, 2, 4, 8, 16, 32, 64, 128, 0])),
    bytes.maketrans(bytes(range(10)), bytes([0] * 9 + [1])),
)
"""A bit for each digit, in two tables because a byte has only eight."""


def plain_lines(lines: list[str]) -> list[bytes]:
    """For each line of free text, its `Position.values`; empty if it needs a closer look."""
    fields = lines
    if not _are_bare(lines):
        text = "\n".join(lines)
        fields = _LINES.findall(text)
        shapes = text.encode(errors="replace").translate(None, _BARE).lower().split(b"\n")
        if telling := set(filter(_is_telling, set(shapes))):
            fields = [
                "" if shape in telling else x for x, shape in zip(fields, shapes, strict=True)
            ]
        if max(map(len, lines)) > 2 * 81:  # what follows must be a solution, and not a jigsaw's map
            grids = _SECOND_GRIDS.findall(text)
            pairs = zip(fields, grids, _values(grids), strict=True)
            fields = ["" if grid and not values else field for field, grid, values in pairs]
    # A full grid may be a solution.
    return [values if 0 in values else b"" for values in _values(fields)]


def plain_among(items: Iterable[object]) -> list[bytes]:
    """For each item that is only 81 digits and dots, its `Position.values`; else nothing."""
    fields = [item if isinstance(item, str) else "" for item in items]
    return _values(fields if _are_bare(fields) else [x if _are_bare([x]) else "" for x in fields])


def _are_bare(texts: list[str]) -> bool:
    if set(map(len, texts)) != {81}:
        return False
    return not "".join(texts).encode(errors="replace").translate(None, _BARE)


def _is_telling(shape: bytes) -> bool:
    """Whether a remark may speak of a rule, a solution or progress, or hold a link."""
    return bool(shape.strip(b"abcdef ") and re.search(_TELLING, shape.decode("latin-1")))


def _values(fields: list[str]) -> list[bytes]:
    values = "".join(fields).encode().translate(_TO_VALUES)
    puzzles = [values[start : start + 81] for start in range(0, len(values), 81)]
    for found in re.finditer(rb"[^\0]", _repeats(values)):
        puzzles[found.start()] = b""
    if len(puzzles) == len(fields):
        return puzzles
    remaining = iter(puzzles)
    return [next(remaining) if field else b"" for field in fields]


def _repeats(values: bytes) -> bytes:
    """A byte for each puzzle, which is not zero if a house repeats a digit.

    One long integer holds the same cell of every puzzle, so each operation tests them all.
    """
    repeated = 0
    for table in _DIGIT_BITS:
        bits = values.translate(table)
        in_cell = [int.from_bytes(bits[cell::81], "little") for cell in CLASSIC.cells]
        for house in CLASSIC.cells_along:
            seen = 0
            for cell in house:
                repeated |= seen & in_cell[cell]
                seen |= in_cell[cell]
    return repeated.to_bytes(len(values) // 81, "little")
