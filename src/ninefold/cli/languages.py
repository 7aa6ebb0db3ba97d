"""Chooses a command's language, and makes Click's help and errors speak it."""

import inspect
import os
import re
import sys
from collections.abc import Callable
from copy import copy
from typing import TypeVar

import click

from ninefold.i18n import LANGUAGES, N_, _, first_spoken, language, ngettext

Command = TypeVar("Command", bound=click.Command)

_VERBATIM = "\b\n"  # Click's mark for a paragraph that it must not rewrap
_EXAMPLES = "Examples:"

# What Click itself can say to our users, word for word.
CLICK_MESSAGES = (
    "Usage:",
    "Options",
    "Show this message and exit.",
    "default: {default}",
    "required",
    "Missing command.",
    "Missing argument",
    "Missing option",
    "No such command {name!r}.",
    "No such option {name!r}.",
    ("Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)"),
    ("Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})"),
    ("Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments."),
    "Option {name!r} does not take a value.",
    "Invalid value: {message}",
    "Invalid value for {param_hint}: {message}",
    "Choose from:\n\t{choices}",
    ("{value!r} is not {choice}.", "{value!r} is not one of {choices}."),
    "{value} is not in the range {range}.",
    "file",
    "directory",
    "path",
    "{name} {filename!r} does not exist.",
    "{name} {filename!r} is a file.",
    "{name} {filename!r} is a directory.",
    "{name} {filename!r} is not readable.",
    "{name} {filename!r} is not writable.",
)
# Click would fill this one in with the English name of a type.
_REWORDED = {"{value!r} is not a valid {number_type}.": N_("{value!r} is not a whole number.")}

# The system's commonest complaints, which Python always gives in English.
N_("No such file or directory")
N_("Permission denied")
N_("Is a directory")
N_("No space left on device")


def language_of(arguments: list[str]) -> str:
    """Found before Click reads the arguments, since it may have to complain of them."""
    options = arguments[: arguments.index("--")] if "--" in arguments else arguments
    asked = [
        option.partition("=")[2] or following
        for option, following in zip(options, [*options[1:], ""], strict=False)
        if option.partition("=")[0] == "--lang"
    ]
    return first_spoken([*reversed(asked), *_locales()]) or "en"


def _locales() -> list[str]:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value.split(":")
    if sys.platform == "win32":
        from ctypes import windll
        from locale import windows_locale

        return [windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")]
    return []


def _check(_context: click.Context, _option: click.Parameter, tag: str | None) -> None:
    if tag is not None and not first_spoken([tag]):
        message = _("there is no language “{name}”; choose from {languages}")
        raise click.BadParameter(message.format(name=tag, languages=", ".join(LANGUAGES)))


_LANG_OPTION = click.Option(
    ["--lang"],
    metavar="CODE",
    expose_value=False,
    callback=_check,
    shell_complete=lambda _context, _option, typed: [c for c in LANGUAGES if c.startswith(typed)],
    help="The language: en, es, fr, it, de, pt or la.  [default: the locale's]",
)


def localised(command: Command) -> Command:
    """A copy that takes `--lang`, with its help in the current language."""
    command = copy(command)
    command.params = [*map(copy, command.params), copy(_LANG_OPTION)]
    if language.get() != "en":
        _lend_catalogue_to_click()
        command.help = reword_help(command.help or "", _)
        for option in command.params:
            if isinstance(option, click.Option):
                option.help = reword_help(option.help or "", _)
    command.short_help = (command.help or "").partition("\n\n")[0]  # or Click would cut it short
    return command


def _lend_catalogue_to_click() -> None:
    """Click asks gettext, which knows only the environment's language and compiled catalogues."""
    for module in ("core", "decorators", "exceptions", "formatting", "parser", "types"):
        vars(sys.modules[f"click.{module}"]).update(_=_click_message, ngettext=ngettext)


def _click_message(message: str) -> str:
    return _(_REWORDED.get(message, message))


def reword_help(text: str, reword: Callable[[str], str]) -> str:
    """Apply `reword` to each paragraph, and to a table's heading and last column.

    Examples are commands, so they stay as they are.
    """

    def paragraph(part: str) -> str:
        if not part.startswith(_VERBATIM):
            return reword(" ".join(part.split()))
        heading, *rows = part.removeprefix(_VERBATIM).splitlines()
        if heading != _EXAMPLES:
            rows = [re.sub(r"(?<=  )\S+( \S+)*$", lambda last: reword(last[0]), r) for r in rows]
        return _VERBATIM + "\n".join([reword(heading), *rows])

    return "\n\n".join(paragraph(part) for part in inspect.cleandoc(text).split("\n\n") if part)
