"""What the reader finds."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from itertools import islice, repeat
from typing import Any, Literal, NamedTuple, TypeAlias

from ninefold.errors import InputError
from ninefold.grid.position import Position
from ninefold.grid.rules import CLASSIC
from ninefold.i18n import N_, _

Fields: TypeAlias = Mapping[str, Any]
Document: TypeAlias = dict[str, Any]
"""A setter's own f-puzzles or SudokuPad object."""
Layout: TypeAlias = Literal["line", "grid", "code"]
"""All the cells in a line; rows; or a link, library string or the like."""

NO_FIELDS: Fields = {}
_MOST_COUNTED = 1000


class Guess(StrEnum):
    """What had to be assumed to read bare cells. Its value is the message if that proves wrong."""

    NOT_A_PIECE = N_(
        "these {count} cells may be a piece of a classic puzzle, which has 81, since as a"
        " {size}x{size} puzzle they do not have one solution; if they are one, write them in rows,"
        " with bars between the boxes"
    )
    ZERO_IS_BLANK = N_(
        "it is unclear whether 0 is a blank or a digit in this {size}x{size} puzzle; write its"
        " digits from 1, and its blanks as dots"
    )
    FLAT_BOXES = N_(
        "this {size}x{size} puzzle seems to have tall boxes; write it in rows, with bars between"
        " the boxes"
    )

    def error(self, size: int) -> InputError:
        return InputError(_(self.value).format(count=size * size, size=size))


class Doubt(NamedTuple):
    """What suggests a rule that was not read. It is weighed last, once all the rules are known."""

    signs: tuple[str, ...] = ()
    """A format's keys, words that speak of a rule, or a `Guess`."""
    solution: bytes = b""
    """The one that the input stores."""


NO_DOUBT = Doubt()
Reading: TypeAlias = Position | tuple[Position, Doubt]
"""What a format's reader returns."""


class Entry(NamedTuple):
    """One puzzle of the input, with the line it starts on: its position, or what is wrong."""

    line: int
    position: Position | None
    error: str | None
    fields: Fields = NO_FIELDS
    """The other columns of its row, or the other keys of its object."""
    fields_before: int = 0
    """How many of them stood before the puzzle."""
    text: str = ""
    """What stood in a table in place of the puzzle."""
    doubt: Doubt = NO_DOUBT
    document: Document | None = None

    def doubting(self, signs: Sequence[str]) -> "Entry":
        all_signs = (*self.doubt.signs, *signs)
        return self._replace(doubt=Doubt(all_signs, self.doubt.solution)) if signs else self

    def changed(self, change: Callable[[Position], Position]) -> "Entry":
        """With its position changed, or with the error that the change raises."""
        try:
            return self._replace(position=self.position and change(self.position))
        except InputError as error:
            return self._replace(position=None, error=str(error))


class Run(NamedTuple):
    """Many entries at once, all plain puzzles, each as its `Position.values`."""

    lines: Sequence[int]
    puzzles: Sequence[bytes]
    fields: Sequence[Fields] = ()
    fields_before: int = 0

    def rows(self) -> Iterator[tuple[int, bytes, Fields]]:
        return zip(self.lines, self.puzzles, self.fields or repeat(NO_FIELDS), strict=False)

    def entries(self) -> Iterator[Entry]:
        """Made as bare tuples are, which takes a fifth off the time to read a line."""
        positions = map(Position, repeat(CLASSIC), self.puzzles)
        fields = self.fields or repeat(NO_FIELDS)
        _line, _pos, _error, _fields, *rest = Entry(0, None, None, NO_FIELDS, self.fields_before)
        columns = zip(self.lines, positions, repeat(None), fields, *map(repeat, rest), strict=False)
        return map(tuple.__new__, repeat(Entry), columns)


class Board(NamedTuple):
    """Found in free text. It may be a puzzle, or the solution or a later state of one."""

    line: int
    last_line: int
    position: Position | None
    error: str | None
    layout: Layout
    caption: str = ""
    """The rest of its line, or else the line above it, in lower case."""
    prose: str = ""
    """The lines of prose since the board before."""
    is_aside: bool = False
    """It shares a line with the board before, and the line is not a list."""
    doubtful: bool = False
    """An error about text that may not be meant as a puzzle. Its neighbours decide."""
    doubt: Doubt = NO_DOUBT
    document: Document | None = None

    @property
    def entry(self) -> Entry:
        return Entry(self.line, self.position, self.error, doubt=self.doubt, document=self.document)


def entry_from(line: int, read: Callable[[], Reading]) -> Entry:
    try:
        found = read()
    except InputError as error:
        return Entry(line, None, str(error))
    if isinstance(found, Position):
        return Entry(line, found, None)
    return Entry(line, found[0], None, doubt=found[1])


def board_from(line: int, layout: Layout, read: Callable[[], Reading], last: int = 0) -> Board:
    entry = entry_from(line, read)
    return Board(line, last or line, entry.position, entry.error, layout, doubt=entry.doubt)


def refusal(line: int, error: InputError | str, doubtful: bool = False) -> Board:
    return Board(line, line, None, str(error), "code", doubtful=doubtful)


def located(line: int, error: object, many: bool = True) -> str:
    """A message with its line, unless the input is one puzzle that starts at the top."""
    if many or line > 1:
        return _("line {line}: {error}").format(line=line, error=error)
    return str(error)


def only_position(entries: Iterable[Entry]) -> Position:
    return only_puzzle(entries)[0]


def only_puzzle(entries: Iterable[Entry]) -> tuple[Position, Document | None]:
    puzzles = []
    for entry in islice(entries, _MOST_COUNTED):
        if entry.position is None:
            raise InputError(located(entry.line, entry.error, many=False))
        puzzles.append((entry.position, entry.document))
    if len(puzzles) == _MOST_COUNTED:
        message = _("found {count} puzzles or more where one was expected")
        raise InputError(message.format(count=_MOST_COUNTED))
    if len(puzzles) != 1:
        message = _("found {count} puzzles where one was expected")
        raise InputError(message.format(count=len(puzzles)))
    return puzzles[0]
