import click

from ninefold.api.generating import classic, classics
from ninefold.cli import options
from ninefold.cli.board import digits_board
from ninefold.cli.offering import completing, show_one
from ninefold.cli.output import as_json, show
from ninefold.i18n import _


@click.command()
@click.argument(
    "name", nargs=-1, shell_complete=completing(one.name.replace(" ", "-") for one in classics())
)
@options.json_option
def command(name: tuple[str, ...], json: bool) -> None:
    """List the famous puzzles with their authors, or print one by NAME.

    \b
    Examples:
      ninefold classics
      ninefold classics escargot | ninefold solve -
    """
    for puzzle in [classic(" ".join(name))] if name else classics():
        credit = _("{name}, by {author}").format(name=puzzle.name, author=puzzle.author)
        if json:
            show(as_json(puzzle.to_json()))
        elif name:
            show_one(digits_board(puzzle._position), puzzle.grid, credit)
        else:
            show(f"{puzzle.grid}  # {credit}")
