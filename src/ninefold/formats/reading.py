"""The one reader behind every command, the API and the paste box."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import TYPE_CHECKING, BinaryIO

from ninefold.errors import InputError
from ninefold.formats.entries import (
    Board,
    Entry,
    Layout,
    Run,
    as_one_game,
    continues,
    is_solution,
    located,
    refusal,
)
from ninefold.formats.limits import MAX_CHARACTERS, MAX_LINES, MAX_PROSE
from ninefold.formats.lines import boards_in
from ninefold.formats.text import batches, cleaned
from ninefold.grid.position import Position
from ninefold.i18n import _

if TYPE_CHECKING:
    from ninefold.formats.blocks import Blocks

_WORTH_BULK = 32
"""The fast path pays for itself from about this many lines."""
_MOST_STATES = 8
_MOST_COUNTED = 1000


def read_one(data: str | bytes) -> Position:
    """The only puzzle in `data`.

    >>> read_one("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..7")
    Traceback (most recent call last):
    ninefold.errors.InputError: found 80 cells, but a puzzle has 81
    """
    positions = []
    for entry in islice(read_all(data), _MOST_COUNTED):
        if entry.position is None:
            raise InputError(located(entry.line, entry.error, many=False))
        positions.append(entry.position)
    if len(positions) == _MOST_COUNTED:
        message = _("found {count} puzzles or more where one was expected")
        raise InputError(message.format(count=_MOST_COUNTED))
    if len(positions) > 1:
        message = _("found {count} puzzles where one was expected")
        raise InputError(message.format(count=len(positions)))
    return positions[0]


def read_all(source: str | bytes | BinaryIO) -> Iterator[Entry]:
    """Every puzzle in turn, as soon as it has arrived. There is always at least one entry."""
    for found in read_in_runs(source):
        if isinstance(found, Run):
            for line, values in enumerate(found.puzzles, found.line):
                yield Entry(line, Position(values), None)
        else:
            yield found


def read_in_runs(source: str | bytes | BinaryIO) -> Iterator[Entry | Run]:
    """As `read_all`, but the plain lines of a long list come many at a time."""
    texts = batches(source)
    try:
        head = next(texts, "")
    except InputError as error:
        yield Entry(1, None, str(error))
        return
    if head.lstrip("\ufeff \n").startswith("<") and "\n" not in head:
        head = "\n".join([head, *islice(texts, 1)])  # perhaps only the XML declaration so far
    if "opensudoku" in head and re.search(r"<(?:\w{1,20}:)?opensudoku\b", head):
        from ninefold.formats.opensudoku import read_opensudoku

        yield from read_opensudoku(head, texts)
    else:
        yield from _Reader().read(chain([head], texts))


class _Reader:
    def __init__(self) -> None:
        self.boards: list[Board] = []
        """Found, and not yet related to those before them."""
        self.blocks: Blocks | None = None
        self.game: list[Board] | None = []
        """The boards so far, held back for as long as they may all show one game."""
        self.previous: Position | None = None
        self.doubts: list[Board] = []
        self.last_layout: Layout | None = None
        self.captions: list[tuple[int, str]] = []
        self.lists_solutions = False
        self.saw_text = False
        self.barren_lines = self.barren_characters = 0

    def read(self, texts: Iterator[str]) -> Iterator[Entry | Run]:
        number, in_a_list = 0, False
        for text in texts:
            lines = text.split("\n")
            plain = _plain_puzzles(text, len(lines))
            # 0 is a blank. A full grid needs a closer look: it may be a solution.
            is_plain = bytes([0 in values for values in plain]) + b"\0"
            at = 0
            while at < len(lines):
                if in_a_list and is_plain[at]:
                    end = is_plain.index(0, at)
                    yield Run(number + at + 1, plain[at:end])
                    self.previous, at = Position(plain[end - 1]), end
                    continue
                line, values, at = lines[at], plain[at], at + 1
                if in_a_list and not line:
                    continue
                self._take(line, number + at)
                in_a_list = bool(values and self.boards) and self.game is None
                yield from self._related()
                if self.barren_lines > MAX_LINES or self.barren_characters > MAX_PROSE:
                    yield from self._give_up(number + at)
                    return
            number += len(lines)
            if self.game and self.game[0].entry.line == number:
                yield from self._release()  # whoever writes to a pipe may be waiting for an answer
        if self.blocks:
            self.blocks.finish()
        yield from self._related()
        if self.game:
            yield from as_one_game(self.game)
        elif self.game is not None:
            yield from [doubt.entry for doubt in self.doubts] or [
                Entry(1, None, self._nothing_found())
            ]

    def _take(self, raw: str, number: int) -> None:
        self.barren_lines += 1
        self.barren_characters += len(raw)
        if len(raw) > MAX_CHARACTERS:
            message = _("this line is too long: the limit is {limit:,} characters")
            boards = [refusal(number, message.format(limit=MAX_CHARACTERS))]
        else:
            line = cleaned(raw)
            boards = boards_in(line, number) if len(line) > 4 else []
        if not boards:
            self._take_row_or_prose(line, number)
            return
        if self.blocks:
            self.blocks.finish()
        pos = boards[0].entry.position
        if self.lists_solutions and pos and not pos.empty and len(re.findall(r"\d{81}", raw)) == 1:
            boards = [refusal(number, _("this line has a solution, but no puzzle"))]
        self.boards += boards

    def _take_row_or_prose(self, line: str, number: int) -> None:
        if not self.blocks:
            if not line.strip(" "):
                return
            from ninefold.formats.blocks import Blocks

            self.blocks = Blocks(self.boards)
        self.saw_text = self.saw_text or bool(line.strip())
        if not self.blocks.take(line, number) or len(line.strip()) in range(1, 5):
            self.captions = [*self.captions[-20:], (number, line.strip()[:200])]
            if re.search(r"(?i)\b(?:puzzle|quizzes)\W{0,2}[,;\t]\W{0,2}solution", line[:200]):
                self.lists_solutions = True

    def _related(self) -> Iterator[Entry]:
        """Drop solutions, and hold back what may be one game in several states."""
        for board in self._without_remarks():
            self.barren_lines = self.barren_characters = 0
            above = [text for line, text in self.captions if line < board.entry.line]
            self.captions = self.captions[len(above) :]
            if above and not board.caption.strip():
                board = board._replace(caption=above[-1])
            if is_solution(board, self.previous):
                self.previous = None
                continue
            self.previous = board.entry.position
            game = self.game
            if game and not (len(game) < _MOST_STATES and continues(board, game[-1])):
                yield from self._release()
            if self.game is None:
                yield board.entry
            else:
                self.game.append(board)
        self.boards.clear()

    def _without_remarks(self) -> Iterator[Board]:
        """A stray number is an error only after a puzzle, and a short link only among links."""
        for board in self.boards:
            is_link = board.layout == "code"
            if board.doubtful and not (self.last_layout == "code" if is_link else self.last_layout):
                self.doubts.append(board)
                continue
            yield from (doubt for doubt in self.doubts if is_link and doubt.layout == "code")
            self.doubts = []
            self.last_layout = board.layout
            yield board

    def _release(self) -> Iterator[Entry]:
        """The input is a collection after all, and each board is a puzzle of its own."""
        game, self.game = self.game, None
        return (board.entry for board in game or ())

    def _give_up(self, number: int) -> Iterator[Entry]:
        yield from self._release()
        message = _(
            "too much text with no puzzle in it: the limit is {lines:,} lines"
            " or {characters:,} characters"
        )
        yield Entry(number, None, message.format(lines=MAX_LINES, characters=MAX_PROSE))

    def _nothing_found(self) -> str:
        if not self.saw_text:
            return _("no puzzle found: the input is empty")
        return _("no puzzle found: expected 81 cells in a line, nine rows of nine, or a link")


def _plain_puzzles(text: str, lines: int) -> list[bytes]:
    if lines < _WORTH_BULK:
        return [b""] * lines
    from ninefold.formats.bulk import plain_puzzles

    return plain_puzzles(text)
