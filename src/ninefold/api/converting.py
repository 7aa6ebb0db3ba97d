"""Writing puzzles in other formats."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from ninefold import formats
from ninefold.api.exploring import minlex
from ninefold.api.puzzle import Puzzle, PuzzleLike, parse
from ninefold.api.several import parse_each
from ninefold.errors import InputError
from ninefold.formats.writing import IN_ROWS, WITH_RULES, document_of, write_document
from ninefold.i18n import _

_OWN_FORMATS: dict[str, Callable[[Puzzle], str]] = {"svg": Puzzle.svg, "minlex": minlex}
FORMAT_NAMES = (*formats.FORMATS, *_OWN_FORMATS)
BINARY_FORMATS = ("png", "pdf")
"""Only the command writes these."""


def convert(puzzle: PuzzleLike, to: str = "line", *, rules: formats.RuleNames = ()) -> str:
    """The puzzle in one of `FORMAT_NAMES`, with as much of its progress as that format holds.

    >>> convert("sudokuexchange.com/play/?s=0JBQ4LJ4Qvo0jmLTPC7V6EFc21Ix0d", "line")[:18]
    '.9.1.6..41..9.46..'
    """
    name = format_named(to)
    puzzle = parse(puzzle, rules=rules)
    if name in _OWN_FORMATS:
        return _OWN_FORMATS[name](puzzle)
    if name not in WITH_RULES or puzzle._document is None:
        return formats.write(puzzle._position, name)
    from ninefold.formats.published import words_of

    return write_document(document_of(puzzle._position) | words_of(puzzle._document), name)


def as_json(puzzle: Puzzle, name: str) -> dict[str, Any]:
    """What the command and the server answer."""
    data = {"puzzle": puzzle.givens, "format": name, "text": convert(puzzle, name)}
    return data | {"rules": puzzle.rules} if puzzle.rules else data


def convert_many(
    puzzles: Iterable[PuzzleLike], to: str = "line", *, rules: formats.RuleNames = ()
) -> Iterator[str]:
    """Texts that, joined by line ends, read back as the same collection."""
    name = format_named(to)
    if name not in IN_ROWS:
        return (convert(puzzle, name) for puzzle in parse_each(puzzles, rules))
    return formats.write_all((puzzle._position for puzzle in parse_each(puzzles, rules)), name)


def format_named(name: str, or_binary: bool = False) -> str:
    if not or_binary and (kind := name.lower()) in BINARY_FORMATS:
        message = _(
            "{kind} is not text; write it with `ninefold convert --to {kind}`, or choose svg"
        )
        raise InputError(message.format(kind=kind))
    return formats.format_named(name, extra=(*_OWN_FORMATS, *BINARY_FORMATS * or_binary))
