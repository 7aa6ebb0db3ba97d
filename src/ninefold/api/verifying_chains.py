"""Checking a chain from a forum against a position."""

from itertools import pairwise

from ninefold.api.puzzle import PuzzleLike, parse
from ninefold.api.verification import (
    DisprovedError,
    Verification,
    conclusion_names,
    require_a_solution,
    unproved_among,
)
from ninefold.formats.eureka import Chain, Node, read_chain
from ninefold.grid.names import cells_name
from ninefold.grid.position import Position
from ninefold.grid.sets import DIGITS_IN, Candidates, cells_of, digits_in, members, set_of
from ninefold.i18n import _
from ninefold.proof.links import are_weakly_linked, strong_link_truths
from ninefold.proof.truths import Proof, Truth, cell_truths
from ninefold.solver.preconditions import diagnose


def verify_chain(puzzle: PuzzleLike, eureka: str) -> Verification:
    """Check each link of a chain in Eureka notation, and any conclusions after its `=>`."""
    pos, chain = parse(puzzle)._position, read_chain(eureka)
    try:
        require_a_solution(diagnose(pos))
        conclusions = conclusion_names(*_conclusions(pos, chain, _check_links(pos, chain)))
    except DisprovedError as disproof:
        return disproof.about(pos)
    message = _("The chain holds, but it removes no candidate.")
    if conclusions:
        message = _("The chain holds: {conclusions}.").format(conclusions=", ".join(conclusions))
    return Verification(pos.start().line, True, message, conclusions=conclusions)


def _check_links(pos: Position, chain: Chain) -> list[Truth]:
    """Gives the truths behind the strong links."""
    truths: list[Truth] = []
    for index, (one, other) in enumerate(pairwise(chain.nodes)):
        sign = chain.links[index]
        reason = _missing_from(pos, one) or _missing_from(pos, other)
        if not reason and index and sign == chain.links[index - 1]:
            reason = _("strong and weak links must alternate")
        if not reason and sign == "=":
            found = strong_link_truths(pos, one.conditions, other.conditions)
            truths += found or ()
            reason = "" if found else _("both can be false, so it is not a strong link")
        elif not reason and not are_weakly_linked(pos, one.conditions, other.conditions):
            reason = _("both can be true, so it is not a weak link")
        if reason:
            link = f"{one} {sign} {other}"
            message = _("Link {number}, {link}, fails: {reason}.")
            raise DisprovedError(
                message.format(number=index + 1, link=link, reason=reason), link=index + 1
            )
    if chain.nodes[0] != chain.nodes[-1] and "-" in chain.links[0] + chain.links[-1]:
        message = _("The links hold, but a chain must start and end with a strong link.")
        raise DisprovedError(message, link=1 if chain.links[0] == "-" else len(chain.links))
    return truths


def _missing_from(pos: Position, node: Node) -> str:
    for digit in DIGITS_IN[node.digits]:
        if not pos.places[digit] & node.cells:
            message = _("{digit} is not a candidate in {cells}")
            return message.format(digit=digit, cells=cells_name(node.cells))
    return ""


def _conclusions(pos: Position, chain: Chain, truths: list[Truth]) -> tuple[Candidates, Candidates]:
    """Those claimed, once the checker has proved them; without any, those that follow."""
    placements, eliminations = chain.placements, chain.eliminations
    if not placements | eliminations:
        return _consequences(pos, chain, Proof.of(truths))
    # "r12c9<>45" is short for those of the four candidates that are there.
    absent = [claim for claim in chain.claims if not claim & pos.marks]
    if absent:
        message = _("The links hold, but {conclusion} is about a candidate that is not there.")
        names = conclusion_names(absent[0] & placements, absent[0] & eliminations)
        raise DisprovedError(message.format(conclusion=names[0]))
    eliminations &= pos.marks
    proof = Proof.of(truths, cell_truths(cells_of(placements)))
    if unproved := conclusion_names(*unproved_among(pos, placements, eliminations, proof)):
        message = _("The links hold, but they do not prove {conclusions}.")
        raise DisprovedError(message.format(conclusions=", ".join(unproved)))
    return placements, eliminations


def _consequences(pos: Position, chain: Chain, proof: Proof) -> tuple[Candidates, Candidates]:
    start, end = chain.nodes[0], chain.nodes[-1]
    own = digits_in(start.digits, start.cells) & pos.marks
    if start == end and len(chain.links) % 2 == 0:  # a loop, which acts at every weak link
        return 0, pos.marks & ~unproved_among(pos, 0, pos.marks, proof)[1]
    if start == end and chain.links[0] == "-":  # the node refutes itself
        return 0, own & ~unproved_among(pos, 0, own, proof)[1]
    if start == end and own.bit_count() == 1:
        return own, 0
    return 0, set_of(
        one
        for one in members(pos.marks)
        if all(are_weakly_linked(pos, [1 << one], node.conditions) for node in (start, end))
    )
