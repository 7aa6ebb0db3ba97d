"""What every plain page shares with the studio: its style sheets, and the bar across the top."""

import re
from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from ninefold.guide.html import tag
from ninefold.guide.pages import CONTENTS
from ninefold.i18n import _, language
from ninefold.site.addresses import STYLESHEET, folder_of


class Frame(NamedTuple):
    """`app_html` is the built app's page, and `root` the way from this page to that one."""

    app_html: str
    root: str

    def page(self, title: str, body: str, head: Iterable[str] = (), in_guide: bool = False) -> str:
        """`title` is text, and the rest HTML."""
        sheets = [*re.findall(r'href="\./([^"]+\.css)"', self.app_html), STYLESHEET]
        lines = [
            tag("meta", charset="utf-8"),
            tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
            tag("title", escape(f"{title} · Ninefold")),
            tag("link", rel="icon", href=f"{self.root}icon.svg"),
            *(tag("link", rel="stylesheet", href=self.root + sheet) for sheet in sheets),
            *head,
        ]
        shown = self._bar(in_guide) + tag("div", body, class_="page")
        whole = tag("head", "\n".join(lines)) + tag("body", shown)
        return f"<!doctype html>\n{tag('html', whole, lang=language.get())}\n"

    def _bar(self, in_guide: bool) -> str:
        """As web/src/app/Bar.tsx, but for the buttons that need a script."""

        def place(name: str, to: str, current: str = "") -> str:
            address = self.root + to
            return tag("a", escape(name), class_="button quiet", href=address, aria_current=current)

        places = (
            place(_("Play"), ""),
            place(_("Solver"), "#/solver"),
            place(_("Guide"), folder_of(CONTENTS), "page" if in_guide else ""),
        )
        logo = f'<img src="{self.root}icon.svg" alt="" width="30" height="30"><span>Ninefold</span>'
        brand = tag("a", logo, class_="brand", href=self.root, aria_label="Ninefold")
        nav = tag("nav", "".join(places), class_="places", aria_label=_("Studio"))
        return tag("header", brand + nav, class_="bar")


def not_found(app_html: str, path: str) -> str:
    """The page for an address that leads nowhere. `path` is from the site's root."""
    root = "../" * (path.count("/") - 1) or "./"
    title = _("There is no page at this address")
    play = tag("a", escape(_("Play")), class_="button primary", href=root)
    main = tag("main", tag("h1", escape(title)) + tag("p", play), class_="empty")
    return Frame(app_html, root).page(title, main)
