"""Answers as bytes. Each chunk is encoded where it was answered, and the pieces are joined."""

import json
import re
import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import islice
from typing import Any, BinaryIO, TypeAlias, cast

from ninefold.batch.rows import Columns, Row, variant_in
from ninefold.batch.task import Failure, Summary, Task
from ninefold.formats import puzzle_object
from ninefold.formats.entries import NO_FIELDS
from ninefold.formats.limits import MAX_DOCUMENT
from ninefold.terminal.colours import plain

Answered: TypeAlias = Sequence[tuple[Row, Any]]
"""Each row with its result, or its `Failure`."""

_OWN_RULES = "\0rules"
"""Among the late fields, where an input's own `rules` may be too."""
_FORMULA = re.compile(r"[\t\r]|[\s\0\ufeff]*[-=+@＝＋－＠]")
_NUMBER = re.compile(r"[-+]?(?:\d+(?:[.,]\d*)?|\.\d+)(?:[eE][-+]?\d+)?", re.ASCII)
_NEEDS_QUOTES = re.compile(r'[",;\t\r\n]')
_NEEDING_CARE = '-=+@＝＋－＠",;\t\r\n'


class Encoding(ABC):
    is_final = True
    """Whether the joined pieces are the output. If not, `finish` makes it from them."""

    def __init__(self, task: Task, columns: Columns) -> None:
        self.task, self.columns = task, columns
        self.taken = frozenset({*task.fields, "puzzle", "two_solutions", "line", "error"})
        self.record = dict if task.records else task.record  # of a result that is `split`

    def header(self) -> bytes:
        return b""

    @abstractmethod
    def encode(self, answered: Answered) -> bytes: ...

    def split(self, answered: Answered) -> Answered:
        """A result with several records becomes those, each with its row."""
        if not (records := self.task.records):
            return answered
        return [
            (row, part)
            for row, one in answered
            for part in ([one] if type(one) is Failure else records(one))
        ]

    def is_outgrown(self, rows: Sequence[Row]) -> bool:
        """Whether these rows need `finish` although the pieces were to be final."""
        return False

    def finish(self, pieces: BinaryIO, output: BinaryIO) -> None:
        output.writelines(pieces)


class Text(Encoding):
    def __init__(self, task: Task, many: bool, colour: bool) -> None:
        super().__init__(task, Columns())
        self.many, self.colour = many, colour

    def encode(self, answered: Answered) -> bytes:
        text_of, many = self.task.text, self.many
        text = _joined([text_of(one, many) for _row, one in answered if type(one) is not Failure])
        return (text if self.colour else plain(text)).encode(errors="replace")


class JsonLines(Encoding):
    def encode(self, answered: Answered) -> bytes:
        dumps = json.JSONEncoder(default=as_text, check_circular=False).encode
        lines, line_of = [], self.task.json_line or (lambda result: dumps(self.record(result)))
        for row, result in self.split(answered):
            number, _content, fields = row
            if type(result) is Failure:
                line = dumps({"line": number, "error": result.error})
            else:
                line = line_of(result)
            if fields:
                has_rules = "rules" in fields and variant_in(row)
                if has_rules or not self.taken.isdisjoint(fields):
                    names = _renamed(
                        list(fields), self.taken | {"rules"} if has_rules else self.taken
                    )
                    fields = dict(zip(names, fields.values(), strict=True))
                carried = dumps(fields)
                line = f"{line[:-1]}, {carried[1:]}"
            lines.append(line)
        return _joined(lines).encode()


class JsonArray(JsonLines):
    is_final = False

    def finish(self, pieces: BinaryIO, output: BinaryIO) -> None:
        output.write(b"[")
        for index, line in enumerate(pieces):
            output.write(b"," * bool(index) + b"\n" + line.rstrip(b"\n"))
        output.write(b"\n]\n")


