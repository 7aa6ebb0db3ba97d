from typing import ClassVar, NamedTuple

from ninefold.api.converting import FORMAT_NAMES, convert, format_named
from ninefold.api.puzzle import Puzzle
from ninefold.batch.rows import Row
from ninefold.batch.task import Fields, PuzzleTask, Record
from ninefold.cli import options
from ninefold.cli.batches import Batch, run_batch
from ninefold.cli.inputs import Input
from ninefold.cli.output import Exit
from ninefold.formats.writing import IN_ROWS, heading


@options.command()
@options.option(
    "--to",
    default="line",
    show_default=True,
    metavar="FORMAT",
    shell_complete=options.completing(lambda: FORMAT_NAMES),
    help="One of the formats above.",
)
@options.batch
@options.puzzles
def command(given: Input, to: str, batch: Batch) -> Exit:
    """Write puzzles in another format, or as a link.

    \b
    Formats:
      line, zeros, sdm   the filled cells as 81 characters; blanks are . or 0
      grid, csv          nine rows: framed, or for a spreadsheet
      marks, sukaku      with candidates: HoDoKu's grid, or 729 characters
      library            HoDoKu's library string: givens, entries and candidates
      sudokupad, fpuzzles, exchange, coach   a link to that site
      svg                a picture
      minlex             the canonical form, which all disguises of a puzzle share

    \b
    Examples:
      ninefold convert forum-post.txt --to line
      ninefold convert puzzles.opensudoku --to sdm --output puzzles.sdm
      ninefold generate | ninefold convert - --to sudokupad
      ninefold convert puzzles.txt --to minlex | sort | uniq -d
    """
    name = format_named(to)
    if name == batch.kind:  # `--to csv --output grid.csv` asks for nine rows, not for a table
        batch = batch._replace(always_text=True)
    source = batch.read(given)
    numbered = name in IN_ROWS and batch.kind == "text"
    if numbered:  # text carries no other columns, so each row's number travels in their place
        rows = ((line, content, [n]) for n, (line, content, _other) in enumerate(source.rows, 1))
        source = source._replace(rows=rows)
    return run_batch(Convert(name, numbered), source, batch)


class Converted(NamedTuple):
    puzzle: str
    text: str
    heading: str = ""


class Convert(PuzzleTask[Converted, Converted]):
    fields: ClassVar[Fields] = {"puzzle": str, "format": str, "text": str}
    largest_chunk = 1024

    def __init__(self, name: str, numbered: bool) -> None:
        self.name, self.numbered = name, numbered

    def answer(self, puzzle: Puzzle) -> Converted:
        return Converted(puzzle.givens, convert(puzzle, self.name))

    def in_its_row(self, result: Converted, row: Row) -> Converted:
        return result._replace(heading=heading(*row[2])) if self.numbered else result

    def record(self, result: Converted) -> Record:
        return {"puzzle": result.puzzle, "format": self.name, "text": result.text}

    def text(self, result: Converted, many: bool) -> str:
        return result.heading + result.text if many else result.text
