"""An explanation's line, move by move, with what each move does."""

from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from game.coach.reasons.facts import Explanation, Idea, Showing
from game.rules.position import Cell, Position, cells_of
from game.rules.threats import Danger, Threat, fours_through, safe_columns, threats_on


class Event(Enum):
    START = auto()
    SUPPOSE = auto()
    INSTEAD = auto()
    FOUR = auto()
    BOARD_FULL = auto()
    BLOCKS_ONE_OF_TWO = auto()
    CANNOT_BLOCK = auto()
    NO_SAFE_MOVE = auto()
    TWO_THREATS = auto()
    STACKED_THREATS = auto()
    BLOCKS = auto()
    THREATENS = auto()
    WAITING_THREAT = auto()
    SAME_COLUMN = auto()
    QUIET = auto()


class Step(NamedTuple):
    """`position` is after the move. `holes` are those that its event is about."""

    position: Position
    event: Event
    holes: tuple[Cell, ...] = ()
    threats: tuple[Threat, ...] = ()
    cells: int = 0


def steps_of(why: Explanation) -> list[Step]:
    """A line that shows what could happen otherwise ends with the move itself."""
    history = why.line.history()[why.move.before.ply :]
    steps = [Step(history[0], Event.START, (), _threats_in(history[0], why), why.cells)]
    for before, after in pairwise(history):
        event, holes = _event(before, after, why)
        if why.showing is Showing.OTHERWISE and before is history[0]:
            event, holes = Event.SUPPOSE, 0
        cells = fours_through(holes, after.waiter_discs) if event in _NEW_THREATS else 0
        is_zugzwang = not (safe_columns(after) or after.urgent_threats(before.mover))
        threats = _threats_in(after, why, holes | (Danger.at(after).overhead if is_zugzwang else 0))
        steps.append(Step(after, event, tuple(cells_of(holes)), threats, cells))
    if why.showing is Showing.OTHERWISE:
        steps.append(Step(why.move.after, Event.INSTEAD))
    return steps


_NEW_THREATS = (Event.TWO_THREATS, Event.STACKED_THREATS, Event.THREATENS, Event.WAITING_THREAT)


def _event(before: Position, after: Position, why: Explanation) -> tuple[Event, int]:
    mover, disc = before.mover, before.occupied ^ after.occupied
    if after.is_over:
        return (Event.FOUR if after.winner else Event.BOARD_FULL), 0
    facing, danger = Danger.at(before).urgent, Danger.at(after)
    if after.urgent_threats(mover.other):
        return _losing(before, disc, facing)
    if danger.is_double:
        return Event.TWO_THREATS, danger.urgent
    if danger.stacked:
        return Event.STACKED_THREATS, danger.stacked
    if disc & facing:
        return Event.BLOCKS, 0
    if danger.urgent:
        return Event.THREATENS, danger.urgent
    if waiting := after.threats(mover) & ~before.threats(mover):
        return Event.WAITING_THREAT, waiting
    is_follower = why.idea is Idea.FOLLOW_UP and mover is why.follower
    is_answer = is_follower and before.moves[-1:] == after.moves[-1:]
    return (Event.SAME_COLUMN if is_answer else Event.QUIET), 0


def _losing(before: Position, disc: int, facing: int) -> tuple[Event, int]:
    """For a move after which the other side makes four."""
    if disc & facing:
        return (Event.BLOCKS if disc == facing else Event.BLOCKS_ONE_OF_TWO), facing ^ disc
    if safe_columns(before):
        return Event.QUIET, 0
    return (
        (Event.CANNOT_BLOCK, facing) if facing else (Event.NO_SAFE_MOVE, Danger.at(before).overhead)
    )


def _threats_in(position: Position, why: Explanation, holes: int = 0) -> tuple[Threat, ...]:
    """Those that the explanation is about, and any in `holes`."""
    cells = {*cells_of(holes)}
    present = (Threat(each.colour, each.cell) for each in threats_on(position))
    return tuple(each for each in present if each in why.threats or each.cell in cells)
