"""Tables with a puzzle in each row, under a header or not."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice
from typing import Literal, NamedTuple, TypeAlias

from ninefold.formats.captions import names_puzzle
from ninefold.formats.cells import is_piece_of_a_puzzle
from ninefold.formats.delimited import record_at, records_ahead
from ninefold.formats.entries import Entry, Run
from ninefold.formats.fields import boards_of, distinct, puzzle_column, read_field, read_rows
from ninefold.formats.limits import MAX_LINES
from ninefold.formats.lines import Lines
from ninefold.formats.search import entries_in
from ninefold.i18n import _

_DELIMITERS = "\t,;|"
_ROWS_AT_ONCE = 1000
_ROWS_OF_A_SHEET = 1 << 20
_MOST_ROWS_WITHOUT_A_NAME = 20
"""How far below a header that names no puzzles the first one may stand."""
_ROW_OF_A_GRID = re.compile(
    r"(?: ?\S?[,;\t]){7,}+ ?\S?|(?=.*\|)[\d.]{0,9}+(?:[\s|]++[\d.]{0,9}+){4,}+"
)
_NO_DELIMITERS = r"&(?:amp|nbsp);|\b\d\d?(?:j|x\d\d?x?k)\w*:\w+,[a-z_]+(?:,\w+)*"
"""Entities, and Solo's ids."""
_WORDS = r"[^\W\d] +[^\W\d]"
_LABEL = re.compile(r"(?i)\s*(?:puzzle|givens|solution|solved|state|current|.*:)\s*")
_MAY_HOLD_MORE = re.compile(
    r"(?=[1-9]{0,80}[-.0_* ])[-.\d_* ]{25}|://|-\d{3}\b|\b\d{3}[\t ]-?\d{3}\b"
)
"""Another puzzle, a link or removals."""

_Holds: TypeAlias = Literal["names", "puzzle", "board", "other"]


class Table(NamedTuple):
    delimiter: str
    names: list[str]
    puzzle: int
    """Its column."""
    header: list[str] | None


def read(lines: Lines, column: str | None) -> Iterator[Entry | Run] | None:
    line = lines.peek() or ""
    if _ROW_OF_A_GRID.fullmatch(line):
        return None
    delimiters = [one for one in _DELIMITERS if one in re.sub(_NO_DELIMITERS, "", line)]
    tables = filter(None, (_table_at(lines, delimiter, column) for delimiter in delimiters))
    table = max(tables, key=lambda one: (bool(one.header), len(one.names)), default=None)
    return table and _rows(lines, table, column)


def _table_at(lines: Lines, delimiter: str, column: str | None) -> Table | None:
    """It starts with its header or its first row, and a row with a puzzle must follow soon."""
    records = (record.fields for record in records_ahead(lines, delimiter))
    first = next(records)
    is_named = _is_named_header(first, column)
    if len(first) < 2 or (_is_filler(first) and not is_named):
        return None
    judged = ((row, _holds(column, *row)) for row in islice(records, _ROWS_OF_A_SHEET))
    filled = islice((one for one in judged if one[1] is not None), MAX_LINES)
    if not (sample := _sample(chain([(first, _holds(column, *first))], filled), is_named)):
        return None
    row = sample[-1]
    is_sure = is_named and len(sample) == 2
    if _is_padded(first) and not is_sure:  # prose has its commas so
        following = next((row for row, _held in filled), None)
        is_alone = following is None and lines.number == len(sample) == 1
        if not (is_alone or any(map(_is_puzzle, following or ())) or len(sample) > 2):
            return None
    if is_named or not (any(map(_is_puzzle, first)) or _is_like(first, row)):
        header = [field.strip() for field in first]
        if len(_trimmed(header)) < (2 if is_named else max(2, len(_trimmed(row)) - 1)):
            return None  # a title
        names = distinct([header[0].lstrip("# "), *_trimmed(header)[1:]])
        at = puzzle_column(names, sample[1:], column)
        return None if at is None else Table(delimiter, names, at, header)
    names = distinct([""] * len(_trimmed(row)))
    at = None if column or len(names) < 2 else puzzle_column(names, sample, None)
    if at is None or len(first) <= at or any(map(_is_damaged, first[:at] + first[at + 1 :])):
        return None
    table = Table(delimiter, names, at, None)
    return table if _is_only_puzzle(row, table) and not _names_a_part(first) else None


