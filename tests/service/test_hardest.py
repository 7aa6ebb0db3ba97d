import ninefold
from ninefold.service.shapes import position_data
from ninefold.service.solving import hardest
from tests.puzzles import NEEDS_CHAINS, NO_SOLUTION, SINGLES_ONLY


def named_for(puzzle):
    return hardest({"position": position_data(ninefold.parse(puzzle)._position)})["techniques"]


def test_a_link_names_the_three_hardest_techniques_and_no_singles():
    assert named_for(NEEDS_CHAINS) == list(ninefold.rate(NEEDS_CHAINS).techniques)[:-4:-1]
    assert named_for(SINGLES_ONLY) == named_for(NO_SOLUTION) == []
