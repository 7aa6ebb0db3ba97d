"""The library's way to read a file of puzzles."""

import os
from collections.abc import Iterator

from ninefold.api.puzzle import Puzzle
from ninefold.api.several import OnError, in_chunks, report_unreadable
from ninefold.batch.rows import Unreadable, positions_in
from ninefold.batch.source import open_source


def read_puzzles(
    path: str | os.PathLike[str], *, column: str | None = None, on_error: OnError = None
) -> Iterator[Puzzle]:
    """The puzzles in any file that the commands read: text, a table or Parquet, also in gzip.

    `column` names a table's puzzles, if they are not found by themselves. For `on_error`, see
    `parse_all`.
    """
    with open(path, "rb") as file:
        for chunk in in_chunks(open_source(file, os.fspath(path), column).rows, 1024):
            for row, pos in zip(chunk, positions_in(chunk), strict=True):
                if isinstance(pos, Unreadable):
                    report_unreadable(row[0], pos.error, on_error)
                else:
                    yield Puzzle(pos)
