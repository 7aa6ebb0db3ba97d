"""The soundness harness, briefly. `make soundness` is the long run."""

import random
from dataclasses import replace
from functools import partial

import pytest

import tools.soundness
from ninefold.grid.position import Position
from ninefold.proof.checker import Verdict
from ninefold.solver.path import Deducer
from ninefold.solver.profile import DEFAULT
from ninefold.techniques.catalogue import CATALOGUE
from tests.puzzles import NEEDS_CHAINS
from tools.positions import random_puzzles, solution_of
from tools.random_rules import clued_puzzles, mixed_puzzles
from tools.soundness import UnsoundError, audit, hunt


@pytest.mark.slow
@pytest.mark.parametrize(
    "puzzles",
    [
        random_puzzles,
        partial(mixed_puzzles, sizes=(5, 6, 8, 9, 10)),
        partial(clued_puzzles, sizes=(5, 6, 8, 9)),
    ],
)
def test_every_finder_is_sound_along_generated_solves(puzzles):
    *_earlier, record = hunt(puzzles(2), 5000, list(CATALOGUE.values()), most=3)
    assert record.failures == []
    assert len(record.steps) > 50


def test_the_harness_notices_a_false_step_and_a_lax_checker(monkeypatch):
    pos = Position.from_line(NEEDS_CHAINS)
    single, true = Deducer(DEFAULT).first(pos), solution_of(pos).placed
    false = replace(single.finding, placements=0, eliminations=single.finding.placements)
    with pytest.raises(UnsoundError, match="contradicts"):
        audit(single._replace(finding=false), true, random.Random(0))
    monkeypatch.setattr(tools.soundness, "check", lambda *_: Verdict.PROVED)
    with pytest.raises(UnsoundError, match="false"):
        audit(single, true, random.Random(0))
