import click

from ninefold.api.generating import classic, classics
from ninefold.cli import options
from ninefold.cli.board import digits_board
from ninefold.cli.output import show, show_json, show_puzzle
from ninefold.i18n import _


@options.command()
@click.argument(
    "name",
    nargs=-1,
    shell_complete=options.completing(lambda: (one.name.replace(" ", "-") for one in classics())),
)
@options.json
def command(name: tuple[str, ...], json: bool) -> None:
    """List famous puzzles with their authors, or give one by NAME.

    \b
    Examples:
      ninefold classics
      ninefold classics escargot | ninefold solve -
    """
    for puzzle in [classic(" ".join(name))] if name else classics():
        credit = _("{name}, by {author}").format(name=puzzle.name, author=puzzle.author)
        if json:
            show_json(puzzle.to_json())
        elif name:
            show_puzzle(digits_board(puzzle._position), puzzle.grid, credit)
        else:
            show(f"{puzzle.grid}  # {credit}")
