from pathlib import Path

import click

from ninefold.cli import options
from ninefold.cli.output import notify, with_progress
from ninefold.i18n import _, ngettext


@options.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@options.base_url("The studio's public address, for the sitemap and social cards.")
@options.jobs
def command(folder: Path, base_url: str | None, jobs: int | None) -> None:
    """Write the studio and the guide to a folder, for a static host.

    The guide's pages need no script. Running it again updates the folder, and leaves your own
    files there alone.

    \b
    Examples:
      ninefold site public
      ninefold site public --base-url https://example.org/sudoku/
    """
    from ninefold.site.addresses import checked_base_url
    from ninefold.site.folder import write_site

    address = "" if base_url is None else checked_base_url(base_url)
    written = with_progress(write_site(folder, address, jobs=jobs), _("Writing"))
    count = sum(1 for _file in written)
    done = ngettext("Wrote {count} file to {folder}.", "Wrote {count} files to {folder}.", count)
    notify(done.format(count=count, folder=folder))
    if not address:
        notify(_("Before you publish it, add --base-url: sitemaps and social cards need it."))
