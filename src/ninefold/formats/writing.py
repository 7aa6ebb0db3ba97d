"""The formats that a position can be written in."""

import json
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import Any

from ninefold.errors import InputError, shown
from ninefold.formats.cells import in_rows
from ninefold.formats.library_strings import write_library
from ninefold.formats.variants import box_numbers, has_usual_boxes, rules_in_words, usual_regions
from ninefold.grid.position import Position, as_line
from ninefold.grid.rules import Rules
from ninefold.grid.sets import DIGITS_IN, Candidates, Cells, members
from ninefold.i18n import _


def _grid(pos: Position) -> str:
    return _framed(pos.rules, list(pos.line), " ", ("++", "++", "++"))


def marks_grid(pos: Position, starred: Cells = 0, struck: Candidates = 0) -> str:
    """In HoDoKu's frame, with each column as wide as its longest cell.

    As on the forums, `12-3*` is a starred cell that is about to lose its 3.
    """
    size, kept = pos.rules.size, pos.after(eliminations=struck).candidates
    tokens = []
    for cell, (digits, text) in enumerate(zip(pos.candidates, pos.line, strict=True)):
        left, lost = (as_line(bytes(DIGITS_IN[some])) for some in (kept[cell], digits ^ kept[cell]))
        tokens.append((f"{left}-{lost}" if lost else left or text) + "*" * (starred >> cell & 1))
    widths = [max(map(len, tokens[column::size])) for column in range(size)]
    padded = list(map(str.ljust, tokens, widths * size))
    return _framed(pos.rules, padded, "  ", ("..", ":+", "''"))


