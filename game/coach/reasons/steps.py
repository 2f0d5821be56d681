"""An explanation's line, move by move, with what each move does."""

from enum import Enum
from itertools import pairwise
from typing import NamedTuple

from game.coach.address import addressed
from game.coach.reasons.facts import Explanation, Idea, Showing
from game.play.sides import Sides
from game.rules.position import Cell, Position, cells_of
from game.rules.threats import Danger, Threat, fours_through, safe_columns, threats_on
from game.text.catalogue import N_, _
from game.text.formats import column_list


class Event(Enum):
    """Each value is its caption."""

    START = N_("[{other} to play|Your turn].")
    SUPPOSE = N_("Suppose [{name} plays|you play] column {column}.")
    INSTEAD = N_("That is why [{name} plays|you play] column {column} instead.")
    FOUR = N_("[{name} makes|You make] four in a row.")
    BOARD_FULL = N_("The board is full, and nobody has four: a draw.")
    BLOCKS_ONE_OF_TWO = N_("[{name} blocks|You block] one threat, but cannot block both.")
    CANNOT_BLOCK = N_("[{name} plays|You play] column {column}. No block would have helped.")
    NO_SAFE_MOVE = N_("[{name} has|You have] no safe move left, and must play under a threat.")
    TWO_THREATS = N_("[{name} now threatens|You now threaten] four in columns {holes} at once.")
    STACKED_THREATS = N_(
        "[{name} threatens|You threaten] four in column {hole}, and again right above."
    )
    BLOCKS = N_("[{name} has|You have] to block in column {column}.")
    THREATENS = N_("[{name} threatens|You threaten] four in column {hole}.")
    WAITING_THREAT = N_("[{name} makes|You make] a threat in column {hole}, row {row}, for later.")
    SAME_COLUMN = N_("[{name} answers|You answer] in the same column.")
    QUIET = N_("[{name} plays|You play] column {column}.")


_NEW_THREATS = (Event.TWO_THREATS, Event.STACKED_THREATS, Event.THREATENS, Event.WAITING_THREAT)


class Step(NamedTuple):
    """`position` is after the move. `holes` are those that its event is about."""

    position: Position
    event: Event
    holes: tuple[Cell, ...] = ()
    threats: tuple[Threat, ...] = ()
    cells: int = 0

    def caption(self, sides: Sides) -> str:
        position, holes = self.position, self.holes
        return addressed(
            _(self.event.value),
            sides,
            name=position.mover.other,
            other=position.mover,
            column=position.moves and position.moves[-1] + 1,
            holes=column_list([hole.column for hole in holes]),
            hole=holes and holes[0].column + 1,
            row=holes and holes[0].row + 1,
        )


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
    if facing:
        return Event.CANNOT_BLOCK, facing
    return Event.NO_SAFE_MOVE, Danger.at(before).overhead


def _threats_in(position: Position, why: Explanation, holes: int = 0) -> tuple[Threat, ...]:
    """Those that the explanation is about, and any in `holes`."""
    cells = {*cells_of(holes)}
    present = (Threat(each.colour, each.cell) for each in threats_on(position))
    return tuple(each for each in present if each in why.threats or each.cell in cells)
