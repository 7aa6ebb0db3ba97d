"""The one reader behind every command, the API and the paste box."""

import re
from collections.abc import Iterable, Iterator
from importlib import import_module
from typing import BinaryIO

from ninefold.errors import InputError
from ninefold.formats.cells import is_plain_line, position_of
from ninefold.formats.decoding import SECONDS_OF_SILENCE, falls_silent
from ninefold.formats.drawn_boards import DrawnBoards
from ninefold.formats.entries import NO_DOUBT, Document, Entry, Run, only_puzzle
from ninefold.formats.games import Games
from ninefold.formats.lines import Lines, batches
from ninefold.formats.search import Search
from ninefold.formats.search.unwrapping import rejoined
from ninefold.formats.variants import RuleNames, rule_names
from ninefold.grid.position import Position
from ninefold.i18n import _

_PARSERS = {
    "saves.pzprv3": r"^pzprv3",
    "saves.sadman": r"(?i)^\[(?:puzzle|state)\]\s*$",
    "json_documents": r"^\s*(?:[\[{]|ipuz\()",
    "xml_documents": r"^<\w|<(?:\?xml\b|!DOCTYPE |(?:\w{1,20}:)?(?:open|k)sudoku\b)",
    "tables": r"[,;\t|]",
}
"""Each module, with what the first line of its format holds. Its `read(lines, column)` gives the
entries, or None if the text is not in that format after all. An `InputError` among the entries
ends the input."""
_MAY_START_ONE = frozenset(",;\t|<[{p")
_WORTH_BULK = 32
"""The fast path pays for itself from about this many lines."""
_MOST_IN_BULK = 1000


def read_one(data: str | bytes, rules: RuleNames = ()) -> Position:
    """The only puzzle in `data`.

    >>> read_one("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..7")
    Traceback (most recent call last):
    ninefold.errors.InputError: found 80 cells, but a puzzle has 81
    """
    return read_with_document(data, rules)[0]


def read_with_document(
    data: str | bytes, rules: RuleNames = ()
) -> tuple[Position, Document | None]:
    if not rules and len(data) < 84:
        line = data if isinstance(data, str) else data.decode("latin-1")
        if is_plain_line(line.rstrip()):
            return position_of(line[:81]), None
    return only_puzzle(read_all(data, rules))


def read_all(source: str | bytes | BinaryIO, rules: RuleNames = ()) -> Iterator[Entry]:
    """Every puzzle in turn, as soon as it has arrived. There is always at least one entry."""
    pipe = None if isinstance(source, str | bytes | bytearray) else source
    for found in read_in_runs(batches(source), pipe, rules=rules):
        yield from _entries(found)


def read_in_runs(
    texts: Iterator[str],
    pipe: BinaryIO | None = None,
    column: str | None = None,
    rules: RuleNames = (),
) -> Iterator[Entry | Run]:
    """As `read_all`, but the plain puzzles of a long list come many at a time.

    `column` names the puzzles' place in a table or in JSON, and `rules` are added to each.
    """
    names = rule_names(rules) if rules else ()
    reader = _Reader(Lines(texts), pipe, column)
    is_empty = True
    for found in reader.read():
        is_empty = False
        if names or (isinstance(found, Entry) and found.doubt != NO_DOUBT):
            from ninefold.formats.doubts import settled

            yield from settled(found, names)
        else:
            yield found
    if is_empty:
        yield from reader.excuses()


def _entries(found: Entry | Run) -> Iterable[Entry]:
    return [found] if isinstance(found, Entry) else found.entries()


