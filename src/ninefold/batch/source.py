"""Opens the input of a batch: text in any layout, a table, Parquet, or any of them in gzip."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import BinaryIO, TypeAlias, cast

from ninefold.batch.rows import Source, rows_of
from ninefold.batch.stream import Blocks, Stream
from ninefold.errors import InputError
from ninefold.formats.reading import read_in_runs
from ninefold.formats.text import batches

Rewrite: TypeAlias = Callable[[str], str]


def open_source(
    file: BinaryIO,
    name: str = "",
    column: str | None = None,
    keep_types: bool = False,
    rewrite: Rewrite | None = None,
) -> Source:
    """`rewrite` changes the text before it is read; `keep_types` is for Parquet to Parquet."""
    stream = Stream(file)
    if stream.head.startswith(b"PAR1"):
        from ninefold.batch.parquet import read_parquet

        return read_parquet(stream.whole_file(), column, keep_types, rewrite)
    named_as_table = name.lower().removesuffix(".gz").endswith((".csv", ".tsv"))
    source = None
    if column or any(delimiter in stream.head for delimiter in b",;\t|"):
        source = _table_in(stream, column, named_as_table, rewrite)
    if source is None:
        text = Blocks(f"{one}\n".encode() for one in _texts(stream, rewrite)) if rewrite else stream
        source = Source(rows_of(read_in_runs(cast(BinaryIO, text))))
    return source._replace(
        rows=chain(source.rows, stream.damage()),
        last_line=stream.last_line,
        is_waiting=None if stream.size else stream.is_waiting,
    )


def _table_in(
    stream: Stream, column: str | None, named_as_table: bool, rewrite: Rewrite | None
) -> Source | None:
    from ninefold.batch import tables

    try:
        while tables.awaits_rows(head := "\n".join(batches(stream.head))) and stream.extend_head():
            pass
    except InputError:  # not text, as the reader will say
        return None
    layout = tables.layout_of(head, column, named_as_table)
    return layout and tables.read_table(_texts(stream, rewrite), layout)


def _texts(stream: Stream, rewrite: Rewrite | None) -> Iterator[str]:
    texts = batches(cast(BinaryIO, stream))
    return map(rewrite, texts) if rewrite else texts
