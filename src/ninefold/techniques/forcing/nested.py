"""Nested forcing nets, which finish every puzzle.

When an assumption forces too little, other candidates can often be refuted while it stands. Each
of those is a *lemma*, and with enough of them the assumption breaks the board after all.

    Suppose A.
        Suppose B as well. That breaks the board, so B is false.
        Suppose C as well. With B gone, so does that.
    Without B and C, A alone breaks the board. So A is false.
"""

from collections.abc import Iterator
from itertools import chain, count, islice, repeat
from typing import NamedTuple

from ninefold.errors import OutOfBudgetError
from ninefold.grid.caching import remembered_by_number
from ninefold.grid.position import Position
from ninefold.grid.sets import MOST_CELLS, Candidate, Candidates, members, set_of, union
from ninefold.kernel.forcing import NONE, follow, reached_by, reaches, refutable
from ninefold.kernel.library import terms_in_nets
from ninefold.proof.truths import truth_options
from ninefold.techniques.forcing.contradictions import Contradiction, Refutation, refuted_by_nets
from ninefold.techniques.forcing.moves import breaking, reasons_against

_COMPARED = 6  # nets that are found before the smallest of them is offered
_MOST_FINDINGS = 60
_TRIED_IN_DEPTH = 24
_MOST_TELLING = 16
_MOST_WORK = 8_000_000
"""In one search, in candidates tried. Trying one counts for more where there are clues."""
_WIDE_OPEN = 350
"""With more candidates than this, trying them all takes longer than going deep with the best."""
_LEMMA_COST = 8  # on top of its moves: one more lemma is harder to follow than a few more moves
_DEEP_LEMMA_COST = 1000
_ANY_DEPTH = MOST_CELLS

Costs = dict[Candidate, int]
"""Candidates shown to be false under the assumptions, and what each took."""

Budget = Iterator[bool]
"""An item for each round of lemmas that may still be gathered."""
_ENDLESS = repeat(True)


class _Refuted(NamedTuple):
    refutation: Refutation
    relies_on: Candidates  # lemmas from outside it


