"""A puzzle as its setter published it in f-puzzles or SudokuPad, with its words and its artwork.

The reader gives a puzzle to solve, and refuses one whose rules it cannot all read. From the same
entry this gives a puzzle to play, which needs only the picture.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeAlias

from ninefold.errors import InputError
from ninefold.formats import artwork
from ninefold.formats.artwork import Label, Piece
from ninefold.formats.cells import cells_of_rows, digit_in_document
from ninefold.formats.clues import kinds
from ninefold.formats.description import (
    Description,
    Object,
    cells_listed,
    in_use,
    read_clues,
    solution_stored,
    trusting_the_shape,
)
from ninefold.formats.entries import Entry
from ninefold.formats.links import fpuzzles, sudokupad
from ninefold.formats.links.payloads import damaged
from ninefold.formats.links.setters_notes import is_note
from ninefold.formats.reading import read_all
from ninefold.formats.variants import name_of, named_rules
from ninefold.formats.writing import write_document
from ninefold.grid.clashes import check_filled_cells
from ninefold.grid.position import Position
from ninefold.grid.rule import Rule
from ninefold.grid.rules import Rules, rules_of
from ninefold.grid.sets import Cells
from ninefold.grid.variants import AntiKing, AntiKnight, Diagonal, DisjointGroups, ExtraRegion
from ninefold.i18n import _

MOST_PIECES = 5000
_LONGEST_NAME, _LONGEST_TEXT = 200, 10_000
_ADVICE_FOR_COMMANDS = r"\s*;[^;]*--rules.*"
_SHOWN = ("value", "given", "region", "c")
"""Of a cell. Its pencil marks may be for digits that only the words explain."""
_NO_REPEATS = (Diagonal, AntiKnight, AntiKing, DisjointGroups, ExtraRegion)
"""Words often change what a cage or a line means, but hardly ever what these do."""
_Picture: TypeAlias = tuple[Description, list[Rule], list[Piece]]
"""With the rules to draw if some rule is unread, and the artwork."""


class Published(NamedTuple):
    position: Position
    """If some rule is `unread`, it is only under those that can still be relied on."""
    drawn: Rules
    """All that were read, for the picture."""
    artwork: list[Piece]
    unread: str
    """Why the puzzle cannot be solved or coached; empty if it can."""
    title: str
    author: str
    rule_text: str
    solution: bytes
    """The one that it carries, or nothing."""
    source: str
    """Its JSON, which is read as the same again."""


def published(text: str) -> Published | None:
    return published_from(next(read_all(text)))


def published_from(entry: Entry) -> Published | None:
    """None unless it came in such a form. Fog and damage raise `InputError`."""
    if (document := entry.document) is None:
        return None
    unread = re.sub(_ADVICE_FOR_COMMANDS, "", entry.error or "")
    with trusting_the_shape(damaged):
        picture = _fpuzzles_picture if "grid" in document else _sudokupad_picture
        described, extras, pieces = picture(document, bool(unread))
    size, notes = described.size, {name.lower(): value for name, value in described.notes if value}
    pieces = [piece for piece in pieces if not isinstance(piece, Label) or piece.text]
    if len(pieces) > MOST_PIECES:
        raise InputError(_("too many drawings: the limit is {limit:,}").format(limit=MOST_PIECES))
    solution = solution_stored(notes.get("solution"), size)
    if pos := entry.position:
        drawn = pos.rules
    else:
        extras += named_rules(filter(None, map(name_of, described.names)), size)
        drawn = _as_far_as_possible(size, described.regions, extras)
        digits = [digit_in_document(value or 0) for value in described.values]
        pieces += (
            Label(complex(at % size + 0.5, at // size + 0.5), str(value)[:4], 0.6)
            for at, value in enumerate(described.values)
            if digits[at] > size
        )
        givens = bytes(digit * (digit <= size) for digit in digits)
        if any(given not in (0, true) for given, true in zip(givens, solution, strict=False)):
            solution = b""
        pos = Position(_relied_on(drawn, solution or givens), givens)
    words, source = _words_in(described), write_document(document)
    return Published(pos, drawn, pieces, unread, *words, solution, source)


def words_of(document: Object) -> dict[str, str]:
    """The title, the author and the rule text, under their f-puzzles keys."""
    describe = fpuzzles.describe if "grid" in document else sudokupad.describe
    words = zip(("title", "author", "ruleset"), _words_in(describe(document)), strict=True)
    return {key: text for key, text in words if text}


def _words_in(described: Description) -> tuple[str, str, str]:
    notes = [(name.lower(), value) for name, value in described.notes if value]
    texts = (value for name, value in notes if name.startswith("rule"))
    lines = (line for text in texts for line in (text if isinstance(text, list) else [text]))
    title, author = (str(dict(notes).get(key, "")).strip() for key in ("title", "author"))
    rule_text = "\n".join(map(str, lines)).strip()
    return title[:_LONGEST_NAME], author[:_LONGEST_NAME], rule_text[:_LONGEST_TEXT]


def _as_far_as_possible(size: int, regions: Sequence[Cells] | None, extras: list[Rule]) -> Rules:
    """Regions may be of odd sizes, or part of the puzzle to find."""
    for some_regions, some_extras in ((regions, extras), ([], extras), (regions, [])):
        with suppress(InputError):
            return rules_of(size, some_regions, some_extras)
    return rules_of(size, [])


def _relied_on(drawn: Rules, values: bytes) -> Rules:
    """The most of the rules against repeats that the known digits obey."""
    size, extras = drawn.size, [rule for rule in drawn.extras if isinstance(rule, _NO_REPEATS)]
    for rules in (rules_of(size, drawn.regions, extras), rules_of(size, drawn.regions)):
        with suppress(InputError):
            check_filled_cells(Position(rules, values))
            return rules
    check_filled_cells(Position(rules := rules_of(size, []), values))
    return rules


def _fpuzzles_picture(puzzle: Object, is_unread: bool) -> _Picture:
    """A clue that cannot be read is drawn as it stands, unless it has a twin."""
    grid = [[{k: x[k] for k in _SHOWN if k in (x or ())} for x in row] for row in puzzle["grid"]]
    described, cells = fpuzzles.describe(puzzle | {"grid": grid}), cells_of_rows(grid)
    size, clues = described.size, in_use(described.clues)
    pieces, extras, has_twins = [*artwork.shading(cells, size)], list[Rule](), False
    for key in fpuzzles.DRAWINGS:
        drawings = filter(None, puzzle.get(key) or ()) if clues.keys() - kinds.KEYS else ()
        twins = list(filter(kinds.is_twin_of_unknown, drawings))
        loose = fpuzzles.loose_drawings(puzzle, key, clues)
        pieces += artwork.from_fpuzzles(key, loose + twins, size)
        has_twins |= bool(twins)
    for key, clue in _each_clue(clues) if is_unread else ():
        try:
            extras += read_clues({key: clue}, size, [])
        except InputError:
            if key in kinds.KEYS or not has_twins:
                pieces += artwork.from_fpuzzles(key, clue, size)
    is_full = all(described.values)  # then it is the solution
    givens = [
        x.get("value") if x.get("given", described.is_unmarked and not is_full) else 0
        for x in cells
    ]
    notes = [("solution", described.values if is_full else None), *described.notes]
    return described._replace(values=givens, notes=notes), extras, pieces


def _each_clue(clues: Object) -> Iterator[tuple[str, object]]:
    for key, value in clues.items():
        is_list = isinstance(value, list)
        yield from ((key, [clue]) for clue in value[:MOST_PIECES]) if is_list else [(key, value)]


def _sudokupad_picture(whole: Object, is_unread: bool) -> _Picture:
    """Its clues are among its drawings, and what it hides stays hidden."""
    described, (puzzle, (top, left)) = sudokupad.describe(whole), sudokupad.without_frame(whole)
    size = described.size
    extras = read_clues({"nonconsecutive": described.clues.get("nonconsecutive")}, size, [])
    pieces = [*artwork.from_sudokupad(whole, complex(left, top))]
    for cage in (x for x in sudokupad.cages_of(puzzle) if not (is_note(x) or x.get("hidden"))):
        if not sudokupad.is_a_group(cage, size):
            pieces += (
                artwork.fences([cage], size) if is_unread or cage.get("unique") is not True else ()
            )
        elif cage.get("style") == "extraregion":
            extras.append(ExtraRegion(cells_listed(cage["cells"], size)))
    pieces += (
        Label(complex(column - left + 0.5, row - top + 0.5), str(cell["value"])[:4], 0.5)
        for row, line in enumerate(whole["cells"])
        for column, cell in enumerate(line)
        if cell and cell.get("value") and not (0 <= row - top < size > column - left >= 0)
    )
    return described, extras, pieces
