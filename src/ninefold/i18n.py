"""Every user-facing message passes through here, so that it can be translated.

Write whole sentences with named placeholders: `_("{cell} is empty.").format(cell=name)`.
The catalogues in `locale/` are read as they stand, so there is no compiled copy to go stale.

Private: only the names in `ninefold.__all__` are promised.
"""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from ninefold.errors import InputError

LOCALE_FOLDER = os.path.join(os.path.dirname(__file__), "locale")

LANGUAGES = ("en", "es", "fr", "it", "de", "pt", "la")

language: ContextVar[str] = ContextVar("language", default="en")


def _(message: str) -> str:
    forms = _catalogue(language.get()).get(message)
    return forms[0] if forms and message else message


def ngettext(singular: str, plural: str, count: int) -> str:
    code = language.get()
    if forms := _catalogue(code).get(singular):
        return forms[min(_plural_rule(code)(count), len(forms) - 1)]
    return singular if count == 1 else plural


def N_(message: str) -> str:  # noqa: N802 - the name that gettext's extractors look for
    """Mark a message in a table for extraction; `_` translates it where it is shown."""
    return message


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Word messages and explanations in one of `LANGUAGES`, within a `with` block.

    >>> with speaking("de"):
    ...     _("row {number}")
    'Zeile {number}'
    """
    spoken = first_spoken([code])
    if spoken is None:
        raise InputError(f"there is no language {code!r}; choose from {', '.join(LANGUAGES)}")
    before = language.set(spoken)
    try:
        yield
    finally:
        language.reset(before)


def first_spoken(tags: Iterable[str]) -> str | None:
    """The first language that we have, out of locales' names or browsers' tags.

    >>> first_spoken(["nl", "pt-BR", "de_AT.UTF-8"])
    'pt'
    """
    codes = (re.split(r"[-_.@]", tag.strip().lower())[0] for tag in tags)
    return next((code for code in codes if code in LANGUAGES), None)


@cache
def _catalogue(code: str) -> dict[str, list[str]]:
    if code == "en" or code not in LANGUAGES:
        return {}
    with open(os.path.join(LOCALE_FOLDER, f"{code}.po"), encoding="utf-8") as file:
        return read_po(file.read())


@cache
def _plural_rule(code: str) -> Callable[[int], int]:
    from gettext import c2py

    header = _catalogue(code)[""][0]
    return c2py(header.partition(" plural=")[2].partition(";")[0])


def read_po(text: str) -> dict[str, list[str]]:
    """Each English message's translation, or its plural forms. Unfinished ones are left out."""
    from json import loads  # a PO string is escaped as JSON's are

    messages = {}
    for entry in re.sub(r'"\n"', "", text).split("\n\n"):
        strings = re.findall(r'^msg(?:id|str|str\[\d\]) (".*")$', entry, re.MULTILINE)
        if strings and "#, fuzzy" not in entry:
            english, *forms = loads(f"[{','.join(strings)}]", strict=False)
            if all(forms):
                messages[english] = forms
    return messages
