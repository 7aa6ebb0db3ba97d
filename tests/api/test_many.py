"""The calls that a researcher makes with a list, a column or a file of puzzles."""

import gzip
import pickle

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import ninefold
from ninefold.batch import pool
from tests.puzzles import NEEDS_CHAINS, NO_SOLUTION, SEVERAL_SOLUTIONS, SINGLES_ONLY

MIXED = [SINGLES_ONLY, NO_SOLUTION, ninefold.convert(NEEDS_CHAINS, "grid"), SEVERAL_SOLUTIONS]
CALLS = [
    ninefold.rate_many,
    ninefold.solve_many,
    ninefold.count_many,
    ninefold.convert_many,
    ninefold.tally,
]


@pytest.mark.parametrize(
    ("many", "one", "times"),
    [(ninefold.rate_many, ninefold.rate, 100), (ninefold.solve_many, ninefold.solve, 5)],
)
def test_other_processes_give_the_same_answers_in_order(many, one, times, monkeypatch):
    monkeypatch.setattr(pool, "_WORTH_A_POOL", -1)
    expected = [one(puzzle, without="fish").to_json() for puzzle in MIXED] * times
    answers = many(MIXED * times, without="fish", jobs=2)
    assert [answer.to_json() for answer in answers] == expected


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize("bad", [SINGLES_ONLY[1:], "11" + "." * 79, f"{SINGLES_ONLY}\n" * 2, ""])
def test_an_unreadable_item_is_named(call, bad):
    with pytest.raises(ninefold.InputError, match=r"^puzzles\[2\]: "):
        list(call([SINGLES_ONLY, SINGLES_ONLY, bad]))


def test_a_list_is_checked_before_any_work():
    with pytest.raises(TypeError, match=r"puzzles\[2000\].*float"):
        ninefold.rate_many([NEEDS_CHAINS] * 2000 + [float("nan")])


@pytest.mark.parametrize("call", [ninefold.rate_many, ninefold.count_many])
def test_a_stream_gives_every_answer_before_its_error(call, monkeypatch):
    monkeypatch.setattr(pool, "_WORTH_A_POOL", -1)
    answers = []
    with pytest.raises(ninefold.InputError, match="line 1501"):
        answers.extend(call(ninefold.parse_all(f"{SINGLES_ONLY}\n" * 1500 + NEEDS_CHAINS[1:])))
    assert len(answers) == 1500


@pytest.mark.parametrize("call", CALLS)
def test_one_text_is_not_taken_for_its_characters(call):
    with pytest.raises(TypeError, match="parse_all"):
        call(SINGLES_ONLY)


def test_a_puzzle_that_was_read_as_a_number_gets_advice():
    with pytest.raises(TypeError, match="dtype=str"):
        ninefold.parse(int(SINGLES_ONLY.replace(".", "0")))


def test_arrays_are_puzzles():
    rows = np.array([ninefold.Puzzle(line).rows for line in (SINGLES_ONLY, NEEDS_CHAINS)])
    expected = [ninefold.count(SINGLES_ONLY), ninefold.count(NEEDS_CHAINS)]
    for puzzles in rows, rows.reshape(2, 81), [list(board) for board in rows]:
        assert list(ninefold.count_many(puzzles)) == expected
    assert list(ninefold.count_many(np.array([SINGLES_ONLY, NEEDS_CHAINS]))) == expected


def test_files_of_every_kind_are_read(tmp_path):
    lines = [SINGLES_ONLY, NEEDS_CHAINS]
    (tmp_path / "a.txt.gz").write_bytes(gzip.compress("\r\n".join(lines).encode("utf-16")))
    (tmp_path / "b.csv").write_text(f"old,new\n{NO_SOLUTION},{lines[0]}\n{NO_SOLUTION},{lines[1]}")
    pq.write_table(pa.table({"id": [1, 2], "puzzle": lines}), tmp_path / "c.parquet")
    for name, column in ("a.txt.gz", None), ("b.csv", "new"), ("c.parquet", None):
        assert [one.grid for one in ninefold.read_puzzles(tmp_path / name, column=column)] == lines


def test_reading_goes_on_if_errors_are_taken(tmp_path):
    text = f"{SINGLES_ONLY}\n{SINGLES_ONLY[1:]}\n{NEEDS_CHAINS}\n"
    (tmp_path / "puzzles").write_text(text)
    for read, source in (ninefold.parse_all, text), (ninefold.read_puzzles, tmp_path / "puzzles"):
        errors = []
        puzzles = [one.grid for one in read(source, on_error=errors.append)]
        assert puzzles == [SINGLES_ONLY, NEEDS_CHAINS]
        assert list(map(str, errors)) == ["line 2: found 80 cells, but a puzzle has 81"]


def test_everything_can_be_sent_to_another_process():
    made = ninefold.generate(technique="x-wing", seed=1)
    for thing in made, ninefold.daily(), ninefold.hint(made), ninefold.trace(made):
        assert pickle.loads(pickle.dumps(thing)).to_json() == thing.to_json()
