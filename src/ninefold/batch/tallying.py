"""Counting distinct search trees, in bounded memory."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import ClassVar, NamedTuple

from ninefold.api.exploring import tree
from ninefold.api.puzzle import Puzzle
from ninefold.api.several import in_chunks
from ninefold.batch.scratch import scratch_database
from ninefold.batch.task import Fields, Record, Summary
from ninefold.explorer.search import Outcome

_CHARACTERS_IN_MEMORY = 4_000_000
_ADD = "INSERT INTO trees VALUES (?, ?) ON CONFLICT (tree) DO UPDATE SET n = n + excluded.n"


class Tallied(NamedTuple):
    puzzles: int
    tree: str


class Tally(Summary[str, Tallied]):
    fields: ClassVar[Fields] = {"count": int, "tree": str}
    largest_chunk = 1024

    def __init__(self, limit: int) -> None:
        self.limit = limit

    def answer(self, puzzle: Puzzle) -> str:
        return tree(puzzle, self.limit)

    def is_negative(self, result: str) -> bool:
        return result.count(Outcome.SOLVED) != 1

    def raw_line(self, result: str) -> str:
        return result

    def summed_up(self, lines: Iterable[str]) -> Iterator[Tallied]:
        """Hard puzzles nearly all have trees of their own, so the counts are kept on disk."""
        with scratch_database() as database:
            database.execute("CREATE TABLE trees (tree TEXT PRIMARY KEY, n INTEGER) WITHOUT ROWID")
            for counts in _counted_in_parts(filter(None, lines)):
                database.executemany(_ADD, sorted(counts.items()))
            yield from map(
                Tallied._make, database.execute("SELECT n, tree FROM trees ORDER BY 1, 2")
            )

    def record(self, result: Tallied) -> Record:
        return {"count": result.puzzles, "tree": result.tree}

    def text(self, result: Tallied, many: bool) -> str:
        return f"{result.puzzles} {result.tree}"


def _counted_in_parts(trees: Iterable[str]) -> Iterator[Counter[str]]:
    counts: Counter[str] = Counter()
    held = 0
    for some in in_chunks(trees, 64):  # this runs on one core, so it must be quick
        held += sum(map(len, some))
        counts.update(some)
        if held > _CHARACTERS_IN_MEMORY:
            yield counts
            counts, held = Counter(), 0
    yield counts
