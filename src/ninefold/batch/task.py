"""What a batch does with each puzzle.

Tasks are pickled, to be sent to other processes, so their functions are named ones or `partial`s.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from operator import methodcaller
from types import UnionType
from typing import Any, NamedTuple, TypeAlias, get_args, get_type_hints

from ninefold.api.puzzle import puzzle_in
from ninefold.batch.rows import Row, entry_in
from ninefold.batch.status import Exit
from ninefold.errors import InputError, OutOfBudgetError, ProofError
from ninefold.formats import Entry, write
from ninefold.solver.profile import Profile

Answering: TypeAlias = Callable[[Any], Any]
Record: TypeAlias = Mapping[str, Any]
Fields: TypeAlias = Mapping[str, object]
"""A table's columns, each with its type. Parquet holds those that it lacks as JSON."""


class Failure(NamedTuple):
    error: str
    status: Exit = Exit.BAD_INPUT
    text: str = ""
    """What stood in place of the puzzle, if it is known."""


def fields_of(shape: type, *names: str) -> Fields:
    """From the `TypedDict` of an answer's JSON; by default all but `rules`, which few rows have."""
    kinds = get_type_hints(shape)
    return {
        name: get_args(kinds[name])[0] if isinstance(kinds[name], UnionType) else kinds[name]
        for name in names or (name for name in kinds if name != "rules")
    }


def to_each_puzzle(answer: Answering, rows: Sequence[Row]) -> list[Any]:
    """Each row's result, or its `Failure`."""
    return [_attempt(answer, entry_in(row)) for row in rows]


def to_each_number(answer: Answering, rows: Sequence[Row]) -> list[Any]:
    """For a task that makes its own puzzles, counting from 0."""
    return [answer(line - 1) for line, _content, _fields in rows]


class Summary(NamedTuple):
    """Results that are only the raw material of the output are kept as a line each."""

    raw_line: Callable[[Any, int], str]
    """From a result and the number of its line in the input."""
    summed_up: Callable[[Iterable[str]], Iterator[Any]]
    """What is shown in the end. An empty line stands for a row that failed."""
    prints_too: bool = False
    """Whether that also goes to standard output when there is an output file."""


class Task(NamedTuple):
    answer: Answering
    fields: Fields
    text: Callable[[Any, bool], str]
    """A result for people, given whether the input has other puzzles too."""
    is_negative: Callable[[Any], bool] | None = None
    apply: Callable[[Answering, Sequence[Row]], list[Any]] = to_each_puzzle
    record: Callable[[Any], Record] = methodcaller("to_json")
    records: Callable[[Any], list[Record]] | None = None
    """In place of `record`, if a result has several rows of the output."""
    json_line: Callable[[Any], str] | None = None
    """A quicker way to its `record` as JSON."""
    summary: Summary | None = None
    largest_chunk: int = 256
    """Small enough that a chunk's answers fit in memory many times over."""

    def settings(self) -> object:
        """Its `repr` differs between any two tasks whose pieces of output could differ."""
        wording = () if self.summary else (self.text, self.records)
        return [_described(one) for one in (self.answer, self.fields, *wording)]


def _attempt(answer: Answering, entry: Entry) -> Any:
    if (puzzle := puzzle_in(entry)) is None:
        return Failure(str(entry.error), text=entry.text)
    try:
        return answer(puzzle)
    except (InputError, OutOfBudgetError, ProofError) as error:
        status = Exit.PROOF_FAILED if isinstance(error, ProofError) else Exit.BAD_INPUT
        pos = puzzle._position
        return Failure(str(error), status, write(pos, "line" if pos.rules.is_classic else "json"))


def _described(thing: object) -> object:
    """The same in every run, which an address in memory is not."""
    if isinstance(thing, partial):
        return [_described(one) for one in (thing.func, *thing.args, *thing.keywords.values())]
    if isinstance(thing, Profile):
        weights = [(technique.id, thing.weights[technique]) for technique in thing.techniques]
        return weights, thing.scale, thing.greedy_chains, thing.rating_version
    return getattr(thing, "__qualname__", thing)