def nested_forcing_nets(pos: Position, most_rounds: int | None = None) -> Iterator[Contradiction]:
    """Lemmas are plain nets if that refutes any candidate. If not, they are nested in turn: by one
    level if that will do, and otherwise as deep as it takes."""
    round_work = (1 + pos.marks.bit_count()) * (1 + len(terms_in_nets(pos.rules)) // 16)
    rounds = repeat(True, _MOST_WORK // round_work)
    budget = islice(rounds, most_rounds)
    is_wide_open = pos.marks.bit_count() > _WIDE_OPEN
    promising = _most_telling(pos) if is_wide_open else _most_promising_first(pos)
    plain = refuted_by_nets(pos)
    nets = _one_level_nets(pos, [c for c in promising if c not in plain], budget)
    offered = 0
    while compared := sorted(islice(nets, 1 if is_wide_open else _COMPARED), key=Refutation.size):
        if offered == _MOST_FINDINGS:
            raise OutOfBudgetError
        offered += len(compared)
        yield from (Contradiction(net, eliminations=1 << net.assumed) for net in compared)
    only_singles = pos.marks.bit_count() == pos.empty.bit_count()
    if offered or plain or only_singles:
        return
    two_levels = refutations(pos, [] if is_wide_open else promising[:_TRIED_IN_DEPTH], 2, budget)
    if net := next(chain(two_levels, refutations(pos, _best_split(pos), _ANY_DEPTH, budget)), None):
        yield Contradiction(net, eliminations=1 << net.assumed)
    raise OutOfBudgetError  # these are slow to find, and one is enough to go on with


def _most_promising_first(pos: Position) -> list[Candidate]:
    """Refuting one of a truth's two options places the other, and an assumption that strikes
    much is the likeliest to break something."""
    paired = union(
        left for truth in truth_options(pos.rules) if (left := truth & pos.marks).bit_count() == 2
    )
    return sorted(
        members(pos.marks),
        key=lambda c: (not paired >> c & 1, -(pos.rules.conflicts[c] & paired).bit_count()),
    )


def _splits(pos: Position) -> list[list[Candidate]]:
    """Each truth's options, the most telling first. Truths whose every case tells much lead."""
    reach = reaches(pos)
    choices = {left for truth in truth_options(pos.rules) if (left := truth & pos.marks)}
    splits = [sorted(members(left), key=lambda one: -reach[one]) for left in sorted(choices)]
    open_splits = (options for options in splits if len(options) > 1)
    return sorted(open_splits, key=lambda options: sum(reach[one] ** -2 for one in options))


def _best_split(pos: Position) -> list[Candidate]:
    return next(iter(_splits(pos)), [])


def _most_telling(pos: Position) -> list[Candidate]:
    """Options of the best splits, since refuting those is what opens a puzzle up."""
    return list(islice(dict.fromkeys(chain.from_iterable(_splits(pos))), _MOST_TELLING))


def _one_level_nets(
    pos: Position, candidates: list[Candidate], budget: Budget
) -> Iterator[Refutation]:
    for assumed in candidates:
        refuted, rounds = _by_one_level(pos, assumed)
        if sum(islice(budget, rounds)) < rounds:
            raise OutOfBudgetError
        if refuted:
            yield refuted.refutation


@remembered_by_number
def _by_one_level(pos: Position, assumed: Candidate) -> tuple[_Refuted | None, int]:
    """With the rounds that it took. Counting a step's open moves asks for the same nets again."""
    rounds = count(1)
    return _refute(pos, (assumed,), {}, 1, map(bool, rounds)), next(rounds) - 1


def refutations(
    pos: Position, candidates: list[Candidate], depth: int, budget: Budget = _ENDLESS
) -> Iterator[Refutation]:
    for assumed in candidates:
        if refuted := _refute(pos, (assumed,), {}, depth, budget):
            yield refuted.refutation


def _refute(
    pos: Position, assumed: tuple[Candidate, ...], known: Costs, depth: int, budget: Budget
) -> _Refuted | None:
    """Gather lemmas round by round, until the assumptions break the board or no more come."""
    struck = dict(known)
    known_before: dict[Candidate, Costs] = {}
    deep: dict[Candidate, _Refuted] = {}
    while not (ending := _by_plain_net(pos, assumed, struck)):
        if not next(budget, False):
            raise OutOfBudgetError
        reached = reached_by(pos, assumed, struck)
        lemmas = {c: cost + _LEMMA_COST for c, cost in refutable(reached, net=True).items()}
        if not lemmas and depth > 1:
            # With no limit on depth, a case that cannot be refuted holds a solution.
            furthers = _best_split(reached)[:1] if depth > 2 else _most_promising_first(reached)
            for further in furthers[:_TRIED_IN_DEPTH]:
                if refuted := _refute(pos, (*assumed, further), struck, depth - 1, budget):
                    deep[further], lemmas = refuted, {further: _DEEP_LEMMA_COST}
                    break
        if not lemmas:
            return None
        known_before |= dict.fromkeys(lemmas, struck)
        struck = struck | lemmas

    # Most lemmas turn out to be idle. Going backwards, write out only those relied on.
    needed, kept = ending.relies_on, []
    for lemma, before in reversed(known_before.items()):
        if needed >> lemma & 1:
            refuted = deep.get(lemma) or _by_plain_net(pos, (*assumed, lemma), before)
            assert refuted, "the same moves broke the board when the lemma was found"
            kept.append(refuted.refutation)
            needed |= refuted.relies_on
    return _Refuted(ending.refutation._replace(lemmas=tuple(kept[::-1])), needed & set_of(known))


def _by_plain_net(pos: Position, assumed: tuple[Candidate, ...], struck: Costs) -> _Refuted | None:
    trail = follow(pos, assumed, net=True, prior=struck)
    if trail.broken == NONE:
        return None
    broken, lost = breaking(pos, trail)
    moves, relies_on = reasons_against(pos, trail, lost)
    return _Refuted(Refutation(assumed[-1], moves, broken, lost), relies_on)
