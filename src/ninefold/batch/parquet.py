"""Parquet in and out, a few thousand rows at a time."""

import json
from collections.abc import Iterator
from itertools import chain
from typing import Any, BinaryIO

from ninefold.batch.encoding import Answered, Table
from ninefold.batch.extras import extra
from ninefold.batch.rows import Columns, Row, Source, Unreadable
from ninefold.batch.source import Rewrite
from ninefold.batch.tables import content_of, puzzle_column
from ninefold.batch.task import Task
from ninefold.errors import InputError
from ninefold.i18n import _

_ROWS_AT_ONCE = 2048
_CHUNKS_A_GROUP = 16


def _arrow() -> Any:
    extra("pyarrow.parquet", "Parquet")
    pa = extra("pyarrow", "Parquet")
    pa.set_memory_pool(pa.system_memory_pool())  # Arrow's own keeps tens of megabytes in reserve
    return pa


def read_parquet(
    file: BinaryIO, column: str | None, keep_types: bool, rewrite: Rewrite | None
) -> Source:
    """Rows count from 1, as a text's lines do."""
    pa = _arrow()
    try:
        reader = pa.parquet.ParquetFile(file, buffer_size=1 << 16, pre_buffer=False)
        batches = reader.iter_batches(_ROWS_AT_ONCE, use_threads=False)
        head = next(batches, None)
    except (pa.ArrowException, OSError) as error:
        raise InputError(
            _("this Parquet file cannot be read: {error}").format(error=error)
        ) from None
    if head is None:
        raise InputError(_("no puzzle found: the input is empty"))
    sample = [list(map(_text, _values(one, False))) for one in head.slice(0, 40).columns]
    at = puzzle_column(head.schema.names, list(zip(*sample, strict=True)), column)
    others = [field for index, field in enumerate(head.schema) if index != at]
    types = (f.type.value_type if pa.types.is_dictionary(f.type) else f.type for f in others)

    def rows() -> Iterator[Row]:
        line = 0
        try:
            for batch in chain([head], batches):
                for puzzle, *fields in _in_rows(batch, at, keep_types):
                    line += 1
                    text = rewrite(_text(puzzle)) if rewrite else _text(puzzle)
                    yield line, content_of(text), fields
        except (pa.ArrowException, OSError, ValueError) as error:
            message = _("the rest of this Parquet file cannot be read: {error}")
            yield line + 1, Unreadable(message.format(error=error)), ()

    columns = Columns(tuple(field.name for field in others), at, tuple(types) * keep_types)
    return Source(rows(), columns, lambda: reader.metadata.num_rows)


def _in_rows(batch: Any, puzzle: int, keep_types: bool) -> Iterator[tuple[Any, ...]]:
    columns = [_values(column, keep_types) for column in batch.columns]
    return zip(columns.pop(puzzle), *columns, strict=True)


def _values(column: Any, keep_types: bool) -> list[Any]:
    """Python's times lack nanoseconds and JSON lacks NaN, so these need care."""
    pa = _arrow()
    kind = column.type
    if pa.types.is_temporal(kind) and not pa.types.is_interval(kind):
        number = pa.int64() if kind.bit_width == 64 else pa.int32()
        column = column.view(number) if keep_types else column.cast(pa.string())
    values: list[Any] = column.to_pylist()
    if pa.types.is_floating(kind) and not keep_types:
        return [value if value is None or value - value == 0 else None for value in values]
    if pa.types.is_map(kind) and pa.types.is_string(kind.key_type) and not keep_types:
        return [None if pairs is None else dict(pairs) for pairs in values]
    return values


def _text(value: object) -> str:
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return "" if value is None else str(value)


class Parquet(Table):
    """The pieces are Arrow messages, as a Parquet file is no use until its last byte is written."""

    is_final = False

    def __init__(self, task: Task[Any, Any], columns: Columns) -> None:
        super().__init__(task, columns)
        pa = _arrow()
        arrow_types = {
            int: pa.int64(),
            bool: pa.bool_(),
            list[str]: pa.list_(pa.string()),
            dict[str, int]: pa.map_(pa.string(), pa.int64()),
        }
        types = dict(zip(self.carried, columns.arrow_types, strict=False))
        types |= {name: arrow_types[kind] for name, kind in self.own.items() if kind in arrow_types}
        self.schema = pa.schema([(name, types.get(name, pa.string())) for name in self.names])

    def encode(self, answered: Answered) -> bytes:
        columns = dict(zip(self.names, self.in_columns(answered), strict=True))
        for name, kind in self.own.items():
            if kind is object:
                columns[name] = [None if v is None else json.dumps(v) for v in columns[name]]
        return bytes(_arrow().record_batch(list(columns.values()), schema=self.schema).serialize())

    def finish(self, pieces: BinaryIO, output: BinaryIO) -> None:
        """Row groups have a fixed size, so the file is the same however the work was shared."""
        pa = _arrow()
        size = _CHUNKS_A_GROUP * self.task.largest_chunk
        with pa.parquet.ParquetWriter(output, self.schema, compression="zstd") as writer:
            waiting = self.schema.empty_table()
            for message in pa.ipc.MessageReader.open_stream(pieces):
                batch = pa.ipc.read_record_batch(message, self.schema)
                waiting = pa.Table.from_batches([*waiting.to_batches(), batch])
                while len(waiting) >= size:
                    writer.write_table(waiting.slice(0, size).combine_chunks())
                    waiting = waiting.slice(size)
            if len(waiting):
                writer.write_table(waiting.combine_chunks())
