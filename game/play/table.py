"""The computer players at one game."""

from collections.abc import Callable, Mapping

from game.play.computer import Computer
from game.play.game import Game
from game.play.move_sources import Sitting
from game.players.ending import Cause, Ending, Forfeit
from game.players.equipment import Equipment
from game.players.player import Decision
from game.players.roster import Opponent
from game.rules.position import Colour, Position
from game.workers import Job


class Table:
    """A player that gives up its seat stays until the game ends, since it may be asked back."""

    def __init__(self, computer: Computer, equipment: Mapping[Colour, Equipment]) -> None:
        self._computer = computer
        self._equipment = equipment
        self._sittings: dict[tuple[Colour, str], Sitting] = {}
        self._leaving = 0

    @property
    def is_clearing(self) -> bool:
        return self._leaving > 0

    def ask(
        self,
        opponent: Opponent,
        position: Position,
        on_decision: Callable[[Decision], object],
        on_failure: Callable[[], object],
        on_forfeit: Callable[[Forfeit], object],
    ) -> Job:
        sitting = self._sitting(position.mover, opponent)
        return self._computer.ask_seated(sitting, position, on_decision, on_failure, on_forfeit)

    def conclude(self, game: Game) -> None:
        """As `clear`, but those in the seats hear the result even if they never had to move."""
        for colour in Colour:
            if opponent := game.seats.computer(colour):
                self._sitting(colour, opponent)
        self.clear(game)

    def clear(self, game: Game) -> None:
        """Tells each player how the game ended for it, and closes it."""
        sittings, self._sittings = self._sittings, {}
        for (colour, name), sitting in sittings.items():
            has_the_seat = str(game.seats.of(colour)) == name
            ending = (has_the_seat and game.ending) or Ending(game.position, Cause.LEFT)
            self._leaving += 1
            self._computer.dismiss(sitting, ending, colour, then=self._has_left)

    def _sitting(self, colour: Colour, opponent: Opponent) -> Sitting:
        sitting = Sitting(opponent, self._equipment[colour])
        return self._sittings.setdefault((colour, str(opponent)), sitting)

    def _has_left(self) -> None:
        self._leaving -= 1
