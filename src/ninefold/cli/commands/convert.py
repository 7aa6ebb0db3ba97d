import os
import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import click

from ninefold.api.converting import BINARY_FORMATS, FORMAT_NAMES, as_json, format_named
from ninefold.batch.rows import Row
from ninefold.batch.task import Answering, Failure, Task, to_each_puzzle
from ninefold.cli import options
from ninefold.cli.batches import Batch, run_batch
from ninefold.cli.help import FILES
from ninefold.cli.inputs import Input, with_several_known
from ninefold.cli.options import command, option
from ninefold.cli.output import Exit, notify
from ninefold.cli.streams import output_is_a_file
from ninefold.errors import InputError
from ninefold.formats.writing import IN_ROWS, WITH_ENTRIES, heading
from ninefold.i18n import _

_TO = (*FORMAT_NAMES, *BINARY_FORMATS)
_OUTPUT = option(
    "--output -o PATH",
    "A file, as for any batch; or a folder, for a numbered picture of each puzzle and each solution.",
    FILES,
    type=click.Path(allow_dash=True, readable=False),
)


@command(
    option("--to FORMAT", "One of the formats above.", offers=_TO, default="line"),
    option("--colour", "In picture files, draw clues in colour, not in patterns."),
    options.batch._replace(
        members=[options.json, _OUTPUT, options.overwrite, options.jobs, options.scheduler]
    ),
    options.puzzles,
)
def convert_command(given: Input, to: str, colour: bool, batch: Batch) -> Exit:
    """Write puzzles in another format, or as a link.

    \b
    Formats:
      line, zeros, sdm   the filled cells on one line; blanks are . or 0
      grid, csv          rows: framed, or for a spreadsheet
      marks, sukaku      with candidates: HoDoKu's grid, or 729 characters
      library            HoDoKu's library string: givens, entries and candidates
      json               f-puzzles JSON: any rules, with givens, entries and candidates
      sudokupad, fpuzzles   the same, as a link to that site
      exchange, coach    a link to a classic puzzle on that site
      svg, png, pdf      a picture, or a folder of them
      minlex             the canonical form, which all disguises of a puzzle share

    \b
    Examples:
      ninefold convert forum-post.txt --to line
      ninefold convert puzzles.opensudoku --to sdm --output puzzles.sdm
      ninefold generate | ninefold convert - --to sudokupad
      ninefold convert puzzles.txt --rules diagonal --to json
      ninefold convert puzzles.txt --to minlex | sort | uniq -d
      ninefold convert puzzles.txt --to png --output pictures/
    """
    name = format_named(to, or_binary=True)
    if name in BINARY_FORMATS or (name == "svg" and _names_a_folder(batch)):
        from ninefold.cli.picture_files import write_file, write_folder

        if batch.json or batch.scheduler:
            raise click.UsageError(_("Picture files do not go with --json or --scheduler."))
        return (write_folder if _names_a_folder(batch) else write_file)(given, name, colour, batch)
    if batch.file and (os.path.isdir(batch.file) or not os.path.basename(batch.file)):
        raise click.UsageError(_("A folder takes pictures: add --to png, svg or pdf."))
    # `--to csv --output grid.csv` asks for nine rows, not for a table.
    if batch.suffix == name:
        batch = batch._replace(always_text=True)
    source = batch.read(given)
    rows, columns = source.rows, dict.fromkeys(("puzzle", "format", "text"), str)
    task = Task(partial(as_json, name=name), columns, _text, record=dict, largest_chunk=1024)
    if name == "svg" and batch.kind == "text":
        rows = _one_picture(rows, batch)
    if name not in (*WITH_ENTRIES, "svg", "minlex"):
        rows = _warning_of_entries(rows, name)
    if name in IN_ROWS and batch.kind == "text":
        # Text carries no other fields, so each row's number travels in their place.
        rows = ((row[0], row[1], {"number": n}) for n, row in enumerate(rows, 1))
        task = task._replace(apply=_with_headings)
    return run_batch(task, source._replace(rows=rows), batch)


def _text(converted: dict[str, str], many: bool) -> str:
    return converted.get("heading", "") * many + converted["text"]


def _with_headings(answer: Answering, rows: Sequence[Row]) -> list[Any]:
    return [
        one if type(one) is Failure else one | {"heading": heading(row[2]["number"])}
        for row, one in zip(rows, to_each_puzzle(answer, rows), strict=True)
    ]


def _names_a_folder(batch: Batch) -> bool:
    """One that is there, or a new name with a slash at its end or with no file's suffix."""
    if not batch.file:
        return False
    if os.path.exists(batch.file):
        return os.path.isdir(batch.file)
    return not re.match("[a-z]", batch.suffix)


def _one_picture(rows: Iterator[Row], batch: Batch) -> Iterator[Row]:
    """A pipe or a list can take a picture on each line, but a picture's file holds only one."""
    rows, many = with_several_known(rows)
    if many and (batch.suffix == "svg" if batch.file else output_is_a_file()):
        message = _(
            "an SVG file holds one picture, and there are several puzzles; give --output a"
            " folder, list them with --output pictures.jsonl, or make a PDF with `ninefold print`"
        )
        raise InputError(message)
    return rows


def _warning_of_entries(rows: Iterator[Row], name: str) -> Iterator[Row]:
    for row in rows:
        if not isinstance(row[1], bytes) and (pos := row[1].position) and pos.has_entries():
            message = _(
                "The format {name} cannot tell a player's entries from givens, so they become"
                " givens. --to library keeps them apart."
            )
            notify(message.format(name=name))
            yield row
            break
        yield row
    yield from rows