def _sample(rows: Iterator[tuple[list[str], _Holds | None]], is_named: bool) -> list[list[str]]:
    """The rows down to the first with an unsolved puzzle, or failing that with any board."""
    sample: list[list[str]] = []
    useful = 0
    for row, holds in rows:
        is_lost = len(sample) > _MOST_ROWS_WITHOUT_A_NAME or (len(row) < 2 and not is_named)
        if (is_lost and (useful or not is_named)) or (sample and holds == "names"):
            break
        sample.append(row)
        if len(row) > 1 and holds == "puzzle":
            return sample
        if len(row) > 1 and (holds == "board" or (is_named and any(map(_may_be_cells, row)))):
            useful = len(sample)
    return sample[:useful]


@lru_cache(maxsize=128)
def _holds(column: str | None, *fields: str) -> _Holds | None:
    """None for a filler. Each line of a text may be a header, so a row is asked about often."""
    if _is_filler(fields):
        return None
    if _is_named_header(fields, column):
        return "names"
    boards = [board for field in fields if _is_puzzle(field) for board in boards_of(field)]
    if any(board.position and board.position.empty for board in boards):
        return "puzzle"
    return "board" if boards else "other"


def _rows(lines: Lines, table: Table, column: str | None) -> Iterator[Entry | Run]:
    """A table with a header goes on to the next header. One without ends where its rows do."""
    is_padded = table.delimiter == "|" or _is_padded(
        next(records_ahead(lines, table.delimiter)).fields
    )
    if table.header:
        lines.skip(next(records_ahead(lines, table.delimiter)).lines)
    width, at, first = len(table.names), table.puzzle, lines.number
    names = table.names[:at] + table.names[at + 1 :]
    numbers, texts, carried = list[int](), list[str](), list[dict[str, str]]()

    def ready() -> Iterator[Entry | Run]:
        if numbers:
            yield from read_rows(numbers[:], texts[:], carried[:], at)
            del numbers[:], texts[:], carried[:]

    while (record := record_at(lines, 0, table.delimiter)) is not None:
        fields, number = record.fields, lines.number
        if is_padded:
            fields = [field.strip(" ") for field in fields]
        if len(fields) > width and not any(fields[width:]):
            del fields[width:]
        is_usual = len(fields) == width and len(fields[at]) == 81
        if not (is_usual and table.header) and number > first and _ends(table, fields, column):
            break
        lines.skip(record.lines)
        if is_usual:
            numbers.append(number)
            texts.append(fields.pop(at))
            carried.append(dict(zip(names, fields, strict=True)))
        elif not (_is_filler(fields) or _is_header_again(fields, table)):
            yield from ready()
            yield from _unusual_row(number, fields, table)
        if len(numbers) == _ROWS_AT_ONCE or lines.is_drained:
            yield from ready()
    yield from ready()


def _unusual_row(number: int, fields: list[str], table: Table) -> Iterator[Entry]:
    """It is too short or too long, or its puzzle is not 81 characters."""
    count, width = len(_trimmed(fields)), len(table.names)
    if len(fields) == 1 and (found := entries_in(fields[0])):
        yield from (entry._replace(line=number) for entry in found)
        return
    if len(fields) == 1 and (table.delimiter == "|" or re.search(_WORDS, fields[0])):
        return  # prose
    room = min(count, len(table.header)) if table.header else count
    names = distinct(table.names + [""] * (count - width))
    carried = dict(zip(names, fields + [""] * width, strict=False))
    entry = read_field(number, carried.pop(names[table.puzzle]), carried, table.puzzle)
    if count > max(room, width):
        error = _("this row has {count} fields, but the table has {width} columns")
        entry = entry._replace(position=None, error=error.format(count=count, width=width))
    yield entry


