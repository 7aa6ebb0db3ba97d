import click

from ninefold.api.generating import daily
from ninefold.cli import options
from ninefold.cli.board import digits_board
from ninefold.cli.offering import band_option, show_one
from ninefold.cli.output import as_json, show
from ninefold.i18n import _


@click.command()
@click.argument("date", required=False)
@band_option
@options.json_option
def command(date: str | None, band: str | None, json: bool) -> None:
    """Print the puzzle of the day, which is the same for everybody and needs no network.

    DATE is year-month-day, today, yesterday or tomorrow. Each band has a daily of its own too.

    \b
    Examples:
      ninefold daily
      ninefold daily 2027-01-31 --band extreme | ninefold solve -
    """
    puzzle = daily(date, band)
    if json:
        show(as_json(puzzle.to_json()))
    else:
        caption = _("The daily for {date}: {rating}.")
        caption = caption.format(date=puzzle.date.isoformat(), rating=puzzle.rating)
        show_one(digits_board(puzzle._position), puzzle.grid, caption)