class _Reader:
    def __init__(self, lines: Lines, pipe: BinaryIO | None, column: str | None) -> None:
        self.lines, self.pipe, self.column = lines, pipe, column
        self.search, self.games = Search(lines), Games()
        self.saw_text, self.drawn = False, DrawnBoards()
        self.plain_from, self.plain = 0, list[bytes]()

    def read(self) -> Iterator[Entry | Run]:
        lines, games = self.lines, self.games
        while (line := lines.peek()) is not None:
            if run := self._plain_run(line):
                yield from games.take_list(run)
            elif line[:1] == "┌" and (length := self.drawn.length(self._line_ahead)):
                lines.skip(length)
            elif (parsed := self._parsed(line)) is not None:
                yield from games.release()
                yield from self._noted(parsed)
            else:
                yield from self._searched()
            if games.held and lines.is_drained and self._is_answer_awaited():
                yield from games.release()
        yield from games.finish(self.search.take_words())
        if lines.failure:
            yield Entry(lines.number, None, str(lines.failure))

    def excuses(self) -> list[Entry]:
        if self.saw_text:
            error = _("no puzzle found: expected 81 cells in a line, nine rows of nine, or a link")
        else:
            error = _("no puzzle found: the input is empty")
        return [doubt.entry for doubt in self.search.doubts] or [Entry(1, None, error)]

    def _parsed(self, line: str) -> Iterator[Entry | Run] | None:
        self.saw_text = self.saw_text or bool(line.strip())
        if _MAY_START_ONE.isdisjoint(line):
            return None
        for module, start in _PARSERS.items():
            if re.search(start, line) and rejoined(line, self.lines)[1] == 1:
                parser = import_module(f"ninefold.formats.{module}")
                parsed: Iterator[Entry | Run] | None = parser.read(self.lines, self.column)
                if parsed is not None:
                    return parsed
        return None

    def _noted(self, parsed: Iterator[Entry | Run]) -> Iterator[Entry | Run]:
        """The words above a table or a document may speak of a rule."""
        from ninefold.formats.unread_rules import signs_in_prose

        signs = signs_in_prose(self.search.take_words())
        try:
            for found in parsed:
                self.games.note(found)
                yield from (one.doubting(signs) for one in _entries(found)) if signs else [found]
        except InputError as error:
            self.lines.end(error)

    def _line_ahead(self, ahead: int) -> str | None:
        """It does not wait long for a pipe, whose writer may be waiting for an answer."""
        is_here = self.pipe is None or len(self.lines.arrived(ahead + 1)) > ahead
        if not is_here and self.pipe and falls_silent(self.pipe, SECONDS_OF_SILENCE):
            return None
        return self.lines.peek(ahead)

    def _searched(self) -> Iterator[Entry]:
        try:
            boards = self.search.step()
        except InputError as error:
            self.lines.end(error)
            return
        for board in boards:
            if self.column and not self.games.is_collection:
                raise InputError(_("--column needs a table with a header, and this is not one"))
            yield from self.games.take(board)

    def _plain_run(self, line: str) -> Run | None:
        """The lines from here on that each hold a puzzle and nothing else of interest."""
        if len(line) < 81 or self.search.prose or not self.games.is_in_a_list:
            return None
        first = self.lines.number
        if first >= self.plain_from + len(self.plain):
            if len(arrived := self.lines.arrived(_MOST_IN_BULK)) < _WORTH_BULK:
                return None
            from ninefold.formats.bulk import plain_lines

            self.plain_from, self.plain = first, plain_lines(arrived)
        if not self.plain[first - self.plain_from]:
            return None
        ahead = self.plain[first - self.plain_from :]
        if all(ahead):
            self.lines.skip(len(ahead))
            return Run(range(first, first + len(ahead)), ahead)
        texts = self.lines.arrived(len(ahead))
        count = next((at for at, text in enumerate(texts) if text and not ahead[at]), len(ahead))
        self.lines.skip(count)
        return Run(
            [first + at for at in range(count) if ahead[at]], list(filter(None, ahead[:count]))
        )

    def _is_answer_awaited(self) -> bool:
        """Whoever writes to a pipe may send no more until they have one."""
        if self.pipe is None:
            return False
        last, is_collection = self.games.held[-1][-1], self.games.is_collection
        if not (is_collection or last.line == self.lines.number - 1):
            return False
        seconds = 0 if is_collection and not self.search.has_words else SECONDS_OF_SILENCE
        return falls_silent(self.pipe, seconds) is not False