def _ends(table: Table, fields: list[str], column: str | None) -> bool:
    text = fields[table.puzzle] if len(fields) > max(1, table.puzzle) else None
    if text and len(text) == 81 and not table.header:  # the quick way
        others = table.delimiter.join(fields[: table.puzzle] + fields[table.puzzle + 1 :])
        if not (_MAY_HOLD_MORE.search(others) or (table.puzzle and _names_a_part(fields))):
            return False
    if _is_named_header(fields, column):
        is_whole = all(map(str.strip, _trimmed(fields)[1:])) and not fields[0].isdigit()
        return is_whole and not _is_header_again(fields, table)
    if table.header:
        return fields[0].lstrip().startswith(("{", "[{", "<?xml"))
    if text is None:
        return bool(fields[0].strip())
    if not any(map(_is_puzzle, fields)):
        return len(fields) != len(table.names) or (_is_padded(fields) and not text[-1:].isdigit())
    return _names_a_part(fields) or not _is_only_puzzle(fields, table)


def _is_only_puzzle(fields: list[str], table: Table) -> bool:
    """Without a header, the fields must not be parts of a sentence, a link or a list of puzzles."""
    text = fields[table.puzzle]
    alone = boards_of(text)
    if len(alone) == 1 and text.startswith("{"):
        return True
    if len(alone) != 1 or re.search(r"[^\W\d]{2}\W*\s|\s\W*[^\W\d]{2}|[\s\d.]#", text):
        return False
    together = alone if "\n" in "".join(fields) else entries_in(table.delimiter.join(fields))
    pos, found = alone[0].position, [entry.position for entry in together]
    return found == [pos] or (found in ([], [None]) and bool(pos is None or pos.empty))


def _names_a_part(fields: list[str]) -> bool:
    """Like `Solution,…` or `Now:`, which the search relates to the lines around it."""
    return len(fields[0]) < 30 and bool(_LABEL.fullmatch(fields[0]))


def _is_header_again(fields: list[str], table: Table) -> bool:
    """As where files were joined."""
    return _trimmed([field.strip() for field in fields]) == _trimmed(table.header or [])


def _is_puzzle(field: str) -> bool:
    """A box's worth of pencil marks is too short to be a damaged one."""
    return len(field) > 30 and any(
        board.position or len("".join(field.split())) > 40 for board in boards_of(field)
    )


def _may_be_cells(field: str) -> bool:
    """Under a header that names puzzles, it may be what is left of one, or a 4x4 one."""
    return is_piece_of_a_puzzle(field) or bool(re.fullmatch(r"[.0-4]{16}", field))


def _is_damaged(field: str) -> bool:
    return _is_puzzle(field) and any(board.error for board in boards_of(field))


def _is_named_header(fields: Sequence[str], column: str | None) -> bool:
    names = [field.strip("# \t") for field in fields if field.strip()]
    asked = (column or "").casefold()
    is_named = any(names_puzzle(name) or name.casefold() == asked for name in names)
    return is_named and len(names) > 1 and not any(map(_is_puzzle, names))


def _is_like(first: list[str], row: list[str]) -> bool:
    """Whether a line with no puzzle in it is a damaged row, and no header."""
    if [field for field in first if field] == list(map(str, range(sum(map(bool, first))))):
        return len(first) > sum(map(bool, first)) == 1  # pandas numbers unnamed columns
    shapes = ([re.sub(r"\d+", "0", field.strip()) for field in one] for one in (first, row))
    is_numbered = any("0" in ours and ours == theirs for ours, theirs in zip(*shapes, strict=False))
    return is_numbered or any(re.fullmatch(r"\W*[\d.]{9,}\W*", field) for field in first)


def _is_filler(fields: Sequence[str]) -> bool:
    """An empty row, a ruled line or a comment. `#3` is a row's number."""
    text = "".join(fields).strip(" \t\x1a")
    is_comment = re.match(r"#(?! ?\d+\b)", text) and not any(
        _is_puzzle(field) or is_piece_of_a_puzzle(field.strip()) for field in fields
    )
    return not text.strip("-=:+` ") or bool(is_comment)


def _is_padded(fields: list[str]) -> bool:
    """With a space after each separator, which is not part of the field."""
    return len(fields) > 1 and all(field.startswith(" ") for field in fields[1:])


def _trimmed(fields: list[str]) -> list[str]:
    """Without the empty fields at the end."""
    return fields[: max((at for at, field in enumerate(fields, 1) if field.strip()), default=0)]
