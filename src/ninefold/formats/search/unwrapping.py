"""Free text a line at a time, cleaned, and with what was broken over lines put together again."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ninefold.formats.cleaning import cleaned
from ninefold.formats.limits import MAX_CHARACTERS, MAX_LINES
from ninefold.formats.lines import Lines

_MAY_BE_PACKED = re.compile("load=|fpuz|scl|ctc|3x3:|SumoCue")
_BREAK = re.compile(r'[\x85\u2028\u2029]|(?<=[^\s{\[])\s*+(?=\{\s*"size"\s*:)')
"""A word processor's line end, or the end of the words before a puzzle in JSON."""
_SIGNS_OF_A_BREAK = ('"size"', "\x85", "\u2028", "\u2029")
_LIST_ITEM = re.compile(
    r"""\s{0,200}+(?P<bullets>(?:- +){0,2})(?P<cell>["']?(?:-1|[\d.]|["'])["']?|null|None)"""
    r"(?P<comma>,?)\s*"
)


class Line(NamedTuple):
    text: str
    number: int
    end: tuple[int, int]
    """Where the next one starts: the number of the input's line, and how far into it."""


def lines_ahead(lines: Lines, ahead: int = 0) -> Iterator[Line]:
    """YAML and indented code give each cell a line of its own. Such a list comes as one line."""
    items: list[tuple[Line, re.Match[str]]] = []
    for line in islice(_cleaned_lines(lines, ahead), MAX_LINES):
        item = _LIST_ITEM.fullmatch(line.text)
        if item and not (item["bullets"] or item["comma"] or (items and items[-1][1]["comma"])):
            item = None
        if items and (not item or item["bullets"].count("-") == 2):
            yield _as_one_line(items)
            items = []
        if item:
            items.append((line, item))
        else:
            yield line
    if items:
        yield _as_one_line(items)


def rejoined(text: str, lines: Lines, ahead: int = 0) -> tuple[str, int]:
    """The line with the rest of a link that was wrapped, and how many lines that takes."""
    if not _MAY_BE_PACKED.search(text):
        return text, 1
    from ninefold.formats.links import wrapped

    return wrapped.rejoined(text, lines.upcoming(ahead + 1))


def _as_one_line(items: list[tuple[Line, re.Match[str]]]) -> Line:
    cells = ",".join(item["cell"] for _line, item in items)
    return Line(f"[{cells}]", items[0][0].number, items[-1][0].end)


def _cleaned_lines(lines: Lines, ahead: int) -> Iterator[Line]:
    while (text := lines.peek(ahead)) is not None:
        number, start = lines.number + ahead, 0
        if len(text) > MAX_CHARACTERS:  # it will be refused, so nothing is spent on it
            yield Line(text, number, (number + 1, 0))
            return
        for found in (
            _BREAK.finditer(text) if any(map(text.__contains__, _SIGNS_OF_A_BREAK)) else ()
        ):
            yield Line(cleaned(text[start : found.start()]), number, (number, found.end()))
            start = found.end()
        text, count = rejoined(text[start:], lines, ahead)
        yield Line(cleaned(text), number, (number + count, 0))
        ahead += count
