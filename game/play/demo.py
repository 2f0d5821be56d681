"""The game that plays itself behind the menu."""

from datetime import datetime
from random import Random

from game.play.computer import Computer
from game.play.game import Game
from game.play.match import Match
from game.players.equipment import Equipment
from game.players.roster import Opponent
from game.rules.position import Colour, Position
from game.workers import Worker

RANDOM_OPENING_MOVES = 4


class Demo:
    def __init__(self, opening: Position, worker: Worker, random: Random) -> None:
        self._computer = Computer(Equipment(random, _ignore), _ignore, worker)
        self._match = self._match_from(opening)

    @property
    def position(self) -> Position:
        return self._match.position

    @position.setter
    def position(self, position: Position) -> None:
        self._restart_from(position)

    def advance(self) -> None:
        """Asks for one more move, or starts again once the game is over."""
        if self.position.is_over:
            self._restart_from(Position())
            return
        if self.position.ply == RANDOM_OPENING_MOVES and not self._match.is_thinking:
            self._restart_from(self.position)  # Normal takes over from Easy.
        self._match.step()

    def _restart_from(self, position: Position) -> None:
        self._match.close()
        self._match = self._match_from(position)

    def _match_from(self, opening: Position) -> Match:
        seat = Opponent.named("easy" if opening.ply < RANDOM_OPENING_MOVES else "normal")
        game = Game.between(seat, Colour.YELLOW, seat, datetime.min, opening)
        return Match(game, self._computer, _ignore)


def _ignore(*_details: object) -> None:
    """Nothing of it is saved or told."""
