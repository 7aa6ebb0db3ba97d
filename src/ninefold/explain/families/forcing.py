"""Words and drawings for forcing chains and nets."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle
from typing import TypeAlias

from ninefold.explain.clues.accounts import terms_notation
from ninefold.explain.dispatch import ideas, lemmas, pattern
from ninefold.explain.shapes import (
    Idea,
    LemmaNumber,
    Mark,
    Role,
    ToldLemma,
    idea,
)
from ninefold.explain.suppositions import BRANCH_ROLES, Supposition, cell_and_digit, on_branch
from ninefold.explain.truths import highlight, options_sentence
from ninefold.explain.words import all_of, lemma_name, ruled_out_by
from ninefold.grid.position import Position
from ninefold.grid.sets import (
    Candidate,
    cell_of,
    cells_of,
    digit_of,
    digits_in,
    digits_of,
    first,
    members,
    set_of,
    union,
)
from ninefold.i18n import _, ngettext
from ninefold.proof.truths import digit_and_house, is_cell, is_clue, terms_of, truth_options
from ninefold.techniques.forcing.contradictions import Contradiction, Refutation
from ninefold.techniques.forcing.moves import Move, Trim
from ninefold.techniques.forcing.verities import Branch, DigitVerity, Verity

Known: TypeAlias = dict[Candidate, LemmaNumber]
"""Candidates that lemmas have refuted."""


@pattern.register
def _contradiction_pattern(found: Contradiction, pos: Position) -> str:
    rules = pos.rules
    assumed, moves, broken, _lost, nested = found.refutation
    if is_clue(broken):
        ending = f"no filling of {terms_notation(pos, terms_of(broken))}"
    elif is_cell(broken):
        ending = f"no digit in {rules.cell_name(broken)}"
    else:
        digit, house = digit_and_house(broken)
        ending = f"no {digit} in {rules.names.house(house)}"
    parts = (
        rules.names.placement(assumed),
        ", ".join(f"[{rules.names.elimination(lemma.assumed)}]" for lemma in nested),
        ", ".join(_move_notation(pos, move) for move in moves),
        ending,
    )
    return " -> ".join(filter(None, parts))


def _move_notation(pos: Position, move: Move | Trim) -> str:
    names = pos.rules.names
    if isinstance(move, Move):
        return names.placement(move.candidate)
    struck = []
    for cell in members(cells_of(move.struck)):
        digits = digits_of(move.struck & digits_in(pos.rules.all_digits, 1 << cell))
        struck.append(f"{names.cell(cell)}<>{names.digits(digits)}")
    return f"{terms_notation(pos, terms_of(move.truth))} ({', '.join(struck)})"


@pattern.register
def _verity_pattern(found: Verity, pos: Position) -> str:
    return " || ".join(branch_notation(pos, branch) for branch in found.branches)


def branch_notation(pos: Position, branch: Branch) -> str:
    forced = (move.candidate for move in branch.moves if isinstance(move, Move))
    return " -> ".join(map(pos.rules.names.placement, [branch.option, *forced]))


@ideas.register
def _contradiction(found: Contradiction, pos: Position) -> list[Idea]:
    """Of a nested net this is the outline, which cites the lemmas."""
    net = found.refutation
    told = [_supposing(pos, net.assumed)]
    if count := len(net.lemmas):
        sentence = ngettext(
            "Too little follows from that alone, so this uses a lemma: it tries one more "
            "candidate, and finds that it is impossible.",
            "Too little follows from that alone, so this uses {count} lemmas: each tries one more "
            "candidate, and finds that it is impossible.",
            count,
        )
        told.append(idea(sentence.format(count=count)))
    if found.ends_in_a_lemma:
        return [*told, *_ending_in_brief(pos, net), _closing(pos, net)]
    return [*told, *_inferences(pos, net, [net.assumed], _numbered(net, ())), _closing(pos, net)]


def _ending_in_brief(pos: Position, net: Refutation) -> list[Idea]:
    """The lemmas that the last run of moves relies on, and then the lemma that tells it."""
    known, last = _numbered(net, ()), (len(net.lemmas) + 1,)
    options = truth_options(pos.rules)
    cited = net.lost | union(
        options[move.truth] if isinstance(move, Move) else move.rests_on for move in net.moves
    )
    results = [
        Idea(
            ruled_out_by(pos, lemma_name(number), 1 << one),
            (Mark(1 << one, Role.OFF),),
            cites=(number,),
        )
        for one, number in known.items()
        if cited >> one & 1
    ]
    sentence = _("{lemma} follows the moves that are then forced, until the rules are broken.")
    return [*results, Idea(sentence.format(lemma=lemma_name(last)), cites=(last,))]


def _closing(pos: Position, net: Refutation) -> Idea:
    sentence = _("That is impossible, so {cell} cannot be {digit}.")
    return idea(
        sentence.format(**cell_and_digit(pos, net.assumed)), Mark(1 << net.assumed, Role.REMOVED)
    )


@lemmas.register
def _lemmas(found: Contradiction, pos: Position) -> tuple[ToldLemma, ...]:
    net = found.refutation
    told = _lemmas_within(pos, net, (), [], {})

    def ending() -> list[Idea]:
        moves = _inferences(pos, net, [net.assumed], _numbered(net, ()))
        return [_supposing(pos, net.assumed), *moves, _closing(pos, net)]

    return (*told, ToldLemma((len(told) + 1,), ending)) if found.ends_in_a_lemma else told


def _lemmas_within(
    pos: Position, net: Refutation, number: LemmaNumber, outer: list[Candidate], known: Known
) -> tuple[ToldLemma, ...]:
    """Each may cite those that are `known` from outside the net, and those before it."""
    supposed, told = [*outer, net.assumed], []
    for index, lemma in enumerate(net.lemmas, 1):
        own = (*number, index)
        tell = partial(_lemma_ideas, pos, lemma, supposed, known | _numbered(lemma, own))
        told.append(ToldLemma(own, tell, _lemmas_within(pos, lemma, own, supposed, known)))
        known = known | {lemma.assumed: own}
    return tuple(told)


def _lemma_ideas(
    pos: Position, lemma: Refutation, supposed: list[Candidate], known: Known
) -> list[Idea]:
    tried, names = 1 << lemma.assumed, cell_and_digit(pos, lemma.assumed)
    opening = _("While supposing {earlier}, try also {digit} in {cell}.").format(
        earlier=all_of(map(pos.rules.names.placement, supposed)), **names
    )
    closing = _("That is impossible, so in this case {cell} is not {digit}.").format(**names)
    return [
        idea(opening, Mark(set_of(supposed) | tried, Role.ON)),
        *_inferences(pos, lemma, [*supposed, lemma.assumed], known),
        idea(closing, Mark(tried, Role.REMOVED)),
    ]


def _numbered(net: Refutation, number: LemmaNumber) -> Known:
    return {lemma.assumed: (*number, index) for index, lemma in enumerate(net.lemmas, 1)}


def _inferences(
    pos: Position, net: Refutation, supposed: list[Candidate], known: Known
) -> list[Idea]:
    supposition = Supposition(pos, supposed, known)
    supposition.follow(net.moves)
    supposition.break_down(net.broken, net.lost)
    return supposition.in_branches()


@ideas.register
def _verity(found: Verity, pos: Position) -> list[Idea]:
    target = first(found.eliminations)
    if isinstance(found, DigitVerity):
        one, other = (branch.option for branch in found.branches)
        opening = _("Either {cell} is {digit}, or it is not and then {other} is {other_digit}.")
        opening = opening.format(
            other=pos.rules.cell_name(cell_of(other)),
            other_digit=digit_of(other),
            **cell_and_digit(pos, one),
        )
    else:
        opening = options_sentence(pos, found.truth)
    options = set_of(branch.option for branch in found.branches)
    return [
        idea(opening, highlight(found.truth), Mark(options)),
        *branches_ideas(pos, found.branches, target),
        idea(_("In every case, {cell} cannot be {digit}.").format(**cell_and_digit(pos, target))),
    ]


def branches_ideas(pos: Position, branches: Sequence[Branch], target: Candidate) -> list[Idea]:
    """The cases of an argument by cases, each ending where it rules out `target`."""
    told = []
    for number, ((option, moves), role) in enumerate(zip(branches, cycle(BRANCH_ROLES)), 1):
        opening = _supposing(pos, option, role)
        if len(branches) > 1:
            opening = opening._replace(sentence=on_branch(number, opening.sentence))
        supposition = Supposition(pos, [option], {})
        supposition.follow(moves)
        supposition.rule_out(target)
        told += [opening, *supposition.as_one_branch(role)]
    return told


def _supposing(pos: Position, assumed: Candidate, role: Role = Role.ON) -> Idea:
    sentence = _("Suppose that {cell} is {digit}.")
    return idea(sentence.format(**cell_and_digit(pos, assumed)), Mark(1 << assumed, role))
