"""The inferences of a forcing chain or net, each told with its reason.

    Suppose that r2c1 is 7.
    Branch 1: r2c1=7 rules out 7 in r2c8. Then r5c8 is the only place left for 7 in column 8.
    Branch 2: r2c1=7 rules out 7 in r2c6. Then r1c6 is the only place left for 7 in column 6.
    Branches 1 and 2 meet: ...

A *branch* is a run of inferences, each resting on the one before it.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ninefold.explain.clues.accounts import (
    case_of,
    locking,
    opening,
    points,
    ruling_out,
    why_unfillable,
)
from ninefold.explain.clues.case import Case, concluded, digits_at
from ninefold.explain.clues.sums import open_equation
from ninefold.explain.shapes import Idea, LemmaNumber, Link, Mark, Role, Shade, Shape, Stroke, idea
from ninefold.explain.truths import highlight
from ninefold.explain.words import all_of, already_gone, lemma_name, ruled_out_by
from ninefold.grid.position import Position
from ninefold.grid.rule import Rule
from ninefold.grid.sets import (
    Candidate,
    Candidates,
    cell_of,
    cells_of,
    digit_in,
    digit_of,
    digits_in,
    members,
    set_of,
)
from ninefold.grid.sums import Terms
from ninefold.i18n import _
from ninefold.proof.truths import (
    Truth,
    cell_truth,
    digit_and_house,
    is_cell,
    is_clue,
    terms_of,
    truth_options,
)
from ninefold.techniques.forcing.moves import Move, Trim

BRANCH_ROLES = (Role.ON, Role.THIRD, Role.FOURTH, Role.EXTRA)
"""For what each branch makes true. The hue that is left out is that of what is false."""


class _Inference(NamedTuple):
    told: Idea
    rests_on: set[int]  # earlier inferences, by their places in the list
    forced: Candidates


class Supposition:
    """What a reader has been told so far, while some candidates are supposed true and some have
    been refuted by `lemmas`."""

    def __init__(
        self, pos: Position, true: Iterable[Candidate], lemmas: Mapping[Candidate, LemmaNumber]
    ) -> None:
        self._pos, self._lemmas = pos, lemmas
        self._true = list(true)
        self._false = self._refuted = set_of(lemmas)
        self._inferences: list[_Inference] = []
        self._source: dict[Candidate, int] = {}  # the inference that forced or trimmed it
        self._struck_by: dict[Candidate, Candidates] = {}  # so that a reason stays the same
        self._told: Candidates = 0  # all of those
        self._unused: Candidates = 0  # forced, but not yet given as a reason
        self._rests_on: set[int] = set()  # of the inference that is being told
        self._added_up: set[Terms] = set()
        self._explained: set[Rule | None] = set()

    def follow(self, moves: Sequence[Move | Trim]) -> None:
        for move in moves:
            if isinstance(move, Trim):
                self._trim(move)
            else:
                self._force(move)

    def rule_out(self, target: Candidate) -> None:
        self._add([self._reasons(1 << target)])

    def break_down(self, broken: Truth, lost: Candidates) -> None:
        """The contradiction: a truth has lost all its options."""
        if is_clue(broken):
            self._add([self._news(lost), self._unfillable(terms_of(broken))])
        else:
            ending = idea(_broken_sentence(self._pos, broken), highlight(broken, Role.EXTRA))
            self._add([self._reasons(lost), ending])

    def as_one_branch(self, role: Role) -> list[Idea]:
        return [_showing(one, role) for one in self._inferences]

    def in_branches(self) -> list[Idea]:
        """A lone branch needs no number."""
        branch_of: list[int] = []
        for index, one in enumerate(self._inferences):
            goes_on = index - 1 in one.rests_on or 0 < index == len(self._inferences) - 1
            branch_of.append(branch_of[-1] if goes_on else max(branch_of, default=0) + 1)
        told = []
        for index, (one, branch) in enumerate(zip(self._inferences, branch_of, strict=True)):
            shown = _showing(one, BRANCH_ROLES[(branch - 1) % len(BRANCH_ROLES)])
            words = shown.sentence
            if len(meeting := sorted({branch_of[earlier] for earlier in one.rests_on})) > 1:
                met = _("Branches {numbers} meet: {words}")
                words = met.format(numbers=all_of(meeting), words=words)
            if branch_of[-1] > 1 and branch_of.index(branch) == index:
                words = on_branch(branch, words)
            told.append(shown._replace(sentence=words))
        return told

    def _force(self, move: Move) -> None:
        pos, forced = self._pos, 1 << move.candidate
        rivals = truth_options(pos.rules)[move.truth] & pos.marks & ~forced
        arrows = [Link(rivals, forced)] if rivals else []
        told = [self._reasons(rivals), idea(_forced_sentence(pos, move), *arrows)]
        self._source[move.candidate] = len(self._inferences)
        self._true.append(move.candidate)
        self._unused |= forced
        self._add(told, forced)

    def _trim(self, trim: Trim) -> None:
        pos, terms = self._pos, terms_of(trim.truth)
        reasons = self._news(trim.rests_on)
        true = set_of(one for one in self._true if not cells_of(trim.struck) >> cell_of(one) & 1)
        case = case_of(pos, terms, true=true, false=self._false & ~trim.struck)
        case.owed = unfit = trim.struck & digits_in(pos.rules.all_digits, set_of(case.options))
        told = self._opening(terms, case, Role.MAIN)
        if unfit:
            told += [idea(x.words) for x in concluded(points(pos, case), ruling_out(pos, unfit))]
        if locked_out := trim.struck ^ unfit:
            told += locking(pos, case, locked_out)
        self._false |= trim.struck
        self._source |= dict.fromkeys(members(trim.struck), len(self._inferences))
        account = _in_one(told)
        self._add([reasons, Idea(account.sentence, (Mark(trim.struck, Role.OFF),), account.shapes)])

    def _unfillable(self, terms: Terms) -> Idea:
        pos = self._pos
        case = case_of(pos, terms, true=set_of(self._true), false=self._false)
        for cell in case.open:
            if not pos.candidates[cell] & ~digits_at(self._false, cell):
                return idea(_broken_sentence(pos, cell_truth(cell)), Shade(1 << cell, Role.EXTRA))
        for cell, digit in case.known.items():
            case.strike(digit_in(digit, pos.rules.peers[cell]))
        return _in_one([*self._opening(terms, case, Role.EXTRA), idea(why_unfillable(case))])

    def _add(self, told: list[Idea], forced: Candidates = 0) -> None:
        self._inferences.append(_Inference(_in_one(told), self._rests_on, forced))
        self._rests_on = set()

    def _reasons(self, struck: Candidates) -> Idea:
        """Why each of these is false: by a lemma, by a true candidate, or as a clue has shown."""
        pos = self._pos
        by_lemmas = members(struck & self._refuted)
        cites = tuple(self._lemmas[one] for one in by_lemmas)
        sentences = [
            ruled_out_by(pos, lemma_name(number), 1 << one)
            for one, number in zip(by_lemmas, cites, strict=True)
        ]
        shapes: list[Shape] = [Mark(struck, Role.OFF)]
        trimmed = set_of(one for one in members(struck) if one in self._source)
        self._false |= struck
        left = struck & ~self._refuted & ~trimmed
        conflicts, unused = pos.rules.conflicts, self._unused
        strikers = [one for one in self._true if left & conflicts[one]]
        # The latest move that has had no use yet is most likely the one that was made for this.
        for striker in sorted(strikers, key=lambda one: unused >> one & 1)[::-1]:
            own = self._struck_by.get(striker, 0)
            if hit := left & (own | conflicts[striker] & ~self._told):
                left ^= hit
                self._struck_by[striker] = own | hit
                self._told |= hit
                self._rely_on(1 << striker)
                sentences.append(ruled_out_by(pos, pos.rules.names.placement(striker), hit))
                elsewhere = (one for one in members(hit) if cell_of(one) != cell_of(striker))
                shapes += [Link(1 << striker, 1 << one, Stroke.WEAK) for one in elsewhere]
        if trimmed:
            self._rely_on(trimmed)
            sentences.insert(0, already_gone(pos, trimmed))
        return Idea(" ".join(sentences), tuple(shapes), cites=cites)

    def _news(self, lost: Candidates) -> Idea:
        """Of what a clue has lost, a clue's own words give the digits that its cells have."""
        settled = digits_in(self._pos.rules.all_digits, cells_of(lost))
        self._rely_on(lost & ~self._settled() | settled & set_of(self._true))
        return self._reasons(lost & ~self._settled() & ~(set_of(self._source) & self._false))

    def _rely_on(self, reasons: Candidates) -> None:
        self._unused &= ~reasons
        self._rests_on |= {self._source[one] for one in members(reasons) if one in self._source}

    def _settled(self) -> Candidates:
        """Those of the cells that have a digit."""
        return digits_in(self._pos.rules.all_digits, set_of(map(cell_of, self._true)))

    def _opening(self, terms: Terms, case: Case, role: Role) -> list[Idea]:
        """Houses are added up only once."""
        told = opening(self._pos, terms, case, role, again=case.clue in self._explained)
        self._explained.add(case.clue)
        if not case.clue and terms in self._added_up:
            clause = open_equation(case).clause(case.rules)
            told = [Idea(_("As before, {result}.").format(result=clause), _in_one(told).shapes)]
        self._added_up.add(terms)
        return told


