"""What supplies a seat's moves. The seat itself only says who sits there."""

import operator
from collections.abc import Callable, Mapping
from contextlib import closing
from functools import partial
from numbers import Integral
from typing import NamedTuple

from game.database.people import Person
from game.engine.stop import StopSignal
from game.play.seats import Seat
from game.players.ending import Cause, Ending, ForfeitError
from game.players.equipment import Equipment
from game.players.outside import OUTSIDE
from game.players.player import ComputerPlayer, Decision
from game.players.roster import Level, Opponent
from game.rules.position import Colour, IllegalMoveError, Position
from game.workers import Job, Worker, Workers


class Replies(NamedTuple):
    """The ways in which a source can answer. They are called on the window's thread."""

    move: Callable[[Decision], object]
    end: Callable[[Ending], object]
    fail: Callable[[], object]


class MoveSource:
    def ask(self, position: Position, replies: Replies) -> Job | None:
        """For the next move. Cancelling the job drops the answer."""
        return None

    def finish(self, ending: Ending, colour: Colour, then: Callable[[], object]) -> None:
        """It will be asked for no more moves. `then` follows, even after a failure."""
        then()


# Its moves are not asked for: they come through `Match.play`.
THIS_WINDOW = MoveSource()
# Nor are those of a friend at another screen, which come through `Match.follow`.
ANOTHER_SCREEN = MoveSource()

SourceFinder = Callable[[Colour, Seat], MoveSource]


class ComputerSource(MoveSource):
    """One computer player, for one game, on one worker. Making the player can mean compiling its
    search, so that waits until it is needed."""

    def __init__(self, opponent: Opponent, equipment: Equipment, workers: Workers) -> None:
        self._opponent = opponent
        self._equipment = equipment
        self._worker = _worker_for(opponent.level, workers)
        self._is_urgent = opponent.level.kernel is not None  # It goes before the coach's analysis.
        self._player: ComputerPlayer | None = None

    def ask(self, position: Position, replies: Replies) -> Job:
        def decide(stop: StopSignal) -> Callable[[], object]:
            try:
                decision = self._made_player().decide(position, stop)
            except ForfeitError as error:
                ending = Ending(position, Cause.FORFEIT, position.mover.other, error)
                return partial(replies.end, ending)
            column: object = decision.column
            if not (isinstance(column, Integral) and int(column) in position.legal_columns()):
                raise IllegalMoveError(f"{self._opponent} chose a column that cannot be played")
            return partial(replies.move, decision)

        return self._worker.submit(decide, operator.call, replies.fail, urgent=self._is_urgent)

    def finish(self, ending: Ending, colour: Colour, then: Callable[[], object]) -> None:
        def tell(_stop: StopSignal) -> None:
            # One that learns hears of a loss even if it never had to move.
            if self._player or (self._opponent.level.learns and ending.loser is colour):
                with closing(self._made_player()) as player:
                    player.finish(ending, colour)

        urgent, essential = self._is_urgent, self._player is not None
        self._worker.submit(tell, lambda _none: then(), then, urgent=urgent, essential=essential)

    def _made_player(self) -> ComputerPlayer:
        self._player = self._player or self._opponent.player(self._equipment)
        return self._player


def on_this_machine(workers: Workers, equipment: Mapping[Colour, Equipment]) -> SourceFinder:
    """People play in this window, and computer players on the workers."""

    def source_for(colour: Colour, seat: Seat) -> MoveSource:
        if isinstance(seat, Person):
            return THIS_WINDOW
        return ComputerSource(seat, equipment[colour], workers)

    return source_for


def with_a_friend(own: Colour) -> SourceFinder:
    return lambda colour, _seat: THIS_WINDOW if colour is own else ANOTHER_SCREEN


def _worker_for(level: Level, workers: Workers) -> Worker:
    if level.kernel:
        return workers.solver
    if level is OUTSIDE:
        return workers.bots
    return workers.instant if level.is_instant else workers.learner
