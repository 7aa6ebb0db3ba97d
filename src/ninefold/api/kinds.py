"""The kind of puzzle that a user's names and size stand for."""

import re

from ninefold.errors import InputError, shown
from ninefold.formats import RuleNames
from ninefold.formats.variants import name_of, names_listed
from ninefold.generator.kinds import RULE_NAMES, Kind
from ninefold.grid.layout import SIZES
from ninefold.i18n import N_, _

_SPELLINGS = {
    "classic": "classic|normal|none|",
    "killer": "killers?|(?:killer)?cages?",
    "jigsaw": "jigsaws?|irregular(?:regions)?",
    "thermo": "thermo(?:meter)?s?",
    "arrow": "arrows?",
    "kropki": "kropki(?:dots)?|dots",
    "xv": "xv",
    "odd-even": "oddeven|evenodd|parity",
    "sandwich": "sandwich(?:es|sums)?",
}
"""Beside those of the rules that can be added to any puzzle."""


def kind_of(names: RuleNames | None, size: int = 9) -> Kind:
    """
    >>> kind_of("Sudoku X, Killer", 6)
    Kind(size=6, names=('killer', 'diagonal'))
    """
    if type(size) is not int or size not in SIZES:
        message = _("the size must be a whole number from {least} to {most}, not {size}")
        raise InputError(message.format(least=SIZES[0], most=SIZES[-1], size=shown(repr(size))))
    refusal = N_("“{name}” is not a rule that can be generated; choose from {names}")
    found = names_listed(names, _name_of, refusal, RULE_NAMES)
    return Kind(size, tuple(name for name in RULE_NAMES if name in found))


def _name_of(spelling: str) -> str | None:
    plain = re.sub(r"sudoku|[\s_/-]", "", spelling.lower())
    own = (name for name, ways in _SPELLINGS.items() if re.fullmatch(ways, plain))
    return next(own, None) or name_of(spelling)