class Table(Encoding):
    """The input's columns as they stood, then the answer's, then those that tell of a bad row.

    The columns are those of the first row. Fields that only later rows have travel as JSON in a
    cell at the end, and `finish` gives them columns of their own. So do a variant's `rules`, as a
    table of classic puzzles has no such column.
    """

    def __init__(self, task: Task, columns: Columns) -> None:
        super().__init__(task, columns)
        at = columns.before_puzzle
        self.carried = _renamed(columns.names, self.taken)
        self.after_carried = len(self.carried) + 1
        self.own = dict(task.fields)
        if not task.summary:
            self.own |= {"line": int, "error": str}
        first, *others = self.own
        self.names = [*self.carried[:at], first, *self.carried[at:], *others]

    def in_columns(self, answered: Answered) -> list[Sequence[Any]]:
        """One for each of `names`, from what is `split` already."""
        record_of = self.record
        records = [
            record_of(one)
            if type(one) is not Failure
            else {"puzzle": one.text or None, "line": row[0], "error": one.error}
            for row, one in answered
        ]
        first, *others = ([record.get(name) for record in records] for name in self.own)
        carried = [[row[2].get(name) for row, _one in answered] for name in self.columns.names]
        at = self.columns.before_puzzle
        return [*carried[:at], first, *carried[at:], *others]

    def is_outgrown(self, rows: Sequence[Row]) -> bool:
        late = set().union(*[row[2] for row in rows]).difference(self.columns.names)
        return bool(late) or any(type(row[1]) is not bytes and variant_in(row) for row in rows)

    def late_fields(self, answered: Answered) -> list[str] | None:
        rows = [row for row, _one in answered]
        if not self.is_outgrown(rows):
            return None
        known = set(self.columns.names)
        late = [{k: v for k, v in row[2].items() if k not in known} for row in rows]
        for fields, (row, result) in zip(late, answered, strict=True):
            if type(result) is not Failure and (pos := variant_in(row)):
                fields[_OWN_RULES] = puzzle_object(pos)
        return list(map(as_text, late))

    def final_names(self, cells: Iterable[str]) -> tuple[list[str], dict[str, str]]:
        """What `names` become, and for each late field the name of its column."""
        keys = list(dict.fromkeys(key for cell in cells for key in json.loads(cell)))
        own = {_OWN_RULES: "rules"} if _OWN_RULES in keys else {}
        keys = [key for key in keys if key not in own]
        names = _renamed(self.names, set(own.values()))
        late = _renamed(keys, {*self.taken, *names, *own.values()})
        return names, dict(zip(keys, late, strict=True)) | own


class Csv(Table):
    def __init__(self, task: Task, columns: Columns, delimiter: str = ",") -> None:
        super().__init__(task, columns)
        self.delimiter = delimiter

    def header(self) -> bytes:
        return f"{self.delimiter.join(map(csv_field, self.names))}\n".encode()

    def encode(self, answered: Answered) -> bytes:
        columns = self.in_columns(answered := self.split(answered))
        if late := self.late_fields(answered):
            columns.append(late)
        rows = zip(*map(_csv_column, columns), strict=True)
        return _joined(list(map(self.delimiter.join, rows))).encode(errors="replace")

    def finish(self, pieces: BinaryIO, output: BinaryIO) -> None:
        width, at = len(self.names), self.after_carried
        names, late = self.final_names(cell for row in self._rows(pieces) for cell in row[width:])
        for index, row in enumerate(self._rows(pieces)):
            fields = (json.loads(row[width]) if row[width:] else {}) if index else late
            row = row if index else names
            cells = [*row[:at], *map(fields.get, late), *row[at:width]]
            output.write(f"{self.delimiter.join(map(csv_field, cells))}\n".encode(errors="replace"))

    def _rows(self, pieces: BinaryIO) -> Iterator[list[str]]:
        import csv

        csv.field_size_limit(MAX_DOCUMENT)
        pieces.seek(0)
        return csv.reader(map(bytes.decode, pieces), delimiter=self.delimiter)


