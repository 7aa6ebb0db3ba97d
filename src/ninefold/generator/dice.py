"""Randomness that is the same on every machine and in every version of Python."""

import struct
from collections.abc import Sequence
from hashlib import shake_128
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Each throw is the SHAKE-128 hash of the labels and the throw's number.

    Dice with different labels are independent, so puzzle 7 of a seed is the same whichever
    process makes it. The dailies rest on these throws: they must never change.

    >>> Dice("example", 7).shuffled("abcde")
    ['d', 'c', 'b', 'a', 'e']
    """

    def __init__(self, *labels: int | str) -> None:
        self._key = "/".join(map(str, labels))
        self.throws = 0

    def rolls(self, count: int) -> bytes:
        self.throws += 1
        return shake_128(f"{self._key}#{self.throws}".encode()).digest(count)

    def below(self, bound: int) -> int:
        return int.from_bytes(self.rolls(8), "little") % bound

    def percent(self, chance: int) -> bool:
        return self.below(100) < chance

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        throws = struct.unpack(f"<{len(items)}I", self.rolls(4 * len(items)))
        keys = list(map(float, throws))  # exact, and Python sorts these faster than long integers
        return [items[index] for index in sorted(range(len(items)), key=keys.__getitem__)]