def on_branch(number: int, words: str) -> str:
    return _("{title}: {words}").format(
        title=_("Branch {number}").format(number=number), words=words
    )


def cell_and_digit(pos: Position, candidate: Candidate) -> dict[str, object]:
    return {"cell": pos.rules.cell_name(cell_of(candidate)), "digit": digit_of(candidate)}


def _showing(inference: _Inference, role: Role) -> Idea:
    told, _rests_on, forced = inference
    return told._replace(shapes=(*told.shapes, Mark(forced, role))) if forced else told


def _forced_sentence(pos: Position, move: Move) -> str:
    names = cell_and_digit(pos, move.candidate)
    if is_cell(move.truth):
        return _("Then {digit} is the only digit left for {cell}.").format(**names)
    house = pos.rules.names.house_words(digit_and_house(move.truth)[1])
    sentence = _("Then {cell} is the only place left for {digit} in {house}.")
    return sentence.format(house=house, **names)


def _broken_sentence(pos: Position, broken: Truth) -> str:
    if is_cell(broken):
        return _("Now {cell} has no digit left.").format(cell=pos.rules.cell_name(broken))
    digit, house = digit_and_house(broken)
    return _("Now {house} has no place for {digit}.").format(
        house=pos.rules.names.house_words(house), digit=digit
    )


def _in_one(told: list[Idea]) -> Idea:
    return Idea(
        " ".join(one.sentence for one in told if one.sentence),
        tuple(shape for one in told for shape in one.shapes),
        tuple(shape for one in told for shape in one.aside),
        tuple(number for one in told for number in one.cites),
    )