class Gzip(Encoding):
    """Each piece is compressed by itself, and joined they are one gzip file."""

    def __init__(self, inner: Encoding) -> None:
        super().__init__(inner.task, inner.columns)
        self.inner, self.is_final = inner, inner.is_final

    def header(self) -> bytes:
        return self._packed(self.inner.header())

    def encode(self, answered: Answered) -> bytes:
        return self._packed(self.inner.encode(answered))

    def is_outgrown(self, rows: Sequence[Row]) -> bool:
        return self.inner.is_outgrown(rows)

    def finish(self, pieces: BinaryIO, output: BinaryIO) -> None:
        from gzip import GzipFile

        with (
            GzipFile("", "rb", fileobj=pieces) as unpacked,
            GzipFile("", "wb", 6, output, 0) as packed,
        ):
            self.inner.finish(cast(BinaryIO, unpacked), cast(BinaryIO, packed))

    def _packed(self, data: bytes) -> bytes:
        return zlib.compress(data, wbits=31)


class SummedUp(Encoding):
    """The pieces are a summary's raw lines, and `inner` encodes what they add up to."""

    is_final = False

    def __init__(self, summary: Summary, inner: Encoding) -> None:
        super().__init__(inner.task, Columns())
        self.summary, self.inner = summary, inner

    def encode(self, answered: Answered) -> bytes:
        raw_line = self.summary.raw_line
        lines = ["" if type(one) is Failure else raw_line(one, row[0]) for row, one in answered]
        return _joined(lines).encode()

    def finish(self, pieces: BinaryIO, output: BinaryIO) -> None:
        import tempfile

        results = self.summary.summed_up(map(str.rstrip, map(bytes.decode, pieces)))
        with tempfile.TemporaryFile() as encoded:
            encoded.write(self.inner.header())
            while some := list(islice(results, 64)):
                encoded.write(self.inner.encode([((0, b"", NO_FIELDS), result) for result in some]))
            encoded.seek(0)
            self.inner.finish(encoded, output)


def csv_field(value: object) -> str:
    """A spreadsheet would run text that starts like a formula, so that gets an apostrophe.

    >>> print(*map(csv_field, ["=1+1", "-3.5", 'say "hi"', None, True]), sep=",")
    '=1+1,-3.5,"say ""hi""\",,true
    """
    if type(value) is not str:
        value = as_text(value)
    if value.isalnum():
        return value
    if _FORMULA.match(value) and not _NUMBER.fullmatch(value):
        value = "'" + value
    return '"' + value.replace('"', '""') + '"' if _NEEDS_QUOTES.search(value) else value


def _csv_column(values: Sequence[Any]) -> Iterable[str]:
    """`csv_field` for each, but quicker where the whole column is harmless or of few values."""
    if not values or (values[0] is None and values.count(None) == len(values)):
        return [""] * len(values)
    kinds = set(map(type, values))
    if kinds == {str} and not any(map("".join(values).__contains__, _NEEDING_CARE)):
        return values
    if kinds - {type(None)} in ({int}, {bool}):
        return map({value: as_text(value) for value in set(values)}.__getitem__, values)
    return map(csv_field, values)


def as_text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, dict | list):
        return _as_json(value)
    return value.hex() if isinstance(value, bytes) else str(value)


_as_json = json.JSONEncoder(default=as_text, ensure_ascii=False).encode


def _joined(lines: list[str]) -> str:
    return "\n".join(lines) + "\n" if lines else ""


def _renamed(names: Sequence[str], taken: Set[str]) -> list[str]:
    """An answer's fields keep their names, so a carried `solution` becomes `input_solution`."""
    chosen: list[str] = []
    for name in names:
        new = name
        while new in taken or new in chosen or (new != name and new in names):
            new = f"input_{new}"
        chosen.append(new)
    return chosen
