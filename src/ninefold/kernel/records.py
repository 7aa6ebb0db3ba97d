"""For the searches that cannot know beforehand how much they will find."""

import ctypes
import struct
from collections.abc import Callable
from typing import Any

_USUAL_CAPACITY = 32


class Records:
    """Results of one C structure, whose fields `layout` gives as `struct` writes them."""

    def __init__(self, layout: str) -> None:
        self._record = struct.Struct(layout)
        self._usual_buffer = self._buffer_for(_USUAL_CAPACITY)

    def collect(self, search: Callable[..., int], *arguments: object) -> list[Any]:
        """`search` also takes a buffer and its capacity. It counts even what does not fit."""
        found = self._usual_buffer()
        count = search(*arguments, found, _USUAL_CAPACITY)
        if not count:
            return []
        if count > _USUAL_CAPACITY:
            found = self._buffer_for(count)()
            search(*arguments, found, count)
        return list(self._record.iter_unpack(found.raw[: count * self._record.size]))

    def _buffer_for(self, count: int) -> "type[ctypes.Array[ctypes.c_char]]":
        return ctypes.c_char * (count * self._record.size)
