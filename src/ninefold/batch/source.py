"""Opens the input of a batch: text in any layout, a table, Parquet, or any of them in gzip."""

import os
import stat
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from io import BytesIO
from itertools import chain
from typing import BinaryIO, TypeAlias, cast

from ninefold.batch.rows import Row, Source, Unreadable, rows_of
from ninefold.errors import InputError
from ninefold.formats.reading import read_in_runs
from ninefold.formats.text import batches
from ninefold.i18n import _

Rewrite: TypeAlias = Callable[[str], str]

_BLOCK = 1 << 16


def open_source(
    file: BinaryIO,
    name: str = "",
    column: str | None = None,
    keep_types: bool = False,
    rewrite: Rewrite | None = None,
) -> Source:
    """`rewrite` changes the text before it is read; `keep_types` is for Parquet to Parquet."""
    stream = _Stream(file)
    if stream.head.startswith(b"PAR1"):
        from ninefold.batch.parquet import read_parquet

        return read_parquet(stream.whole_file(), column, keep_types, rewrite)
    named_as_table = name.lower().removesuffix(".gz").endswith((".csv", ".tsv"))
    source = None
    if column or any(delimiter in stream.head for delimiter in b",;\t|"):
        source = _table_in(stream, column, named_as_table, rewrite)
    if source is None:
        text = (
            _Blocks(f"{one}\n".encode() for one in _texts(stream, rewrite)) if rewrite else stream
        )
        source = Source(rows_of(read_in_runs(cast(BinaryIO, text))))
    return source._replace(
        rows=chain(source.rows, stream.damage()),
        last_line=stream.last_line,
        is_waiting=None if stream.size else stream.is_waiting,
    )


def _table_in(
    stream: "_Stream", column: str | None, named_as_table: bool, rewrite: Rewrite | None
) -> Source | None:
    from ninefold.batch import tables

    try:
        while tables.awaits_rows(head := "\n".join(batches(stream.head))) and stream.extend_head():
            pass
    except InputError:  # not text, as the reader will say
        return None
    layout = tables.layout_of(head, column, named_as_table)
    return layout and tables.read_table(_texts(stream, rewrite), layout)


def _texts(stream: "_Stream", rewrite: Rewrite | None) -> Iterator[str]:
    texts = batches(cast(BinaryIO, stream))
    return map(rewrite, texts) if rewrite else texts


class _Blocks:
    """As much of a file as the readers need."""

    def __init__(self, blocks: Iterator[bytes]) -> None:
        self.blocks = blocks

    def read(self, _size: int = -1) -> bytes:
        return next(self.blocks, b"")


class _Stream(_Blocks):
    """Unpacks gzip, lets the start be looked at before it is read, and counts lines."""

    def __init__(self, file: BinaryIO) -> None:
        self.file = file
        self.size = _size_of(file)
        self.lines = 0
        self.broken = False
        self.rest = iter(partial(getattr(file, "read1", file.read), _BLOCK), b"")
        self.head = b""
        self._fill_head()
        self.packed = self.head.startswith(b"\x1f\x8b")
        if self.packed:
            self.rest, self.head = self._unpacked(chain([self.head], self.rest)), b""
            self._fill_head()
        super().__init__(self._counted())

    def extend_head(self) -> bool:
        self.head += (block := next(self.rest, b""))
        return bool(block)

    def whole_file(self) -> BinaryIO:
        """Parquet is read from its end, which a pipe does not allow."""
        if self.size and not self.packed:
            return self.file
        import tempfile

        copy = tempfile.TemporaryFile()  # noqa: SIM115 - it lives as long as its reader
        copy.writelines(self.blocks)
        return copy

    def last_line(self) -> float | None:
        return max(1, self.lines) * self.size / self.file.tell() if self.size else None

    def is_waiting(self, line: int) -> bool:
        import select

        with suppress(OSError, ValueError):  # Windows cannot ask this of a pipe
            return line >= self.lines and not select.select([self.file], [], [], 0)[0]
        return False

    def damage(self) -> Iterator[Row]:
        if self.broken:
            error = _("the gzip file is damaged or cut short here; the rest cannot be read")
            yield self.lines + 1, Unreadable(error), ()

    def _fill_head(self) -> None:
        while len(self.head) < 8 and self.extend_head():
            pass

    def _counted(self) -> Iterator[bytes]:
        for block in chain([self.head], self.rest):
            self.lines += block.count(b"\n") or block.count(b"\r")
            yield block

    def _unpacked(self, blocks: Iterator[bytes]) -> Iterator[bytes]:
        """`gzip.open` would do, but it can neither start from a head nor follow a slow pipe."""
        import zlib

        member = zlib.decompressobj(wbits=31)
        try:
            for block in blocks:
                while block := block.lstrip(b"\0") if member.eof else block:
                    if member.eof:
                        member = zlib.decompressobj(wbits=31)
                    if text := member.decompress(block, _BLOCK):
                        yield text
                    block = member.unused_data if member.eof else member.unconsumed_tail
            if text := member.flush():
                yield text
        except zlib.error:
            self.broken = True
        self.broken |= not member.eof


def _size_of(file: BinaryIO) -> int:
    """0 for a pipe or a terminal."""
    if isinstance(file, BytesIO):
        return len(file.getvalue())
    status = os.fstat(file.fileno())
    return status.st_size if stat.S_ISREG(status.st_mode) else 0
