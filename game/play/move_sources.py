"""A computer player's time at the board."""

from numbers import Integral

from game.engine.stop import StopSignal
from game.players.ending import Ending
from game.players.equipment import Equipment
from game.players.player import ComputerPlayer, Decision, Player
from game.players.roster import Opponent
from game.rules.position import Colour, IllegalMoveError, Position


class Sitting:
    """One opponent, for one game, on one thread. Making a player can mean compiling its search,
    so that waits until it is needed."""

    def __init__(self, opponent: Opponent, equipment: Equipment) -> None:
        self.opponent = opponent
        self._equipment = equipment
        self._player: Player | None = None

    @property
    def has_player(self) -> bool:
        return self._player is not None

    def sit_down(self) -> Player:
        if self._player is None:
            self._player = self.opponent.player(self._equipment)
        return self._player

    def decide(self, position: Position, stop: StopSignal) -> Decision:
        decision = self.sit_down().decide(position, stop)
        column: object = decision.column
        if not (isinstance(column, Integral) and int(column) in position.legal_columns()):
            raise IllegalMoveError(f"{self.opponent} chose a column that cannot be played")
        return decision

    def finish(self, ending: Ending, colour: Colour) -> None:
        """One that learns hears of a loss even if it never had to move."""
        has_something_to_learn = self.opponent.level.learns and ending.loser is colour
        if not (self.has_player or has_something_to_learn):
            return
        if isinstance(player := self.sit_down(), ComputerPlayer):
            try:
                player.finish(ending, colour)
            finally:
                player.close()
