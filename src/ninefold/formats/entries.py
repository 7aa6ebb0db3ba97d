"""What the reader finds, and when several boards are really one puzzle."""

import re
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from ninefold.errors import InputError
from ninefold.grid.position import Position
from ninefold.i18n import _

Layout: TypeAlias = Literal["line", "grid", "code"]
"""81 cells in a line; nine rows; or a link, library string or the like."""

_NUMBERED_HEADING = r"(?i)\W*(?!\W|solution|answer)(?:[^\W\d]+\b\W*){0,2}\d+\W*"
_PROGRESS = r"(?i)\b(?:current|now|state|progress|so far|stuck|after|position)\b"


class Entry(NamedTuple):
    """One puzzle of the input, with the line it starts on: its position, or what is wrong."""

    line: int
    position: Position | None
    error: str | None


class Run(NamedTuple):
    """Plain puzzles on consecutive lines of a list, each as its `Position.values`."""

    line: int
    puzzles: list[bytes]


class Board(NamedTuple):
    """An entry, with what is needed to relate it to the one before."""

    entry: Entry
    layout: Layout
    caption: str = ""
    doubtful: bool = False
    """An error about text that may not be meant as a puzzle. Its neighbours decide."""


def located(line: int, error: object, many: bool = True) -> str:
    """A message with its line, unless the input is one puzzle that starts at the top."""
    if many or line > 1:
        return _("line {line}: {error}").format(line=line, error=error)
    return str(error)


def board_from(line: int, layout: Layout, read: Callable[[], Position]) -> Board:
    try:
        return Board(Entry(line, read(), None), layout)
    except InputError as error:
        return refusal(line, error)


def refusal(line: int, error: InputError | str, doubtful: bool = False) -> Board:
    return Board(Entry(line, None, str(error)), "code", doubtful=doubtful)


def keeps_digits(later: Position, earlier: Position) -> bool:
    pairs = zip(earlier.values, later.values, strict=True)
    return any(earlier.values) and all(old in (0, new) for old, new in pairs)


def is_solution(board: Board, puzzle: Position | None) -> bool:
    """Whether `board` is the answer printed after `puzzle`, as qqwing prints it."""
    pos = board.entry.position
    if pos is None or puzzle is None or pos.empty or not puzzle.empty or board.layout == "code":
        return False
    return keeps_digits(pos, puzzle) and not re.fullmatch(_NUMBERED_HEADING, board.caption)


def continues(later: Board, earlier: Board) -> bool:
    """Whether `later` may show the same game as `earlier`, further on."""
    old, new = earlier.entry.position, later.entry.position
    if old is None or new is None or not keeps_digits(new, old):
        return False
    if re.fullmatch(_NUMBERED_HEADING, later.caption):
        return False
    if later.layout == earlier.layout != "grid":
        # Lists of similar puzzles are common, so lines are joined only if the text says so.
        return bool(re.search(_PROGRESS, later.caption)) and later.caption != earlier.caption
    return True


def as_one_game(boards: Sequence[Board]) -> list[Entry]:
    """Givens from the first board, digits from the last, candidates from the last with any."""
    positions = [board.entry.position for board in boards if board.entry.position]
    if len({(board.layout, board.entry.position) for board in boards}) <= 1:
        return [board.entry for board in boards]  # a list that repeats a puzzle
    last = positions[-1]
    marks = next((pos.marks for pos in reversed(positions) if pos.marks != pos.allowed), last.marks)
    givens = min((pos.givens for pos in positions), key=int.bit_count)
    return [boards[0].entry._replace(position=Position(last.values, marks & last.allowed, givens))]
