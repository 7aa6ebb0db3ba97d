"""The input of a batch, in a form that is cheap to send to another process."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple, TypeAlias
from zlib import crc32

from ninefold.formats.entries import NO_FIELDS, Entry, Fields, Run
from ninefold.grid.position import Position
from ninefold.grid.rules import CLASSIC

Content: TypeAlias = bytes | Entry
"""Bytes are the values of a plain classic puzzle, for which an `Entry` would cost too much."""
Row: TypeAlias = tuple[int, Content, Fields]
"""The line number, the puzzle, and the other fields of its row or object."""


class Columns(NamedTuple):
    """The first row's fields. Later rows may have others too."""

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
    return Source(((line, b"", NO_FIELDS) for line in range(1, count + 1)), last_line=lambda: count)


def rows_of(found: Iterable[Entry | Run]) -> Iterator[Row]:
    return chain.from_iterable(map(_rows, found))


def checksum_of(rows: Sequence[Row]) -> int:
    """The checksums of some chunks add up to that of all their rows, however those were cut."""
    return sum(
        [
            line
            * crc32(one if type(one) is bytes and not fields else b"%a%a" % (_state(one), fields))
            for line, one, fields in rows
        ]
    )


def entry_in(row: Row) -> Entry:
    line, content, _fields = row
    return Entry(line, Position(CLASSIC, content), None) if isinstance(content, bytes) else content


def variant_in(row: Row) -> Position | None:
    pos = None if isinstance(row[1], bytes) else row[1].position
    return None if pos is None or pos.rules.is_classic else pos


def _state(content: Content) -> object:
    if isinstance(content, bytes):
        return content
    if (pos := content.position) is None:
        return content.error, content.text
    marks = pos.marks if pos.has_eliminations() else None
    return pos.values, marks, pos.givens, pos.rules.regions, pos.rules.extras


def _rows(found: Entry | Run) -> Iterable[Row]:
    if isinstance(found, Run):
        return found.rows()
    pos = found.position
    is_plain = pos and pos.rules.is_classic and pos.is_untouched() and not found.document
    return [(found.line, pos.values if pos and is_plain else found, found.fields)]