def _framed(rules: Rules, cells: list[str], gap: str, joints: tuple[str, str, str]) -> str:
    """`joints` are the ends and the crossings of the top line, the inner ones and the bottom."""
    size, width = rules.size, (rules.regions[0] & (1 << rules.size) - 1).bit_count()
    width, height = (width, size // width) if rules.has_boxes else (size, size)
    across = size // width
    pieces = [gap.join(cells[at : at + width]) for at in range(0, len(cells), width)]
    rows = [f"| {' | '.join(pieces[at : at + across])} |" for at in range(0, len(pieces), across)]
    dashes = ["-" * (len(piece) + 2) for piece in pieces[:across]]
    top, band, bottom = (ends[0] + ends[1].join(dashes) + ends[0] for ends in joints)
    bands = ("\n".join(rows[at : at + height]) for at in range(0, size, height))
    return "\n".join([top, f"\n{band}\n".join(bands), bottom])


def _zeros(pos: Position) -> str:
    return pos.line.replace(".", "0")


def _sukaku(pos: Position) -> str:
    cells = (digits or 1 << value for digits, value in zip(pos.candidates, pos.values, strict=True))
    return "".join(
        str(digit) if held >> digit & 1 else "." for held in cells for digit in pos.rules.digits
    )


def _csv(pos: Position) -> str:
    from ninefold.formats.search.squares import may_be_shifted

    fields = [cell.strip(".") for cell in pos.line]
    if not pos.rules.is_classic:
        fields = list(map(str, pos.values))
    elif may_be_shifted(fields, Position(pos.rules, pos.values)):
        fields[0], fields[80] = fields[0] or "0", fields[80] or "0"
    return "\n".join(",".join(row) for row in in_rows(fields))


def puzzle_object(pos: Position) -> dict[str, Any]:
    """The rules and the givens, as an f-puzzles object."""
    return document_of(pos.start(), drawn=False)


def document_of(pos: Position, *, drawn: bool = True) -> dict[str, Any]:
    rules, givens = pos.rules, pos.givens
    cells: list[dict[str, Any]] = [{"value": value} if value else {} for value in pos.values]
    for cell in members(givens or pos.filled):
        cells[cell]["given"] = bool(givens)
    if pos.has_eliminations():
        for cell in members(pos.empty):  # an empty list would leave the cell all its candidates
            cells[cell]["centerPencilMarks"] = list(DIGITS_IN[pos.candidates[cell]]) or [0]
    if rules.regions != usual_regions(rules.size):
        numbers = {cell: n for n, region in enumerate(rules.regions) for cell in members(region)}
        for cell, box in enumerate(box_numbers(rules.size)):
            if numbers.get(cell) != box:
                cells[cell]["region"] = numbers.get(cell)
    data: dict[str, Any] = {"size": rules.size, "grid": in_rows(cells)}
    if rules.extras:
        from ninefold.formats.clues import kinds  # which a classic puzzle need not wait for

        data |= kinds.write(rules.extras, cells, drawn=drawn)
    return data


def write_document(document: dict[str, Any], format: str = "json") -> str:
    """An f-puzzles or SudokuPad object, in one of `WITH_RULES`."""
    source = json.dumps(document, separators=(",", ":"))
    if format == "json":
        return source
    from urllib.parse import quote

    from ninefold.formats.links.lzstring import compress

    if format == "fpuzzles":
        return "https://www.f-puzzles.com/?load=" + compress(source)
    # Never the short `scf` form, as SudokuPad's loader mistakes some for compressed data.
    prefix = "fpuzzles" if "grid" in document else "scl"
    return f"https://sudokupad.app/{prefix}{quote(compress(source), safe='')}"


def _with_rules(format: str, pos: Position) -> str:
    return write_document(document_of(pos), format)


WITH_RULES = ("json", "sudokupad", "fpuzzles")
FORMATS: dict[str, Callable[[Position], str]] = {
    "line": lambda pos: pos.line,
    "zeros": _zeros,
    "grid": _grid,
    "marks": marks_grid,
    "library": write_library,
    "sukaku": _sukaku,
    "csv": _csv,
    "sdm": _zeros,
    **{name: partial(_with_rules, name) for name in WITH_RULES},
    "exchange": lambda pos: "https://sudokuexchange.com/play/?s=" + _zeros(pos),
    "coach": lambda pos: "https://sudoku.coach/en/play/" + _zeros(pos),
}

_OTHER_NAMES = {
    "line": "dots string 81",
    "zeros": "zeroes",
    "marks": "pm pmgrid pencil pencilmark pencilmarks pencilmarkgrid candidates",
    "library": "hodoku librarystring",
    "json": "fpuzzlesjson",
    "sudokupad": "ctc",
    "exchange": "sudokuexchange",
    "coach": "sudokucoach",
}
_WITH_BOXES = ("grid", "marks")
_WITH_A_SIZE = ("line", "zeros", "csv")
"""They imply the usual boxes."""
WITH_ENTRIES = ("library", *WITH_RULES)
"""The formats that tell a player's entries from the givens."""
IN_ROWS = ("grid", "marks", "csv")


def format_named(name: str, extra: Iterable[str] = ()) -> str:
    """The key in `FORMATS`, or the `extra` name, that a user's spelling stands for.

    >>> format_named("Pencil-Marks"), format_named("sudoku.coach")
    ('marks', 'coach')
    """
    plain = "".join(filter(str.isalnum, name.lower()))
    names = [*FORMATS, *extra]
    for known in names:
        if plain == known or plain in _OTHER_NAMES.get(known, "").split():
            return known
    message = _("“{name}” is not a format; choose from {names}")
    raise InputError(message.format(name=shown(name), names=", ".join(names)))


def write(pos: Position, format: str) -> str:
    """The position as text, with no final line end."""
    name = format if format in FORMATS else format_named(format)
    if not (pos.rules.is_classic or name in formats_for(pos)):
        message = _(
            "the format {name} cannot hold this puzzle, which has {rules}; choose from {names}"
        )
        names = ", ".join([*formats_for(pos), "svg"])
        raise InputError(message.format(name=name, rules=rules_in_words(pos.rules), names=names))
    return FORMATS[name](pos)


def formats_for(pos: Position) -> list[str]:
    """Those that can hold its rules."""
    if pos.rules.is_classic:
        return list(FORMATS)
    return [name for name in FORMATS if name in WITH_RULES or holds(name, pos)]


def holds(name: str, pos: Position) -> bool:
    """Whether a format of bare cells says all of this position's rules."""
    rules, digits = pos.rules, set(pos.values) - {0}
    if rules.extras or not rules.has_boxes:
        return False
    if rules.size > 9 and digits and not min(digits) <= 9 < max(digits):
        return False  # it would read as a classic puzzle's digits, or as letters that count from A
    return name in _WITH_BOXES or (name in _WITH_A_SIZE and has_usual_boxes(rules))


def write_all(positions: Iterable[Position], format: str) -> Iterator[str]:
    """The texts of a collection, to be joined by line ends."""
    format = format_named(format)
    remaining = iter(positions)
    opening = list(islice(remaining, 2)) if format in IN_ROWS else []
    for number, pos in enumerate(chain(opening, remaining), 1):
        yield (heading(number) if len(opening) > 1 else "") + write(pos, format)


def heading(number: int) -> str:
    """Stands above one of several grids, so that similar ones are not read back as one game."""
    return "\n" * (number > 1) + f"# {number}\n"
