"""A game looked back on: what the player did unaided, and where it went slowly or wrong."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from ninefold.coach.credit import Credit, Kind
from ninefold.coach.moves import Move
from ninefold.techniques.catalogue import Technique

SHORTEST_STALL_MS = 60_000
STALL_IN_USUAL_PAUSES = 4
DRILLS_PER_GAME = 3


class Turn(NamedTuple):
    """A move with its credit, or a hint with what it concluded, or (with neither) giving up."""

    time: int  # milliseconds on the game's clock
    move: Move
    credit: Credit | None = None
    hint: Technique | None = None
    is_hint: bool = False  # a revealed digit is a hint with no technique


class Event(StrEnum):
    MOVE = "move"
    FOLLOWED = "followed"  # a move that a hint had pointed to, or that was made before and undone
    HINT = "hint"
    GUESS = "guess"
    FIRST_MISTAKE = "first-mistake"
    MISTAKE = "mistake"
    SURRENDER = "surrender"


class Moment(NamedTuple):
    event: Event
    pause: int
    is_stall: bool


class Review(NamedTuple):
    moments: list[Moment]  # one for each turn
    own: Counter[Technique]
    uses: Counter[Technique]
    """As `own`, but strikes in a row by one technique count once: they are usually one step."""
    hinted: Counter[Technique | None]

    def count(self, *events: Event) -> int:
        return sum(moment.event in events for moment in self.moments)

    def to_drill(self) -> list[int]:
        """The turns before which the player was most stuck: hints, then the longest stalls."""
        stuck = [
            (moment.event is Event.HINT, moment.pause, index)
            for index, moment in enumerate(self.moments)
            if moment.is_stall or moment.event is Event.HINT
        ]
        return sorted(index for *_rank, index in sorted(stuck)[-DRILLS_PER_GAME:])


def review(turns: Sequence[Turn]) -> Review:
    times = [turn.time for turn in turns]
    pauses = [max(0, time - before) for before, time in zip([0, *times], times, strict=False)]
    usual = sorted(pauses)[(len(pauses) - 1) // 2] if len(pauses) > 2 else 0
    stall = max(SHORTEST_STALL_MS, STALL_IN_USUAL_PAUSES * usual)
    result = Review([], Counter(), Counter(), Counter())
    striking = None
    for turn, event, pause in zip(turns, _events(turns), pauses, strict=True):
        result.moments.append(Moment(event, pause, pause >= stall))
        if event is Event.HINT:
            result.hinted[turn.hint] += 1
        elif event is Event.MOVE and turn.credit and (technique := turn.credit.technique):
            result.own[technique] += 1
            result.uses[technique] += technique is not striking
            striking = technique if turn.move.eliminations else None
    return result


def _events(turns: Sequence[Turn]) -> Iterator[Event]:
    known = Move()  # whatever has been shown, or played before
    mistake = Event.FIRST_MISTAKE
    for turn in turns:
        if turn.is_hint:
            yield Event.HINT
        elif not turn.credit:
            yield Event.SURRENDER
        elif turn.credit.kind is Kind.WRONG:
            yield mistake
            mistake = Event.MISTAKE
        elif turn.credit.kind is Kind.IDLE or turn.move.is_part_of(known):
            yield Event.FOLLOWED
        else:
            yield Event.GUESS if turn.credit.kind is Kind.GUESS else Event.MOVE
        known = known.joined(turn.move)
