import click

from ninefold.cli import options
from ninefold.cli.output import notify
from ninefold.i18n import _


def _network(text: str) -> str:
    import ipaddress

    return str(ipaddress.ip_network(text, strict=False))


@options.command()
@options.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8099,
    show_default=True,
    metavar="N",
    help="0 takes any free port. Browsers keep saved games apart by port.",
)
@options.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    metavar="HOST",
    help="0.0.0.0 lets other machines connect.",
)
@options.option("--no-open", is_flag=True, help="Do not open a browser.")
@options.option(
    "--database",
    envvar="NINEFOLD_DATABASE",
    metavar="URL",
    help="Where the daily's times are kept: sqlite:///FILE, postgresql://USER@HOST/NAME or none. By default, a file in your data folder.",
)
@options.option(
    "--proxy",
    "proxies",
    multiple=True,
    type=_network,
    metavar="ADDRESS",
    help="Believe the X-Forwarded-For header from this address or network. May be repeated.",
)
@options.base_url("The studio's public address, for link previews behind a proxy.")
def command(
    port: int,
    host: str,
    no_open: bool,
    database: str | None,
    proxies: tuple[str, ...],
    base_url: str | None,
) -> None:
    """Start the studio, to play and solve in a browser.

    It also serves the daily's times, link previews and an HTTP API, described at /docs.

    \b
    Examples:
      ninefold serve
      ninefold serve --host 0.0.0.0 --port 8080 --no-open
    """
    import threading
    import webbrowser

    from ninefold.server.daily.database import default_url
    from ninefold.server.listen import address_of, listen, run
    from ninefold.server.options import Options
    from ninefold.server.site import create_app
    from ninefold.site.addresses import checked_base_url

    chosen = Options(
        None if database == "none" else database or default_url(),
        proxies,
        checked_base_url(base_url) if base_url else "",
    )
    app = create_app(options=chosen)
    with listen(host, port) as listener:
        address = address_of(listener)
        notify(_("The studio is at {address} (Ctrl-C stops it)").format(address=address))
        if not no_open:  # in a thread, because opening some browsers waits until they close
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        run(app, listener)
