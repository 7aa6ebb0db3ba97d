"""The input of a batch, in a form that is cheap to send to another process."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, count, repeat
from typing import Any, NamedTuple, TypeAlias
from zlib import crc32

from ninefold.errors import InputError
from ninefold.formats import Entry, read_one
from ninefold.formats.entries import Run
from ninefold.grid.position import Position


class Unreadable(NamedTuple):
    error: str
    text: str = ""


class Underway(NamedTuple):
    """A position with entries or struck candidates."""

    values: bytes
    marks: int
    givens: int


Content: TypeAlias = bytes | str | Underway | Unreadable
"""Bytes are the values of a plain puzzle. Text is a table's field, which a worker will read."""
Row: TypeAlias = tuple[int, Content, Sequence[Any]]
"""The line number, the puzzle, and the fields of a table's other columns."""


class Columns(NamedTuple):
    """A table's columns other than the puzzle's."""

    names: tuple[str, ...] = ()
    before_puzzle: int = 0
    arrow_types: tuple[Any, ...] = ()
    """Known only for Parquet; all else is text."""


class Source(NamedTuple):
    rows: Iterator[Row]
    columns: Columns = Columns()
    last_line: Callable[[], float | None] = lambda: None
    """The best estimate so far of where the input ends."""
    is_waiting: Callable[[int], bool] | None = None
    """Of a pipe: whether nothing has arrived yet after this line."""


def numbered(count: int) -> Source:
    """For a task that makes its own puzzles."""
    return Source(((line, b"", ()) for line in range(1, count + 1)), last_line=lambda: count)


def rows_of(found: Iterable[Entry | Run]) -> Iterator[Row]:
    return chain.from_iterable(map(_rows, found))


def checksum_of(rows: Sequence[Row]) -> int:
    """The checksums of some chunks add up to that of all their rows, however those were cut."""
    return sum(
        [
            line * crc32(one if type(one) is bytes and not fields else b"%a%a" % (one, fields))
            for line, one, fields in rows
        ]
    )


def skimmed(rows: Sequence[Row]) -> list[Content]:
    """The rows' puzzles, with each text that is a plain one turned into its values."""
    contents = [row[1] for row in rows]
    if any(type(content) is str for content in contents):
        from ninefold.formats.bulk import plain_among

        plain = plain_among(contents)
        contents = [values or content for values, content in zip(plain, contents, strict=True)]
    return contents


def positions_in(rows: Sequence[Row]) -> list[Position | Unreadable]:
    return [Position(one) if type(one) is bytes else _position(one) for one in skimmed(rows)]


def _rows(found: Entry | Run) -> Iterable[Row]:
    if isinstance(found, Run):
        return zip(count(found.line), found.puzzles, repeat(()))
    line, pos, error = found
    if pos is None:
        return [(line, Unreadable(str(error)), ())]
    content = pos.values if pos.is_untouched() else Underway(pos.values, pos.marks, pos.givens)
    return [(line, content, ())]


def _position(content: Content) -> Position | Unreadable:
    if isinstance(content, Unreadable):
        return content
    if isinstance(content, Underway):
        return Position(*content)
    try:
        return read_one(content)
    except InputError as error:
        return Unreadable(str(error), str(content))
