import click

from ninefold.api.catalogue import catalogue
from ninefold.cli import options
from ninefold.cli.output import show, show_json
from ninefold.i18n import _
from ninefold.solver.profile import Profile
from ninefold.techniques.catalogue import Level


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
    if not json:
        header = _row(_("Id"), _("Family"), _("Order"), _("Level"), _("Score"), "")
        show(click.style(header, bold=True))
    for one in catalogue(profile):
        if json:
            show_json(one._asdict())
        else:
            state = "" if one.enabled else _("off")
            row = _row(one.id, one.family, one.order, _(one.level), one.score, state)
            show(click.style(row, dim=not one.enabled))


def _row(*fields: object) -> str:
    level, score = max(len(_(level)) for level in Level) + 1, len(_("Score")) + 1
    return f"{{:26}}{{:22}}{{:>6}}  {{:{level}}}{{:>{score}}}  {{}}".format(*fields).rstrip()
