"""A whole step as notation, or as sentences with their drawing."""

from importlib import import_module

from ninefold.explain.dispatch import ideas, pattern
from ninefold.explain.shapes import Idea, Mark, Role
from ninefold.grid.names import elimination_name, placement_name
from ninefold.grid.sets import Candidate, Candidates, cell_of, members
from ninefold.solver.path import Deduction


def in_reading_order(candidates: Candidates) -> list[Candidate]:
    return sorted(members(candidates), key=cell_of)


def notation(deduction: Deduction) -> str:
    technique, finding, pos = _with_words(deduction)
    results = ", ".join(
        [
            *map(placement_name, in_reading_order(finding.placements)),
            *map(elimination_name, in_reading_order(finding.eliminations)),
        ]
    )
    reason = pattern(finding, pos)
    return f"{technique.name}: {reason} => {results}" if reason else f"{technique.name}: {results}"


def explanation(deduction: Deduction) -> tuple[Idea, ...]:
    """The argument, with the step's conclusions drawn along with its last sentence."""
    _technique, finding, pos = _with_words(deduction)
    *argument, last = ideas(finding, pos)
    marks = (Mark(finding.eliminations, Role.REMOVED), Mark(finding.placements, Role.PLACED))
    conclusions = (mark for mark in marks if mark.candidates)
    return (*argument, last._replace(shapes=(*last.shapes, *conclusions)))


def _with_words(deduction: Deduction) -> Deduction:
    """Load the words for the finding, which register themselves.

    They are named after its module in `techniques`, or after the package that holds it.
    """
    module = import_module("ninefold.explain.families")
    for name in type(deduction.finding).__module__.split(".")[2:]:
        if hasattr(module, "__path__"):
            module = import_module(f"{module.__name__}.{name}")
    return deduction
