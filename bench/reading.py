"""How fast collections are read, and how fast input past the limits is refused."""

import io
import json
from collections import deque
from collections.abc import Iterator
from functools import partial

from bench.figures import Figure
from bench.setup import Setup
from bench.timing import cpu_seconds
from ninefold import formats
from ninefold.formats.limits import MAX_CHARACTERS, MAX_DOCUMENT, MAX_UNPACKED
from ninefold.formats.links.lzstring import compress
from ninefold.grid.position import Position


def collections(setup: Setup) -> Iterator[Figure]:
    lines = setup.puzzles("17-clue.txt") * 25
    positions = list(map(Position.from_line, setup.puzzles("17-clue.txt", 300)))
    texts = {"a line": lines, "a line with a rating": [f"{x} ED=7.2/1.2/1.2" for x in lines]}
    for name in ("library", "grid", "marks", "fpuzzles"):
        texts[f"the format `{name}`"] = list(formats.write_all(positions, name))
    texts["a row of a table"] = ["id,puzzle", *(f"{n},{x}" for n, x in enumerate(lines))]
    texts["a line of JSON"] = [
        json.dumps({"id": n, "puzzle": x}) for n, x in enumerate(lines[:3000])
    ]
    for name, each in texts.items():
        seconds = cpu_seconds(partial(_read, "\n".join(each).encode()), repeat=3)
        yield Figure(f"Reading {name}", seconds / len(each) * 1e6, "µs")


def refusals(_setup: Setup) -> Iterator[Figure]:
    awkward = {
        "one endless line": "1" * 2 * MAX_DOCUMENT,
        "endless prose": "word\n" * MAX_CHARACTERS,
        "endless short rows": "12\n" * MAX_CHARACTERS,
        "a line of accents": "a" + "\u0301\u0316" * (MAX_CHARACTERS // 2 - 1),
        "a line of brackets": "[" * (MAX_CHARACTERS - 1),
        "a line of colons": ":" * (MAX_CHARACTERS - 1),
        "a link that unpacks too far": "f-puzzles.com/?load=" + compress("{" * (MAX_UNPACKED + 1)),
        "a link of empty slots": "sudokupad.app/scl" + compress("{ce:[" + "," * (MAX_UNPACKED - 9)),
        "endless prose with commas": "one, two\n" * MAX_CHARACTERS,
        "long sentences with commas": "".join(
            f"This is sentence {n} of a long text about other things, and it has a comma\n"
            for n in range(10_000)
        ),
        "a table of other things": "".join(f"{n},Oak,Quercus,{7 * n}\n" for n in range(10_000)),
        "endless JSON with no puzzle": '{"a": 1}\n' * MAX_CHARACTERS,
        "deep XML": "<opensudoku>" + "<a>\n" * MAX_CHARACTERS,
    }
    seconds = {name: cpu_seconds(partial(_read, text.encode())) for name, text in awkward.items()}
    slowest = max(seconds, key=seconds.__getitem__)
    yield Figure(f"The slowest refusal ({slowest})", seconds[slowest], "s", at_most=1)


def _read(data: bytes) -> None:
    deque(formats.read_all(io.BytesIO(data)), maxlen=0)


MEASUREMENTS = (collections, refusals)
