"""Read whatever a solver pastes, and write it back.

`text` turns bytes into clean lines. A line holds whole puzzles (`lines`, `library`, `links`)
or a row (`rows`); `blocks` and `cutting` decide which rows belong together, and `grids` reads
them. `reading` drives all this, and `writing` goes the other way.

Private: only the names in `ninefold.__all__` are promised.
"""

from ninefold.formats.entries import Entry
from ninefold.formats.reading import read_all, read_one
from ninefold.formats.writing import FORMATS, format_named, write, write_all

__all__ = ["FORMATS", "Entry", "format_named", "read_all", "read_one", "write", "write_all"]
