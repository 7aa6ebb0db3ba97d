"""`ninefold convert` and `ninefold verify`, as typed."""

import json
from xml.etree import ElementTree

import pytest

from ninefold.cli.main import run
from ninefold.formats import FORMATS
from tests.formats.puzzles import A, B, C
from tests.formats.test_verify import STALL, W_WING


@pytest.fixture
def ninefold(capsys):
    def call(*arguments):
        return run(list(map(str, arguments))), *capsys.readouterr()

    return call


@pytest.mark.parametrize("format", FORMATS)
def test_a_collection_survives_convert(ninefold, format):
    _status, text, _messages = ninefold("convert", f"{B}\n{B}\n{C}", "--to", format)
    assert ninefold("convert", text) == (0, f"{B}\n{B}\n{C}\n", "")


def test_convert_goes_on_past_an_unreadable_puzzle(ninefold):
    status, text, messages = ninefold("convert", f"{A}\n{B[1:]}\n{C}")
    assert (status, text) == (2, f"{A}\n{C}\n")
    assert "line 2" in messages
    _status, text, _messages = ninefold("convert", f"{A}\n{B[1:]}", "--json", "--to", "Dots")
    first, second = map(json.loads, text.splitlines())
    assert (first["text"], second["line"]) == (A, 2)


def test_convert_to_svg(ninefold):
    assert ElementTree.fromstring(ninefold("convert", A, "--to", "svg")[1]).tag.endswith("svg")


def test_verify_a_saved_batch(ninefold, tmp_path):
    saved = tmp_path / "saved.json"
    lines = ninefold("solve", f"{B}\n{B[1:]}\n{C}", "--json")[1].splitlines()
    saved.write_text("\n".join(lines))
    assert ninefold("verify", saved)[0] == 0
    answer = json.loads(lines[2])
    del answer["steps"][4]["truths"][:]
    saved.write_text("\n".join([lines[0], json.dumps(answer)]))
    status, text, _messages = ninefold("verify", saved)
    assert status == 1
    assert "line 2: Step 5 " in text
    saved.write_text("\n".join([lines[0][:-9], lines[2]]))
    status, text, messages = ninefold("verify", saved)
    assert (status, "line 1" in messages, "are proved" in text) == (2, True, True)


def test_verify_a_chain(ninefold):
    holds = (0, "The chain holds: r9c5<>6.\n", "")
    grid = STALL.rpartition("W-Wing")[0]
    assert ninefold("verify", STALL, W_WING) == holds
    assert ninefold("verify", f"[code]{grid}[/code]\nW-Wing: {W_WING}\nThanks!") == holds
    status, text, _messages = ninefold("verify", STALL, "(2=4)r3c1", "--json")
    assert (status, json.loads(text)["link"]) == (1, 1)
    assert ninefold("verify", A)[0] == 2
