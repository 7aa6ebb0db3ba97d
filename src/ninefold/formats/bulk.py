"""The fast path for long lists: a whole batch of plain lines is read and checked at once."""

import re
from collections.abc import Iterable

from ninefold.grid.houses import CELLS_IN
from ninefold.grid.sets import CELLS

# One match for every line, with the cells captured only where the rest cannot matter: after an
# optional id, and before an optional solution and a remark too short to hold candidates.
_LINES = re.compile(
    r"""^(?:(?:[0-9a-f]{1,16}+[ \t,;]++)?"?([.0-9]{81})"?(?:[ \t,;]"?[1-9]{81}"?)?"""
    r"(?:(?![-\d \t]*\d{3}[-\d \t]*(?:\#|$))[ \t,;\#][\t -9;-~]{0,58}|)$|.*)",
    re.MULTILINE | re.ASCII,
)
_BARE = b".0123456789\n"
_TO_VALUES = bytes.maketrans(b".0123456789", bytes([0, *range(10)]))
_DIGIT_BITS = (
    bytes.maketrans(bytes(range(10)), bytes([0, 1, 2, 4, 8, 16, 32, 64, 128, 0])),
    bytes.maketrans(bytes(range(10)), bytes([0] * 9 + [1])),
)
"""A bit for each digit, in two tables because a byte has only eight."""


def plain_puzzles(batch: str) -> list[bytes]:
    """For each line, its `Position.values`; empty if the line needs a closer look."""
    fields = batch.split("\n")
    if set(map(len, fields)) != {81} or batch.encode(errors="replace").translate(None, _BARE):
        fields = _LINES.findall(batch)
    values = "".join(fields).encode().translate(_TO_VALUES)
    puzzles = [values[start : start + 81] for start in range(0, len(values), 81)]
    for found in re.finditer(rb"[^\0]", _repeats(values)):
        puzzles[found.start()] = b""
    if len(puzzles) == len(fields):
        return puzzles
    remaining = iter(puzzles)
    return [next(remaining) if field else b"" for field in fields]


def plain_among(items: Iterable[object]) -> list[bytes]:
    """As `plain_puzzles`, for one or more items. Only a single line of text can be plain."""
    lines = [item if isinstance(item, str) and "\n" not in item else "" for item in items]
    return plain_puzzles("\n".join(lines))


def _repeats(values: bytes) -> bytes:
    """A byte for each puzzle, which is not zero if a house repeats a digit.

    One long integer holds the same cell of every puzzle, so each operation tests them all.
    """
    repeated = 0
    for table in _DIGIT_BITS:
        bits = values.translate(table)
        in_cell = [int.from_bytes(bits[cell::81], "little") for cell in CELLS]
        for house in CELLS_IN:
            seen = 0
            for cell in house:
                repeated |= seen & in_cell[cell]
                seen |= in_cell[cell]
    return repeated.to_bytes(len(values) // 81, "little")
