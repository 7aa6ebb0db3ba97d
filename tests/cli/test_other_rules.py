"""The solving commands under other rules, and those that are only for classic puzzles."""

import json
import re

import pytest

import ninefold
from ninefold.cli.main import run
from tests.variants import DIAGONAL, JIGSAW, NON_CONSECUTIVE, TWELVE

PUZZLES = [DIAGONAL, JIGSAW, NON_CONSECUTIVE, TWELVE]
CLASSIC_ONLY = ["trace", "tally"]


@pytest.mark.parametrize("puzzle", PUZZLES)
@pytest.mark.parametrize("command", ["solve", "hint", "rate"])
def test_an_answer_reads_back_as_its_puzzle(capsys, puzzle, command):
    assert run([command, json.dumps(puzzle.rules), "--json"]) == 0
    printed = capsys.readouterr().out
    assert json.loads(printed)["rules"] == puzzle.rules
    assert ninefold.parse(printed) == puzzle


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_the_text_of_a_solve_can_be_verified(capsys, tmp_path, puzzle):
    run(["solve", json.dumps(puzzle.rules), "--brief"])
    (log := tmp_path / "log").write_text(capsys.readouterr().out, "utf-8")
    assert run(["verify", str(log)]) == 0
    assert len(capsys.readouterr().out.splitlines()) == len(ninefold.solve(puzzle).steps)


def test_a_position_keeps_its_progress_and_its_rules():
    stuck = ninefold.solve(TWELVE, up_to="naked-pair").end
    assert ninefold.parse(ninefold.hint(stuck).to_json()["position"]) == stuck


def test_a_line_of_ratings_names_the_rules(capsys):
    run(["rate", "\n".join(json.dumps(puzzle.rules) for puzzle in (DIAGONAL, JIGSAW))])
    first, second = capsys.readouterr().out.splitlines()
    assert first.endswith("# diagonals") and "jigsaw" in second


@pytest.mark.parametrize(
    "call",
    [
        *([name, json.dumps(DIAGONAL.rules)] for name in CLASSIC_ONLY),
        *([name, "--rules", "diagonal"] for name in CLASSIC_ONLY),
    ],
)
def test_what_is_only_for_classic_puzzles_names_the_rule(capsys, call):
    assert run(call) == 2
    assert re.search("only for classic 9x9 sudoku, .* diagonal", capsys.readouterr().err)


@pytest.mark.parametrize("call", [ninefold.trace, ninefold.tree, ninefold.minlex])
def test_so_does_the_library(call):
    with pytest.raises(ninefold.InputError, match="12x12"):
        call(TWELVE)


@pytest.mark.parametrize("technique", ["common-peers", "law-of-leftovers", "large-subset"])
def test_no_classic_puzzle_is_sought_for_a_technique_of_variants(technique):
    with pytest.raises(ninefold.InputError, match=r"only puzzles (with|of size)"):
        ninefold.generate(technique=technique)


def test_a_setters_words_go_through_a_link(capsys):
    draft = {"size": 4, "title": "First heat", "author": "Me", "antiknight": True}
    text = json.dumps(draft)
    for name in ("sudokupad", "json"):
        assert run(["convert", text, "--to", name]) == 0
        text = capsys.readouterr().out.strip()
    assert draft.items() <= json.loads(text).items()


@pytest.mark.parametrize(
    "rest", [{"size": 4, "antiknight": True}, {"size": 9, "grid": [[{}] * 9] * 9}]
)
def test_the_library_and_the_command_keep_the_same_words(rest, capsys):
    words = {"title": "First heat", "author": "Me"}
    link = ninefold.convert(words | rest, "sudokupad")
    assert run(["convert", link, "--to", "json"]) == 0
    [listed] = ninefold.convert_many(ninefold.parse_all(link), "json")
    assert capsys.readouterr().out.strip() == listed == ninefold.convert(link, "json")
    assert words.items() <= json.loads(listed).items()
