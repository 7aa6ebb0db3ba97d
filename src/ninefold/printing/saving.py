"""Writes a PDF so that no failure can cost the user a file."""

import os
import shutil
from itertools import count

from ninefold.errors import InputError
from ninefold.i18n import _


def unused_name() -> str:
    names = ("sudoku.pdf" if number == 1 else f"sudoku-{number}.pdf" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def check_destination(path: str, overwrite: bool) -> None:
    """Before the work is done, and not after."""
    if not os.path.basename(path):
        raise InputError(_("“{path}” is a folder; give a file's name").format(path=path))
    if not os.path.isdir(os.path.dirname(os.path.realpath(path))) and not os.path.exists(path):
        raise InputError(_("the folder for “{path}” does not exist").format(path=path))
    if os.path.isfile(path):
        if os.path.getsize(path) and not overwrite:
            reason = _("{file} exists already.").format(file=path)
            advice = _("Choose another name, or add --overwrite to start it afresh.")
            raise InputError(f"{reason} {advice}")
        if not os.access(path, os.W_OK):
            raise InputError(_("“{path}” is read-only, so it is left alone").format(path=path))


def save(pdf: bytes, path: str) -> None:
    """An earlier file stays as it was until the new one is complete."""
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # a pipe or a printer
            with open(path, "wb") as device:
                device.write(pdf)
        else:
            _replace(os.path.realpath(path), pdf)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def _replace(path: str, data: bytes) -> None:
    draft = os.path.join(os.path.dirname(path), f".ninefold-{os.urandom(6).hex()}.part")
    try:
        with open(draft, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if os.path.exists(path):
            shutil.copymode(path, draft)
        os.replace(draft, path)
    finally:
        if os.path.exists(draft):
            os.remove(draft)
