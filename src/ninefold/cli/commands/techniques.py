import click

from ninefold.api.catalogue import catalogue
from ninefold.cli import options
from ninefold.cli.output import aligned, show, show_json
from ninefold.i18n import _
from ninefold.solver.profile import Profile


@options.command()
@options.json
@options.profile
def command(profile: Profile, json: bool) -> None:
    """List the techniques in solve order, with their ids.

    Those marked "off" are used only by `steps --technique` or a profile that enables them.

    \b
    Examples:
      ninefold techniques
      ninefold techniques --profile hodoku --json
    """
    techniques = catalogue(profile)
    if json:
        for technique in techniques:
            show_json(technique._asdict())
        return
    rows = [
        (one.id, one.family, one.order, _(one.level), one.score, "" if one.enabled else _("off"))
        for one in techniques
    ]
    names = (_("Id"), _("Family"), _("Order"), _("Level"), _("Score"), "")
    header, *lines = aligned([names, *rows], "<<><><")
    show(click.style(header, bold=True))
    for technique, line in zip(techniques, lines, strict=True):
        show(click.style(line, dim=not technique.enabled))
