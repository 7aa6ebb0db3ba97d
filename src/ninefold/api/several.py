"""Reading several puzzles: from one text, or from a list with one in each item."""

from collections.abc import Callable, Iterable, Iterator, Sized
from itertools import count, islice
from typing import Any, BinaryIO, TypeAlias, TypeVar

from ninefold import formats
from ninefold.api.puzzle import Puzzle, PuzzleLike, parse, puzzle_in
from ninefold.errors import InputError
from ninefold.formats.entries import located
from ninefold.grid.position import Position
from ninefold.grid.rules import CLASSIC

Item = TypeVar("Item")
OnError: TypeAlias = Callable[[InputError], object] | None

_READ_AT_ONCE = 1024


def parse_all(
    source: str | bytes | BinaryIO, *, rules: formats.RuleNames = (), on_error: OnError = None
) -> Iterator[Puzzle]:
    """Read a collection as it is needed.

    An unreadable puzzle raises an `InputError` that names its line. If there is an `on_error`,
    it is handed the error instead, and reading goes on.
    """
    yield from puzzles_among(formats.read_all(source, rules), on_error)


def puzzles_among(entries: Iterable[formats.Entry], on_error: OnError) -> Iterator[Puzzle]:
    for entry in entries:
        if puzzle := puzzle_in(entry):
            yield puzzle
        elif on_error is None:
            raise InputError(located(entry.line, entry.error))
        else:
            on_error(InputError(located(entry.line, entry.error)))


def parse_each(puzzles: Iterable[PuzzleLike], rules: formats.RuleNames = ()) -> Iterator[Puzzle]:
    """`map(parse, puzzles)`, but far faster on plain lines, and an error gives the item's index."""
    return (
        Puzzle(Position(CLASSIC, one)) if isinstance(one, bytes) else one
        for one in skim_each(puzzles, rules)
    )


def skim_each(
    puzzles: Iterable[PuzzleLike], rules: formats.RuleNames = ()
) -> Iterator[bytes | Puzzle]:
    """As `parse_each`, but a plain classic line gives only its 81 values."""
    if isinstance(puzzles, str | bytes | Puzzle | dict):
        raise TypeError("several puzzles are needed here; `parse_all` reads them from one text")
    if hasattr(puzzles, "columns"):  # a data frame, whose items are its columns' names
        raise TypeError("give the table's column of puzzles, not the whole table")
    if hasattr(puzzles, "to_pylist") and isinstance(puzzles, Sized):  # a pyarrow column
        column: Any = puzzles
        starts = range(0, len(column), _READ_AT_ONCE)
        puzzles = (x for at in starts for x in column[at : at + _READ_AT_ONCE].to_pylist())
    return _skimmed(puzzles, formats.rule_names(rules or ()))


def in_chunks(items: Iterable[Item], size: int) -> Iterator[list[Item]]:
    """If `items` raises, those before the error still come first."""
    items = iter(items)
    while True:
        chunk: list[Item] = []
        try:
            chunk.extend(islice(items, size))
        except Exception:
            if chunk:
                yield chunk
            raise
        if not chunk:
            return
        yield chunk


def _skimmed(puzzles: Iterable[PuzzleLike], rules: tuple[str, ...]) -> Iterator[bytes | Puzzle]:
    from ninefold.formats.bulk import plain_among

    indices = count()
    for chunk in in_chunks(puzzles, _READ_AT_ONCE):
        for item, values, index in zip(chunk, plain_among(chunk), indices, strict=False):
            yield values if values and not rules else _parse_item(item, index, rules)


def _parse_item(item: PuzzleLike, index: int, rules: tuple[str, ...]) -> Puzzle:
    try:
        return parse(item, rules=rules)
    except (InputError, TypeError) as error:
        raise type(error)(f"puzzles[{index}]: {error}") from None
